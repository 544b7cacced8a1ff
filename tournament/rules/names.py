"""Names: how they are stored, searched, compared and shown in public."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple, Protocol

from games.text import Refusal, Text

MAX_NAME = 120
# Normalising takes time in the square of the length, and every field's limit is below this.
MAX_NORMALISED = 1000

NO_NAME = Text("A name is required.")
TOO_LONG = Text("A name is limited to {limit} characters; this one has {length}.")

# Letters that Unicode does not split into a base and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)
# Controls, lone surrogates, and invisible marks that reorder or hide text. Joiners stay:
# Persian and Indic names need them.
_INVISIBLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u034f\u061c\u17b4\u17b5\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffc\ufffe\uffff"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e007f]"
)
# Unicode calls these letters or symbols, but they show as a space.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
_WORD = re.compile(r"[^\s,;._/]+")


def tidy(text: str) -> str:
    """One trimmed line in NFC, and empty if nothing in it shows."""
    line = " ".join(_BLANK.sub(" ", text).split())
    line = " ".join(_INVISIBLE.sub("", line).split())
    if len(line) > MAX_NORMALISED:
        return line
    shows = any(unicodedata.category(char)[0] in "LNPS" for char in line)
    return unicodedata.normalize("NFC", line) if shows else ""


def clean_name(typed: str, *, required: bool = True) -> str:
    name = tidy(typed)
    if required and not name:
        raise Refusal(NO_NAME, "name_required")
    if len(name) > MAX_NAME:
        raise Refusal(TOO_LONG.fill(limit=MAX_NAME, length=len(name)), "name_too_long")
    return name


def fold(text: str) -> str:
    """For searching: no accents, case or punctuation."""
    return _folded(text[:MAX_NORMALISED])


@lru_cache(maxsize=32_768)
def _folded(text: str) -> str:
    split = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    letters = "".join(char for char in split if not unicodedata.combining(char))
    return " ".join(re.findall(r"\w+", letters))


class Searchable(NamedTuple):
    number: int
    name: str
    # Kept, because folding 10,000 names takes longer than searching them.
    folded: str

    @classmethod
    def of(cls, number: int, name: str) -> "Searchable":
        return cls(number, name, fold(name))


def search(query: str, players: Sequence[Searchable]) -> Sequence[Searchable]:
    """A number finds that player alone. Words match anywhere in the name, in any order."""
    typed = query[:MAX_NAME].strip()
    wanted = re.sub(r"^n[o°º]?\s*(?=\d)", "", fold(typed))
    # Folding would turn a slip such as ²5 into player 25.
    if not wanted or any(char.isdigit() and not char.isdecimal() for char in typed):
        return [player for player in players if typed in player.name]
    if wanted.isdecimal():
        number = int(wanted)
        return [player for player in players if player.number == number]
    for word in sorted(set(wanted.split()), key=len, reverse=True):
        number = int(word) if word.isdecimal() and word == str(int(word)) else 0
        players = [p for p in players if word in p.folded or p.number == number]
    return players


def matches(query: str, number: int, name: str) -> bool:
    return bool(search(query, [Searchable.of(number, name)]))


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


def words_of(name: str) -> list[str]:
    return _WORD.findall(name)


def family_name(name: str, first_name: str) -> str:
    """What is left of a name without its first name, wherever that stands. Empty if nowhere."""
    words, given = list(_WORD.finditer(name)), [fold(word) for word in words_of(first_name)]
    for start in range(len(words)) if given else ():
        run = words[start : start + len(given)]
        if [fold(word[0]) for word in run] == given:
            before, after = name[: run[0].start()], name[run[-1].end() :]
            return f"{before.rstrip(' ,;_/')} {after.lstrip(' ,;._/')}".strip()
    return ""


def is_first_name(name: str, first_name: str) -> bool:
    """It is a part of the name, or the whole of a name of one word."""
    alone = len(words_of(name)) == 1 and fold(name) == fold(first_name)
    return bool(first_name) and (alone or bool(family_name(name, first_name)))


def whole_name(first_name: str, rest: str) -> str:
    """`rest` is the family name, unless somebody wrote the first name there again."""
    return rest if family_name(rest, first_name) else f"{first_name} {rest}".strip()


def first_name_and_initial(name: str, first_name: str) -> str:
    """A minor's public name. The first name must be given, since it cannot be guessed safely."""
    if not is_first_name(name, first_name):
        return ""
    initial = next((char for char in family_name(name, first_name) if char.isalpha()), "")
    return f"{first_name} {initial.upper()}." if initial else first_name
