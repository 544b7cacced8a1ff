"""The log's sentences, and the names of things."""

from typing import Any

from games.match.engine import Event, Sentence
from games.match.names import Names
from games.match.seats import BANK
from games.match.sentences import COMMON_EVENTS, join_with_and, seat_or_bank
from games.monopoly.box import HOTEL, Box, Card
from games.monopoly.dice import BUS, MR_MONOPOLY
from games.monopoly.ending import ENDINGS
from games.monopoly.state import State
from games.monopoly.trades import TradeSide
from games.text import Text

DECK_NAMES = {
    "chance": Text("Chance"),
    "community_chest": Text("Community Chest"),
}
FACE_NAMES = {MR_MONOPOLY: Text("Mr Monopoly"), BUS: Text("Bus")}
BUILDING_NAMES = {"house": Text("houses"), "hotel": Text("hotels")}

# {a} and {b} are the effect's figures, and {name} is the square numbered {a}.
CARDS = {
    "advance_to": Text("Move forward to {name}"),
    "back_to": Text("Move back to {name}"),
    "move_back": Text("Move back by {a}"),
    "next_station": Text("Next station, rent × {a}"),
    "next_utility": Text("Next utility, a fresh roll × {a}"),
    "go_to_jail": Text("Straight to jail"),
    "jail_card": Text("Jail card, to keep"),
    "collect": Text("Collect {a}"),
    "pay": Text("Pay {a}"),
    "collect_each": Text("Collect {a} from each player"),
    "pay_each": Text("Pay {a} to each player"),
    "repairs": Text("Pay {a} a house and {b} a hotel"),
    "pay_or_chance": Text("Pay {a} or draw a Chance card"),
}

# Each of these events holds a payer, a payee, an amount and a square.
PAYMENTS = {
    "salary": Text("{payee} collects {amount} at GO."),
    "rent": Text("{payer} pays {payee} {amount} in rent for {square}."),
    "rent_returned": Text("The rent for {square} was not claimed: {payee} keeps {amount}."),
    "tax": Text("{payer} pays {amount} in tax."),
    "fine": Text("{payer} pays {amount} to leave jail."),
    "card": Text("{payer} pays {payee} {amount}."),
    "trade_cash": Text("{payer} hands {payee} {amount}."),
    "purchase": Text("{payer} buys {square} for {amount}."),
    "winning_bid": Text("{payer} wins {square} at auction for {amount}."),
    "house": Text("{payer} builds a house on {square} for {amount}."),
    "hotel": Text("{payer} builds a hotel on {square} for {amount}."),
    "house_won": Text("{payer} wins a house at auction for {amount}, and builds it on {square}."),
    "hotel_won": Text("{payer} wins a hotel at auction for {amount}, and builds it on {square}."),
    "house_sold": Text("{payee} sells a house on {square} for {amount}."),
    "hotel_sold": Text("{payee} sells the hotel on {square} for {amount}."),
    "mortgage": Text("{payee} mortgages {square} for {amount}."),
    "unmortgage": Text("{payer} lifts the mortgage on {square} for {amount}."),
    "interest": Text("{payer} pays {amount} to keep the mortgages received."),
    "remainder": Text("{amount} goes from {payer} to {payee}."),
    "adjustment": Text("The difference, {amount}, goes to {payee}."),
}
# Apart, because the bank takes a capital where it opens a sentence.
_PAID_BY_THE_BANK = {
    "card": Text("The bank pays {payee} {amount}."),
    "remainder": Text("{amount} goes from the bank to {payee}."),
}

