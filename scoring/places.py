"""Places at one table (T5, T6, F3), with the reason for each."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from games.sheets import Level, SheetRules
from games.text import Text
from scoring.results import BadSheet, Fault, SeatResult, Status

ONLY_FINISHER = Text("Only player to finish")
SOLE_SURVIVOR = Text("Last player in the game")
WALKOVER = Text("Only player present")
BY_FIGURE = Text("Placed by {label}")
TIE_BY_FIGURE = Text("Tie settled by {label}")
TIE_BY_ROLL = Text("Tie settled by the dice")
TIE_BY_ORDER = Text("Tie settled by playing order")
LEVEL = Text("Level, so the place is shared")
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
    # The places that those who share it fill between them, from 0.
    filled: range = range(0)


# Seats that share a place, and why they stand there.
_Tier = tuple[list[int], Text]


def places(
    results: Sequence[SeatResult], rules: SheetRules, level: Level | None = None, line: int = 0
) -> list[Place]:
    """One place a seat. Raises BadSheet for a tie that the sheet does not settle.

    `level` overrides the game's own rule. No place is shared across the `line`-th.
    """
    placed = [Place(None, ABSENT)] * len(results)
    above = number = 0
    for seats, reason in _tiers(results, _Parting(results, rules, level or rules.level, line)):
        if seats:
            number = number + 1 if rules.has_dense_places else above + 1
            place = Place(number, reason, range(above, above := above + len(seats)))
            for seat in seats:
                placed[seat] = place
    return placed


def _tiers(results: Sequence[SeatResult], parting: "_Parting") -> Iterator[_Tier]:
    having: dict[Status, list[int]] = {status: [] for status in Status}
    for seat, result in enumerate(results):
        having[result.status].append(seat)

    survivors = having[Status.SURVIVOR]
    if len(survivors) == 1:
        alone = len(having[Status.ABSENT]) == len(results) - 1
        sole = SOLE_SURVIVOR if parting.rules.bankruptcies else ONLY_FINISHER
        yield survivors, WALKOVER if alone else sole
    elif survivors:
        yield from parting.separate(survivors, 0, 0)
        if parting.faults:
            raise BadSheet(parting.faults)

    bankrupt = having[Status.BANKRUPT]
    if len(bankrupt) > 1 and all(results[seat].out_order for seat in bankrupt):
        for seat in sorted(bankrupt, key=lambda seat: -(results[seat].out_order or 0)):
            yield [seat], BY_ORDER_OUT
    else:
        yield bankrupt, SHARED if len(bankrupt) > 1 else BELOW_SURVIVORS
    yield having[Status.LEFT], LEFT
    yield having[Status.EXCLUDED], EXCLUDED


class _Parting:
    def __init__(
        self, results: Sequence[SeatResult], rules: SheetRules, level: Level, line: int
    ) -> None:
        self.results, self.rules, self.level, self.line = results, rules, level, line
        self.faults: list[Fault] = []

    def separate(self, tied: list[int], step: int, above: int) -> Iterator[_Tier]:
        """Orders `tied` by one criterion, and what is still tied by the next."""
        results, criteria = self.results, self.rules.criteria
        if step > len(criteria):
            self.faults.extend(Fault(seat, "roll", ROLL_AGAIN) for seat in tied)
            return
        if step < len(criteria):
            needs, measure = criteria[step].needs, criteria[step].measure
            missing = [
                Fault(seat, key, TIE_NEEDS_FIGURE)
                for seat in tied
                for key in needs
                if key not in results[seat].figures
            ]
            scores = {} if missing else {seat: measure(results[seat].figures) for seat in tied}
            # The step that looks for an outright win settles no tie.
            reason = _by_figure(criteria[step].phrase, step > bool(self.rules.outright))
        elif self.level in (Level.EARLIER, Level.LATER):
            sign = 1 if self.level is Level.LATER else -1
            missing, scores, reason = [], {seat: sign * seat for seat in tied}, TIE_BY_ORDER
        elif self.level is Level.SHARE and not above < self.line < above + len(tied):
            yield tied, LEVEL
            return
        else:
            missing = [Fault(s, "roll", TIE_NEEDS_ROLL) for s in tied if results[s].roll is None]
            scores, reason = {seat: results[seat].roll or 0 for seat in tied}, TIE_BY_ROLL
        if missing:
            self.faults.extend(missing)
            return
        for _, group in groupby(sorted(tied, key=lambda seat: -scores[seat]), scores.__getitem__):
            seats = list(group)
            if len(seats) == 1:
                yield seats, reason
            else:
                yield from self.separate(seats, step + 1, above)
            above += len(seats)


@cache
def _by_figure(phrase: Text, tie: bool) -> Text:
    wording = TIE_BY_FIGURE if tie else BY_FIGURE
    return wording.fill(label=phrase)
