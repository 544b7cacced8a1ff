"""Monopoly Here & Now, in the catalogue."""

from games.here_and_now.sheet import SHEET
from games.text import Text
from games.titles import Title

NAME = Text("Monopoly Here & Now")

TITLE = Title("here-and-now", NAME, SHEET, "games.here_and_now.engine", position=2)
