"""A sheet read back: places and points with their reasons, and how two versions differ."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.sheets import SheetRules
from games.text import Refusal
from scoring.checks import off_total, unusual_amounts
from scoring.exact import Exact
from scoring.models import SheetVersion
from scoring.results import SeatResult, Status
from scoring.scores import Score
from scoring.states import SheetState
from tournament.models import Game, Seat
from tournament.rules.wording import advancing
from tournament.state import current
from tournament.words import amount, points, say


class ReadBack(NamedTuple):
    # Best placed first.
    lines: list[tuple[Seat, Score, str]]
    summary: str
    # With no seat, it is about the whole table.
    warnings: list[tuple[Seat | None, str]]


def in_words(result: SeatResult, rules: SheetRules, worth: Exact | None = None) -> str:
    """A `worth` that depends on the whole table is left out unless it is given."""
    written = [figure for figure in rules.figures if figure.key in result.figures]
    ticks = [say(f.label) for f in written if f.tick and result.figures[f.key]]
    figures = [(say(f.label), result.figures[f.key]) for f in written if not f.tick]
    if worth is None and figures and not rules.with_table:
        worth = rules.worth(result.figures)
    if rules.formula and figures and worth is not None:
        figures.insert(0, (say(rules.worth_label), worth))
    figures += [(_("Order out"), result.out_order)] if result.out_order else []
    figures += [(_("Dice roll"), result.roll)] if result.roll is not None else []
    if result.penalty:
        figures.append(
            (
                _("Penalty") if result.penalty > 0 else _("Bonus"),
                max(result.penalty, -result.penalty),
            )
        )
    worded = [f"{label}\xa0{amount(value)}" for label, value in figures]
    is_plain = result.status is Status.SURVIVOR and figures and not rules.bankruptcies
    return " · ".join([*[say(result.status.label_in(rules))] * (not is_plain), *ticks, *worded])


def is_damaged(game: Game, version: SheetVersion | None, seats: int) -> bool:
    if not version or not version.sheet_state.handed_in or version.state == SheetState.VOID:
        return False
    try:
        return len(game.scoring.score(version.results)) != seats
    except (LookupError, Refusal):
        return True


def with_seeds(game: Game, numbers: Sequence[int], scores: list[Score]) -> list[Score]:
    """Settles a tie that the format gives to the better qualifier. Never call it under the lock."""
    if not game.scoring.goes_by_seed:
        return scores
    state = current(game.event)
    return game.scoring.settle_by_seed(scores, [state.seed_of(state.by_number[n]) for n in numbers])


def read_back(game: Game, seats: Sequence[Seat], results: Sequence[SeatResult]) -> ReadBack:
    scoring = game.scoring
    scores = with_seeds(game, [seat.player.number for seat in seats], scoring.score(results))
    lines = [
        (seat, score, in_words(score.result.normalised(), scoring.rules, score.worth))
        for seat, score in zip(seats, scores, strict=True)
    ]
    lines.sort(key=lambda line: line[1].place or len(seats) + 1)
    warnings: list[tuple[Seat | None, str]] = [
        (seats[d.seat or 0], say(d.reason)) for d in unusual_amounts(results, scoring.rules)
    ]
    summary, total = _summary(game, results), scoring.rules.table_total
    if off := off_total(results, scoring.rules):
        warnings.append((None, say(off)))
    elif total is not None and any(result.figures for result in results):
        summary += " " + _("The table adds up to %(total)s, as it should.") % {
            "total": amount(total)
        }
    return ReadBack(lines, summary.strip(), warnings)


def _summary(game: Game, results: Sequence[SeatResult]) -> str:
    grid = game.scoring.grid
    survivors = sum(result.status is Status.SURVIVOR for result in results)
    if not survivors:
        return _("Nobody finished the game, so nobody scores or advances.")
    if game.round and game.round.plan.is_last:
        return (
            say(advancing(game.round.plan))
            if game.round.plan.is_parallel
            else _("The first wins the final.")
        )
    if game.scoring.eliminates or not grid:
        advance = game.scoring.advance
        return ngettext("The first advances.", "The first %(count)s advance.", advance) % {
            "count": advance
        }
    row = " / ".join(map(points, game.scoring.row(results)[:survivors]))
    if grid.is_by_place:
        return _("Points by place: %(row)s.") % {"row": row} if row else ""
    summary = ngettext(
        "%(count)s survivor: %(row)s points.", "%(count)s survivors: %(row)s points.", survivors
    ) % {"count": survivors, "row": row}
    if grid.survivors(results) > survivors:
        summary += " " + _("Each empty seat counts as one more survivor, placed last.")
    return summary


def differences(
    game: Game, seats: Sequence[Seat], saved: Sequence[SeatResult], typed: Sequence[SeatResult]
) -> list[tuple[Seat, str, str]]:
    """For each seat, what is saved and what was typed."""
    rules = game.event.title.sheet
    readable = len(saved) == len(seats)
    theirs = [in_words(result, rules) for result in saved] if readable else ["—"] * len(seats)
    ours = [in_words(result.normalised(), rules) for result in typed]
    return list(zip(seats, theirs, ours, strict=True))
