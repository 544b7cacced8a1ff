"""What a sheet must hold before it can be placed (T4, T6, T9), and what looks like a slip."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from games.sheets import SheetRules
from games.text import Text
from scoring.exact import Exact, number_text
from scoring.results import Fault, SeatResult, Status

MISSING = Text("Required for a survivor. Write 0 if it is 0.")
ONLY_SURVIVORS = Text("Only a survivor has a figure above 0. Clear it, or change the status.")
MISSING_FIGURE = Text("Required for everybody who played. Write 0 if it is 0.")
ONLY_FINISHERS = Text("Only a player who finished has a figure. Clear it, or change the status.")
OUT_OF_RANGE = Text("Must be from {least} to {most}.")
OFF_STEP = Text("Must be a multiple of {step}.")
NO_PENALTY = Text("A knock-out round has no points to take a penalty from.")
OFF_TOTAL = Text("The table adds up to {total} instead of {expected}.")
NO_SURVIVOR = Text("Somebody went bankrupt, so at least one player is a survivor.")
NO_BANKRUPTCY = Text("Nobody goes bankrupt in this game.")
NOT_A_TICK = Text("Must be yes or no.")
NEVER_OUT = Text("This player did not go out, so has no order out.")
ORDER_RANGE = Text("Must be from 1 (first out) to {most}.")
ORDER_TWICE = Text("Two players cannot have the same order out.")
ORDER_NEEDED = Text("Required in a knock-out round with several bankruptcies. 1 went out first.")
UNUSUAL = Text("{label} of {amount} is unusual. Check for a digit too many.")


def faults(
    results: Sequence[SeatResult],
    rules: SheetRules,
    settings: Mapping[str, Any],
    *,
    eliminates: bool,
) -> Iterator[Fault]:
    statuses = Counter(result.status for result in results)
    if statuses[Status.BANKRUPT] and not rules.bankruptcies:
        bankrupt = (seat for seat, result in enumerate(results) if result.status is Status.BANKRUPT)
        yield from (Fault(seat, "status", NO_BANKRUPTCY) for seat in bankrupt)
        return
    survivors = [result.figures for result in results if result.status is Status.SURVIVOR]
    table = {**settings, "played": len(results) - statuses[Status.ABSENT]}
    yield from (Fault(None, *fault) for fault in rules.table_faults(survivors, table).items())
    if statuses[Status.BANKRUPT] and not statuses[Status.SURVIVOR]:
        yield Fault(None, "status", NO_SURVIVOR)
    # Nothing depends on the figures of a knock-out table's sole survivor.
    counted = not eliminates or statuses[Status.SURVIVOR] > 1
    for seat, result in enumerate(results):
        yield from (Fault(seat, *fault) for fault in _figure_faults(result, rules, counted))
        if eliminates and result.penalty:
            yield Fault(seat, "penalty", NO_PENALTY)
    yield from _order_faults(results, required=eliminates and statuses[Status.BANKRUPT] > 1)


def _figure_faults(
    result: SeatResult, rules: SheetRules, counted: bool
) -> Iterator[tuple[str, Text]]:
    survivor = result.status is Status.SURVIVOR
    for figure in rules.figures:
        amount = result.figures.get(figure.key)
        if amount is None:
            if survivor and counted and not (figure.tie_break or figure.tick):
                yield figure.key, MISSING if rules.bankruptcies else MISSING_FIGURE
        elif figure.tick and amount > 1:
            yield figure.key, NOT_A_TICK
        elif not survivor and amount:
            yield figure.key, ONLY_SURVIVORS if rules.bankruptcies else ONLY_FINISHERS
        elif survivor and not figure.least <= amount <= figure.most:
            least, most = number_text(figure.least), number_text(figure.most)
            yield figure.key, OUT_OF_RANGE.fill(least=least, most=most)
        elif amount % figure.step:
            yield figure.key, OFF_STEP.fill(step=number_text(figure.step))
    if survivor:
        yield from rules.faults(result.figures).items()


def _order_faults(results: Sequence[SeatResult], *, required: bool) -> Iterator[Fault]:
    taken = Counter(result.out_order for result in results if result.status is Status.BANKRUPT)
    for seat, (status, _, order, *_) in enumerate(results):
        if order is None:
            if required and status is Status.BANKRUPT:
                yield Fault(seat, "out_order", ORDER_NEEDED)
        elif status in (Status.SURVIVOR, Status.ABSENT):
            yield Fault(seat, "out_order", NEVER_OUT)
        elif not 1 <= order <= len(results):
            yield Fault(seat, "out_order", ORDER_RANGE.fill(most=len(results)))
        elif status is Status.BANKRUPT and taken[order] > 1:
            yield Fault(seat, "out_order", ORDER_TWICE)


def unusual_amounts(results: Sequence[SeatResult], rules: SheetRules) -> list[Fault]:
    """Amounts that are possible but unlikely. The referee may accept them."""
    return [
        Fault(seat, figure.key, UNUSUAL.fill(label=figure.label, amount=amount))
        for seat, result in enumerate(results)
        for figure in rules.figures
        if (amount := result.figures.get(figure.key)) is not None
        and figure.plausible
        and amount not in figure.plausible
    ]


def table_total(results: Sequence[SeatResult], rules: SheetRules) -> Exact:
    return sum(result.figures.get(rules.figures[0].key, 0) for result in results)


def off_total(results: Sequence[SeatResult], rules: SheetRules) -> Text | None:
    """Real sheets miss it, so the referee may accept it (F1)."""
    expected, total = rules.table_total, table_total(results, rules)
    if expected in (None, total) or not any(result.figures for result in results):
        return None
    return OFF_TOTAL.fill(total=number_text(total), expected=number_text(expected or 0))
