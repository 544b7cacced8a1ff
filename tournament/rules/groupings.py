"""The names of teams and categories (F9, F10)."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from games.text import Refusal, Text
from tournament.rules.names import tidy

MAX_CATEGORIES = 10
MAX_CATEGORY = 40
MAX_IN_EVENT = 200
SEPARATOR = "; "

TOO_MANY = Text("A player has at most {most} categories, of {length} characters each.")


@lru_cache(maxsize=4096)
def label_key(name: str) -> str:
    """The same in any case, with or without accents. Signs stay, since -18 is not +18."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def category_code(name: str) -> str:
    """For addresses and file names, which a name might not suit."""
    return hashlib.sha256(label_key(name).encode()).hexdigest()[:10]


def by_key(names: Iterable[str]) -> dict[str, str]:
    """Each name once, in its first spelling."""
    found: dict[str, str] = {}
    for name in filter(None, names):
        found.setdefault(label_key(name), name)
    return found


def clean_categories(typed: str) -> str:
    """As stored, from a list with `;` or `,` between its names."""
    names = by_key(map(tidy, re.split("[;,]", typed))).values()
    if len(names) > MAX_CATEGORIES or any(len(name) > MAX_CATEGORY for name in names):
        raise Refusal(TOO_MANY.fill(most=MAX_CATEGORIES, length=MAX_CATEGORY), "bad_categories")
    return SEPARATOR.join(names)


def categories_of(stored: str) -> tuple[str, ...]:
    return tuple(stored.split(SEPARATOR)) if stored else ()
