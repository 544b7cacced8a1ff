"""The few effects from which the cards of both decks are built."""

from typing import NamedTuple

from games.here_and_now.sheet import LOCATIONS
from games.match.errors import Malformed
from games.match.fields import check_integer, check_object, check_one_of
from games.text import Text

MOST = 9_999


class Card(NamedTuple):
    effect: str
    amount: int | None = None
    who: str | None = None
    # From 1, in board order, so that a card follows its location when the squares change.
    location: int | None = None
    # The card does nothing unless its player rolls at least this with two dice.
    roll: int | None = None


class EffectKind(NamedTuple):
    """`text` may name the card's {amount}, {who} and {location}, which the card then needs."""

    label: Text
    text: Text
    # Whom it may be aimed at.
    aims: tuple[str, ...] = ()

    @property
    def needs(self) -> list[str]:
        return [name for name in ("amount", "who", "location") if f"{{{name}}}" in self.text.en]


WHO = {
    "chosen": Text("a chosen player"),
    "left": Text("the player on your left"),
    "right": Text("the player on your right"),
    "each": Text("each other player"),
}
_ONE, _ANY = ("chosen", "left", "right"), tuple(WHO)

EFFECTS = {
    "collect": EffectKind(
        Text("Collect from the bank"),
        Text("collect {amount}"),
    ),
    "collect_roll": EffectKind(
        Text("Collect a multiple of a roll"),
        Text("collect {amount} × a roll"),
    ),
    "pay": EffectKind(Text("Pay the bank"), Text("pay {amount}")),
    "take_cash": EffectKind(
        Text("Collect from players"),
        Text("{who} pays you {amount}"),
        _ANY,
    ),
    "give_cash": EffectKind(
        Text("Pay players"),
        Text("pay {who} {amount}"),
        _ANY,
    ),
    "swap": EffectKind(
        Text("Swap last stamps"),
        Text("swap last stamps with {who}"),
        _ONE,
    ),
    "take_stamp": EffectKind(
        Text("Take a last stamp"),
        Text("{who} gives you their last stamp"),
        _ONE,
    ),
    "give_stamp": EffectKind(
        Text("Give one’s last stamp"),
        Text("give your last stamp to {who}"),
        _ONE,
    ),
    "return_stamp": EffectKind(
        Text("Return one’s last stamp"),
        Text("return your last stamp"),
    ),
    "recall_stamp": EffectKind(
        Text("Make players return a stamp"),
        Text("{who} returns their last stamp"),
        _ANY,
    ),
    "pass_stamps": EffectKind(
        Text("Everybody passes a stamp on"),
        Text("everybody passes their last stamp on, yours to {who}"),
        ("left", "right"),
    ),
    "first_class": EffectKind(
        Text("A free First Class stamp"),
        Text("take a free First Class stamp"),
    ),
    "advance": EffectKind(Text("Move forward"), Text("move forward {amount}")),
    "advance_to": EffectKind(
        Text("Advance to a location"),
        Text("advance to {location}"),
    ),
    "advance_to_go": EffectKind(
        Text("Advance to GO"),
        Text("advance to GO"),
    ),
    "fly": EffectKind(
        Text("A free flight"),
        Text("take a free flight"),
    ),
    "go_to_jail": EffectKind(Text("Go to jail"), Text("go to jail")),
    "send_to_jail": EffectKind(
        Text("Send to jail"),
        Text("{who} goes to jail"),
        _ONE,
    ),
    "jail_card": EffectKind(
        Text("Leave jail"),
        Text("leave jail for free"),
    ),
    "nothing": EffectKind(Text("Something else"), Text("no effect here")),
}
JAIL_CARD = Card("jail_card")
# These move their player's own token, which cannot leave jail that way.
MOVING = frozenset(("advance", "advance_to", "advance_to_go", "fly"))


def read_card(value: object, field: str) -> Card:
    given = check_object(value, field, Card._fields)
    kind = check_one_of(given.get("effect"), f"{field}.effect", EFFECTS)
    needs = EFFECTS[kind].needs
    allowed = needs if kind in ("jail_card", "collect_roll") else [*needs, "roll"]
    for name in Card._fields[1:]:
        if name not in allowed and given.get(name) is not None:
            raise Malformed(
                f"{field}.{name}",
                Text("must be left empty for this effect."),
            )

    def figure(name: str, low: int, high: int) -> int | None:
        if name in needs or given.get(name) is not None:
            return check_integer(given.get(name), f"{field}.{name}", low, high)
        return None

    return Card(
        kind,
        figure("amount", 1, 20 if kind == "advance" else MOST),
        check_one_of(given.get("who"), f"{field}.who", EFFECTS[kind].aims)
        if "who" in needs
        else None,
        figure("location", 1, LOCATIONS),
        figure("roll", 2, 12),
    )
