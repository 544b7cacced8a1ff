"""The log's sentences, and the names of things. A * marks a stand-in."""

from typing import Any

from games.gamer.box import FACES, KINDS, Boss, Box, Character, Deed
from games.gamer.deeds import TradeSide
from games.gamer.effects import effect_text
from games.gamer.ending import ENDINGS
from games.gamer.state import CARD, State, square_holder
from games.match.engine import Event, Sentence
from games.match.names import Names, seat_name
from games.match.seats import BANK
from games.match.sentences import COMMON_EVENTS, THE_BANK, join_with_and
from games.text import Text

NONE = Text("none")

# By what the coins are for, or else by who holds them before and after.
PAYMENTS = {
    "go": Text("{payee} collects {coins} at GO."),
    "rent": Text("{payer} pays {payee} {coins} in rent for {square}."),
    "purchase": Text("{payer} buys {square} for {coins}."),
    "winning_bid": Text("{payer} wins {square} at auction for {coins}."),
    "sale": Text("{payee} sells {square} to the bank for {coins}."),
    "fine": Text("{payer} pays {coins} to leave jail."),
    "fee": Text("{payer} pays {coins} to fight."),
    "returned": Text("Back to {payee}: {coins}."),
    "adjustment": Text("From {payer} to {payee}: {coins}."),
    "bank player": Text("{payee} collects {coins} from the bank."),
    "player bank": Text("{payer} pays the bank {coins}."),
    "player player": Text("{payer} hands {payee} {coins}."),
    "player square": Text("{payer} drops {coins} on {payee}."),
    "square player": Text("{payee} picks up {coins} on {payer}."),
    "card player": Text("{payee} takes the {coins} on the card."),
    "card bank": Text("The bank takes the {coins} on the card."),
}
# The names of an event's values, then its sentence.
EVENTS = COMMON_EVENTS | {
    "picks": ("seat team", Text("{seat} plays as {team}.")),
    "starts": (
        "seat",
        Text("{seat} rolled highest, and starts."),
    ),
    "swaps": (
        "seat character swapped_in",
        Text("{seat} swaps {character} for {swapped_in}."),
    ),
    "rolls": ("seat n face", Text("{seat} rolls {n} and {face}.")),
    "rolls_die": ("seat n", Text("{seat} rolls {n}.")),
    "lands": (
        "seat character square",
        Text("{seat} ({character}) lands on {square}."),
    ),
    "piped": (
        "seat character square",
        Text("{seat} ({character}) comes out at {square}."),
    ),
    "power_up": (
        "seat character face",
        Text("{seat} uses {face}: {effect}."),
    ),
    "star": (
        "seat character",
        Text("Super Star for {character}: {effect}."),
    ),
    "power_lost": ("seat", Text("{seat} loses the power-up.")),
    "takes_deed": (
        "seat square other",
        Text("{seat} takes {square} from {other}."),
    ),
    "jailed": (
        "seat character",
        Text("{seat} ({character}) goes to jail."),
    ),
    "stays": (
        "seat character",
        Text("{seat} ({character}) stays in jail."),
    ),
    "freed": (
        "seat character",
        Text("{seat} ({character}) leaves jail."),
    ),
    "declines": (
        "seat square",
        Text("{seat} does not buy {square}."),
    ),
    "unsold": ("square", Text("Nobody bids for {square}.", context="gamer")),
    "owes": (
        "seat coins",
        Text("{seat} owes {coins}, and is short."),
    ),
    "let_off": (
        "seat coins",
        Text("{seat} has nothing left, and is let off {coins}."),
    ),
    "trades": (
        "seat other given taken",
        Text("{seat} trades {given} to {other} for {taken}."),
    ),
    "lopsided": (
        "n was",
        Text("A lopsided trade: {n} points for {was}."),
    ),
    "boss": ("n card", Text("Boss {n} appears. {card}")),
    "card_entered": (
        "n card",
        Text("Boss {n} is entered from its card. {card}"),
    ),
    "passes": ("seat", Text("{seat} passes.")),
    "priced_out": (
        "seat",
        Text("{seat} cannot pay to fight."),
    ),
    "jailed_out": (
        "seat",
        Text("{seat} cannot fight from jail."),
    ),
    "misses": (
        "seat n boss",
        Text("{seat} rolls {n}: {boss} stands."),
    ),
    "beats": (
        "seat n boss",
        Text("{seat} rolls {n} and beats {boss}."),
    ),
    "escapes": (
        "boss",
        Text("All have passed: {boss} escapes."),
    ),
    "forgot_rent": ("", Text("The rent was not claimed.")),
    "forgot_power_up": ("", Text("The power-up was not used.")),
    "forgot_boost": ("", Text("The boost was not used.")),
    "forgot_coins": (
        "",
        Text("Coins were left on the board."),
    ),
    "set_coins": (
        "seat coins was",
        Text("{seat} has {coins} (was {was})."),
    ),
    "set_pile": ("square coins", Text("On {square}: {coins}.")),
    "set_stack": ("numbers", Text("Bosses to come: {numbers}.")),
    "set_bosses": (
        "seat numbers",
        Text("Bosses beaten by {seat}: {numbers}."),
    ),
    "set_owner": (
        "square seat",
        Text("{square} belongs to {seat}."),
    ),
    "set_playing": ("seat", Text("{seat} is in the game.")),
    "set_out": ("seat", Text("{seat} is out of the game.")),
    "set_square": (
        "seat character square",
        Text("{seat} ({character}) is on {square}."),
    ),
    "set_jailed": (
        "seat character n",
        Text("{seat} ({character}) is in jail. Failed tries: {n}."),
    ),
    "set_free": (
        "seat character",
        Text("{seat} ({character}) is not in jail."),
    ),
    "set_face_down": (
        "seat character",
        Text("{seat} has {character} face down."),
    ),
    "set_face_up": (
        "seat character",
        Text("{seat} has {character} face up."),
    ),
}
# A boss’s card may be entered while it is still face down.
_PRIVATE = ("reason", "lopsided", "card_entered")
_FLAGGED = ("lopsided", "ruled", "ruled_on")
# The payments whose amount is printed on a card, and the field that holds it.
_PRINTED = {"purchase": "price", "sale": "price", "rent": "rent"}


