"""Whether a free text mentions somebody. In doubt, yes: erasing too much is the safer error."""

import re
from collections.abc import Iterable

from games.text import Text
from tournament.rules.names import fold

# Parts of names that are also the commonest words of a sentence.
_PARTICLES = {
    *("al", "and", "at", "da", "de", "del", "der", "des", "di", "do", "du", "el", "en", "et"),
    *("in", "la", "le", "les", "of", "on", "the", "to", "un", "une", "van", "von"),
}
_EMAIL = re.compile(r"[\w.+'%-]+@[\w.-]+\w")
_PHONE = re.compile(r"\d[\d\s.()/-]{4,}\d")
_BEFORE_A_NUMBER = (
    *("players", "joueurs", "joueuse", "joueuses"),
    *Text("Player").by_language().values(),
    *Text("Number").by_language().values(),
)
_ANY_OF_THEM = "|".join(re.escape(word.casefold()) for word in _BEFORE_A_NUMBER)
_NUMBER = re.compile(rf"(?:#|\bn[°ºo]\.?|\b(?:{_ANY_OF_THEM}))\s*(\d+)")
# The end of a phone number is the same with and without its country code.
_PHONE_END = 8


class Mentions:
    def __init__(
        self,
        *,
        names: Iterable[str] = (),
        numbers: Iterable[int] = (),
        contacts: Iterable[str] = (),
    ) -> None:
        self._numbers = set(map(str, numbers))
        self._words: set[str] = set()
        self._phrases: set[str] = set()
        for name in filter(None, names):
            words = fold(name).split()
            self._words |= {w for w in words if len(w) > 1 and not w.isdecimal()} - _PARTICLES
            # Chinese puts no space around a name, and Arabic joins prefixes to it.
            self._phrases |= {word for word in words if max(word) > "\u058f"}
            self._phrases.add(f" {fold(name)} " if words else name)
        self._contacts: set[str] = set()
        for contact in filter(None, contacts):
            if found := set(_contacts_in(contact)):
                self._contacts |= found
            elif len(fold(contact)) > 3:
                self._phrases.add(f" {fold(contact)} ")

    def __call__(self, text: str) -> bool:
        folded = f" {fold(text)} "
        return (
            not self._words.isdisjoint(folded.split())
            or not self._numbers.isdisjoint(_NUMBER.findall(text.casefold()))
            or not self._contacts.isdisjoint(_contacts_in(text))
            or any(phrase in folded or phrase in text for phrase in self._phrases)
        )


def _contacts_in(text: str) -> Iterable[str]:
    yield from (email.strip("'") for email in _EMAIL.findall(text.casefold()))
    for phone in _PHONE.findall(text):
        # Two numbers in a row, or one followed by a time, are one run of digits.
        groups = re.findall(r"\d+", phone)
        for end in range(1, len(groups) + 1):
            digits = "".join(groups[:end])
            if len(digits) > _PHONE_END or end == len(groups):
                yield digits[-_PHONE_END:]
