"""Whether a birth date, a year or an age makes somebody a minor on a given day."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from enum import Enum, auto
from functools import cache

from babel import Locale

from games.languages import LANGUAGES
from games.text import Refusal, Text
from tournament.spreadsheets.faults import shortened
from tournament.spreadsheets.spellings import spellings

ADULT_AT = 18
# Past this it is a placeholder such as 1900, or a year that a spreadsheet took for days.
OLDEST = 110

NOT_A_DATE = Text("“{typed}” is not a date of birth, such as 2012-04-23, 23/04/2012 or 2012.")
TWO_WAYS = Text(
    "“{typed}” is a minor’s date of birth read one way, and an adult’s read the other. Write the "
    "year first, as in 2012-04-23."
)
NOT_AN_AGE = Text("“{typed}” is not an age in years, such as 12.")

_ORIGINS = (date(1899, 12, 30), date(1904, 1, 1))
_TIME = r"[ t,]+\d\d?:\d\d.*"


class Age(Enum):
    MINOR = auto()
    ADULT = auto()
    # It could be either, as when only the year is given and they turn 18 in it.
    EITHER = auto()


_ORDINAL = Text("st|nd|rd|th", context="in files")
_YEARS = Text("years old|year old|years|year|yrs|yr|y/o|yo|y", context="in files")
_WORDS = {
    Age.MINOR: Text("child|kid|minor", context="in files"),
    Age.ADULT: Text("adult|senior|veteran", context="in files"),
    Age.EITHER: Text("junior|teen|teenager", context="in files"),
}
# An age bracket's shapes, with a field for each number.
_BETWEEN = Text("{}|{}½|{}-{}|{}–{}|{}/{}|{} to {}", context="in files")
_BELOW = Text("-{}|<{}|u{}|under {}", context="in files")
_UP_TO = Text("{} or under|{} and under", context="in files")
_FROM = Text(
    "+{}|>{}|{}+|over {}|{} or over|{} and over|{} or older|{} and older", context="in files"
)


class TwoWays(Refusal):
    """The date is readable, so another column may settle it."""

    code = "ambiguous_date"


def by_birth(typed: str, day: date) -> Age:
    """A date in any usual order, or a year."""
    text = re.sub(_beside_the_date(), "", _bare(typed))
    this_year = max(day.year, datetime.now(UTC).year)
    is_year = re.fullmatch(r"[0-9]{4}([.,]0+)?", text)
    readings = [(text[:4], "1", "1"), (text[:4], "12", "31")] if is_year else _readings(text)
    births = []
    for year, month, day_of_month in readings:
        with suppress(ValueError):
            # A two-digit year is the latest past year that ends in those digits.
            whole = this_year - (this_year - int(year)) % 100 if len(year) == 2 else int(year)
            if this_year - OLDEST <= whole <= this_year and len(year) > 1:
                births.append(date(whole, int(month), int(day_of_month)))
    if not births:
        raise Refusal(NOT_A_DATE.fill(typed=shortened(typed)), "bad_date")
    minor = {(b.year + ADULT_AT, b.month, b.day) > (day.year, day.month, day.day) for b in births}
    if len(minor) == 1:
        return Age.MINOR if True in minor else Age.ADULT
    if is_year:
        return Age.EITHER
    raise TwoWays(TWO_WAYS.fill(typed=shortened(typed)))


@cache
def _beside_the_date() -> str:
    """A pattern for the weekday, the time, and the letters of "1st"."""
    weekdays = (name for locale in _locales() for name in locale.days["format"]["wide"].values())
    return rf"^{_either(weekdays)},? |{_TIME}|(?<=[0-9]){_either(spellings(_ORDINAL))}\b"


@cache
def _month_names() -> list[tuple[int, str]]:
    months = (locale.months["format"]["wide"] for locale in _locales())
    return [(month, _bare(name)) for names in months for month, name in names.items()]


def _locales() -> list[Locale]:
    return [Locale.parse(language, sep="-") for language in LANGUAGES]


def _either(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(re.escape(_bare(word)) for word in words)})"


def _readings(text: str) -> list[tuple[str, str, str]]:
    """Each year, month and day that it may mean, valid or not."""
    if re.fullmatch(r"[0-9]{5}", text):
        # An Excel day count, from 1900 or 1904, or six digits that lost their leading 0.
        counted = (origin + timedelta(int(text)) for origin in _ORIGINS)
        _, *year_last = _readings(f"0{text}")
        return [(str(d.year), str(d.month), str(d.day)) for d in counted] + year_last
    if re.fullmatch(r"[0-9]{6,8}", text):
        text = text.zfill(8) if len(text) == 7 else text
        one, two, year = text[:2], text[2:4], text[4:]
        return [(text[:-4], text[-4:-2], text[-2:]), (year, two, one), (year, one, two)]
    if not re.fullmatch(r"[0-9a-z ,./-]+", text):
        return []
    numbers, words = re.findall(r"[0-9]+", text), re.findall(r"[a-z]+", text)
    if len(words) == 1 and len(words[0]) >= 3 and len(numbers) == 2:
        day, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
        named = {month for month, name in _month_names() if name.startswith(words[0])}
        return [(year, str(month), day) for month in named]
    if words or len(numbers) != 3:
        return []
    one, two, three = numbers
    if len(one) == 4:
        return [(one, two, three)]
    year_first = [(one, two, three)] if "-" in text and len(three) == 2 else []
    return [(three, two, one), (three, one, two), *year_first]


def by_age(typed: str) -> Age:
    """An age, or a form's bracket such as "12-17" or "18 and over"."""
    for age, words in _age_words().items():
        if _bare(typed) in words:
            return age
    text = re.sub(_years(), "", unicodedata.normalize("NFC", " ".join(typed.lower().split())))
    numbers = [int(number) for number in re.findall(r"(?<![0-9.,])[0-9]+", text)]
    shape = re.sub(r"[0-9]+(?:[.,][0-9]+)?", "{}", text).replace(" ", "")
    # With its accents first, since "Ü18" is the opposite of "U18".
    kind = numbers and (_shapes().get(shape) or _shapes().get(_bare(shape)))
    if kind is _BETWEEN:
        youngest, oldest = min(numbers), max(numbers)
    elif kind is _BELOW:
        youngest, oldest = 0, numbers[0] - 1
    elif kind is _UP_TO:
        youngest, oldest = 0, numbers[0]
    elif kind is _FROM:
        youngest, oldest = numbers[0], OLDEST
    else:
        youngest = oldest = OLDEST + 1
    if oldest > OLDEST:
        raise Refusal(NOT_AN_AGE.fill(typed=shortened(typed)), "bad_age")
    if oldest < ADULT_AT:
        return Age.MINOR
    return Age.ADULT if youngest >= ADULT_AT else Age.EITHER


@cache
def _age_words() -> dict[Age, set[str]]:
    return {age: set(map(_bare, spellings(words))) for age, words in _WORDS.items()}


@cache
def _years() -> str:
    return rf"(?<=[0-9½])\s*{_either(spellings(_YEARS))}\b\.?"


@cache
def _shapes() -> dict[str, Text]:
    kinds = _BETWEEN, _BELOW, _UP_TO, _FROM
    shapes = {word.lower().replace(" ", ""): kind for kind in kinds for word in spellings(kind)}
    return {_bare(shape): kind for shape, kind in shapes.items()} | shapes


def _bare(typed: str) -> str:
    """In lower case, with no accents. Unlike `fold`, it does not turn "1²" into 12."""
    split = unicodedata.normalize("NFD", " ".join(typed.lower().split()))
    return "".join(char for char in split if not unicodedata.combining(char))
