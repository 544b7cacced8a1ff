"""Places at one table (T5, T6), with the reason for each."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from games.sheets import SheetRules
from games.text import Text
from scoring.results import BadSheet, Fault, SeatResult, Status

SOLE_SURVIVOR = Text("Last player in the game")
WALKOVER = Text("Only player present")
BY_FIGURE = Text("Placed by {label}")
TIE_BY_FIGURE = Text("Tie settled by {label}")
TIE_BY_ROLL = Text("Tie settled by the dice")
BY_ORDER_OUT = Text("Placed by order out")
BELOW_SURVIVORS = Text("After the survivors")
SHARED = Text("Shared place: no full order out")
LEFT = Text("Left before the end")
EXCLUDED = Text("Excluded from the championship")
ABSENT = Text("No place")

TIE_NEEDS_FIGURE = Text("There is a tie, so this figure is needed.")
TIE_NEEDS_ROLL = Text("Still a tie: each tied player rolls the dice. Higher wins.")
ROLL_AGAIN = Text("The rolls are equal too. Roll again, and write the new rolls.")


class Place(NamedTuple):
    # None for the absent. Seats may share a number.
    number: int | None
    reason: Text


# Seats that share a place, and why they stand there.
_Tier = tuple[list[int], Text]


def places(results: Sequence[SeatResult], rules: SheetRules) -> list[Place]:
    """One place a seat. Raises BadSheet for a tie that the sheet does not settle."""
    placed = [Place(None, ABSENT)] * len(results)
    number = 1
    for seats, reason in _tiers(results, rules):
        for seat in seats:
            placed[seat] = Place(number, reason)
        number += len(seats)
    return placed


def _tiers(results: Sequence[SeatResult], rules: SheetRules) -> Iterator[_Tier]:
    having: dict[Status, list[int]] = {status: [] for status in Status}
    for seat, result in enumerate(results):
        having[result.status].append(seat)

    survivors = having[Status.SURVIVOR]
    if len(survivors) == 1:
        alone = len(having[Status.ABSENT]) == len(results) - 1
        yield survivors, WALKOVER if alone else SOLE_SURVIVOR
    elif survivors:
        faults: list[Fault] = []
        yield from _separate(survivors, results, rules, 0, faults)
        if faults:
            raise BadSheet(faults)

    bankrupt = having[Status.BANKRUPT]
    if len(bankrupt) > 1 and all(results[seat].out_order for seat in bankrupt):
        for seat in sorted(bankrupt, key=lambda seat: -(results[seat].out_order or 0)):
            yield [seat], BY_ORDER_OUT
    else:
        yield bankrupt, SHARED if len(bankrupt) > 1 else BELOW_SURVIVORS
    yield having[Status.LEFT], LEFT
    yield having[Status.EXCLUDED], EXCLUDED


def _separate(
    tied: list[int],
    results: Sequence[SeatResult],
    rules: SheetRules,
    step: int,
    faults: list[Fault],
) -> Iterator[_Tier]:
    """Orders `tied` by one criterion, and what is still tied by the next. The dice come last."""
    if step > len(rules.criteria):
        faults.extend(Fault(seat, "roll", ROLL_AGAIN) for seat in tied)
        return
    if step == len(rules.criteria):
        missing = [Fault(s, "roll", TIE_NEEDS_ROLL) for s in tied if results[s].roll is None]
        scores = {seat: results[seat].roll or 0 for seat in tied}
        reason = TIE_BY_ROLL
    else:
        criterion = rules.criteria[step]
        missing = [
            Fault(seat, key, TIE_NEEDS_FIGURE)
            for seat in tied
            for key in criterion.needs
            if key not in results[seat].figures
        ]
        scores = (
            {} if missing else {seat: criterion.measure(results[seat].figures) for seat in tied}
        )
        # The step that looks for an outright win settles no tie.
        reason = _by_figure(criterion.phrase, step > bool(rules.outright))
    if missing:
        faults.extend(missing)
        return
    for _, group in groupby(sorted(tied, key=lambda seat: -scores[seat]), scores.__getitem__):
        seats = list(group)
        if len(seats) == 1:
            yield seats, reason
        else:
            yield from _separate(seats, results, rules, step + 1, faults)


@cache
def _by_figure(phrase: Text, tie: bool) -> Text:
    wording = TIE_BY_FIGURE if tie else BY_FIGURE
    return wording.fill(label=phrase)
