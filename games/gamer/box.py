"""The components: squares, deeds, power-ups, characters and bosses, checked as they are read."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from games.gamer.effects import Effect, read_effect
from games.gamer.sheet import BOSSES, DEEDS
from games.match.boxes import PriceList, Provenance, read_provenance
from games.match.colours import COLOURS
from games.match.engine import Json
from games.match.errors import Malformed
from games.match.fields import check_integer, check_list, check_object, check_one_of, check_text
from games.text import Text

BOXES = {"practice": Text("Practice box")}
VERSION = 1
MOST_SQUARES = 48
MOST_CHARACTERS = 24
MOST_COINS = 999

KINDS = {
    "go": Text("GO"),
    "deed": Text("Deed", context="gamer"),
    "pipe": Text("Pipe"),
    "coin_block": Text("Coin block"),
    "thwomp": Text("Thwomp"),
    "super_star": Text("Super Star"),
    "jail": Text("Jail"),
    "free_parking": Text("Free Parking"),
    "go_to_jail": Text("Go to Jail"),
}
FACES = {
    "coins": Text("Coins"),
    "green_shell": Text("Green shell"),
    "red_shell": Text("Red shell"),
    "pow_block": Text("POW block"),
    "blooper": Text("Blooper"),
}
FEE_TO = {"bank": Text("The bank"), "card": Text("The card")}

_KEYS = ("version", "provenance", "squares", "deeds", "power_up_die", "power_ups")
_DEED_KEYS = ("name", "colour", "price", "rent", "points")
BOSS_KEYS = ("name", "fee", "fee_to", "target", "points", "bonus")


class Deed(NamedTuple):
    square: int
    name: str
    colour: str
    price: int
    rent: int
    points: int
    # The square of the other deed of its colour.
    pair: int
    # The fields whose values are stand-ins.
    invented: frozenset[str]


class Character(NamedTuple):
    key: str
    name: str
    star: Effect
    # What each face of the power-up die does for this character, its boost included.
    power_ups: dict[str, Effect]
    boosted: str | None
    invented: frozenset[str]


class Boss(NamedTuple):
    name: str
    fee: int
    fee_to: str
    target: int
    points: int
    bonus: Effect
    invented: frozenset[str]


@dataclass(frozen=True)
class Box:
    # Each square's kind, from GO.
    squares: tuple[str, ...]
    # By square.
    deeds: dict[int, Deed]
    jail: int
    # From each pipe to the next, in steps.
    pipes: dict[int, int]
    die: tuple[str, ...]
    power_ups: dict[str, Effect]
    characters: dict[str, Character]
    # Boss 1 first.
    bosses: tuple[Boss, ...]
    provenance: Provenance

    def square(self, value: object, field: str) -> int:
        return check_integer(value, field, 0, len(self.squares) - 1)

    def deed(self, value: object, field: str) -> Deed:
        return self.deeds[check_one_of(value, field, self.deeds)]

    def character(self, value: object, field: str) -> str:
        return check_one_of(value, field, self.characters)


def box_data(name: str) -> Json:
    data: Json = json.loads(Path(__file__).with_name(f"{name}.json").read_bytes())
    return data


def read_box(data: Json) -> Box:
    check_object(data, "box", (*_KEYS, "characters", "bosses"))
    check_integer(data.get("version"), "box.version", 1, VERSION)
    provenance = read_provenance(data)
    squares = _read_squares(data.get("squares"))
    given = check_object(data.get("power_ups"), "box.power_ups", FACES)
    power_ups = {face: read_effect(given.get(face), f"box.power_ups.{face}") for face in FACES}
    die = check_list(data.get("power_up_die"), "box.power_up_die", 6, 6)
    pipes = [index for index, kind in enumerate(squares) if kind == "pipe"]
    return Box(
        squares,
        _read_deeds(data.get("deeds"), squares, provenance),
        squares.index("jail"),
        {a: (b - a) % len(squares) for a, b in zip(pipes, pipes[1:] + pipes[:1], strict=True)},
        tuple(check_one_of(face, f"box.power_up_die.{n}", FACES) for n, face in enumerate(die)),
        power_ups,
        _read_characters(data.get("characters"), power_ups, provenance),
        tuple(
            read_boss(boss, f"box.bosses.{n}", _invented(provenance, "bosses", n, BOSS_KEYS))
            for n, boss in enumerate(check_list(data.get("bosses"), "box.bosses", BOSSES, BOSSES))
        ),
        provenance,
    )


def _invented(provenance: Provenance, part: str, n: int, keys: tuple[str, ...]) -> frozenset[str]:
    """A card's fields that hold a stand-in, in whole or in part."""
    return frozenset(
        key
        for key in keys
        if any(provenance.invented(part, n, key, inner) for inner in Effect._fields)
    )


