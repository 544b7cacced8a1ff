"""The few effects from which power-ups, abilities and bosses' bonuses are built."""

from typing import NamedTuple

from games.match.errors import Malformed
from games.match.fields import check_integer, check_object, check_one_of
from games.text import Text


class Effect(NamedTuple):
    effect: str
    amount: int | None = None
    target: str | None = None


class EffectKind(NamedTuple):
    """`text` may name the effect's {amount} and {target}, and the effect then needs them."""

    label: Text
    text: Text

    @property
    def figures(self) -> list[str]:
        return [name for name in ("amount", "target") if f"{{{name}}}" in self.text.en]


EFFECTS = {
    "collect": EffectKind(
        Text("Coins from the bank"),
        Text("collect {amount} from the bank"),
    ),
    "roll": EffectKind(
        Text("A roll plus coins, from the bank"),
        Text("collect a roll plus {amount}"),
    ),
    "take": EffectKind(
        Text("Take coins from opponents"),
        Text("take {amount} from {target}"),
    ),
    "drop": EffectKind(
        Text("Opponents drop coins"),
        Text("make {target} drop {amount}"),
    ),
    "rents": EffectKind(
        Text("Own rents, from the bank"),
        Text("collect each own deed’s rent from the bank"),
    ),
    "sweep": EffectKind(
        Text("All coins on the board"),
        Text("pick up every coin on the board"),
    ),
    "jail": EffectKind(
        Text("Send to jail"),
        Text("send {target} to jail"),
    ),
    "free_deed": EffectKind(
        Text("An unowned deed, free"),
        Text("choose an unowned deed, free"),
    ),
    "take_deed": EffectKind(
        Text("An opponent’s deed"),
        Text("take a deed from an opponent"),
    ),
    "nothing": EffectKind(Text("Nothing"), Text("nothing")),
}
TARGETS = {
    "any": Text("any one opponent"),
    "each": Text("every opponent"),
    "ahead": Text("the nearest opponent ahead"),
    "either": Text("the nearest opponent ahead or behind"),
}
NOTHING = Effect("nothing")


def read_effect(value: object, field: str) -> Effect:
    given = check_object(value, field, Effect._fields)
    kind = check_one_of(given.get("effect"), f"{field}.effect", EFFECTS)
    figures = EFFECTS[kind].figures
    for name in ("amount", "target"):
        if name not in figures and given.get(name) is not None:
            raise Malformed(
                f"{field}.{name}",
                Text("must be left empty for this effect."),
            )
    return Effect(
        kind,
        check_integer(given.get("amount"), f"{field}.amount", 0, 999)
        if "amount" in figures
        else None,
        check_one_of(given.get("target"), f"{field}.target", TARGETS)
        if "target" in figures
        else None,
    )


def effect_text(effect: Effect) -> Text:
    target = TARGETS.get(effect.target or "")
    return EFFECTS[effect.effect].text.fill(amount=effect.amount, target=target)
