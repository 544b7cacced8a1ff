"""A box's provenance, and the form in which an organiser types their own box."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from games.languages import ENGLISH, LANGUAGES
from games.match.fields import check_boolean, check_list, check_object, check_text
from games.text import Text

# Keys and list indexes from the top of a box, such as ("squares", 3, "price").
BoxPath = tuple[str | int, ...]
MAX_CAVEAT = 1000
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})?")


def dotted(path: Iterable[str | int]) -> str:
    return ".".join(map(str, path))


class Provenance(NamedTuple):
    """A box's optional top-level "provenance", which a game's `read_box` accepts and ignores.

    In JSON: {"practice": true, "checked": false, "caveat": {"en": "…"},
    "stand_ins": ["squares.3.price", "bosses"]}.
    """

    # Holds invented values, so it cannot fill in a ranked sheet until it is checked.
    practice: bool = False
    # An organiser has compared it with a real set.
    checked: bool = False
    caveat: Text | None = None
    # Dotted paths of the invented values. A path covers all that is under it.
    stand_ins: frozenset[str] = frozenset()

    @classmethod
    def of(cls, box: Mapping[str, Any]) -> "Provenance":
        given = box.get("provenance", {})
        caveat = Text.stored(given["caveat"]) if given.get("caveat") else None
        stand_ins = frozenset(given.get("stand_ins", ()))
        return cls(given.get("practice", False), given.get("checked", False), caveat, stand_ins)

    @property
    def ranked(self) -> bool:
        return self.checked or not self.practice

    def invented(self, *path: str | int) -> bool:
        prefixes = (dotted(path[:end]) for end in range(1, len(path) + 1))
        return not self.checked and not self.stand_ins.isdisjoint(prefixes)


def read_provenance(box: Mapping[str, Any]) -> Provenance:
    """As `Provenance.of`, for a box that is not yet trusted."""
    field = "box.provenance"
    given = check_object(box.get("provenance", {}), field, Provenance._fields)
    for key in ("practice", "checked"):
        check_boolean(given.get(key, False), f"{field}.{key}")
    if given.get("caveat") is not None:
        caveat = check_object(given["caveat"], f"{field}.caveat")
        # A box may come from a site that has other languages than this one.
        for language in (ENGLISH, *caveat):
            if not _LANGUAGE_CODE.fullmatch(str(language)):
                check_object(caveat, f"{field}.caveat", LANGUAGES)
            check_text(caveat.get(language), f"{field}.caveat.{language}", MAX_CAVEAT)
    for path in check_list(given.get("stand_ins", []), f"{field}.stand_ins", 0, 2000):
        check_text(path, f"{field}.stand_ins", 100)
    return Provenance.of(box)


class PriceList(NamedTuple):
    """What each thing that a player can hold adds to their count."""

    headings: tuple[Text, ...]
    # A name, then a figure for each heading, or None where it has none.
    rows: list[tuple[Text, tuple[int | None, ...]]]


class BoxField(NamedTuple):
    """One value that an organiser can type: a name, a whole number, or one of `options`."""

    path: BoxPath
    label: Text
    options: Mapping[Any, Text] | None = None
    # May be left empty, which stores null.
    optional: bool = False
    # Text rather than a number.
    is_text: bool = False


class BoxRow(NamedTuple):
    label: Text
    fields: list[BoxField]


class BoxSection(NamedTuple):
    """Rows of like things, such as the squares in order or the deeds."""

    title: Text
    rows: list[BoxRow]