# The other events: the names of their values, then the sentence.
EVENTS = {
    **COMMON_EVENTS,
    "rolls": ("seat dice", Text("{seat} rolls {dice}.")),
    "moves": (
        "seat square",
        Text("{seat} lands on {square}."),
    ),
    "third_double": (
        "seat",
        Text("{seat} has rolled a third double."),
    ),
    "jailed": ("seat", Text("{seat} goes to jail.")),
    "stays_in_jail": (
        "seat n",
        Text("{seat} stays in jail (try {n} of 3)."),
    ),
    "freed": (
        "seat",
        Text("{seat} leaves jail with a double."),
    ),
    "fined": ("seat", Text("{seat} fails a third time.")),
    "uses_card": (
        "seat",
        Text("{seat} plays a card to leave jail."),
    ),
    "second_move": (
        "seat",
        Text("Mr Monopoly takes {seat} further."),
    ),
    "no_second_move": (
        "seat",
        Text("Mr Monopoly has nowhere to take {seat}."),
    ),
    "draws": (
        "seat deck card",
        Text("{seat} draws from {deck}: {card}."),
    ),
    "prefers_chance": (
        "seat",
        Text("{seat} prefers a Chance card."),
    ),
    "card_out_of_order": (
        "deck",
        Text("That {deck} card is out of order: was the deck shuffled?"),
    ),
    "declines": (
        "seat square",
        Text("{seat} does not buy {square}."),
    ),
    "unsold": ("square", Text("Nobody bids for {square}.")),
    "shortage": (
        "building n wanted",
        Text("Shortage of {building}: {wanted} wanted and {n} in stock, so they are auctioned."),
    ),
    "no_bid": (
        "",
        Text("Nobody bids: the auction ends."),
    ),
    "sells_down": (
        "seat",
        Text("Too few houses are in stock, so {seat} sells down to what the stock allows."),
    ),
    "owes": (
        "seat n",
        Text("{seat} owes {n} and must raise it."),
    ),
    "rent_lapses": (
        "square",
        Text("The rent for {square} was not claimed."),
    ),
    "trades": (
        "seat other given taken",
        Text("{seat} trades {given} to {other} for {taken}."),
    ),
    "lopsided": (
        "high low",
        Text("This trade is lopsided: {high} against {low} at printed values."),
    ),
    "bankrupt_to_bank": (
        "seat",
        Text("{seat} is bankrupt: any deeds are auctioned."),
    ),
    "bankrupt_to_player": (
        "seat other",
        Text("{seat} is bankrupt: everything goes to {other}."),
    ),
    "set_square": (
        "seat square",
        Text("{seat} is on {square}."),
    ),
    "set_jailed": (
        "seat n",
        Text("{seat} is in jail (failed tries: {n})."),
    ),
    "set_free": ("seat", Text("{seat} is not in jail.")),
    "set_cards": (
        "seat n",
        Text("Jail cards held by {seat}: {n}."),
    ),
    "set_passed_go": ("seat", Text("{seat} has passed GO.")),
    "set_first_lap": (
        "seat",
        Text("{seat} has not passed GO yet."),
    ),
    "set_playing": ("seat", Text("{seat} is in the game.")),
    "set_out": ("seat", Text("{seat} is out of the game.")),
    "set_owner": (
        "square seat",
        Text("{square} belongs to {seat}."),
    ),
    "set_buildings": ("square level", Text("On {square}: {level}.")),
    "set_mortgaged": (
        "square",
        Text("{square} is mortgaged."),
    ),
    "set_unmortgaged": (
        "square",
        Text("{square} is not mortgaged."),
    ),
}
_FLAGGED = ("lopsided", "card_out_of_order")
_PRIVATE = (*_FLAGGED, "reason")


def describe(state: State, event: Event, names: Names) -> Sentence:
    kind, *values = event
    if kind in PAYMENTS:
        fields, template = "payer payee amount square", PAYMENTS[kind]
        if values[0] == BANK:
            template = _PAID_BY_THE_BANK.get(kind, template)
    else:
        fields, template = EVENTS[kind]
    filled = {
        field: _value(state.box, names, field, value)
        for field, value in zip(fields.split(), values, strict=True)
    }
    return Sentence(template.fill(**filled), kind in _PRIVATE, kind in _FLAGGED)


def _value(box: Box, names: Names, field: str, value: Any) -> object:
    match field:
        case "seat" | "other" | "payer" | "payee":
            return seat_or_bank(value, names)
        case "square":
            return box.squares[value].name
        case "dice":
            return join_with_and(FACE_NAMES.get(face, face) for face in value)
        case "deck":
            return DECK_NAMES[value]
        case "card":
            return card_text(box, value)
        case "building":
            return BUILDING_NAMES[value]
        case "level":
            return level_text(value)
        case "given" | "taken":
            return side_text(box, value)
        case "ending":
            return ENDINGS[value]
    return value


def card_text(box: Box, card: Card) -> Text:
    a, b, *_ = (*card.figures, 0, 0)
    return CARDS[card.effect].fill(a=a, b=b, name=box.squares[a % len(box.squares)].name)


def level_text(level: int) -> Text:
    if level == HOTEL:
        return Text("a hotel")
    if not level:
        return Text("no building")
    return Text.plural("{n} house", "{n} houses", level).fill(n=level)


def side_text(box: Box, side: TradeSide) -> Text:
    items: list[object] = [box.squares[index].name for index in side.deeds]
    card = Text("the {deck} jail card")
    items += [card.fill(deck=DECK_NAMES[deck]) for deck in side.cards]
    if side.cash:
        items.append(Text("{n} in cash").fill(n=side.cash))
    return join_with_and(items or [Text("nothing")])
