"""How each kind of setting is written in a box of text, and read back."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from games.text import Refusal, Text
from scoring.amounts import read_amount, read_signed
from scoring.exact import exact, rounded, storable
from scoring.points import PointsGrid
from scoring.settings import Amount, BySize, Lines, Setting
from tournament.rules.stages.settings import Cuts, Points, Schedule, Sizes, Titles
from tournament.words import as_typed

SPACED = Text("Write thousands with no space, since a space separates two numbers.")
NOT_BY_SIZE = Text("Write one number, or one for each table size, such as 4: 30; 3: 40.")


class Notation(NamedTuple):
    write: Callable[[Any], str]
    # Gives what a file would hold, for the setting to check.
    read: Callable[[str], Any]
    is_several_lines: bool = False


def _write_amount(stored: int | str) -> str:
    number = exact(stored)
    return as_typed(number) if rounded(number) == number else str(stored)


def _read_amount(typed: str) -> int | str:
    if re.fullmatch(r"-?[0-9]+/[0-9]+", typed):
        return typed
    return storable(read_signed(typed, decimals=True) or 0)


def _read_by_size(typed: str) -> Any:
    if ":" not in typed:
        return _read_amount(typed)
    pairs = [part.split(":") for part in re.split(r";|,\s", typed) if part.strip()]
    if any(len(pair) != 2 or not pair[1].strip() for pair in pairs):
        raise Refusal(NOT_BY_SIZE, "bad_setting")
    return {size.strip(): _read_amount(amount.strip()) for size, amount in pairs}


def _write_by_size(stored: Any) -> str:
    if not isinstance(stored, dict):
        return _write_amount(stored)
    return "; ".join(
        f"{size}: {_write_amount(stored[size])}" for size in sorted(stored, reverse=True)
    )


def _lines(typed: str) -> list[str]:
    return [line.strip() for line in typed.splitlines() if line.strip()]


def _read_line(line: str) -> list[int | str]:
    """Where spaces part the numbers, a comma is a decimal one."""
    if re.search(r"\s0\d", line):
        raise Refusal(SPACED, "bad_setting")
    between = r"[,/]?[\s;]+/?\s*" if re.search(r"[\s;]", line) else "/" if "/" in line else ","
    return [_read_amount(word) for word in re.split(between, line) if word]


def _read_lines(typed: str) -> list[list[int | str]]:
    return list(map(_read_line, _lines(typed)))


def _write_lines(rows: list[list[int | str]]) -> str:
    return "\n".join(" ".join(map(_write_amount, row)) for row in rows)


def _read_points(typed: str) -> Any:
    rows = _read_lines(typed)
    return rows[0] if len(rows) == 1 else rows


def _write_points(rows: list[list[Any]]) -> str:
    return _write_lines(rows[-1:] if PointsGrid(tuple(map(tuple, rows))).is_by_place else rows)


def _wholes(typed: str) -> list[int]:
    return [read_amount(word) or 0 for word in re.findall(r"[^\s,;:#]+", typed)]


def _spaced(numbers: list[int]) -> str:
    return " ".join(map(str, numbers))


def _write_cuts(rows: list[list[int]]) -> str:
    return "; ".join(f"{up_to}: {most}" + f", {skip}" * bool(skip) for up_to, most, skip in rows)


_NOTATIONS: dict[type[Setting], Notation] = {
    Amount: Notation(_write_amount, _read_amount),
    BySize: Notation(_write_by_size, _read_by_size),
    Lines: Notation(_write_lines, _read_lines, True),
    Points: Notation(_write_points, _read_points, True),
    Sizes: Notation(
        lambda sizes: _spaced(sizes) or "0", lambda typed: list(filter(None, _wholes(typed)))
    ),
    Titles: Notation("\n".join, _lines, True),
    Schedule: Notation(
        lambda rounds: "\n".join(" / ".join(map(_spaced, tables)) for tables in rounds),
        lambda typed: [list(map(_wholes, line.strip("/").split("/"))) for line in _lines(typed)],
        True,
    ),
    Cuts: Notation(_write_cuts, lambda typed: list(map(_wholes, _lines(typed.replace(";", "\n"))))),
}


def notation_of(setting: Setting) -> Notation:
    return _NOTATIONS[type(setting)]
