"""Hotel, in the catalogue."""

from games.hotel.sheet import SHEET
from games.text import Text
from games.titles import Title

TITLE = Title("hotel", Text("Hotel"), SHEET, "games.hotel.engine", position=3)
