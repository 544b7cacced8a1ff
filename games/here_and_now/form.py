"""What an organiser types from their own set."""

from games.here_and_now.box import CHANCE, KINDS, SECRET
from games.here_and_now.effects import EFFECTS, WHO
from games.match.boxes import BoxField, BoxRow, BoxSection
from games.match.colours import COLOURS
from games.match.engine import Json
from games.text import Text

HEIGHT = Text("Height")
CARD_FIELDS = {
    "effect": Text("Effect"),
    "amount": Text("Amount"),
    "who": Text("Aimed at"),
    "location": Text("Location number"),
    "roll": Text("Only on a roll of at least"),
}
_PASSPORT = {
    "left": Text("Left column"),
    "right": Text("Right column, up to the line"),
    "first_class": Text("A First Class stamp"),
}


def _square(n: int) -> BoxRow:
    kind = BoxField(("squares", n), Text("Kind"), KINDS, optional=n > 0)
    return BoxRow(Text("Square {n}").fill(n=n), [kind])


def _location(n: int) -> BoxRow:
    at = "locations", n
    return BoxRow(
        Text("Location {n}").fill(n=n + 1),
        [
            BoxField((*at, "name"), Text("Name"), is_text=True),
            BoxField((*at, "colour"), Text("Colour"), COLOURS),
            BoxField((*at, "price"), Text("Price")),
            BoxField((*at, "fee"), Text("Visitor fee")),
            BoxField((*at, "height"), Text("Stamp’s height")),
        ],
    )


def _card(deck: str, n: int) -> BoxRow:
    options = {"effect": {key: effect.label for key, effect in EFFECTS.items()}, "who": WHO}
    return BoxRow(
        Text("Card {n}").fill(n=n + 1),
        [
            BoxField((deck, n, key), label, options.get(key), optional=key != "effect")
            for key, label in CARD_FIELDS.items()
        ],
    )


def box_form(box: Json) -> list[BoxSection]:
    return [
        BoxSection(
            Text("Squares, from GO"),
            [_square(n) for n in range(len(box["squares"]))],
        ),
        BoxSection(
            Text("Locations, in board order"),
            [_location(n) for n in range(len(box["locations"]))],
        ),
        BoxSection(
            Text("Passport (in the stamps’ unit, such as 0.1 mm)"),
            [
                BoxRow(name, [BoxField(("passport", key), HEIGHT)])
                for key, name in _PASSPORT.items()
            ],
        ),
        *(
            BoxSection(
                Text("{deck} cards").fill(deck=KINDS[deck]),
                [_card(deck, n) for n in range(len(box[deck]))],
            )
            for deck in (CHANCE, SECRET)
        ),
    ]
