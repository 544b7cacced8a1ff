"""What a game asks on its score sheet, and how it orders the players still at the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from operator import itemgetter
from typing import Any

from games.text import Text

MAX_AMOUNT = 1_000_000_000
NET_WORTH = Text("Net worth")
NET_WORTH_PHRASE = Text("net worth")
SCORE, SCORE_PHRASE = Text("Score"), Text("score")

# Whole numbers stay `int`, which is many times quicker to add up.
Exact = int | Fraction
Figures = Mapping[str, Exact]


class Level(StrEnum):
    """What parts the players whom every figure leaves level (F3)."""

    ROLL = "roll"
    SHARE = "share"
    EARLIER = "earlier"
    LATER = "later"


class SharedFirst(StrEnum):
    WIN = "win"
    PART = "part"
    NO_WIN = "no_win"


@dataclass(frozen=True)
class Figure:
    """A number written on the sheet for each player who finishes the game."""

    key: str
    label: Text
    # Spreadsheet headings besides the key and the label in each language.
    headings: tuple[str, ...] = ()
    # Asked only when the figures before it leave a tie.
    tie_break: bool = False
    # The line of the count that is this figure too, so that the paper asks for it once.
    count_line: int | None = None
    # A tick rather than an amount: 1 when ticked, and left out or 0 when not.
    tick: bool = False
    # Outside this range the read-back warns; the referee may accept.
    plausible: range | None = None
    # It is a multiple of the step, from the least to the most.
    step: Exact = 1
    least: Exact = 0
    most: Exact = MAX_AMOUNT


@dataclass(frozen=True)
class Criterion:
    """One step in ordering survivors. Higher is better."""

    label: Text
    # The label as it reads inside a sentence.
    phrase: Text
    needs: tuple[str, ...]
    measure: Callable[[Figures], Exact]


@dataclass(frozen=True)
class Outright:
    """The key of the tick that says so, and the words for it."""

    key: str
    label: Text


@dataclass(frozen=True)
class SheetRules:
    figures: tuple[Figure, ...]
    criteria: tuple[Criterion, ...]
    # The amount that adds up in the standings as net worth.
    worth: Callable[[Figures], Exact]
    # What is impossible in one survivor's figures, by figure key.
    faults: Callable[[Figures], Mapping[str, Text]]
    # The lines of the count on the paper sheet, which add up to the first figure.
    count_lines: tuple[Text, ...] = ()
    # What is impossible in the survivors' figures together, given the event's game settings
    # and, under "played", how many sat down to play.
    table_faults: Callable[[Sequence[Figures], Mapping[str, Any]], Mapping[str, Text]] = (
        lambda survivors, settings: {}
    )
    # Without them there is no order out, and points go by place rather than by survivors.
    bankruptcies: bool = True
    # In a game scored by place: a win that pays what a sole survivor would get.
    outright: Outright | None = None
    # What the standings call the worth, as a heading and inside a sentence.
    worth_label: Text = NET_WORTH
    worth_phrase: Text = NET_WORTH_PHRASE
    # The game's own lines on an event's rules page, given every setting of the game.
    rules_page: Callable[[Mapping[str, Any]], tuple[Text, ...]] = lambda settings: ()
    # The key of the figure that `count_lines` add up to, if it is not the first.
    count_of: str = ""
    # If the first criterion is worked out from the figures: how, in a few words. The paper then
    # has a row for each criterion, and the read-back opens with the worth.
    formula: Text | None = None
    # Scores are sums of money, so two games that end alike are one sheet entered twice.
    counts_money: bool = False
    has_banker: bool = True
    # Adds to each survivor's figures what depends on the whole table, given how many played.
    with_table: Callable[[Sequence[Figures], int], Sequence[Figures]] | None = None
    lowest_wins: bool = False
    # The most of one game's worth that counts towards a total.
    cap: Exact | None = None
    # What the table's first figures should add up to. The referee may accept another total.
    table_total: Exact | None = None
    # For shares of a table's total: a smaller table adds its mean for each seat that it lacks.
    full_table: int | None = None
    level: Level = Level.ROLL
    # After a shared second comes third, rather than fourth.
    has_dense_places: bool = False
    shared_first: SharedFirst = SharedFirst.WIN
    # The least worth that makes a first place a win.
    win_needs: Exact | None = None
    usual_penalty: Exact | None = None
    # Each entrant is a fixed pair.
    is_for_pairs: bool = False

    @property
    def counted(self) -> Figure | None:
        """The figure that `count_lines` add up to."""
        key = self.count_of or self.figures[0].key
        return next(f for f in self.figures if f.key == key) if self.count_lines else None


# For games decided by net worth, then cash (T5).
CASH, CASH_PHRASE = Text("Cash"), Text("cash")
# The count of such a game starts with its cash.
CASH_FIGURE = Figure(
    "cash", CASH, headings=("argent liquide", "espèces"), tie_break=True, count_line=0
)
WORTH_THEN_CASH = (
    Criterion(NET_WORTH, NET_WORTH_PHRASE, ("net_worth",), itemgetter("net_worth")),
    Criterion(CASH, CASH_PHRASE, ("cash",), itemgetter("cash")),
)


def cash_faults(figures: Figures) -> dict[str, Text]:
    if "net_worth" in figures and figures.get("cash", 0) > figures["net_worth"]:
        return {"cash": Text("Cash is part of the net worth, so it cannot be more.")}
    return {}


def starting_cash(settings: Mapping[str, Any]) -> Text:
    cash = Text.number(settings["starting_cash"])
    return Text("Each player starts with {cash} in cash.").fill(cash=cash)
