"""Events and cards in plain sentences. A stand-in value is followed by a star."""

from typing import Any

from games.here_and_now.box import FIRST_CLASS, KINDS, Box
from games.here_and_now.effects import EFFECTS, WHO, Card
from games.here_and_now.ending import ENDINGS
from games.here_and_now.state import SWAP, UNKNOWN, State
from games.match.engine import Event, Sentence
from games.match.names import Names, seat_name
from games.match.seats import BANK
from games.match.sentences import COMMON_EVENTS, join_with_and
from games.text import Text

SWAP_FACE = Text("the swap face")
# As they read inside a sentence.
_COLOURS = {
    "brown": Text("brown"),
    "light_blue": Text("light blue"),
    "pink": Text("pink"),
    "orange": Text("orange"),
    "red": Text("red"),
    "yellow": Text("yellow"),
    "green": Text("green"),
    "dark_blue": Text("dark blue"),
}

# Each has a payer, a payee, an amount and a square.
PAYMENTS = {
    "salary": Text("{payee} collects {amount} at GO.", context="here-and-now"),
    "price": Text("{payer} buys {square} for {amount}."),
    "bid": Text("{payer} wins {square} at auction for {amount}."),
    "fee": Text("{payer} pays {payee} a visitor fee of {amount}."),
    "fee_returned": Text("The fee for {square} was not claimed: {payee} gets {amount} back."),
    "fare": Text("{payer} pays {amount} to fly."),
    "fine": Text("{payer} pays the fine of {amount}."),
    "card_collects": Text("{payee} collects {amount}."),
    "card_costs": Text("{payer} pays the bank {amount}."),
    "card_pays": Text("{payer} pays {payee} {amount}.", context="here-and-now"),
    "remainder": Text("{payer} returns {amount} in cash."),
    "adjustment": Text("The bank makes up the difference."),
}
# Each has a giver, a taker and a stamp.
STAMPINGS = {
    "stamped": Text("{taker} adds the {stamp} stamp."),
    "bonus": Text("{taker} gets a free {stamp} stamp."),
    "hands": Text("{giver} gives {taker} the {stamp} stamp."),
    "returns": Text("{giver} returns the {stamp} stamp."),
}
EVENTS = {
    **COMMON_EVENTS,
    **{kind: ("payer payee amount square", text) for kind, text in PAYMENTS.items()},
    **{kind: ("giver taker stamp", text) for kind, text in STAMPINGS.items()},
    "rolls": ("seat dice", Text("{seat} rolls {dice}.", context="here-and-now")),
    "rolls_for_card": (
        "seat dice n",
        Text("{seat} rolls {dice} for the card: {n}."),
    ),
    "lands": (
        "seat square",
        Text("{seat} lands on {square}."),
    ),
    "visits": ("seat square", Text("{seat} is just visiting.")),
    "third_double": ("seat", Text("That is a third double.")),
    "jailed": ("seat", Text("{seat} goes to jail.")),
    "stays_in_jail": (
        "seat n",
        Text("{seat} stays in jail (try {n} of 3)."),
    ),
    "leaves_jail": ("seat", Text("{seat} leaves jail.")),
    "uses_jail_card": (
        "seat",
        Text("{seat} uses a jail card."),
    ),
    "swaps": (
        "seat other",
        Text("{seat} swaps with {other}."),
    ),
    "no_swap": ("", Text("No swap is possible.")),
    "stays": ("seat", Text("{seat} does not fly.")),
    "declines": (
        "seat square",
        Text("{seat} does not buy {square}."),
    ),
    "cannot_buy": (
        "seat square",
        Text("{seat} cannot buy {square}."),
    ),
    "no_bid": ("square", Text("Nobody bids for {square}.")),
    "none_left": ("", Text("No First Class stamp is left.")),
    "owner_in_jail": (
        "seat",
        Text("{seat} is in jail, and collects no fee."),
    ),
    "fee_lapses": (
        "square",
        Text("The fee for {square} is not claimed."),
    ),
    "short": ("seat", Text("{seat} cannot pay.")),
    "let_off": (
        "seat",
        Text("{seat} cannot pay and has no stamp: nothing happens."),
    ),
    "colour": (
        "seat colour",
        Text("{seat} holds a whole colour: {colour}."),
    ),
    "full": ("seat", Text("{seat} has filled their passport!")),
    "draws": ("seat card", Text("{seat} draws: {card}.")),
    "plays": (
        "seat card",
        Text("{seat} plays a Here & Now card: {card}."),
    ),
    "card_out_of_order": (
        "",
        Text("That card should not have been on top of the deck."),
    ),
    "no_effect": ("", Text("The card does nothing.")),
    "draws_secret": (
        "seat",
        Text("{seat} draws a secret card."),
    ),
    "reshuffled": ("", Text("The discards are shuffled.")),
    "no_card": ("", Text("No card is left to draw.")),
    "set_playing": ("seat", Text("{seat} is at the table.")),
    "set_hand": (
        "seat n",
        Text("Secret cards held by {seat}: {n}."),
    ),
    "set_jail_cards": (
        "seat n",
        Text("Jail cards held by {seat}: {n}.", context="here-and-now"),
    ),
    "set_stamps": (
        "seat stamps",
        Text("Passport of {seat}: {stamps}."),
    ),
    "set_bonuses": (
        "seat n",
        Text("Colours that have earned {seat} a free stamp: {n}."),
    ),
    "set_square": (
        "seat square",
        Text("{seat} is on {square}."),
    ),
    "set_free": ("seat", Text("{seat} is not in jail.")),
    "set_jailed": (
        "seat n",
        Text("{seat} is in jail (failed tries: {n})."),
    ),
    "set_not_full": (
        "seat",
        Text("The passport of {seat} is not full."),
    ),
}
# The payments whose amount is one of a location's figures.
_FIGURES = {"price": "price", "fee": "fee", "fee_returned": "fee"}


