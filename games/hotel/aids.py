"""The referee's aids. They need no match, and show the engine's own arithmetic with its rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from games.hotel.box import SITES, Box, Site, shipped_box
from games.hotel.position import checked_level
from games.hotel.sheet import SHEET
from games.hotel.state import Worth
from games.hotel.wording import level_text, nights_text
from games.hotel.works import check_built
from games.match.errors import Illegal
from games.match.fields import check_boolean, check_integer, check_list
from games.sheets import NET_WORTH
from games.text import Text


class Property(NamedTuple):
    """A site by its number, and what stands on it."""

    site: int
    buildings: int = 0
    base: bool = False
    entrances: int = 0


@dataclass(frozen=True)
class Holding:
    cash: int = 0
    properties: Sequence[Property] = ()


class Answer(NamedTuple):
    amount: int
    working: tuple[Text, ...]
    rule: Text


_LINE = Text("{label}: {n}")
_AT_LIST_COST = Text("Everything counts at the cost on its deed, whatever was paid.")
_BY_STARS = Text(
    "A stay is paid by the hotel’s stars and the nights rolled, at an entrance only. (rule 14)"
)
_CROWDED = Text(
    "The board has too few squares for the entrances of {names}: each square takes one."
)


def net_worth(holding: Holding, *, box: Box | None = None) -> Answer:
    return net_worths([holding], box=box)[0]


def net_worths(holdings: Sequence[Holding], *, box: Box | None = None) -> list[Answer]:
    """For a whole table. Refuses holdings that cannot be, alone or together."""
    box = box or shipped_box()
    entrances: dict[int, int] = {}
    answers = []
    for holding in holdings:
        worths = []
        for held in check_list(holding.properties, "properties", 0, SITES):
            site, level = _checked(box, held)
            if site.number in entrances:
                raise Illegal(
                    1,
                    Text("{name} has only one owner."),
                    name=site.name,
                )
            entrances[site.number] = held.entrances
            worths.append(Worth.of(site, level, held.entrances))
        parts = [
            check_integer(holding.cash, "cash"),
            *map(sum, zip(Worth(0, 0, 0, 0), *worths, strict=True)),
        ]
        lines = [_LINE.fill(label=t, n=n) for t, n in zip(SHEET.count_lines, parts, strict=True)]
        total = _LINE.fill(label=NET_WORTH, n=f"{' + '.join(map(str, parts))} = {sum(parts)}")
        answers.append(Answer(sum(parts), (*lines, total), _AT_LIST_COST))
    if (placed := sum(entrances.values())) > box.entrances:
        raise Illegal(
            1,
            Text("That makes {n} entrances at the table, and the box has {most}."),
            n=placed,
            most=box.entrances,
        )
    if crowded := _crowded(box, entrances):
        why = _CROWDED.fill(names=", ".join(box.sites[number].name for number in crowded))
        if box.provenance.checked:
            raise Illegal(12, why)
        # Only a warning, since the unchecked box may be what is wrong.
        doubt = Text("{why} Count them again.").fill(why=why)
        return [answer._replace(working=(*answer.working, doubt)) for answer in answers]
    return answers


def bill(hotel: Property, nights: int, *, box: Box | None = None) -> Answer:
    box = box or shipped_box()
    site, level = _checked(box, hotel._replace(entrances=1))
    rate = site.stages[level].per_night
    amount = check_integer(nights, "nights", 1, 6) * rate
    has = Text("{name} has {level}.")
    working = (
        has.fill(name=site.name, level=level_text(box, site, level)),
        _LINE.fill(label=nights_text(nights), n=f"{nights} × {rate} = {amount}"),
    )
    return Answer(amount, working, _BY_STARS)


def _checked(box: Box, held: Property) -> tuple[Site, int]:
    site = box.site(held.site)
    level = checked_level(
        site, check_integer(held.buildings, "buildings"), check_boolean(held.base, "base")
    )
    if check_integer(held.entrances, "entrances"):
        check_built(site, level, 12)
    return site, level


def _crowded(box: Box, entrances: dict[int, int]) -> list[int]:
    """The fewest sites that together have more entrances than squares, if any do."""
    sites = sorted(number for number, count in entrances.items() if count)
    for size in range(1, len(sites) + 1):
        for group in combinations(sites, size):
            squares = {square for number in group for square in box.sites[number].edges}
            if sum(entrances[number] for number in group) > len(squares):
                return list(group)
    return []
