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
    starting_cash,
)
from games.text import Text

_SPEED_DIE = (
    Text(
        "Once you have passed GO, or landed on it, you roll the speed die with the two others. "
        "Its 1, 2 or 3 adds to your move, and never makes a double."
    ),
    Text(
        "Three 1s, 2s or 3s take you forward to any square that you choose, with your salary if "
        "you pass GO. You do not roll again."
    ),
    Text(
        "Mr Monopoly: move by the two dice and deal with that square. Then go on to the next "
        "unsold deed or, if all are sold, to the next where you owe rent. Jail ends the move."
    ),
    Text("Bus: move by one die, by the other, or by both. A double still rolls again."),
    Text("To roll a double in jail, you use the two ordinary dice alone."),
)
_THIRD_DIE = Text(
    "An ordinary third die serves as the speed die: 4 and 5 are Mr Monopoly, and 6 is the Bus. "
    "So three 4s, 5s or 6s are a double, not a triple."
)
_DICE = {
    "on": _SPEED_DIE,
    "stand-in": (_THIRD_DIE, *_SPEED_DIE),
    "off": (Text("The speed die is not used."),),
}


def _rules_page(settings: Mapping[str, Any]) -> tuple[Text, ...]:
    claimed = Text("Claim your rent before the next player rolls, or it is lost.")
    automatic = Text("Rent is due without being claimed.")
    return (
        starting_cash(settings),
        automatic if settings["automatic_rent"] else claimed,
        *_DICE[settings["speed_die"]],
        Text(
            "Your net worth is your cash, your buildings and your deeds. A deed counts at its "
            "printed price, whatever you paid, or at its mortgage value if mortgaged."
        ),
        Text(
            "A house counts at cost, and a hotel at {houses} × the cost of a house. "
            "A jail card is worth nothing."
        ).fill(houses=settings["hotel_value"]),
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
