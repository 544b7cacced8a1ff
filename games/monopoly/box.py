"""The components: the board, its deeds and the two decks, read from checked data."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from games.match.boxes import PriceList, read_provenance
from games.match.engine import Json
from games.match.errors import Malformed
from games.match.fields import (
    check_integer,
    check_list,
    check_object,
    check_one_of,
    check_text,
    copy_json,
)
from games.text import Text

SQUARES = 40
HOTEL = 5
DECKS = ("chance", "community_chest")

BOXES = {
    "paris": Text("Paris"),
    "paris-traditional": Text("Paris, with the older cards"),
    "london": Text("London"),
    "atlantic-city": Text("Atlantic City"),
}

# What a card can do, and the figures that each effect needs.
EFFECTS = {
    "advance_to": ("square",),
    "back_to": ("square",),
    "move_back": ("steps",),
    "next_station": ("times",),
    "next_utility": ("times",),
    "go_to_jail": (),
    "jail_card": (),
    "collect": ("amount",),
    "pay": ("amount",),
    "collect_each": ("amount",),
    "pay_each": ("amount",),
    "repairs": ("house", "hotel"),
    "pay_or_chance": ("amount",),
}
_RANGES = {"square": (0, SQUARES - 1), "steps": (1, SQUARES - 1), "times": (1, 100)}

_DEED = ("price", "mortgage")
_KINDS = {
    "street": (*_DEED, "house_cost", "colour", "rents"),
    "station": _DEED,
    "utility": _DEED,
    "tax": ("amount",),
    **dict.fromkeys(("go", "jail", "go_to_jail", "free_parking", *DECKS), ()),
}
_FIGURES = ("salary", "jail_fine", "houses", "hotels")


class Card(NamedTuple):
    effect: str
    # In the order that EFFECTS gives.
    figures: tuple[int, ...] = ()


JAIL_CARD = Card("jail_card")


@dataclass(frozen=True, slots=True)
class Square:
    index: int
    name: str
    kind: str
    # The streets of its colour, or all the stations, or both utilities.
    group: tuple[int, ...]
    colour: str = ""
    price: int = 0
    mortgage: int = 0
    house_cost: int = 0
    rents: tuple[int, ...] = ()
    amount: int = 0

    @property
    def interest(self) -> int:
        """10% of the mortgage, rounded up (rules 8 and 32)."""
        return -(-self.mortgage // 10)


@dataclass(frozen=True, slots=True)
class Box:
    squares: tuple[Square, ...]
    decks: dict[str, tuple[Card, ...]]
    deeds: tuple[int, ...]
    colours: tuple[tuple[int, ...], ...]
    jail: int
    station_rents: tuple[int, ...]
    utility_factors: tuple[int, ...]
    salary: int
    jail_fine: int
    houses: int
    hotels: int

    def deed(self, value: object, field: str) -> int:
        """Check that a value is the number of a square that can be owned."""
        index = check_integer(value, field, 0, SQUARES - 1)
        if not self.squares[index].price:
            name = self.squares[index].name
            raise Malformed(
                field,
                Text("must be a deed, not {name}.").fill(name=name),
            )
        return index


@cache
def _components() -> Any:
    return json.loads(files("games.monopoly").joinpath("components.json").read_bytes())


def box_data(name: str) -> Json:
    """A shipped box, in the form that a match stores."""
    parts = _components()
    board = check_one_of(name, "box", BOXES).removesuffix("-traditional")
    squares = zip(parts["names"], parts["squares"], strict=True)
    return {
        "name": name,
        **copy_json(parts["bank"]),
        "squares": [{"name": names[board], **copy_json(square)} for names, square in squares],
        **copy_json(parts["decks"]["current" if board == name else "traditional"]),
    }


@cache
def shipped_box(name: str = "paris") -> Box:
    return read_box(box_data(name))


def read_card(value: object, field: str) -> Card:
    data = check_object(value, field)
    effect = check_one_of(data.get("effect"), f"{field}.effect", EFFECTS)
    check_object(data, field, ("effect", *EFFECTS[effect]))
    figures = (
        check_integer(data.get(k), f"{field}.{k}", *_RANGES.get(k, ())) for k in EFFECTS[effect]
    )
    return Card(effect, tuple(figures))


def read_box(value: object) -> Box:
    keys = ("name", "provenance", "squares", "station_rents", "utility_factors", *_FIGURES, *DECKS)
    data = check_object(value, "box", keys)
    check_text(data.get("name"), "box.name", 120)
    read_provenance(data)
    rows = check_list(data.get("squares"), "box.squares", SQUARES, SQUARES)
    rows = [_read_square(row, f"box.squares.{index}") for index, row in enumerate(rows)]
    groups: dict[tuple[str, str], tuple[int, ...]] = {}
    for index, row in enumerate(rows):
        key = row["kind"], row["colour"]
        groups[key] = (*groups.get(key, ()), index)
    stations, utilities, jails = (groups.get((k, ""), ()) for k in ("station", "utility", "jail"))
    if groups.get(("go", "")) != (0,) or len(jails) != 1 or not stations or not utilities:
        raise Malformed(
            "box.squares",
            Text("must have one GO, which comes first, one jail, a station and a utility."),
        )
    squares = tuple(
        Square(index=index, group=groups[row["kind"], row["colour"]], **row)
        for index, row in enumerate(rows)
    )
    return Box(
        squares,
        {deck: _read_deck(data.get(deck), f"box.{deck}") for deck in DECKS},
        tuple(square.index for square in squares if square.price),
        tuple(group for (kind, _), group in groups.items() if kind == "street"),
        jails[0],
        _amounts(data.get("station_rents"), "box.station_rents", len(stations)),
        _amounts(data.get("utility_factors"), "box.utility_factors", len(utilities)),
        *(check_integer(data.get(key), f"box.{key}") for key in _FIGURES),
    )


def _read_square(value: object, field: str) -> Json:
    data = check_object(value, field)
    kind = check_one_of(data.get("kind"), f"{field}.kind", _KINDS)
    check_object(data, field, ("name", "kind", *_KINDS[kind]))
    row: Json = {"kind": kind, "colour": ""}
    for key in ("name", *_KINDS[kind]):
        if key in ("name", "colour"):
            row[key] = check_text(data.get(key), f"{field}.{key}", 120)
        elif key == "rents":
            row[key] = _amounts(data.get(key), f"{field}.{key}", HOTEL + 1)
        else:
            row[key] = check_integer(data.get(key), f"{field}.{key}", 1)
    return row


def _read_deck(value: object, field: str) -> tuple[Card, ...]:
    rows = check_list(value, field, 2, 64)
    cards = tuple(read_card(row, f"{field}.{index}") for index, row in enumerate(rows))
    if cards.count(JAIL_CARD) > 1:
        raise Malformed(field, Text("has more than one jail card."))
    return cards


def _amounts(value: object, field: str, count: int) -> tuple[int, ...]:
    amounts = check_list(value, field, count, count)
    return tuple(
        check_integer(amount, f"{field}.{index}", 1) for index, amount in enumerate(amounts)
    )


def price_list(box: Box) -> PriceList:
    deeds = (box.squares[index] for index in box.deeds)
    return PriceList(
        (Text("Price"), Text("If mortgaged"), Text("Each house")),
        [(Text.verbatim(d.name), (d.price, d.mortgage, d.house_cost or None)) for d in deeds],
    )
