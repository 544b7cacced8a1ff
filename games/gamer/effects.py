"""The few effects from which power-ups, abilities and bosses' bonuses are built."""

from typing import NamedTuple

from games.match.errors import Malformed
from games.match.fields import one_of, record, whole
from games.text import Text


class Effect(NamedTuple):
    effect: str
    amount: int | None = None
    target: str | None = None


class Kind(NamedTuple):
    """`text` may name the effect's {amount} and {target}, and the effect then needs them."""

    label: Text
    text: Text

    @property
    def figures(self) -> list[str]:
        return [name for name in ("amount", "target") if f"{{{name}}}" in self.text.en]


EFFECTS = {
    "collect": Kind(
        Text("Coins from the bank"),
        Text("collect {amount} from the bank"),
    ),
    "roll": Kind(
        Text("A roll plus coins, from the bank"),
        Text("collect a roll plus {amount}"),
    ),
    "take": Kind(
        Text("Take coins from opponents"),
        Text("take {amount} from {target}"),
    ),
    "drop": Kind(
        Text("Opponents drop coins"),
        Text("make {target} drop {amount}"),
    ),
    "rents": Kind(
        Text("Own rents, from the bank"),
        Text("collect each own deed’s rent from the bank"),
    ),
    "sweep": Kind(
        Text("All coins on the board"),
        Text("pick up every coin on the board"),
    ),
    "jail": Kind(
        Text("Send to jail"),
        Text("send {target} to jail"),
    ),
    "free_deed": Kind(
        Text("An unowned deed, free"),
        Text("choose an unowned deed, free"),
    ),
    "take_deed": Kind(
        Text("An opponent’s deed"),
        Text("take a deed from an opponent"),
    ),
    "nothing": Kind(Text("Nothing"), Text("nothing")),
}
TARGETS = {
    "any": Text("any one opponent"),
    "each": Text("every opponent"),
    "ahead": Text("the nearest opponent ahead"),
    "either": Text("the nearest opponent ahead or behind"),
}
NOTHING = Effect("nothing")


def read_effect(value: object, field: str) -> Effect:
    given = record(value, field, Effect._fields)
    kind = one_of(given.get("effect"), f"{field}.effect", EFFECTS)
    figures = EFFECTS[kind].figures
    for name in ("amount", "target"):
        if name not in figures and given.get(name) is not None:
            raise Malformed(
                f"{field}.{name}",
                Text("must be left empty for this effect."),
            )
    return Effect(
        kind,
        whole(given.get("amount"), f"{field}.amount", 0, 999) if "amount" in figures else None,
        one_of(given.get("target"), f"{field}.target", TARGETS) if "target" in figures else None,
    )


def effect_text(effect: Effect) -> Text:
    target = TARGETS.get(effect.target or "")
    return EFFECTS[effect.effect].text.fill(amount=effect.amount, target=target)
