"""A game of Hotel at one moment."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from games.hotel.box import START, Box, HotelLevel, Site
from games.match.engine import Event
from games.match.fields import check_integer
from games.match.seats import BANK, SURVIVOR, clockwise


class Settings(NamedTuple):
    starting_cash: int
    hangar_pays_two: bool
    round_cap: int


class Task(NamedTuple):
    """Something unfinished. A move leaves up to three, so they wait on a stack.

    The kinds are `entrances`, the square's own kind, `permit_die`, `nights` and `debt`.
    """

    kind: str
    seat: int = 0
    site: int = 0
    # The buildings declared, or the square of an entrance that is not yet paid for.
    number: int = 0
    # What a debt is for, how much it is, and to whom.
    what: str = ""
    amount: int = 0
    payee: int = BANK


NO_TASK = Task("")


@dataclass(slots=True)
class Player:
    seat: int
    cash: int
    square: int = START
    status: str = SURVIVOR


class Worth(NamedTuple):
    """At list cost, in the order of the score sheet's lines."""

    land: int
    buildings: int
    base: int
    entrances: int

    @classmethod
    def of(cls, site: Site, level: int, entrances: int) -> "Worth":
        built = site.spent[min(level, site.buildings)]
        return cls(site.land, built, site.spent[level] - built, entrances * site.entrance)


@dataclass(slots=True)
class State:
    box: Box = field(compare=False, repr=False)
    settings: Settings
    players: dict[int, Player]
    # By site. A level counts the buildings, and then one more for the leisure base.
    owner: dict[int, int]
    level: dict[int, int]
    # The site that each entrance leads to, by its square.
    entrances: dict[int, int] = field(default_factory=dict)
    tasks: list[Task] = field(default_factory=list)
    # The player in turn or, between turns, the next to play.
    current: int = 1
    in_turn: bool = False
    # The player in turn rolled a 6.
    again: bool = False
    die: int = 0
    # Who moved last, and their claims until another player rolls (rule 15): the hangar's money
    # taken as claimed, and the sites for which the tower still allows an entrance.
    mover: int = 0
    salary: int = 0
    tower: tuple[int, ...] = ()
    # Sites bought or built on since the last move (rules 5 and 9).
    fresh: tuple[int, ...] = ()
    # Seats out of the game, first out first.
    out: tuple[int, ...] = ()
    turn: int = 0
    # Rounds finished, and whether some players have had a turn more than others.
    rounds: int = 0
    round_open: bool = False
    time_called: bool = False
    ending: str = ""
    # These two last for one action. A ruling waives some of the rules.
    waived: bool = field(default=False, compare=False)
    events: list[Event] = field(default_factory=list, compare=False)

    def copy(self) -> "State":
        return replace(
            self,
            players={s: Player(s, p.cash, p.square, p.status) for s, p in self.players.items()},
            owner=self.owner.copy(),
            level=self.level.copy(),
            entrances=self.entrances.copy(),
            tasks=self.tasks.copy(),
            events=[],
        )

    @property
    def task(self) -> Task:
        return self.tasks[-1] if self.tasks else NO_TASK

    @property
    def hangar_pays(self) -> bool:
        if len(self.players) == 2:
            return self.settings.hangar_pays_two
        return len(self.players) - len(self.out) > 2

    def seat(self, value: object, field: str = "seat") -> int:
        return check_integer(value, field, 1, len(self.players))

    def others(self, seat: int) -> list[int]:
        return clockwise(seat, len(self.players), self.out)

    def sites_of(self, seat: int) -> list[Site]:
        sites = self.box.sites
        return [sites[number] for number, owner in self.owner.items() if owner == seat]

    def stage(self, site: Site) -> HotelLevel:
        return site.stages[self.level[site.number]]

    def entrances_of(self, site: Site) -> list[int]:
        return [square for square in site.edges if self.entrances.get(square) == site.number]

    def ruined(self, seat: int) -> bool:
        return not self.players[seat].cash and seat not in self.owner.values()

    def worth(self, site: Site) -> int:
        return sum(Worth.of(site, self.level[site.number], len(self.entrances_of(site))))

    def net_worth(self, seat: int) -> int:
        return self.players[seat].cash + sum(map(self.worth, self.sites_of(seat)))
