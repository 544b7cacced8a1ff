"""Plans all the rounds that remain, so that the next one spoils none of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tournament.rules.draws import DrawnTable, renumbered, with_banker
from tournament.rules.lots import SeededRandom
from tournament.rules.seating import starts
from tournament.rules.seating.quality import Quality, assess, meetings, short_spread
from tournament.rules.seating.search import Search
from tournament.rules.seating.terms import Round, Terms, check_limits

# A stage is tight when a player is to meet more than this percentage of the field.
TIGHT = 75
# Larger fields are left to the search.
MOST_DESIGNED = 400


class Lot(NamedTuple):
    """What one round of a stage was drawn from."""

    terms: Terms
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
    rounds: Sequence[Round]
    # Rounds of its design that the stage does not need: later lots choose among these too.
    spare: Sequence[Round] = ()
    designed: bool = False


def plan_round(
    terms: Terms, seed: str, earlier: Sequence[Lot] = (), *, player_banks: bool = True
) -> Seating:
    """`earlier` are the draws of the rounds so far, from which their plan is found again."""
    this, *later = _plan((*earlier, Lot(terms, seed))).rounds
    rng = SeededRandom(f"{seed}:tables")
    this = _numbered(terms, this, rng)
    tables = [with_banker(table, rng, player_banks) for table in this if len(table) > 1]
    return Seating(tables, assess(terms, [this, *later]))


def plan_schedule(players: int, rounds: int, size: int, seed: str) -> list[Round]:
    """Every round at once, from one seed, for the players 1 to `players`. A bye is a table of 1."""
    check_limits(players, size, rounds)
    terms = Terms.of(range(1, players + 1), size, rounds)
    rng = SeededRandom(f"{seed}:tables")
    return [_numbered(terms, tables, rng) for tables in _plan((Lot(terms, seed),)).rounds]


def _numbered(terms: Terms, tables: Round, rng: SeededRandom) -> Round:
    playing = [table for table in tables if len(table) > 1]
    if terms.standings is None:
        playing = sorted(rng.shuffled(playing), key=len, reverse=True)
    return (*renumbered(playing, dict(terms.fixed)), *(t for t in tables if len(t) == 1))


# Each round's plan may need the one before it.
@lru_cache(maxsize=4)
def _plan(lots: tuple[Lot, ...]) -> _Plan:
    terms, seed = lots[-1]
    rng = SeededRandom(f"{seed}:plan")
    past = _rematches(terms.seated)
    tried = []
    for start in _starts(lots, rng):
        search = Search(terms, start.rounds, rng)
        search.separate()
        rounds = search.result()
        faults = _rematches([*terms.seated, *rounds]) - past, max(1, short_spread(terms, rounds))
        tried.append((faults, search, start))
        if faults == (0, 1):
            break
    _, search, start = min(tried, key=lambda attempt: attempt[0])
    search.polish()
    return start._replace(rounds=search.result())


def _rematches(rounds: Sequence[Round]) -> int:
    """A third meeting counts for more than a second."""
    return sum(times * (times - 1) // 2 for times in meetings(rounds).values())


def _starts(lots: tuple[Lot, ...], rng: SeededRandom) -> Iterator[_Plan]:
    """A plan made afresh owes nothing to earlier seeds, so it is preferred where it can succeed."""
    terms = lots[-1].terms
    if terms.standings is not None:
        yield _Plan([starts.by_rank(terms, rng)])
        return
    opponents = (len(terms.seated) + terms.remaining) * (terms.sizes[0] - 1)
    tight = 100 * opponents > TIGHT * (len(terms.entrants) - 1)
    if not tight:
        yield _Plan(starts.shuffled(terms, rng))
    kept = _kept(lots, rng)
    if kept and kept.designed:
        yield kept
        if terms.seated and terms.entrants == lots[-2].terms.entrants and _went_as_planned(lots):
            # It has already beaten a fresh plan for this field.
            return
    if tight:
        yield _Plan(starts.shuffled(terms, rng))
    if kept and not kept.designed:
        yield kept


def _kept(lots: tuple[Lot, ...], rng: SeededRandom) -> _Plan | None:
    """What is left of the plan of the round before. For a first round, the field's design."""
    terms = lots[-1].terms
    if terms.seated and len(lots) > 1:
        before = _plan(lots[:-1])
        met = meetings([*terms.seated, *before.rounds[1:]])
        spare = [tables for tables in before.spare if met.keys().isdisjoint(meetings([tables]))]
        pool, designed = [*before.rounds[1:], *spare], before.designed
    elif not terms.seated and len(terms.entrants) <= MOST_DESIGNED:
        pool, designed = starts.designed(terms, rng), True
    else:
        return None
    if not pool:
        return None
    if len(terms.seated) < 2 and _went_as_planned(lots):
        cells = _plan(lots[:-1]).rounds[0] if terms.seated else (terms.entrants,)
        pool = starts.recast(terms, starts.chosen(terms, pool, rng), cells, rng)
    pool = starts.chosen(terms, starts.handed_on(terms, pool), rng)
    rounds = starts.refitted(terms, pool[: terms.remaining], rng)
    return _Plan(starts.shuffled(terms, rng, rounds), pool[terms.remaining :], designed)


def _went_as_planned(lots: tuple[Lot, ...]) -> bool:
    """Absences aside."""
    seated = lots[-1].terms.seated
    return not seated or meetings(seated[-1:]) <= meetings(_plan(lots[:-1]).rounds[:1])
