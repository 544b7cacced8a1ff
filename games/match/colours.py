"""The eight colour groups that boards of the Monopoly family share."""

from games.text import Text

COLOURS = {
    "brown": Text("Brown"),
    "light_blue": Text("Light blue"),
    "pink": Text("Pink"),
    "orange": Text("Orange"),
    "red": Text("Red"),
    "yellow": Text("Yellow"),
    "green": Text("Green"),
    "dark_blue": Text("Dark blue"),
}
