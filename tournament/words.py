"""The rules' sentences and players' names, in the reader's language."""

from collections.abc import Sequence
from typing import Protocol

from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from games.text import Text
from scoring.exact import Exact, rounded
from tournament.rules.wording import points_text

# A page that lists more names than this is slow to make, and nobody reads through it.
NAMES_SHOWN = 50
NAMES_IN_BRIEF = 8


class Named(Protocol):
    name: str
    number: int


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


def amount(value: Exact) -> str:
    return say(Text.number(rounded(value)))


def points(value: Exact) -> str:
    return str(value) if isinstance(value, int) else say(points_text(value))
