"""Match files: a JSON object with a version, the settings, the box and the actions."""

import json
from typing import Any

from games.catalogue import find_title
from games.match.boxes import dotted
from games.match.engine import Json
from games.match.errors import Malformed
from games.match.fields import check_integer, check_list, check_object, check_text
from games.match.json_files import MEGABYTE, FileKind, open_file
from games.match.log import MAX_ACTIONS, TOO_LONG, Match
from games.match.upgrades import from_version_1
from games.text import Refusal, Text

FORMAT = "fourtop-match"
VERSION = 2
MAX_BYTES = 10 * MEGABYTE
MAX_BOX_VALUES = 5000
MAX_BOX_DEPTH = 8

_KEYS = ("format", "version", "game", "seats", "settings", "box", "position", "actions")
_MATCH = FileKind(FORMAT, VERSION, Text("match file"), MAX_BYTES)


def write_match(match: Match) -> bytes:
    """One action a line, so that the file can be read and compared."""
    head = {"format": FORMAT, "version": VERSION, **match.setup}
    fields = "".join(f'"{key}":{_compact(value)},\n' for key, value in head.items())
    actions = ",\n".join(map(_compact, match.actions))
    return f'{{\n{fields}"actions":[\n{actions}\n]}}\n'.encode()


def read_match(data: bytes) -> Match:
    """Check a file and every action in it. Raises `BadAction`, or another `Refusal`."""
    file = check_object(open_file(data, _MATCH), "file", _KEYS)
    actions = file.get("actions")
    if isinstance(actions, list) and len(actions) > MAX_ACTIONS:
        raise Refusal(TOO_LONG, code="match_too_long")
    setup, actions = checked_setup(file), check_list(actions, "actions", 0, MAX_ACTIONS)
    require_storable(setup["box"])
    if file["version"] == 1:
        return from_version_1(setup, actions)[0]
    return Match(**setup, actions=actions)


def checked_setup(value: object) -> Json:
    """What `Match` takes besides the actions, from JSON that may be damaged."""
    given = check_object(value, "setup")
    game = check_text(given.get("game"), "game", 40)
    engine, box = find_title(game).engine, check_object(given.get("box"), "box")
    # The game's own check comes first, because it names a fault best.
    engine.read_box(box)
    return {
        "game": game,
        "seats": given.get("seats", 0),
        "settings": check_object(given.get("settings"), "settings"),
        "box": box,
        "position": given.get("position"),
    }


def require_storable(box: Json) -> None:
    """Checks the whole box, since parts that the game ignores are stored too."""
    pending: list[tuple[tuple[Any, ...], Any]] = [(("box",), box)]
    for count, (path, value) in enumerate(pending):
        field = dotted(path)
        if count > MAX_BOX_VALUES or len(path) > MAX_BOX_DEPTH:
            raise Malformed(
                "box",
                Text("is over the limit of 5,000 values, 8 levels deep."),
            )
        if isinstance(value, dict):
            pending += (((*path, check_text(key, field, 100)), item) for key, item in value.items())
        elif isinstance(value, list):
            pending += (((*path, n), item) for n, item in enumerate(value[: MAX_BOX_VALUES + 1]))
        elif isinstance(value, str):
            check_text(value, field, 1000)
        elif value is not None and not isinstance(value, bool):
            check_integer(value, field)


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
