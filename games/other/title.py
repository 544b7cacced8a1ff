"""Any other game, in the catalogue."""

from operator import itemgetter

from games.sheets import SCORE, SCORE_PHRASE, Criterion, Figure, SheetRules
from games.text import Text
from games.titles import Title

SHEET = SheetRules(
    figures=(Figure("score", SCORE, headings=("net_worth", "fortune")),),
    criteria=(Criterion(SCORE, SCORE_PHRASE, ("score",), itemgetter("score")),),
    worth=lambda figures: figures.get("score", 0),
    faults=lambda figures: {},
    bankruptcies=False,
    worth_label=SCORE,
    worth_phrase=SCORE_PHRASE,
)

TITLE = Title("other", Text("Another game"), SHEET, table_sizes=range(2, 7), position=99)
