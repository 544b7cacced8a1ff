"""Match files: a JSON object with a version, the settings, the box and the actions.

Box files are opened in the same way.
"""

import json
from typing import Any, NamedTuple

from games.catalogue import find_title
from games.match.boxes import dotted
from games.match.engine import Json
from games.match.errors import Malformed
from games.match.fields import listed, record, whole, words
from games.match.log import MAX_ACTIONS, TOO_LONG, Match
from games.match.upgrades import from_version_1
from games.text import Refusal, Text

FORMAT = "fourtop-match"
VERSION = 2
MAX_BYTES = 10 * 1024 * 1024
# Of a box.
MAX_VALUES = 5000
MAX_DEPTH = 8

_KEYS = ("format", "version", "game", "seats", "settings", "box", "position", "actions")
_OTHER_KIND = Text("This is not a Fourtop {name}.")
_TOO_BIG = Text("A {name} is at most 10 MB.")
_TOO_NEW = Text("This {name} is of version {version}: it needs a newer Fourtop.")
_DAMAGED = Text("The {name} is damaged at line {line}, column {column}{where}.")
_IN_ACTION = Text(", near action {number}")


class FileKind(NamedTuple):
    format: str
    version: int
    name: Text


_MATCH = FileKind(FORMAT, VERSION, Text("match file"))


def write_match(match: Match) -> bytes:
    """One action a line, so that the file can be read and compared."""
    head = {"format": FORMAT, "version": VERSION, **match.setup}
    fields = "".join(f'"{key}":{_compact(value)},\n' for key, value in head.items())
    actions = ",\n".join(map(_compact, match.actions))
    return f'{{\n{fields}"actions":[\n{actions}\n]}}\n'.encode()


def read_match(data: bytes) -> Match:
    """Check a file and every action in it. Raises `BadAction`, or another `Refusal`."""
    file = record(open_file(data, _MATCH), "file", _KEYS)
    actions = file.get("actions")
    if isinstance(actions, list) and len(actions) > MAX_ACTIONS:
        raise Refusal(TOO_LONG)
    setup, actions = checked_setup(file), listed(actions, "actions", 0, MAX_ACTIONS)
    require_storable(setup["box"])
    if file["version"] == 1:
        return from_version_1(setup, actions)[0]
    return Match(**setup, actions=actions)


def checked_setup(value: object) -> Json:
    """What `Match` takes besides the actions, from JSON that may be damaged."""
    given = record(value, "setup")
    game = words(given.get("game"), "game", 40)
    engine, box = find_title(game).engine, record(given.get("box"), "box")
    # The game's own check comes first, because it names a fault best.
    engine.read_box(box)
    return {
        "game": game,
        "seats": given.get("seats", 0),
        "settings": record(given.get("settings"), "settings"),
        "box": box,
        "position": given.get("position"),
    }


def require_storable(box: Json) -> None:
    """A game may skip parts of a box, such as spare squares, and they are stored all the same."""
    pending: list[tuple[tuple[Any, ...], Any]] = [(("box",), box)]
    for count, (path, value) in enumerate(pending):
        field = dotted(path)
        if count > MAX_VALUES or len(path) > MAX_DEPTH:
            raise Malformed(
                "box",
                Text("is over the limit of 5,000 values, 8 levels deep."),
            )
        if isinstance(value, dict):
            pending += (((*path, words(key, field, 100)), item) for key, item in value.items())
        elif isinstance(value, list):
            pending += (((*path, n), item) for n, item in enumerate(value[: MAX_VALUES + 1]))
        elif isinstance(value, str):
            words(value, field, 1000)
        elif value is not None and not isinstance(value, bool):
            whole(value, field)


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def open_file(data: bytes, kind: FileKind) -> dict[str, Any]:
    """The JSON object, once its size, format and version are known to be right."""
    if len(data) > MAX_BYTES:
        raise Refusal(_TOO_BIG.fill(name=kind.name))
    file = _parse(data, kind)
    if not isinstance(file, dict) or file.get("format") != kind.format:
        raise Refusal(_OTHER_KIND.fill(name=kind.name))
    if (version := whole(file.get("version"), "version", 1)) > kind.version:
        raise Refusal(_TOO_NEW.fill(name=kind.name, version=version))
    return file


def _parse(data: bytes, kind: FileKind) -> Any:
    other_kind = Refusal(_OTHER_KIND.fill(name=kind.name))
    try:
        # Given bytes, json finds UTF-8, UTF-16 and their byte-order marks by itself.
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if kind.format not in error.doc:
            raise other_kind from error
        number = error.doc.count('"do"', 0, error.pos)
        where = _IN_ACTION.fill(number=number) if number else ""
        said = _DAMAGED.fill(name=kind.name, line=error.lineno, column=error.colno, where=where)
        raise Refusal(said) from error
    except UnicodeDecodeError as error:
        if kind.format.encode() not in data:
            raise other_kind from error
        raise Refusal(Text("The {name} must be saved as UTF-8.").fill(name=kind.name)) from error
    except (ValueError, RecursionError) as error:
        raise other_kind from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # A lost "},{" merges two actions, and json would silently keep the second.
    seen: dict[str, Any] = {}
    for key, value in pairs:
        if key in seen:
            raise Malformed(
                ascii(key)[1:-1][:40],
                Text("is given twice in one object."),
            )
        seen[key] = value
    return seen
