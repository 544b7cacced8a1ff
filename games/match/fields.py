"""Checks on JSON values. Each returns the value, or raises `Malformed` naming the field."""

import re
from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from games.match.errors import Malformed
from games.sheets import MAX_AMOUNT
from games.text import Text

T = TypeVar("T")
# Control characters but tab and line ends, and lone surrogates: databases or UTF-8 refuse them.
_UNSTORABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
# Line ends, changes of writing direction, and blanks that pass for letters.
_UNSEEN = re.compile(
    r"[\t\n\r\u115f\u1160\u200b\u2028-\u202e\u2060-\u2069\u2800\u3164\ufeff\uffa0]+"
)
MAX_REASON = 300


def _wrong(value: object, field: str, wanted: Text) -> Malformed:
    if value is None:
        return Malformed(
            field,
            Text("is missing: give {wanted}.").fill(wanted=wanted),
        )
    return Malformed(field, Text("must be {wanted}.").fill(wanted=wanted))


def check_integer(value: object, field: str, low: int = 0, high: int = MAX_AMOUNT) -> int:
    # Not isinstance: True is an int too.
    if type(value) is int and low <= value <= high:
        return value
    wanted = Text("a whole number from {low} to {high}")
    raise _wrong(value, field, wanted.fill(low=low, high=Text.number(high)))


def check_boolean(value: object, field: str) -> bool:
    if isinstance(value, bool):
        return value
    raise _wrong(value, field, Text("true or false"))


def check_one_of(value: object, field: str, options: Collection[T]) -> T:
    for option in options:
        if value == option and type(value) is type(option):
            return option
    names = ", ".join(map(str, options))
    error = _wrong(value, field, Text("one of: {names}").fill(names=names))
    error.allowed = options
    raise error


def check_list(value: object, field: str, low: int, high: int) -> Sequence[Any]:
    if isinstance(value, (list, tuple)) and low <= len(value) <= high:
        return value
    if low == high:
        raise _wrong(value, field, Text("a list of {n} items").fill(n=low))
    wanted = Text("a list of {low} to {high} items")
    raise _wrong(value, field, wanted.fill(low=low, high=high))


def check_object(value: object, field: str, keys: Collection[str] | None = None) -> dict[str, Any]:
    """A JSON object, with no key but `keys` if they are given."""
    if not isinstance(value, dict):
        raise _wrong(value, field, Text("an object"))
    for key in value:
        if keys is not None and key not in keys:
            raise Malformed(
                field,
                Text("has no field {key}. Its fields are: {keys}.").fill(
                    key=f"{key!r:.40}", keys=", ".join(sorted(keys))
                ),
            )
    return value


def check_text(value: object, field: str, longest: int) -> str:
    if (
        isinstance(value, str)
        and len(value) <= longest
        and value.strip()
        and not _UNSTORABLE.search(value)
    ):
        return value
    wanted = Text("a text of 1 to {n} printable characters")
    raise _wrong(value, field, wanted.fill(n=longest))


def one_line(text: str) -> str:
    return _UNSEEN.sub(" ", text).strip()


def copy_json(value: Any) -> Any:
    """A deep copy of a JSON value. It runs on every action, and `deepcopy` is much slower."""
    if isinstance(value, dict):
        copy = {**value}
        for key, item in value.items():
            if type(item) is not str and type(item) is not int:
                copy[key] = copy_json(item)
        return copy
    if isinstance(value, (list, tuple)):
        for item in value:
            if type(item) is not int:
                return list(map(copy_json, value))
        return [*value]
    return value