def describe(state: State, event: Event, names: Names) -> Sentence:
    kind, *values = event
    fields, template = EVENTS[kind]
    given = dict(zip(fields.split(), values, strict=True))
    if kind in _FIGURES:
        given["amount"] = figure_text(state.box, given["square"], _FIGURES[kind], given["amount"])
    filled = {field: _value(state.box, names, field, value) for field, value in given.items()}
    flagged = kind == "card_out_of_order"
    return Sentence(template.fill(**filled), flagged or kind == "reason", flagged)


def _value(box: Box, names: Names, field: str, value: Any) -> object:
    match field:
        case "seat" | "other" | "payer" | "payee" | "giver" | "taker":
            return None if value == BANK else seat_name(value, names)
        case "square":
            return box.name(value)
        case "stamp":
            return stamp_name(box, value)
        case "stamps":
            return join_with_and([stamp_name(box, stamp) for stamp in value] or [Text("empty")])
        case "dice":
            return join_with_and(SWAP_FACE if face == SWAP else face for face in value)
        case "colour":
            return _COLOURS[value]
        case "card":
            return card_text(box, *value)
        case "ending":
            return ENDINGS[value]
    return value


def figure_text(box: Box, square: int, figure: str, amount: int) -> str:
    return f"{amount}{'*' * box.invented(square, figure)}"


def stamp_name(box: Box, stamp: int) -> Text:
    return KINDS["first_class"] if stamp == FIRST_CLASS else box.name(stamp)


def card_text(box: Box, deck: str, number: int, card: Card) -> Text:
    text = EFFECTS[card.effect].text.fill(
        amount=card.amount,
        who=WHO.get(card.who or ""),
        location=box.name([0, *box.locations][card.location or 0]),
    )
    if card.roll:
        condition = Text("on a roll of {n} or more, {text}")
        text = condition.fill(n=card.roll, text=text)
    star = "*" * (number != UNKNOWN and box.invented_card(deck, number))
    return Text.join("", (text, star))


def card_labels(box: Box, deck: str) -> list[Text]:
    texts = (card_text(box, deck, number, card) for number, card in enumerate(box.decks[deck]))
    return [text.capitalised() for text in texts]
