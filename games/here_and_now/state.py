"""A game of Here & Now at one moment.

A secret card is only counted until it is played. The scribe never sees it, so nothing can leak it.
"""

from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from games.here_and_now.box import DECK_SIZE, FIRST_CLASS, Box
from games.here_and_now.effects import Card
from games.here_and_now.sheet import FIRST_CLASS_STAMPS
from games.match.engine import Event
from games.match.fields import check_integer
from games.match.seats import BANK, SURVIVOR, clockwise

# In place of a card's number: one that was entered by its effect, and is not in the box.
UNKNOWN = -1
SWAP = "swap"
SALARY, FINE, FARE, OPENING_BID = 200, 100, 100, 20


class Task(NamedTuple):
    """Something unfinished. A card can interrupt anything, so they wait on a stack.

    | kind      | seat        | square       | amount        |
    | swap      | roller      |              | the other die |
    | buy       | lander      | what is sold |               |
    | auction   | who is short| what is sold |               |
    | fee       | who is short| the location |               |
    | airport   | lander      |              |               |
    | chance    | lander      |              |               |
    | card_roll | card player |              |               |
    | effect    | card player |              | what it rolled|
    | flight    | card player |              |               |
    """

    kind: str
    seat: int = BANK
    square: int = 0
    amount: int = 0
    card: Card = Card("nothing")


NO_TASK = Task("")


class Claim(NamedTuple):
    """A visitor fee taken as claimed in the latest turn."""

    payer: int
    owner: int
    amount: int
    square: int


@dataclass(slots=True)
class Player:
    seat: int
    cash: int
    square: int = 0
    # First in first. The columns follow from the order (rule 13).
    stamps: tuple[int, ...] = ()
    hand: int = 2
    # The numbers of the Chance jail cards held.
    jail_cards: tuple[int, ...] = ()
    # Failed tries for a double while in jail; None when free.
    tries: int | None = None
    # The colours that have earned their First Class stamp.
    bonuses: frozenset[str] = frozenset()
    status: str = SURVIVOR


@dataclass(slots=True)
class State:
    box: Box = field(compare=False, repr=False)
    players: dict[int, Player]
    tasks: list[Task] = field(default_factory=list)
    # The Chance cards known to have gone under the deck, oldest first.
    under: tuple[int, ...] = ()
    # The secret cards that lie face up.
    discards: tuple[int, ...] = ()
    # The player in turn or, between turns, the next to play.
    current: int = 1
    in_turn: bool = False
    # Whether the player in turn has a roll to come, and how many doubles they have had.
    again: bool = False
    doubles: int = 0
    dice: tuple[int | str, ...] = ()
    claims: tuple[Claim, ...] = ()
    # Seats out of the game, first out first.
    out: tuple[int, ...] = ()
    turn: int = 0
    # Whether some players have had a turn more than others.
    round_open: bool = False
    time_called: bool = False
    # Whose passport is full, or 0.
    winner: int = 0
    ending: str = ""
    # These two last for one action.
    waived: bool = field(default=False, compare=False)
    events: list[Event] = field(default_factory=list, compare=False)

    def copy(self) -> "State":
        twin = copy(self)
        twin.players = {seat: copy(player) for seat, player in self.players.items()}
        twin.tasks, twin.events = self.tasks.copy(), []
        return twin

    @property
    def task(self) -> Task:
        return self.tasks[-1] if self.tasks else NO_TASK

    def seat(self, value: object, field: str = "seat") -> int:
        return check_integer(value, field, 1, len(self.players))

    def others(self, seat: int) -> list[int]:
        return clockwise(seat, len(self.players), self.out)

    def survivors_from(self, seat: int) -> list[int]:
        """The survivors, from this seat on."""
        return self.others(seat) if seat in self.out else [seat, *self.others(seat)]

    def owner(self, square: int) -> int:
        for player in self.players.values():
            if square in player.stamps:
                return player.seat
        return BANK

    def first_class_left(self) -> int:
        held = sum(player.stamps.count(FIRST_CLASS) for player in self.players.values())
        return FIRST_CLASS_STAMPS - held

    def for_sale(self, stamp: int) -> bool:
        return self.first_class_left() > 0 if stamp == FIRST_CLASS else not self.owner(stamp)

    def draw_pile(self) -> int:
        return DECK_SIZE - len(self.discards) - sum(p.hand for p in self.players.values())

    def figures(self, seat: int) -> dict[str, int]:
        """A row of the score sheet."""
        player = self.players[seat]
        first_class = player.stamps.count(FIRST_CLASS)
        return {
            **({"full": 1} if seat == self.winner else {}),
            "locations": len(player.stamps) - first_class,
            "first_class": first_class,
            "stamp_value": sum(self.box.prices[stamp] for stamp in player.stamps),
            "cash": player.cash,
        }
