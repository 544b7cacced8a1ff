"""Monopoly Gamer, in the catalogue."""

from games.gamer.sheet import SHEET
from games.text import Text
from games.titles import Title

TITLE = Title("gamer", Text("Monopoly Gamer"), SHEET, "games.gamer.engine", position=4)