def _read_squares(value: object) -> tuple[str, ...]:
    """A null is no square: it leaves room in the form for a longer board."""
    squares = tuple(
        check_one_of(kind, f"box.squares.{n}", KINDS)
        for n, kind in enumerate(check_list(value, "box.squares", DEEDS + 2, MOST_SQUARES))
        if kind is not None
    )
    for kind, wanted in (("go", 1), ("jail", 1), ("deed", DEEDS)):
        if squares.count(kind) != wanted:
            raise Malformed(
                "box.squares",
                Text("must have {wanted} of the kind “{kind}”, and has {n}.").fill(
                    wanted=wanted, kind=KINDS[kind], n=squares.count(kind)
                ),
            )
    if squares[0] != "go":
        raise Malformed("box.squares.0", Text("must be GO."))
    if squares.count("pipe") == 1:
        raise Malformed(
            "box.squares",
            Text("has one pipe, which leads nowhere."),
        )
    return squares


def _read_deeds(value: object, kinds: tuple[str, ...], provenance: Provenance) -> dict[int, Deed]:
    """The deeds go on the deed squares in order."""
    squares = [index for index, kind in enumerate(kinds) if kind == "deed"]
    cards = [
        check_object(card, f"box.deeds.{n}", _DEED_KEYS)
        for n, card in enumerate(check_list(value, "box.deeds", DEEDS, DEEDS))
    ]
    colours = [
        check_one_of(card.get("colour"), f"box.deeds.{n}.colour", COLOURS)
        for n, card in enumerate(cards)
    ]
    deeds = {}
    for n, (square, card) in enumerate(zip(squares, cards, strict=True)):
        field = f"box.deeds.{n}"
        others = [squares[m] for m, colour in enumerate(colours) if colour == colours[n] and m != n]
        if len(others) != 1:
            raise Malformed(
                f"{field}.colour",
                Text("must be shared with exactly one other deed."),
            )
        deeds[square] = Deed(
            square,
            check_text(card.get("name"), f"{field}.name", 60),
            colours[n],
            check_integer(card.get("price"), f"{field}.price", 1, MOST_COINS),
            check_integer(card.get("rent"), f"{field}.rent", 1, MOST_COINS),
            check_integer(card.get("points"), f"{field}.points", 1, MOST_COINS),
            others[0],
            _invented(provenance, "deeds", n, _DEED_KEYS),
        )
    return deeds


def _read_characters(
    value: object, power_ups: dict[str, Effect], provenance: Provenance
) -> dict[str, Character]:
    characters: dict[str, Character] = {}
    keys = ("key", "name", "star", "boosted", "boost")
    for n, item in enumerate(check_list(value, "box.characters", 4, MOST_CHARACTERS)):
        field = f"box.characters.{n}"
        card = check_object(item, field, keys)
        key = check_text(card.get("key"), f"{field}.key", 30)
        if key in characters:
            raise Malformed(
                f"{field}.key",
                Text("is another character’s already."),
            )
        boosted, own = card.get("boosted"), dict(power_ups)
        if boosted is not None:
            boosted = check_one_of(boosted, f"{field}.boosted", FACES)
            own[boosted] = read_effect(card.get("boost"), f"{field}.boost")
        elif card.get("boost") is not None:
            read_effect(card["boost"], f"{field}.boost")
        characters[key] = Character(
            key,
            check_text(card.get("name"), f"{field}.name", 40),
            read_effect(card.get("star"), f"{field}.star"),
            own,
            boosted,
            _invented(provenance, "characters", n, keys),
        )
    return characters


def read_boss(value: Any, field: str, invented: frozenset[str]) -> Boss:
    card = check_object(value, field, BOSS_KEYS)
    return Boss(
        check_text(card.get("name"), f"{field}.name", 40),
        check_integer(card.get("fee"), f"{field}.fee", 0, MOST_COINS),
        check_one_of(card.get("fee_to"), f"{field}.fee_to", FEE_TO),
        check_integer(card.get("target"), f"{field}.target", 1, 6),
        check_integer(card.get("points"), f"{field}.points", 1, MOST_COINS),
        read_effect(card.get("bonus"), f"{field}.bonus"),
        invented,
    )


def price_list(box: Box) -> PriceList:
    deeds = [(Text.verbatim(deed.name), (deed.points, None)) for deed in box.deeds.values()]
    bosses = [(Text.verbatim(boss.name), (None, boss.points)) for boss in box.bosses]
    return PriceList((Text("Deed points"), Text("Boss points")), [*deeds, *bosses])
