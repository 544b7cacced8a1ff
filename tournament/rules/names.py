"""Names: how they are stored, searched, compared and shown in public."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Protocol

from games.text import Refusal, Text

MAX_NAME = 120

NO_NAME = Text("A name is required.", "Le nom est obligatoire.")
TOO_LONG = Text(
    "A name is limited to {limit} characters; this one has {length}.",
    "Un nom est limité à {limit} caractères ; celui-ci en a {length}.",
)

# Letters that Unicode does not split into a base and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)
# Controls, lone surrogates, and invisible marks that reorder or hide text. Joiners stay:
# Persian and Indic names need them.
_INVISIBLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


def tidy(text: str) -> str:
    """One trimmed line in NFC."""
    visible = _INVISIBLE.sub("", " ".join(text.split()))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def clean_name(typed: str, *, required: bool = True) -> str:
    name = tidy(typed)
    if required and not name:
        raise Refusal(NO_NAME)
    if len(name) > MAX_NAME:
        raise Refusal(TOO_LONG.fill(limit=MAX_NAME, length=len(name)))
    return name


@lru_cache(maxsize=32_768)
def fold(text: str) -> str:
    """For searching: no accents, case or punctuation."""
    split = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    letters = "".join(char for char in split if not unicodedata.combining(char))
    return " ".join(re.findall(r"\w+", letters))


def matches(query: str, number: int, name: str) -> bool:
    """A number finds that player alone. Words match anywhere in the name, in any order."""
    wanted = re.sub(r"^n[o°º]?\s*(?=\d)", "", fold(query[:MAX_NAME]))
    if wanted.isdecimal():
        return int(wanted) == number
    if not wanted:
        return query.strip() in name
    return all(word in fold(name) or word == str(number) for word in wanted.split())


def look_alike(one: str, other: str) -> bool:
    """The same but for accents, case, word order or a slip of a letter or two."""
    a, b = (" ".join(sorted(fold(name).split())) or name for name in (one, other))
    matcher = SequenceMatcher(None, a, b)
    return all(
        ratio() >= 0.9 for ratio in (matcher.real_quick_ratio, matcher.quick_ratio, matcher.ratio)
    )


class Person(Protocol):
    name: str
    first_name: str
    alias: str
    minor: bool
    unnamed: bool
    anonymised: bool


def name_in_public(person: Person) -> str:
    """Empty for a player who is shown by number alone."""
    if person.unnamed or person.anonymised:
        return ""
    if person.minor and not person.alias:
        return first_name_and_initial(person.name, person.first_name)
    return person.alias or person.name


def family_name(name: str, first_name: str) -> str:
    """What is left of a name without its first name, wherever that stands. Empty if nowhere."""
    words, given = name.split(), [fold(word) for word in first_name.split()]
    for start in range(len(words)) if given else ():
        if [fold(word) for word in words[start : start + len(given)]] == given:
            return " ".join(words[:start] + words[start + len(given) :]).strip(",")
    return ""


def first_name_and_initial(name: str, first_name: str = "") -> str:
    """A minor's public name. Without a known first name, "DUPONT Marie" is read as such."""
    if family := family_name(name, first_name):
        given = first_name
    elif "," in name.strip(","):
        family, _, rest = name.strip(",").partition(",")
        given = rest.strip().partition(" ")[0]
    else:
        words = name.split()
        given = next((word for word in words if not word.isupper()), words[0])
        if not (words[0].isupper() and len(words[0].strip(".")) > 2):
            given = words[0]
        family = " ".join(word for word in words if word is not given)
    initial = next((char for char in family if char.isalpha()), "")
    return f"{given} {initial.upper()}." if initial else given
