"""A game of Monopoly at one moment."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.match.engine import Event
from games.match.fields import check_integer
from games.match.seats import SURVIVOR, clockwise
from games.monopoly.box import Box
from games.monopoly.deeds import Deeds


class Settings(NamedTuple):
    starting_cash: int
    speed_die: str
    automatic_rent: bool
    hotel_value: int


# Never change one, since copies of a state share it. It is not frozen only because that is slower.
@dataclass(slots=True)
class Task:
    """Something unfinished. One roll can leave several, so they wait on a stack.

    | kind          | seat     | square   | amount     | items                  |
    | buy           | lander   | the deed |            |                        |
    | auction       |          | the deed |            |                        |
    | card          | lander   |          |            |                        |
    | pay_or_chance | lander   |          | the fine   |                        |
    | rent_roll     | lander   | the deed | multiplier |                        |
    | bus           | roller   |          |            | the possible moves     |
    | triple        | roller   |          |            |                        |
    | advance       | roller   |          | steps      |                        |
    | mr_monopoly   | roller   |          |            |                        |
    | debt          | debtor   | its deed | to each    | the creditors          |
    | mortgages     | receiver |          |            | the mortgaged deeds    |
    | shortage      |          |          |            | each seat, once a want |

    `what` is what a debt is for, the deck to draw from, or the building that is short.
    """

    kind: str
    seat: int = 0
    square: int = 0
    amount: int = 0
    items: tuple[int, ...] = ()
    what: str = ""

    @property
    def owed(self) -> int:
        return self.amount * len(self.items)


NO_TASK = Task("")


@dataclass(slots=True)
class Claim:
    """A rent taken as claimed since the last roll."""

    payer: int
    owner: int
    amount: int
    square: int


@dataclass(slots=True)
class Player:
    seat: int
    cash: int
    square: int = 0
    # Failed tries for a double while in jail; None when free.
    tries: int | None = None
    # The decks whose jail card they hold.
    cards: tuple[str, ...] = ()
    passed_go: bool = False
    status: str = SURVIVOR

    def copy(self) -> "Player":
        return Player(
            self.seat, self.cash, self.square, self.tries, self.cards, self.passed_go, self.status
        )


@dataclass(slots=True)
class State:
    box: Box = field(compare=False, repr=False)
    settings: Settings
    players: dict[int, Player]
    deeds: Deeds
    # For each deck, the cards known to have gone under it, oldest first.
    under: dict[str, tuple[int, ...]]
    tasks: list[Task] = field(default_factory=list)
    # The player in turn or, between turns, the next to play.
    current: int = 1
    in_turn: bool = False
    # Whether the player in turn has a roll to come, and how many doubles they have had.
    again: bool = False
    doubles: int = 0
    dice: tuple[int | str, ...] = ()
    dice_total: int = 0
    claims: tuple[Claim, ...] = ()
    # Seats out of the game, first out first.
    out: tuple[int, ...] = ()
    turn: int = 0
    # Whether some players have had a turn more than others.
    round_open: bool = False
    time_called: bool = False
    ending: str = ""
    # These two last for one action. A ruling waives the rules on who may act when.
    waived: bool = field(default=False, compare=False)
    events: list[Event] = field(default_factory=list, compare=False)

    def copy(self) -> "State":
        return State(
            self.box,
            self.settings,
            {seat: player.copy() for seat, player in self.players.items()},
            self.deeds.copy(),
            self.under.copy(),
            self.tasks.copy(),
            self.current,
            self.in_turn,
            self.again,
            self.doubles,
            self.dice,
            self.dice_total,
            self.claims,
            self.out,
            self.turn,
            self.round_open,
            self.time_called,
            self.ending,
        )

    @property
    def task(self) -> Task:
        return self.tasks[-1] if self.tasks else NO_TASK

    def seat(self, value: object, field: str = "seat") -> int:
        return check_integer(value, field, 1, len(self.players))

    def survivors(self) -> list[int]:
        return [seat for seat in self.players if seat not in self.out]

    def others(self, seat: int) -> list[int]:
        return clockwise(seat, len(self.players), self.out)

    def uses_speed_die(self, player: Player) -> bool:
        return player.passed_go and player.tries is None and self.settings.speed_die != "off"

    def can_raise(self, seat: int) -> int:
        """The most that a player can raise without trading."""
        return self.players[seat].cash + self.deeds.raisable(seat)

    def bid_limit(self, seat: int) -> int:
        owed = sum(task.owed for task in self.tasks if task.kind == "debt" and task.seat == seat)
        return max(0, self.can_raise(seat) - owed)

    def net_worth(self, seat: int) -> int:
        return self.players[seat].cash + sum(self.deeds.worth(seat, self.settings.hotel_value))