def describe(state: State, event: Event, names: Names) -> Sentence:
    kind, *values = event
    if kind == "pays":
        return Sentence(_payment(state, names, *values))
    fields, template = EVENTS[kind]
    given = dict(zip(fields.split(), values, strict=True))
    filled = {field: _value(state.box, names, field, value) for field, value in given.items()}
    if kind in ("power_up", "star"):
        filled["effect"] = ability(state.box.characters[given["character"]], given.get("face"))
    return Sentence(template.fill(**filled), kind in _PRIVATE, kind in _FLAGGED)


def _payment(
    state: State, names: Names, what: str, payer: int, payee: int, amount: int, square: int
) -> Text:
    """A fee's `square` is the boss's number."""
    box, coins = state.box, coins_text(amount)
    if what in _PRINTED:
        coins = mark(coins, box.deeds[square], _PRINTED[what])
    elif what == "fee":
        coins = mark(coins, state.cards[square - 1], "fee")
    template = PAYMENTS.get(what) or PAYMENTS[f"{_holder_kind(payer)} {_holder_kind(payee)}"]
    return template.fill(
        payer=holder_name(box, payer, names),
        payee=holder_name(box, payee, names),
        coins=coins,
        square=square_name(box, square),
    )


def _holder_kind(holder: int) -> str:
    return "player" if holder > 0 else {BANK: "bank", CARD: "card"}.get(holder, "square")


def holder_name(box: Box, holder: int, names: Names) -> Text:
    if holder > 0:
        return seat_name(holder, names)
    if holder < CARD:
        return square_name(box, square_holder(holder))
    return THE_BANK if holder == BANK else Text("the boss’s card")


def _value(box: Box, names: Names, field: str, value: Any) -> object:
    match field:
        case "seat" | "other":
            return holder_name(box, value, names)
        case "square":
            return square_name(box, value)
        case "character" | "swapped_in":
            return character_name(box, value)
        case "team":
            return join_with_and(character_name(box, key) for key in value)
        case "face":
            return FACES[value]
        case "coins":
            return coins_text(value)
        case "boss":
            return printed(value, "name")
        case "card":
            return boss_text(value)
        case "numbers":
            return join_with_and(value or [NONE])
        case "given" | "taken":
            return side_text(box, value)
        case "ending":
            return ENDINGS[value]
    return value


def mark(shown: object, card: Deed | Boss | Character, field: str) -> Text:
    return Text.join("", (shown, "*" * (field in card.invented)))


def printed(card: Deed | Boss | Character, field: str) -> Text:
    return mark(getattr(card, field), card, field)


def coins_text(n: int) -> Text:
    return Text.plural("{n} coin", "{n} coins", n).fill(n=n)


def character_name(box: Box, key: str) -> Text:
    return printed(box.characters[key], "name")


def square_name(box: Box, square: int) -> Text:
    """A kind of square that comes more than once is told apart by its number."""
    if square in box.deeds:
        return printed(box.deeds[square], "name")
    kind = box.squares[square]
    if kind == "jail":
        # Only a visit is named here, since going to jail has its own sentence.
        return Text("Just Visiting")
    if box.squares.count(kind) == 1:
        return KINDS[kind]
    return Text("{kind} {n}").fill(kind=KINDS[kind], n=square)


def ability(character: Character, face: str | None) -> Text:
    """What a face of the power-up die does for a character or, with no face, the Super Star."""
    if face is None:
        return mark(effect_text(character.star), character, "star")
    boost = "boost" if face == character.boosted else ""
    return mark(effect_text(character.power_ups[face]), character, boost)


def bonus_text(boss: Boss) -> Text:
    return mark(effect_text(boss.bonus), boss, "bonus")


def boss_text(boss: Boss) -> Text:
    onto = Text(" onto the card") if boss.fee_to == "card" else ""
    return Text(
        "{name}: pay {fee}{onto}, roll {target} or more, for {points} points. Bonus: {bonus}."
    ).fill(
        onto=onto,
        bonus=bonus_text(boss),
        **{field: printed(boss, field) for field in ("name", "fee", "target", "points")},
    )


def side_text(box: Box, side: TradeSide) -> Text:
    items = [square_name(box, square) for square in side.deeds]
    if side.coins:
        items.append(coins_text(side.coins))
    return join_with_and(items or [Text("nothing")])
