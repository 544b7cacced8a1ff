"""Hotel's score sheet: net worth at list cost, then cash."""

from collections.abc import Mapping
from typing import Any

from games.sheets import (
    CASH_FIGURE,
    NET_WORTH,
    WORTH_THEN_CASH,
    Figure,
    Figures,
    SheetRules,
    cash_faults,
    starting_cash,
)
from games.text import Text

SMALLEST_NOTE = 50

_RUINED = Text("With no cash and no deed, a player is out: mark them bankrupt.")


def _faults(figures: Figures) -> Mapping[str, Text]:
    return {"net_worth": _RUINED} if figures.get("net_worth") == 0 else cash_faults(figures)


def _rules_page(settings: Mapping[str, Any]) -> tuple[Text, ...]:
    lines = [
        starting_cash(settings),
        Text(
            "Your net worth is your cash, sites, buildings, leisure bases and entrances. "
            "Each counts at the cost on its deed, whatever you paid."
        ),
        Text(
            "If you cannot pay, you auction whole properties. The others bid cash, in steps of "
            "50. There are no trades. With no cash and no deed, you are out."
        ),
        Text("Claim a bill, the hangar’s money and your entrances before the next player rolls."),
        Text("With two players left the hangar pays no more, except in a game begun by two.")
        if settings["hangar_pays_two"]
        else Text("With two players in the game, the hangar pays nothing."),
    ]
    cap = Text("Rounds played at most: {n}.").fill(n=settings["round_cap"])
    return (*lines, cap if settings["round_cap"] else Text("The number of rounds is not limited."))


SHEET = SheetRules(
    figures=(
        # A winner may end with the whole board, which lists at about 100,000. Notes go by 50s.
        Figure(
            "net_worth",
            NET_WORTH,
            headings=("patrimoine",),
            plausible=range(0, 200_000, SMALLEST_NOTE),
        ),
        CASH_FIGURE,
    ),
    criteria=WORTH_THEN_CASH,
    counts_money=True,
    worth=lambda figures: figures.get("net_worth", 0),
    faults=_faults,
    rules_page=_rules_page,
    count_lines=(
        Text("Cash", context="line of the count"),
        Text("Sites, at list cost"),
        Text("Buildings, at list cost"),
        Text("Leisure bases, at list cost"),
        Text("Entrances, at list cost"),
    ),
)
