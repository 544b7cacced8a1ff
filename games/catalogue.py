"""The games that an event can be held in: each package here that has a `title.py`."""

from importlib import import_module
from pathlib import Path

from games.text import Refusal, Text
from games.titles import Title

_FOUND: list[Title] = [
    import_module(f"games.{path.parent.name}.title").TITLE
    for path in Path(__file__).parent.glob("*/title.py")
]
TITLES = {title.key: title for title in sorted(_FOUND, key=lambda t: (t.position, t.key))}


def find_title(key: str) -> Title:
    if key not in TITLES:
        raise Refusal(
            Text("There is no game “{key}”. Choose from: {keys}.").fill(
                key=key, keys=", ".join(TITLES)
            ),
            code="unknown_game",
        )
    return TITLES[key]
