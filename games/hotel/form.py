"""What an organiser types from their own set: the deeds, the squares in order and the lines."""

from games.hotel.box import FACES, KINDS
from games.match.boxes import BoxField, BoxRow, BoxSection
from games.match.engine import Json
from games.text import Text

_OUTSIDE, _INSIDE = Text("Outside"), Text("Inside")
_HATCHED = {"outside": _OUTSIDE, "inside": _INSIDE, "both": Text("Both")}
_PRICES = {
    "land": Text("Land"),
    "buy_back": Text("Buy-back"),
    "entrance": Text("Entrance"),
}
_STAGE = {
    "cost": Text("Cost"),
    "stars": Text("Stars"),
    "per_night": Text("One night"),
}
_FIGURES = {
    "salary": Text("The hangar pays"),
    "entrances": Text("Entrances in the box"),
    "hangar_after": Text("Hangar line after square"),
    "tower_after": Text("Tower line after square"),
}


def box_form(box: Json) -> list[BoxSection]:
    figures = [BoxField((key,), label) for key, label in _FIGURES.items()]
    faces = [BoxField(("permit_die", n), Text("Face {n}").fill(n=n + 1), FACES) for n in range(6)]
    bank = [
        BoxRow(Text("Bank and lines"), figures),
        BoxRow(Text("Permit die"), faces),
    ]
    return [
        *(_deed(index, deed) for index, deed in enumerate(box["sites"])),
        _squares(box),
        BoxSection(Text("The rest of the box"), bank),
    ]


def _deed(index: int, deed: Json) -> BoxSection:
    def stage(label: Text, *path: str | int) -> BoxRow:
        return BoxRow(label, [BoxField(("sites", index, *path, k), t) for k, t in _STAGE.items()])

    name = BoxField(("sites", index, "name"), Text("Name"), is_text=True)
    prices = [BoxField(("sites", index, key), label) for key, label in _PRICES.items()]
    building = Text("Building {n}")
    rows = [
        BoxRow(Text("Deed"), [name, *prices]),
        *(stage(building.fill(n=n + 1), "buildings", n) for n in range(len(deed["buildings"]))),
        stage(Text("Leisure base"), "base"),
    ]
    title = Text("Site {n}: {name}")
    return BoxSection(title.fill(n=index + 1, name=deed["name"]), rows)


def _squares(box: Json) -> BoxSection:
    """The last rows, left without a kind, are no squares. So a board may be longer or shorter."""
    sites = {n: Text.verbatim(deed["name"]) for n, deed in enumerate(box["sites"], 1)}
    columns = (
        ("kind", Text("Kind"), KINDS),
        ("outside", _OUTSIDE, sites),
        ("inside", _INSIDE, sites),
        ("hatched", Text("Hatched edge"), _HATCHED),
    )
    rows = [
        BoxRow(
            Text("Square {n}").fill(n=n + 1),
            [
                BoxField(("squares", n, key), label, options, optional=True)
                for key, label, options in columns
            ],
        )
        for n in range(len(box["squares"]))
    ]
    return BoxSection(Text("Squares, from the start"), rows)
