"""A game of Monopoly Gamer at one moment."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from games.gamer.box import Boss, Box
from games.gamer.effects import NOTHING, Effect
from games.gamer.sheet import score
from games.match.engine import Event
from games.match.fields import check_integer
from games.match.seats import SURVIVOR, clockwise

# Coins are held by a seat, the bank, the boss's card, or a square (see `square_holder`).
CARD = -1


def square_holder(square: int) -> int:
    """A square as a holder of coins. Given such a holder, it gives the square back."""
    return -2 - square


class Task(NamedTuple):
    """Something unfinished. One roll can leave several, so they wait on a stack.

    | kind        | seat    | square        | amount       | other     | items      |
    | pick        |         |               |              |           |            |
    | character   | roller  |               |              |           |            |
    | order       | roller  |               |              |           |            |
    | move, power | roller  |               | 1: may pause |           |            |
    | target      | chooser | aimed from    |              | the actor |            |
    | die         | roller  |               | to add       |           |            |
    | deed        | chooser |               |              |           |            |
    | buy         | lander  | the deed      |              |           |            |
    | auction     |         | the deed      |              | opener    |            |
    | debt        | debtor  | a rent's deed | owed         | the payee |            |
    | fight       | fighter |               | 1: begun     |           | who passed |

    `what` is what the coins are for, and `effect` is what a target or a deed is chosen for.
    """

    kind: str
    seat: int = 0
    square: int = 0
    amount: int = 0
    other: int = 0
    what: str = ""
    effect: Effect = NOTHING
    items: tuple[int, ...] = ()


NO_TASK = Task("")


class Claim(NamedTuple):
    """Coins that moved since the last roll, and that the table may have forgotten (rule 6)."""

    what: str
    payer: int
    payee: int
    amount: int
    square: int


@dataclass(slots=True)
class Pawn:
    """A character on the board."""

    seat: int
    character: str
    square: int = 0
    # Failed tries for a 6 while in jail; None when free.
    tries: int | None = None
    # With two players: it has moved, and the other must move next.
    face_down: bool = False


@dataclass(slots=True)
class Player:
    seat: int
    coins: int
    # On the board or, in Party, waiting beside it.
    team: tuple[str, ...] = ()
    pawns: list[Pawn] = field(default_factory=list)
    # By number, from 1.
    bosses: tuple[int, ...] = ()
    swapped: bool = False
    status: str = SURVIVOR

    def copy(self) -> "Player":
        pawns = [Pawn(p.seat, p.character, p.square, p.tries, p.face_down) for p in self.pawns]
        return Player(
            self.seat, self.coins, self.team, pawns, self.bosses, self.swapped, self.status
        )


@dataclass(slots=True)
class State:
    box: Box = field(compare=False, repr=False)
    party: bool
    players: dict[int, Player]
    # The coins on each square.
    coins: list[int]
    # The bosses to come, top first. One being fought is still on top.
    stack: tuple[int, ...]
    # The box's boss cards, but for those entered at the table.
    cards: tuple[Boss, ...]
    # By square, for the deeds that are owned.
    owner: dict[int, int] = field(default_factory=dict)
    # The coins on the boss's card.
    pot: int = 0
    tasks: list[Task] = field(default_factory=list)
    # Who opens each round, and the player in turn or, between turns, the next to play.
    first: int = 1
    current: int = 1
    # Whose turn is over but for trades and a swap, until the next player acts.
    last: int = 0
    in_turn: bool = False
    # Whether the turn's choice about jail is made, and whether its dice are spent.
    jail_done: bool = False
    rolled: bool = False
    # Indexes among the player's pawns: the one that moves, and one let out too late to move.
    mover: int = 0
    barred: int | None = None
    number: int = 0
    face: str = ""
    boss_due: bool = False
    claims: tuple[Claim, ...] = ()
    # What the power-up is worth without its boost, while the boost can be said to be forgotten.
    unboosted: int | None = None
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
        return replace(
            self,
            players={seat: player.copy() for seat, player in self.players.items()},
            coins=self.coins.copy(),
            owner=self.owner.copy(),
            tasks=self.tasks.copy(),
            waived=False,
            events=[],
        )

    @property
    def task(self) -> Task:
        return self.tasks[-1] if self.tasks else NO_TASK

    @property
    def duel(self) -> bool:
        """Whether the two-player rules apply. They go by who began, not by who is left."""
        return len(self.players) == 2

    @property
    def pawn(self) -> Pawn:
        """The character whose turn it is."""
        return self.players[self.current].pawns[self.mover]

    @property
    def boss(self) -> Boss:
        return self.cards[self.stack[0] - 1]

    @property
    def fighting(self) -> bool:
        return any(task.kind == "fight" for task in self.tasks)

    def seat(self, value: object, field: str = "seat") -> int:
        return check_integer(value, field, 1, len(self.players))

    def survivors(self) -> list[int]:
        return [seat for seat in self.players if seat not in self.out]

    def others(self, seat: int) -> list[int]:
        return clockwise(seat, len(self.players), self.out)

    def on_board(self) -> list[Pawn]:
        return [pawn for seat in self.survivors() for pawn in self.players[seat].pawns]

    def held(self, holder: int) -> int:
        """The coins of any holder but the bank."""
        if holder > 0:
            return self.players[holder].coins
        return self.pot if holder == CARD else self.coins[square_holder(holder)]

    def deeds(self, seat: int) -> list[int]:
        return sorted(square for square, owner in self.owner.items() if owner == seat)

    def rent(self, square: int) -> int:
        deed = self.box.deeds[square]
        return deed.rent * 2 if self.owner.get(deed.pair) == self.owner[square] else deed.rent

    def figures(self, seat: int) -> dict[str, int]:
        """The player's row on the score sheet."""
        player, deeds = self.players[seat], self.deeds(seat)
        return {
            "coins": player.coins,
            "deeds": len(deeds),
            "deed_points": sum(self.box.deeds[square].points for square in deeds),
            "bosses": len(player.bosses),
            "boss_points": sum(self.cards[number - 1].points for number in player.bosses),
        }

    def score(self, seat: int) -> int:
        return int(score(self.figures(seat)))
