"""Builds the next version of a sheet."""

from collections.abc import Sequence

from scoring.models import SheetVersion
from scoring.results import SeatResult
from scoring.signatures import Signature
from scoring.states import SheetState


def next_version(
    sheet_id: int,
    current: SheetVersion | None,
    state: SheetState,
    results: Sequence[SeatResult],
    author: Signature,
    reason: str = "",
) -> SheetVersion:
    """Not yet saved, so that an import can write thousands at once."""
    number = current.number if current else 0
    version = SheetVersion(
        sheet_id=sheet_id,
        number=number + 1,
        based_on=number,
        state=state,
        seats=[result.normalised().to_json() for result in results],
        reason=reason,
    )
    version.submitted_by = author
    if state.decided:
        version.confirmed_by = author
    is_seconded = current and current.state == SheetState.SUBMITTED and state.decided
    if current and is_seconded and current.seats == version.seats:
        version.submitted_by = current.submitted_by
    return version


def says_the_same(version: SheetVersion, results: Sequence[SeatResult]) -> bool:
    return bool(version.seats == [result.normalised().to_json() for result in results])
