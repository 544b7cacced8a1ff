"""Puts a player's name together from a row's columns. A first name is never guessed."""

from functools import partial
from typing import NamedTuple

from games.text import Text
from tournament.rules.names import clean_name, family_name, fold, is_first_name, words_of
from tournament.spreadsheets.reading import FileRow
from tournament.spreadsheets.spellings import spellings

_TITLES = frozenset(map(fold, spellings(Text("mr|mrs|ms|miss|mx|dr|prof", context="in files"))))


class Name(NamedTuple):
    whole: str = ""
    # Empty unless the file has it in a separate column.
    first: str = ""
    # The first and last names are found in the whole one.
    consistent: bool = True


def read_name(row: FileRow) -> Name:
    """The name may be empty, or too long once its parts are joined."""
    columns = row.spreadsheet.headings
    # Beside a first name, "Nom" is the family name, unless that has a column of its own.
    family_key = "last_name" if "last_name" in columns else "name"
    whole_key = "name" if "full_name" not in columns and family_key != "name" else "full_name"
    if whole_key == "name" and "first_name" not in columns and "name" in columns:
        whole_key, first_key = "full_name", "name"
    else:
        first_key = "first_name"
    whole, first, family = (
        row.read(key, partial(clean_name, required=False)) or ""
        for key in (whole_key, first_key, family_key)
    )
    if family_key == "name" and not whole and family_name(family, first):
        whole, family = family, ""
    parts = _words(f"{first} {family}")
    if whole:
        name = _without_title(whole, parts) if first and family else whole
    elif (
        family
        and _words(family) <= _words(first)
        and (first_key == "name" or len(words_of(first)) > 1)
    ):
        # The whole name was typed where the first name was asked.
        name, first = first, ""
    else:
        name = f"{first} {family}".strip()
        if len(words_of(first)) > 1 and _words(first) & _words(family):
            first = ""
    # Beside an empty "Surname", nothing says that "Name" is a first name.
    apart = is_first_name(name, first) and (first_key != "name" or family)
    return Name(name, first if apart else "", parts <= _words(name))


def _words(name: str) -> set[str]:
    return set(fold(name).split())


def _without_title(whole: str, parts: set[str]) -> str:
    """Drops a leading title, so that "Mme Zoé Trucy" is not shown as "Zoé M."."""
    words = whole.split()
    while len(words) > 1 and fold(words[0]) in _TITLES - parts:
        del words[0]
    return " ".join(words)
