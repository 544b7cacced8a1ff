"""How a part of a format describes its settings: to check a file, and to make a form."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from games.languages import ENGLISH
from games.match.errors import Malformed
from games.match.fields import (
    check_boolean,
    check_integer,
    check_list,
    check_object,
    check_one_of,
    check_text,
    one_line,
)
from games.sheets import MAX_AMOUNT
from games.text import Text
from scoring.exact import exact, storable

MAX_TABLE = 6
MAX_WORDS = 60
_EXACT = re.compile(r"-?\d{1,10}(\.\d{1,3}|/[1-9]\d{0,2})?", re.ASCII)
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")


@dataclass(frozen=True)
class Setting:
    key: str
    label: Text
    # Where a format does not give it. One whose default is None may be left empty.
    default: Any
    _: KW_ONLY
    hint: Text | None = None
    # Most formats leave it alone, so the page folds it away.
    is_rare: bool = False

    def check(self, value: Any, field: str) -> Any:
        """Gives a file's value as it is stored, or raises `Malformed`."""
        raise NotImplementedError


def checked(settings: Iterable[Setting], given: object, field: str, *also: str) -> dict[str, Any]:
    """Every setting's value, with defaults filled in. The keys in `also` are left to the caller."""
    by_key = {setting.key: setting for setting in settings}
    values = check_object(given, field, [*by_key, *also])
    return {
        key: setting.default
        if key not in values or (values[key] is None and setting.default is None)
        else setting.check(values[key], f"{field}.{key}")
        for key, setting in by_key.items()
    }


def check_exact(value: object, field: str) -> int | str:
    text = str(value) if type(value) in (int, float, str) else ""
    if not _EXACT.fullmatch(text) or not -MAX_AMOUNT <= (number := exact(text)) <= MAX_AMOUNT:
        raise Malformed(
            field, Text("must be a number with at most 3 decimals, up to 1,000,000,000.")
        )
    return storable(number)


@dataclass(frozen=True)
class Number(Setting):
    least: int
    most: int

    def check(self, value: Any, field: str) -> int:
        return check_integer(value, field, self.least, self.most)


@dataclass(frozen=True)
class Amount(Setting):
    """May be negative, and have decimals."""

    def check(self, value: Any, field: str) -> int | str:
        return check_exact(value, field)


@dataclass(frozen=True)
class BySize(Setting):
    """An amount, or one for each table size, such as `{"4": 30, "3": 40}`."""

    def check(self, value: Any, field: str) -> Any:
        if not (value and isinstance(value, dict)):
            return check_exact(value, field)
        sizes = check_object(value, field, [str(size) for size in range(2, MAX_TABLE + 1)])
        return {size: check_exact(amount, f"{field}.{size}") for size, amount in sizes.items()}


@dataclass(frozen=True)
class Switch(Setting):
    def check(self, value: Any, field: str) -> bool:
        return check_boolean(value, field)


@dataclass(frozen=True)
class Choice(Setting):
    options: Mapping[str, Text]

    def check(self, value: Any, field: str) -> str:
        return str(check_one_of(value, field, list(map(str, self.options))))


@dataclass(frozen=True)
class Name(Setting):
    """By language code, as `Text.stored` takes it."""

    def check(self, value: Any, field: str) -> dict[str, str]:
        given = check_object({ENGLISH: value} if isinstance(value, str) else value, field)
        if len(given) > 50 or not all(map(_LANGUAGE.fullmatch, given)):
            raise Malformed(field, Text("must give names by language code, such as “en”."))
        return {
            code: one_line(check_text(given.get(code), f"{field}.{code}", MAX_WORDS))
            for code in (ENGLISH, *given)
        }


@dataclass(frozen=True)
class Lines(Setting):
    """Rows of amounts, such as points by place."""

    def check(self, value: Any, field: str) -> list[list[int | str]]:
        rows = [
            check_list(row, field, 1, MAX_TABLE) for row in check_list(value, field, 0, MAX_TABLE)
        ]
        return [[check_exact(amount, field) for amount in row] for row in rows]
