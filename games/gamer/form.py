"""The form in which an organiser types in their own set."""

from games.gamer.box import FACES, FEE_TO, KINDS
from games.gamer.effects import EFFECTS, TARGETS
from games.match.boxes import BoxField, BoxPath, BoxRow, BoxSection
from games.match.colours import COLOURS
from games.match.engine import Json
from games.text import Text

NAME = Text("Name")
POINTS = Text("Points")
EFFECT_NAMES = {key: kind.label for key, kind in EFFECTS.items()}


def box_form(box: Json) -> list[BoxSection]:
    squares = Text("Squares, from GO")
    deeds = Text("Deeds, in board order")
    return [
        BoxSection(squares, [_square(n) for n in range(len(box["squares"]))]),
        BoxSection(deeds, [_deed(n) for n in range(len(box["deeds"]))]),
        BoxSection(Text("Bosses"), [_boss(n) for n in range(len(box["bosses"]))]),
        BoxSection(
            Text("Characters"),
            [_character(n, card) for n, card in enumerate(box["characters"])],
        ),
        BoxSection(Text("Power-up die"), [_side(n) for n in range(6)]),
    ]


def _row(label: Text, n: int, *fields: BoxField) -> BoxRow:
    return BoxRow(label.fill(n=n), list(fields))


def _square(n: int) -> BoxRow:
    kind = BoxField(("squares", n), Text("Kind"), KINDS, optional=n > 0)
    return _row(Text("Square {n}"), n, kind)


def _side(n: int) -> BoxRow:
    face = BoxField(("power_up_die", n), Text("Power-up"), FACES)
    return _row(Text("Side {n}"), n + 1, face)


def _deed(n: int) -> BoxRow:
    return _row(
        Text("Deed {n}"),
        n + 1,
        BoxField(("deeds", n, "name"), NAME, is_text=True),
        BoxField(("deeds", n, "colour"), Text("Colour"), COLOURS),
        BoxField(("deeds", n, "price"), Text("Price")),
        BoxField(("deeds", n, "rent"), Text("Rent")),
        BoxField(("deeds", n, "points"), POINTS),
    )


def _boss(n: int) -> BoxRow:
    return _row(
        Text("Boss {n}"),
        n + 1,
        BoxField(("bosses", n, "name"), NAME, is_text=True),
        BoxField(("bosses", n, "fee"), Text("Fee")),
        BoxField(("bosses", n, "fee_to"), Text("Paid to"), FEE_TO),
        BoxField(("bosses", n, "target"), Text("Roll needed")),
        BoxField(("bosses", n, "points"), POINTS),
        *_effect(("bosses", n, "bonus"), Text("Bonus")),
    )


def _character(n: int, card: Json) -> BoxRow:
    fields = [
        BoxField(("characters", n, "name"), NAME, is_text=True),
        *_effect(("characters", n, "star"), KINDS["super_star"]),
    ]
    if card.get("boost"):
        boosted = Text("Boosted power-up")
        fields.append(BoxField(("characters", n, "boosted"), boosted, FACES, optional=True))
        fields += _effect(("characters", n, "boost"), Text("Boost"))
    return _row(Text("Character {n}"), n + 1, *fields)


def _effect(path: BoxPath, label: Text) -> list[BoxField]:
    amount = Text("{label}: coins").fill(label=label)
    target = Text("{label}: target").fill(label=label)
    return [
        BoxField((*path, "effect"), label, EFFECT_NAMES),
        BoxField((*path, "amount"), amount, optional=True),
        BoxField((*path, "target"), target, TARGETS, optional=True),
    ]
