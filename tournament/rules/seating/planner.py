"""Plans all the rounds that remain, so that seating the next one forces no repeat later."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tournament.rules.draws import DrawnTable, renumbered, with_banker
from tournament.rules.lots import SeededRandom
from tournament.rules.seating import starts
from tournament.rules.seating.constraints import RoundTables, SeatingConstraints, check_limits
from tournament.rules.seating.quality import Quality, assess, meetings, short_spread
from tournament.rules.seating.search import Search

# A stage is tight when a player is to meet more than this percentage of the field.
TIGHT = 75
# With more players than this, no ready-made design is tried.
MOST_DESIGNED = 400


class RoundInputs(NamedTuple):
    """What one round of a stage was drawn from."""

    constraints: SeatingConstraints
    seed: str


@dataclass(frozen=True)
class Seating:
    # Table 1 first. The bye, if any, is at none of them.
    tables: list[DrawnTable]
    quality: Quality

    @property
    def bye(self) -> int | None:
        return self.quality.bye


class _Plan(NamedTuple):
    # The next round first.
    rounds: Sequence[RoundTables]
    # Rounds of the design that the stage does not need. Later draws may use them.
    spare: Sequence[RoundTables] = ()
    designed: bool = False


def plan_round(
    constraints: SeatingConstraints,
    seed: str,
    earlier: Sequence[RoundInputs] = (),
    *,
    player_banks: bool = True,
) -> Seating:
    """`earlier` are the draws of the rounds so far, from which their plan is found again."""
    this, *later = _plan((*earlier, RoundInputs(constraints, seed))).rounds
    rng = SeededRandom(f"{seed}:tables")
    this = _numbered(constraints, this, rng)
    tables = [with_banker(table, rng, player_banks) for table in this if len(table) > 1]
    return Seating(tables, assess(constraints, [this, *later]))


def plan_schedule(players: int, rounds: int, size: int, seed: str) -> list[RoundTables]:
    """Every round at once, from one seed, for the players 1 to `players`. A bye is a table of 1."""
    check_limits(players, size, rounds)
    constraints = SeatingConstraints.of(range(1, players + 1), size, rounds)
    rng = SeededRandom(f"{seed}:tables")
    return [
        _numbered(constraints, tables, rng)
        for tables in _plan((RoundInputs(constraints, seed),)).rounds
    ]


def _numbered(
    constraints: SeatingConstraints, tables: RoundTables, rng: SeededRandom
) -> RoundTables:
    playing = [table for table in tables if len(table) > 1]
    if constraints.standings is None:
        playing = sorted(rng.shuffled(playing), key=len, reverse=True)
    return (*renumbered(playing, dict(constraints.fixed)), *(t for t in tables if len(t) == 1))


# Each round's plan may need the one before it.
@lru_cache(maxsize=4)
def _plan(draws: tuple[RoundInputs, ...]) -> _Plan:
    constraints, seed = draws[-1]
    rng = SeededRandom(f"{seed}:plan")
    past = _rematches(constraints.seated)
    tried = []
    for start in _starts(draws, rng):
        search = Search(constraints, start.rounds, rng)
        search.reduce_repeats()
        rounds = search.result()
        faults = (
            _rematches([*constraints.seated, *rounds]) - past,
            max(1, short_spread(constraints, rounds)),
        )
        tried.append((faults, search, start))
        if faults == (0, 1):
            break
    _, search, start = min(tried, key=lambda attempt: attempt[0])
    search.balance()
    return start._replace(rounds=search.result())


def _rematches(rounds: Sequence[RoundTables]) -> int:
    """A third meeting counts for more than a second."""
    return sum(times * (times - 1) // 2 for times in meetings(rounds).values())


def _starts(draws: tuple[RoundInputs, ...], rng: SeededRandom) -> Iterator[_Plan]:
    """The plans to try, in order. A fresh one is preferred, since no earlier seed predicts it."""
    constraints = draws[-1].constraints
    if constraints.standings is not None:
        yield _Plan([starts.by_rank(constraints, rng)])
        return
    opponents = (len(constraints.seated) + constraints.remaining) * (constraints.sizes[0] - 1)
    tight = 100 * opponents > TIGHT * (len(constraints.entrants) - 1)
    if not tight:
        yield _Plan(starts.shuffled(constraints, rng))
    kept = _kept_plan(draws, rng)
    if kept and kept.designed:
        yield kept
        if (
            constraints.seated
            and constraints.entrants == draws[-2].constraints.entrants
            and _went_as_planned(draws)
        ):
            # A fresh plan did worse for these same players at an earlier draw.
            return
    if tight:
        yield _Plan(starts.shuffled(constraints, rng))
    if kept and not kept.designed:
        yield kept


def _kept_plan(draws: tuple[RoundInputs, ...], rng: SeededRandom) -> _Plan | None:
    """What is left of the plan of the round before. For a first round, the field's design."""
    constraints = draws[-1].constraints
    if constraints.seated and len(draws) > 1:
        before = _plan(draws[:-1])
        met = meetings([*constraints.seated, *before.rounds[1:]])
        spare = [tables for tables in before.spare if met.keys().isdisjoint(meetings([tables]))]
        pool, designed = [*before.rounds[1:], *spare], before.designed
    elif not constraints.seated and len(constraints.entrants) <= MOST_DESIGNED:
        pool, designed = starts.designed(constraints, rng), True
    else:
        return None
    if not pool:
        return None
    if len(constraints.seated) < 2 and _went_as_planned(draws):
        blocks = _plan(draws[:-1]).rounds[0] if constraints.seated else (constraints.entrants,)
        pool = starts.reassigned(
            constraints, starts.best_order(constraints, pool, rng), blocks, rng
        )
    pool = starts.best_order(constraints, starts.with_current_entrants(constraints, pool), rng)
    rounds = starts.refitted(constraints, pool[: constraints.remaining], rng)
    return _Plan(starts.shuffled(constraints, rng, rounds), pool[constraints.remaining :], designed)


def _went_as_planned(draws: tuple[RoundInputs, ...]) -> bool:
    """Whether all who met in the last round were planned to. An absence changes nothing."""
    seated = draws[-1].constraints.seated
    return not seated or meetings(seated[-1:]) <= meetings(_plan(draws[:-1]).rounds[:1])
