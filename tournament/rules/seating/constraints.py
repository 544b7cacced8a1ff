"""What a scheduled round is drawn from, besides its seed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from games.text import Refusal, Text

MAX_PLAYERS = 10_000
MAX_ROUNDS = 100
# Players times rounds.
MAX_SEATS = 200_000
SIZES = range(2, 7)

# Each table is its players, in playing order.
RoundTables = tuple[tuple[int, ...], ...]

_SIZE = Text("A table seats 2 to 6 players.")
_PLAYERS = Text("A round takes 2 to 10,000 players.")
_ROUNDS = Text("A schedule has 1 to 100 rounds.")
_SEATS = Text("A schedule is limited to 200,000 seats (players times rounds).")
_TWICE = Text("Player {player} is listed twice.")


@dataclass(frozen=True)
class SeatingConstraints:
    entrants: tuple[int, ...]
    size: int
    # This round included.
    remaining: int
    seated: tuple[RoundTables, ...] = ()
    groups: tuple[tuple[int, ...], ...] = ()
    # (player, table number)
    fixed: tuple[tuple[int, int], ...] = ()
    standings: tuple[int, ...] | None = None
    # How many tables, if not as few as seat everybody.
    tables: int | None = None

    @classmethod
    def of(
        cls,
        entrants: Iterable[int],
        size: int,
        remaining: int,
        seated: Iterable[Iterable[Iterable[int]]] = (),
        groups: Iterable[Iterable[int]] = (),
        fixed: Mapping[int, int] | None = None,
        standings: Iterable[int] | None = None,
        tables: int | None = None,
    ) -> "SeatingConstraints":
        """Checked, and in one canonical order. What is said of non-entrants is dropped."""
        field = sorted(entrants)
        past = tuple(tuple(filter(None, map(tuple, round_))) for round_ in seated)
        check_limits(len(field), size, remaining, len(past))
        present = set(field)
        kept = sorted(tuple(sorted(present.intersection(group))) for group in groups)
        ranked = None if standings is None else tuple(p for p in standings if p in present)
        for players in (field, chain(*kept), ranked or (), *(chain(*round_) for round_ in past)):
            require_once(players)
        return cls(
            tuple(field),
            size,
            remaining,
            past,
            tuple(group for group in kept if len(group) > 1),
            tuple(sorted(pair for pair in (fixed or {}).items() if pair[0] in present)),
            ranked,
            tables,
        )

    @property
    def sizes(self) -> list[int]:
        players = len(self.entrants)
        return spread(players, self.tables) if self.tables else table_sizes(players, self.size)


def check_limits(players: int, size: int, remaining: int, played: int = 0) -> None:
    if size not in SIZES:
        raise Refusal(_SIZE, "bad_table_size")
    if not 2 <= players <= MAX_PLAYERS:
        raise Refusal(_PLAYERS, "bad_player_count")
    if not 1 <= remaining <= MAX_ROUNDS - played:
        raise Refusal(_ROUNDS, "bad_round_count")
    if players * (played + remaining) > MAX_SEATS:
        raise Refusal(_SEATS, "too_many_seats")


def require_once(players: Iterable[int]) -> None:
    seen = set()
    for player in players:
        if player in seen:
            raise Refusal(_TWICE.fill(player=player), "player_listed_twice")
        seen.add(player)


def table_sizes(players: int, size: int) -> list[int]:
    """As few tables as seat everybody, within one of each other, the fuller first.

    Only tables of two and an odd field give a 1, which is the bye.
    """
    return spread(players, -(-players // size))


def spread(players: int, tables: int) -> list[int]:
    """Within one of each other, the fuller first."""
    return [len(range(table, players, tables)) for table in range(tables)]


def allowed_sizes(players: int, allowed: Sequence[int]) -> list[int]:
    """`allowed` is best first (F7). Those whom the result does not seat get a bye.

    The fewest byes come first, then the fewest tables of the worst size, and so on.
    """
    for seated in range(players, min(allowed) - 1, -1):
        ways = []
        for tables in range(-(-seated // max(allowed)), seated // min(allowed) + 1):
            each, fuller = divmod(seated, tables)
            counts = {each: tables - fuller, each + 1: fuller}
            if all(size in allowed for size, count in counts.items() if count):
                ways.append(([counts.get(size, 0) for size in reversed(allowed)], tables))
        if ways:
            return spread(seated, min(ways)[1])
    return []


def at_short_tables(tables: Sequence[Sequence[int]]) -> list[int]:
    """Those whose table is smaller than the round's fullest."""
    fullest = max(map(len, tables), default=0)
    return [player for table in tables if len(table) < fullest for player in table]
