"""Opens Fourtop's JSON files, which each name their format and version."""

import json
from typing import Any, NamedTuple

from games.match.errors import Malformed
from games.match.fields import check_integer
from games.text import Refusal, Text

MEGABYTE = 1024 * 1024


class FileKind(NamedTuple):
    format: str
    # The newest that this release reads.
    version: int
    name: Text
    max_bytes: int


def open_file(data: bytes, kind: FileKind) -> dict[str, Any]:
    """The JSON object, once its size, format and version are known to be right."""
    if len(data) > kind.max_bytes:
        why = Text("A {name} is at most {n} MB.")
        raise Refusal(why.fill(name=kind.name, n=kind.max_bytes // MEGABYTE), code="file_too_large")
    file = _parse(data, kind)
    if not isinstance(file, dict) or file.get("format") != kind.format:
        why = Text("This is not a Fourtop {name}.")
        raise Refusal(why.fill(name=kind.name), code="wrong_kind_of_file")
    if (version := check_integer(file.get("version"), "version", 1)) > kind.version:
        why = Text("This {name} is of version {version}: it needs a newer Fourtop.")
        raise Refusal(why.fill(name=kind.name, version=version), code="file_too_new")
    return file


def _parse(data: bytes, kind: FileKind) -> Any:
    """None for what is not JSON and does not name the format either."""
    try:
        # Given bytes, json finds UTF-8, UTF-16 and their byte-order marks by itself.
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if kind.format in error.doc:
            raise Refusal(_damage(error, kind), code="damaged_file") from error
    except UnicodeDecodeError as error:
        if kind.format.encode() in data:
            why = Text("The {name} must be saved as UTF-8.")
            raise Refusal(why.fill(name=kind.name), code="wrong_encoding") from error
    except (ValueError, RecursionError):
        pass
    return None


def _damage(error: json.JSONDecodeError, kind: FileKind) -> Text:
    actions = error.doc.count('"do"', 0, error.pos)
    where = Text(", near action {number}").fill(number=actions) if actions else ""
    why = Text("The {name} is damaged at line {line}, column {column}{where}.")
    return why.fill(name=kind.name, line=error.lineno, column=error.colno, where=where)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # Of a repeated key, json would silently keep the last, and a person may read the first.
    seen: dict[str, Any] = {}
    for key, value in pairs:
        if key in seen:
            raise Malformed(ascii(key)[1:-1][:40], Text("is given twice in one object."))
        seen[key] = value
    return seen
