"""The components: squares, stamps, the passport and both decks, checked as they are read."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from games.here_and_now.effects import MOST, Card, read_card
from games.here_and_now.sheet import FIRST_CLASS_PRICE, FIRST_CLASS_STAMPS, LOCATIONS
from games.match.boxes import PriceList, Provenance, read_provenance
from games.match.colours import COLOURS
from games.match.engine import Json
from games.match.errors import Malformed
from games.match.fields import check_integer, check_list, check_object, check_one_of, check_text
from games.text import Text

BOXES = {"practice": Text("Practice box")}
VERSION = 1
MOST_SQUARES = 48
DECK_SIZE = 14
# A location's stamp is its square's number. No location is on square 0.
FIRST_CLASS = 0

CHANCE, SECRET = "chance", "here_and_now"
KINDS = {
    "go": Text("GO"),
    "location": Text("Location"),
    "first_class": Text("First Class"),
    "airport": Text("Airport"),
    CHANCE: Text("Chance"),
    SECRET: Text("Here & Now"),
    "jail": Text("Jail"),
    "free_parking": Text("Free Parking"),
    "go_to_jail": Text("Go to Jail"),
}


class Location(NamedTuple):
    # Its place in the box's list, from 0.
    number: int
    name: str
    colour: str
    price: int
    fee: int
    # The squares of its colour, its own included.
    group: frozenset[int]


@dataclass(frozen=True)
class Box:
    # Each square's kind, from GO.
    squares: tuple[str, ...]
    # By square.
    locations: dict[int, Location]
    jail: int
    # Where a flight may go.
    destinations: tuple[int, ...]
    # Both by stamp.
    prices: dict[int, int]
    heights: dict[int, int]
    # The room in the left column, and below the line in the right one.
    left: int
    right: int
    decks: dict[str, tuple[Card, ...]]
    provenance: Provenance

    def stamp_at(self, square: int) -> int:
        return square if square in self.locations else FIRST_CLASS

    def name(self, square: int) -> Text:
        if location := self.locations.get(square):
            return Text.verbatim(location.name)
        return KINDS[self.squares[square]]

    def invented(self, square: int, figure: str) -> bool:
        location = self.locations.get(square)
        return location is not None and self.provenance.invented(
            "locations", location.number, figure
        )

    def invented_card(self, deck: str, number: int) -> bool:
        return any(self.provenance.invented(deck, number, name) for name in Card._fields)


def box_data(name: str) -> Json:
    data: Json = json.loads(Path(__file__).with_name(f"{name}.json").read_bytes())
    return data


def read_box(data: Json) -> Box:
    keys = ("version", "provenance", "squares", "locations", "passport", CHANCE, SECRET)
    check_object(data, "box", keys)
    check_integer(data.get("version"), "box.version", 1, VERSION)
    squares = _read_squares(data.get("squares"))
    passport = check_object(data.get("passport"), "box.passport", ("left", "right", "first_class"))
    left, right = (
        check_integer(passport.get(k), f"box.passport.{k}", 1, MOST) for k in ("left", "right")
    )
    tallest = min(left, right)
    locations, heights = _read_locations(data.get("locations"), squares, tallest)
    heights[FIRST_CLASS] = check_integer(
        passport.get("first_class"), "box.passport.first_class", 1, tallest
    )
    if sum(heights.values()) + (FIRST_CLASS_STAMPS - 1) * heights[FIRST_CLASS] <= left + right:
        raise Malformed(
            "box.passport",
            Text("has room for all 42 stamps, so nobody could win. Use one unit for every height."),
        )
    return Box(
        squares,
        locations,
        squares.index("jail"),
        tuple(n for n, kind in enumerate(squares) if kind in ("location", "first_class")),
        {FIRST_CLASS: FIRST_CLASS_PRICE} | {n: place.price for n, place in locations.items()},
        heights,
        left,
        right,
        {deck: _read_deck(data.get(deck), f"box.{deck}") for deck in (CHANCE, SECRET)},
        read_provenance(data),
    )


def _read_deck(value: object, field: str) -> tuple[Card, ...]:
    cards = check_list(value, field, DECK_SIZE, DECK_SIZE)
    return tuple(read_card(card, f"{field}.{n}") for n, card in enumerate(cards))


def _read_squares(value: object) -> tuple[str, ...]:
    """A null is no square: it leaves room in the form for a longer board."""
    given = check_list(value, "box.squares", LOCATIONS + 2, MOST_SQUARES)
    squares = tuple(
        check_one_of(kind, f"box.squares.{n}", KINDS)
        for n, kind in enumerate(given)
        if kind is not None
    )
    for kind, wanted in {"go": 1, "jail": 1, "location": LOCATIONS}.items():
        if (found := squares.count(kind)) != wanted:
            raise Malformed(
                "box.squares",
                Text("must have {wanted} of the kind “{kind}”, and has {found}.").fill(
                    wanted=wanted, kind=KINDS[kind], found=found
                ),
            )
    if given[0] != "go":
        raise Malformed("box.squares.0", Text("must be GO."))
    return squares


def _read_locations(
    value: object, kinds: tuple[str, ...], tallest: int
) -> tuple[dict[int, Location], dict[int, int]]:
    """They go on the location squares in order. Also gives their stamps' heights."""
    squares = [square for square, kind in enumerate(kinds) if kind == "location"]
    locations, heights = {}, {}
    for n, item in enumerate(check_list(value, "box.locations", LOCATIONS, LOCATIONS)):
        field = f"box.locations.{n}"
        given = check_object(item, field, ("name", "colour", "price", "fee", "height"))
        heights[squares[n]] = check_integer(given.get("height"), f"{field}.height", 1, tallest)
        locations[squares[n]] = Location(
            n,
            check_text(given.get("name"), f"{field}.name", 40),
            check_one_of(given.get("colour"), f"{field}.colour", COLOURS),
            check_integer(given.get("price"), f"{field}.price", 1, MOST),
            check_integer(given.get("fee"), f"{field}.fee", 1, MOST),
            frozenset(),
        )
    for square, location in locations.items():
        group = frozenset(n for n in squares if locations[n].colour == location.colour)
        if len(group) == 1:
            raise Malformed(
                f"box.locations.{location.number}.colour",
                Text("must be shared with another location."),
            )
        locations[square] = location._replace(group=group)
    return locations, heights


def price_list(box: Box) -> PriceList:
    stamps = [*box.locations, FIRST_CLASS]
    names = [*map(box.name, box.locations), Text("Each First Class stamp")]
    return PriceList(
        (Text("Price"),), [(name, (box.prices[s],)) for name, s in zip(names, stamps, strict=True)]
    )
