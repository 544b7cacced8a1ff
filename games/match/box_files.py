"""Box files: a JSON object with a version, the game, a name and the components."""

import json
from typing import Any, NamedTuple

from games.match.boxes import read_provenance
from games.match.editing import adopted
from games.match.engine import Engine, Json
from games.match.errors import Malformed
from games.match.fields import record, words
from games.match.files import FileKind, open_file, require_storable
from games.text import Text

VERSION = 1
MAX_NAME = 120

_KIND = FileKind("fourtop-box", VERSION, Text("box file"))
_WIDTH = 160


class BoxFile(NamedTuple):
    name: str
    box: Json


def write_box_file(engine: Engine[Any], name: str, box: Json) -> bytes:
    """One card or square a line, for whoever edits it."""
    file = {"format": _KIND.format, "version": VERSION, "game": engine.key, "name": name}
    return f"{_laid_out(file | {'box': box})}\n".encode()


def _laid_out(value: Any, indent: str = "") -> str:
    line = json.dumps(value, ensure_ascii=False)
    if len(line) <= _WIDTH or not isinstance(value, dict | list):
        return line
    inner = f"{indent}  "
    if isinstance(value, dict):
        items = [f"{json.dumps(key)}: {_laid_out(item, inner)}" for key, item in value.items()]
    else:
        items = [_laid_out(item, inner) for item in value]
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{line[-1]}"


def read_box_file(engine: Engine[Any], data: bytes) -> BoxFile:
    """Checks a file for this game. Its box comes back unchecked, whatever the file says."""
    file = record(open_file(data, _KIND), "file", ("format", "version", "game", "name", "box"))
    if (game := words(file.get("game"), "game", 40)) != engine.key:
        raise Malformed(
            "game",
            Text("is {game}, but a box for {wanted} is needed here.").fill(
                game=game, wanted=engine.key
            ),
        )
    name, box = words(file.get("name"), "name", MAX_NAME), record(file.get("box"), "box")
    engine.read_box(box)
    require_storable(box)
    box = adopted(engine, box)
    # Listed one by one, its stand-ins may be more than a box can hold.
    read_provenance(box)
    return BoxFile(name, box)
