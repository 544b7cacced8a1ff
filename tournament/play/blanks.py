"""Printed blank sheets. Each must come back as a game or be called unused, or one may be lost."""

from collections.abc import Collection, Iterable
from itertools import groupby

from django.db.models import Max, Min, QuerySet
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Change, Right
from tournament.models import BlankSheet, Event
from tournament.words import listed


def note_printed(change: Change, numbers: Iterable[int]) -> None:
    BlankSheet.objects.bulk_create(BlankSheet(event=change.event, number=n) for n in numbers)


def _without_game(event: Event) -> QuerySet[BlankSheet]:
    return event.blanks.exclude(number__in=event.games.values("sheet_number"))


def unused_numbers(event: Event) -> list[int]:
    return list(_without_game(event).filter(unused=True).values_list("number", flat=True))


def missing_numbers(event: Event) -> list[int]:
    return list(_without_game(event).filter(unused=False).values_list("number", flat=True))


def gaps(event: Event) -> list[int]:
    """The missing numbers that lie between two entered games."""
    ends = (
        event.games.live()
        .filter(round=None)
        .aggregate(low=Min("sheet_number"), high=Max("sheet_number"))
    )
    return [n for n in missing_numbers(event) if (ends["low"] or 0) < n < (ends["high"] or 0)]


def runs(numbers: Iterable[int]) -> list[range]:
    """Groups ascending numbers into unbroken ranges."""
    groups = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    found = ([number for _index, number in group] for _offset, group in groups)
    return [range(run[0], run[-1] + 1) for run in found]


def in_brief(numbers: Iterable[int]) -> str:
    return listed([f"{run[0]}–{run[-1]}" if len(run) > 1 else run[0] for run in runs(numbers)])


def mark_unused(change: Change, numbers: Collection[int]) -> None:
    """A number that was never printed needs no mark. Entering a game later overrides it."""
    change.require(Right.ACCOUNT_FOR_BLANKS)
    wanted = set(numbers)
    if played := wanted.intersection(change.event.games.values_list("sheet_number", flat=True)):
        message = _("Sheet %(sheet)s has a game, so it is not unused.")
        raise Refusal(message % {"sheet": min(played)}, "sheet_in_use")
    marked = [number for number in missing_numbers(change.event) if number in wanted]
    for run in runs(marked):
        change.event.blanks.filter(number__range=(run[0], run[-1])).update(unused=True)
    if marked:
        change.log("blanks_unused", blanks=marked, touched=())


def require_none(missing: Collection[int]) -> None:
    if missing:
        message = _(
            "These printed sheets are not entered: %(sheets)s. Enter each one, or mark it unused: "
            "under “Close qualifying”, or with the status “unused” in a results file."
        )
        raise Refusal(message % {"sheets": in_brief(missing)}, "blanks_missing")
