"""Box files: a JSON object with a version, the game, a name and the components."""

import json
from typing import Any, NamedTuple

from games.match import editing
from games.match.boxes import Provenance, read_provenance
from games.match.engine import Engine, Json
from games.match.errors import Malformed
from games.match.fields import check_object, check_text
from games.match.files import MAX_BYTES, require_storable
from games.match.json_files import FileKind, open_file
from games.text import Text

VERSION = 1
MAX_NAME = 120

_KIND = FileKind("fourtop-box", VERSION, Text("box file"), MAX_BYTES)
_WIDTH = 160


class BoxFile(NamedTuple):
    name: str
    box: Json


def write_box_file(engine: Engine[Any], name: str, box: Json) -> bytes:
    """One card or square a line, for whoever edits it."""
    file = {"format": _KIND.format, "version": VERSION, "game": engine.key, "name": name}
    if caveat := Provenance.of(box).caveat:
        box = editing.with_provenance(box, caveat=editing.stored_caveat(caveat))
    return f"{_indented(file | {'box': box})}\n".encode()


def _indented(value: Any, indent: str = "") -> str:
    line = json.dumps(value, ensure_ascii=False)
    if len(line) <= _WIDTH or not isinstance(value, dict | list):
        return line
    inner = f"{indent}  "
    if isinstance(value, dict):
        items = [f"{json.dumps(key)}: {_indented(item, inner)}" for key, item in value.items()]
    else:
        items = [_indented(item, inner) for item in value]
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{line[-1]}"


def read_box_file(engine: Engine[Any], data: bytes) -> BoxFile:
    """Checks a file for this game. Its box comes back unchecked, whatever the file says."""
    file = check_object(
        open_file(data, _KIND), "file", ("format", "version", "game", "name", "box")
    )
    if (game := check_text(file.get("game"), "game", 40)) != engine.key:
        raise Malformed(
            "game",
            Text("is {game}, but a box for {wanted} is needed here.").fill(
                game=game, wanted=engine.key
            ),
        )
    name, box = check_text(file.get("name"), "name", MAX_NAME), check_object(file.get("box"), "box")
    engine.read_box(box)
    require_storable(box)
    box = editing.adopted(engine, box)
    # Its stand-ins are now listed one by one, which may exceed the limit on that list.
    read_provenance(box)
    return BoxFile(name, box)
