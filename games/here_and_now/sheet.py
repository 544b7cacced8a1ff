"""Here & Now's score sheet: a full passport, then stamps, their value and cash."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any

from games.sheets import (
    CASH,
    CASH_PHRASE,
    Criterion,
    Exact,
    Figure,
    Figures,
    Outright,
    SheetRules,
    starting_cash,
)
from games.text import Text

LOCATIONS = 22
FIRST_CLASS_STAMPS = 20
FIRST_CLASS_PRICE = 100

FULL = Text("Full passport")
VALUE = Text("Stamp value")

_AT_THE_TABLE = {
    "full": (
        1,
        Text("Only one passport can be full: the first to cross the line ends the game."),
    ),
    "locations": (
        LOCATIONS,
        Text("That makes {n} location stamps, and the game has only {most}."),
    ),
    "first_class": (
        FIRST_CLASS_STAMPS,
        Text("That makes {n} First Class stamps, and the game has only {most}."),
    ),
}
_TOO_FEW_TO_FILL = Text("A full passport has stamps in both columns. Check the numbers of stamps.")
_TOO_LOW = Text("Too low: count 100 for each First Class stamp, plus the price of each location.")
_NO_LOCATION = Text("With no location stamp the value is {value}: 100 for each First Class stamp.")


def stamps(figures: Figures) -> Exact:
    return figures["locations"] + figures["first_class"]


def _faults(figures: Figures) -> dict[str, Text]:
    if not {"locations", "first_class"} <= figures.keys():
        return {}
    faults = {}
    if figures.get("full") and stamps(figures) < 2:
        faults["full"] = _TOO_FEW_TO_FILL
    if "stamp_value" in figures:
        first_class = figures["first_class"] * FIRST_CLASS_PRICE
        if not figures["locations"] and figures["stamp_value"] != first_class:
            faults["stamp_value"] = _NO_LOCATION.fill(value=first_class)
        elif figures["stamp_value"] < first_class + figures["locations"]:
            faults["stamp_value"] = _TOO_LOW
    return faults


def _table_faults(survivors: Sequence[Figures], settings: Mapping[str, Any]) -> dict[str, Text]:
    return {
        key: fault.fill(n=held, most=most)
        for key, (most, fault) in _AT_THE_TABLE.items()
        if (held := sum(figures.get(key, 0) for figures in survivors)) > most
    }


_RULES_PAGE = (
    Text(
        "The first stamp to cross the line at the top of a right column wins at once, even out "
        "of turn. You may not try stamps for size. Nobody goes bankrupt."
    ),
    Text(
        "A location stamp is worth its printed price, whatever you paid, and a First Class stamp "
        "100. Your net worth is your stamps plus your cash."
    ),
    Text(
        "The swap face never makes a double. A swap needs a stamp on both sides and cannot be "
        "refused. There is no other trading, and no buying or bidding above your cash."
    ),
    Text(
        "Claim a visitor fee before the next player rolls. A colour earns you its free First "
        "Class stamp only once."
    ),
)

SHEET = SheetRules(
    figures=(
        Figure("full", FULL, headings=("passport", "passeport", "plein"), tick=True),
        Figure("locations", Text("Location stamps"), headings=("lieux",)),
        Figure(
            "first_class",
            Text("First Class stamps"),
            headings=("première classe", "tampons première classe", "1re classe"),
        ),
        # The prices are not known, so these two catch little more than a digit too many.
        Figure("stamp_value", VALUE, headings=("value", "valeur"), plausible=range(6_000)),
        Figure("cash", CASH, headings=("argent liquide", "espèces"), plausible=range(8_000)),
    ),
    criteria=(
        Criterion(
            FULL,
            Text("full passport"),
            (),
            lambda figures: figures.get("full", 0),
        ),
        Criterion(
            Text("Number of stamps"),
            Text("number of stamps"),
            ("locations", "first_class"),
            stamps,
        ),
        Criterion(
            VALUE,
            Text("stamp value"),
            ("stamp_value",),
            itemgetter("stamp_value"),
        ),
        Criterion(CASH, CASH_PHRASE, ("cash",), itemgetter("cash")),
    ),
    worth=lambda figures: figures.get("stamp_value", 0) + figures.get("cash", 0),
    faults=_faults,
    table_faults=_table_faults,
    counts_money=True,
    bankruptcies=False,
    outright=Outright("full", Text("a full passport")),
    count_of="stamp_value",
    count_lines=(
        Text("Locations, at printed price"),
        Text("First Class stamps × 100"),
    ),
    rules_page=lambda settings: (starting_cash(settings), *_RULES_PAGE),
)
