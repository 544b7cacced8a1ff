"""Monopoly, in the catalogue."""

from games.monopoly.sheet import SHEET
from games.text import Text
from games.titles import Title

TITLE = Title(
    "monopoly",
    Text("Monopoly"),
    SHEET,
    "games.monopoly.engine",
    table_sizes=range(2, 7),
    position=1,
)
