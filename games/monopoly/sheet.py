"""Monopoly's score sheet: net worth, then cash (T3, T5)."""

from collections.abc import Mapping
from typing import Any

from games.sheets import (
    CASH_FIGURE,
    NET_WORTH,
    WORTH_THEN_CASH,
    Figure,
    SheetRules,
    cash_faults,
)
from games.text import Text


def _rules_page(settings: Mapping[str, Any]) -> tuple[Text, ...]:
    return (
        Text(
            "Your net worth is your cash, your buildings and your deeds. A deed counts at its "
            "printed price, whatever you paid, or at its mortgage value if mortgaged."
        ),
        Text(
            "A house counts at cost, and a hotel at {houses} × the cost of a house. "
            "A jail card is worth nothing."
        ).fill(houses=settings.get("hotel_value", 5)),
        Text(
            "A deed that you do not buy goes to auction. There are no loans, no money on Free "
            "Parking and no bonus for landing on GO."
        ),
        Text(
            "Pointing out a rent to its owner, or dealing against your own interest, is cheating."
        ),
    )


SHEET = SheetRules(
    figures=(
        # All 28 deeds cost 5,690: an hour's play rarely gives one player twice that.
        Figure("net_worth", NET_WORTH, headings=("patrimoine",), plausible=range(12_000)),
        CASH_FIGURE,
    ),
    criteria=WORTH_THEN_CASH,
    worth=lambda figures: figures.get("net_worth", 0),
    faults=cash_faults,
    counts_money=True,
    rules_page=_rules_page,
    count_lines=(
        Text("Cash", context="line of the count"),
        Text("Houses and hotels, at cost"),
        Text("Deeds, at purchase price"),
        Text("Mortgaged deeds, at mortgage value"),
    ),
)
