"""The components: the board, the eight deeds and the permit die, read from checked data."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import accumulate
from typing import NamedTuple

from games.match.boxes import PriceList, Provenance, read_provenance
from games.match.engine import Json
from games.match.errors import Malformed
from games.match.fields import check_integer, check_list, check_object, check_one_of, check_text
from games.text import Text

SITES = 8
START = 0
FEWEST_SQUARES, MOST_SQUARES = 12, 40
MOST_BUILDINGS = 6
MOST_STARS = 5

BOXES = {"2013": Text("2013 edition, with the known values")}

KINDS = {
    "land": Text("Purchase"),
    "permit": Text("Permit"),
    "free_building": Text("Free construction"),
    "free_entrance": Text("Free entrance"),
}
SIDES = ("outside", "inside")
HATCHED = (*SIDES, "both")
_SQUARE_KEYS = ("kind", *SIDES, "hatched")
FACES = {
    "green": Text("Green"),
    "red": Text("Red"),
    "free": Text.verbatim("H"),
    "double": Text.verbatim("2"),
}


class HotelLevel(NamedTuple):
    """A building or the leisure base, and what the hotel is once it stands."""

    cost: int
    stars: int
    per_night: int


@dataclass(frozen=True, slots=True)
class Square:
    kind: str
    outside: int | None
    inside: int | None
    hatched: str | None

    @property
    def sites(self) -> tuple[int, ...]:
        return tuple(site for site in (self.outside, self.inside) if site)

    def opens_on(self, site: int) -> bool:
        side = "outside" if site == self.outside else "inside"
        return site in self.sites and self.hatched not in (side, "both")


@dataclass(frozen=True, slots=True)
class Site:
    number: int
    name: str
    land: int
    buy_back: int
    entrance: int
    # How many it takes. A hotel's level counts its buildings, and then one more for the base.
    buildings: int
    # By level, from the bare land at 0.
    stages: tuple[HotelLevel, ...]
    spent: tuple[int, ...]
    # The squares where one of its entrances may stand.
    edges: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Box:
    # Both count from 1. The start is square 0, off the loop.
    squares: dict[int, Square]
    sites: dict[int, Site]
    salary: int
    entrances: int
    hangar_after: int
    tower_after: int
    permit_die: tuple[str, ...]
    provenance: Provenance

    def site(self, value: object, field: str = "site") -> Site:
        return self.sites[check_integer(value, field, 1, SITES)]

    def square(self, value: object, field: str = "square") -> int:
        return check_integer(value, field, 1, len(self.squares))

    def stars_invented(self, site: Site, level: int) -> bool:
        stage = ("base",) if level > site.buildings else ("buildings", level - 1)
        return self.provenance.invented("sites", site.number - 1, *stage, "stars")


def box_data(name: str) -> Json:
    """A shipped box, in the form that a match stores."""
    check_one_of(name, "box", BOXES)
    data: Json = json.loads(files("games.hotel").joinpath("components.json").read_bytes())
    # Spare rows, in which an organiser can type a longer board.
    spare = range(MOST_SQUARES - len(data["squares"]))
    data["squares"] += [dict.fromkeys(_SQUARE_KEYS) for _ in spare]
    return data


@cache
def shipped_box() -> Box:
    return read_box(box_data(next(iter(BOXES))))


def read_box(value: object) -> Box:
    figures = ("salary", "entrances", "hangar_after", "tower_after")
    data = check_object(
        value, "box", ("name", "provenance", "permit_die", "squares", "sites", *figures)
    )
    check_text(data.get("name"), "box.name", 120)
    squares = _read_squares(data.get("squares"))
    deeds = check_list(data.get("sites"), "box.sites", SITES, SITES)
    sites = {n: _read_site(deed, n, squares) for n, deed in enumerate(deeds, 1)}
    names = [site.name.strip().casefold() for site in sites.values()]
    for index, name in enumerate(names):
        if name in names[:index]:
            raise Malformed(
                f"box.sites.{index}.name",
                Text("is already another site’s name."),
            )
    faces = check_list(data.get("permit_die"), "box.permit_die", 6, 6)
    return Box(
        squares,
        sites,
        check_integer(data.get("salary"), "box.salary", 1),
        check_integer(data.get("entrances"), "box.entrances", 1, 99),
        check_integer(data.get("hangar_after"), "box.hangar_after", 1, len(squares)),
        check_integer(data.get("tower_after"), "box.tower_after", 1, len(squares)),
        tuple(check_one_of(face, f"box.permit_die.{n}", FACES) for n, face in enumerate(faces)),
        read_provenance(data),
    )


def _read_squares(value: object) -> dict[int, Square]:
    squares: dict[int, Square] = {}
    rows = list(check_list(value, "box.squares", 0, MOST_SQUARES))
    while rows and isinstance(rows[-1], dict) and rows[-1].get("kind") is None:
        rows.pop()
    for index, row in enumerate(check_list(rows, "box.squares", FEWEST_SQUARES, MOST_SQUARES)):
        field = f"box.squares.{index}"
        data = check_object(row, field, _SQUARE_KEYS)
        outside, inside = (
            None
            if data.get(side) is None
            else check_integer(data[side], f"{field}.{side}", 1, SITES)
            for side in SIDES
        )
        if inside and inside == outside:
            raise Malformed(
                f"{field}.inside",
                Text("must differ from the other side."),
            )
        hatched = data.get("hatched")
        squares[index + 1] = Square(
            check_one_of(data.get("kind"), f"{field}.kind", KINDS),
            outside,
            inside,
            None if hatched is None else check_one_of(hatched, f"{field}.hatched", HATCHED),
        )
    # Rule 19 relies on this to know when no bill can ever arise again.
    for kind, label in KINDS.items():
        if all(square.kind != kind for square in squares.values()):
            raise Malformed(
                "box.squares",
                Text("needs a “{label}” square.").fill(label=label),
            )
    return squares


def _read_site(value: object, number: int, squares: dict[int, Square]) -> Site:
    field, prices = f"box.sites.{number - 1}", ("land", "buy_back", "entrance")
    data = check_object(value, field, ("name", "buildings", "base", *prices))
    name = check_text(data.get("name"), f"{field}.name", 40)
    land, buy_back, entrance = (check_integer(data.get(key), f"{field}.{key}", 1) for key in prices)
    rows = check_list(data.get("buildings"), f"{field}.buildings", 1, MOST_BUILDINGS)
    stages = (
        HotelLevel(0, 0, 0),
        *(_read_stage(row, f"{field}.buildings.{n}") for n, row in enumerate(rows)),
        _read_stage(data.get("base"), f"{field}.base"),
    )
    edges = tuple(index for index, square in squares.items() if square.opens_on(number))
    if not edges or not any(s.kind == "land" and number in s.sites for s in squares.values()):
        raise Malformed(
            "box.squares",
            Text("must give {name} a purchase square, and an edge that is not hatched.").fill(
                name=name
            ),
        )
    spent = tuple(accumulate(stage.cost for stage in stages))
    return Site(number, name, land, buy_back, entrance, len(rows), stages, spent, edges)


def _read_stage(value: object, field: str) -> HotelLevel:
    data = check_object(value, field, HotelLevel._fields)
    return HotelLevel(
        check_integer(data.get("cost"), f"{field}.cost", 1),
        check_integer(data.get("stars"), f"{field}.stars", 1, MOST_STARS),
        check_integer(data.get("per_night"), f"{field}.per_night", 1),
    )


def price_list(box: Box) -> PriceList:
    most = max(site.buildings for site in box.sites.values())
    buildings = (Text("Building {n}").fill(n=n) for n in range(1, most + 1))

    def costs(site: Site) -> tuple[int | None, ...]:
        *built, base = (stage.cost for stage in site.stages[1:])
        return site.land, *built, *[None] * (most - len(built)), base, site.entrance

    return PriceList(
        (Text("Site"), *buildings, Text("Leisure base"), Text("Each entrance")),
        [(Text.verbatim(site.name), costs(site)) for site in box.sites.values()],
    )
