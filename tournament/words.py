"""The rules' sentences and players' names, in the reader's language."""

from collections.abc import Sequence
from datetime import date
from typing import Protocol

from django.utils.dateformat import format as format_date
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from games.text import Text
from scoring.exact import DECIMALS_SHOWN, Exact, rounded
from scoring.measures import LOT, POINTS, Measure
from tournament.rules.values import Standing
from tournament.rules.wording import points_text

# A page that lists more names than this is slow to make, and nobody reads through it.
NAMES_SHOWN = 50
NAMES_IN_BRIEF = 8


class Named(Protocol):
    name: str
    number: int


_DAY_FORMATS = {
    pattern.en: pattern
    for pattern in (
        Text("j", context="Django date format"),
        Text("D j", context="Django date format"),
        Text("j F", context="Django date format"),
        Text("j F Y", context="Django date format"),
        Text("l j F", context="Django date format"),
        Text("l j F Y", context="Django date format"),
    )
}


def dated(moment: date | None, pattern: str) -> str:
    """Django's `date` filter, with the day as the language writes it. A time follows a comma."""
    day, comma, time = pattern.partition(",")
    return format_date(moment, say(_DAY_FORMATS[day]) + comma + time) if moment else ""


def say(text: Text) -> str:
    return text.say(get_language())


def name_of(player: Named) -> str:
    return player.name or _("Player %(number)s") % {"number": player.number}


def and_more(count: int) -> str:
    """What follows a list that was cut short."""
    words = ngettext("and %(count)s other", "and %(count)s others", count)
    return " " + words % {"count": amount(count)} if count > 0 else ""


def listed(items: Sequence[object], most: int = NAMES_SHOWN) -> str:
    return ", ".join(map(str, items[:most])) + and_more(len(items) - most)


def amount(value: Exact, decimals: int = DECIMALS_SHOWN) -> str:
    return say(Text.number(rounded(value, decimals)))


def points(value: Exact) -> str:
    return str(value) if isinstance(value, int) else say(points_text(value))


def signed(value: Exact) -> str:
    return "+" * (value >= 0) + points(value)


def as_typed(value: Exact) -> str:
    """For a box of a form: with no thousands separator."""
    return str(rounded(value)).replace(".", say(Text(".", context="decimal mark")))


def measured(standing: Standing, measure: Measure) -> str:
    """With enough decimals to show why they stand where they do."""
    value = standing.value(measure)
    if type(value) is int and (measure in (POINTS, LOT) or -1000 < value < 1000):
        return str(value)
    return amount(value, standing.decimals(measure))
