"""The boxes that a new match can be played with."""

from typing import NamedTuple

from games.match.engine import Json
from games.text import Text
from games.titles import Title


class BoxOption(NamedTuple):
    label: Text
    data: Json


def on_offer(title: Title) -> dict[str, BoxOption]:
    """By the key that an event's `box` setting holds, the default first."""
    engine = title.engine
    return {key: BoxOption(label, engine.box(key)) for key, label in engine.boxes.items()}
