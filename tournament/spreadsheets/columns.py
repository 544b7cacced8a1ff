"""The columns that a kind of file may have, and how headings are matched to them."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from games.text import Refusal, Text
from tournament.rules.names import fold
from tournament.spreadsheets.cells import MAX_ROWS, TOO_MANY_ROWS, RowLimit
from tournament.spreadsheets.faults import shortened

MAX_HEADING = 200

NOT_A_CHOICE = Text("“{typed}” is not of the form HEADING=FIELD.")
_ANY_FILE = RowLimit(MAX_ROWS, TOO_MANY_ROWS)
_ON_PAGE = Text("choose below what each column holds.")
_BY_COMMAND = Text('use --column "HEADING=FIELD".')


class Column(NamedTuple):
    key: str
    label: Text
    # Headings besides the key and the label in each language, the likeliest first.
    headings: tuple[str, ...] = ()
    # Headings that count only if the file has no column for any key in `unless_found`.
    fallbacks: tuple[str, ...] = ()
    unless_found: tuple[str, ...] = ()
    # A regular expression, tried on the `fold` of a heading that no column lists.
    pattern: str = ""
    # A file may have several of these, such as a mobile and a home phone.
    several: bool = False
    is_amount: bool = False
    has_decimals: bool = False
    # In a file of one row a table: the seat that it is of, from 1.
    seat: int = 0
    # Takes a workbook's dates and decimal numbers.
    is_age: bool = False
    # In characters.
    limit: int = 200


IGNORE = Column("ignore", Text("Ignored"))


class Choices(NamedTuple):
    """The encoding and columns that the organiser chose, which override detection."""

    encoding: str = ""
    # Headings, each with the key or label of what it holds.
    columns: Mapping[str, str] = MappingProxyType({})
    # Made on the preview, rather than given to a command.
    on_page: bool = False

    @classmethod
    def parse(cls, encoding: str, columns: Iterable[str], *, on_page: bool = False) -> "Choices":
        """Each of `columns` is "HEADING=FIELD"."""
        said = {}
        for typed in columns:
            heading, _, field = typed.rpartition("=")
            if not heading.strip():
                raise Refusal(NOT_A_CHOICE.fill(typed=shortened(typed)), "bad_column_choice")
            said[heading] = field
        return cls(encoding, said, on_page)

    @property
    def remedy(self) -> Text:
        """The end of a sentence that tells how to say what a column holds."""
        return _ON_PAGE if self.on_page else _BY_COMMAND


NO_CHOICES = Choices()


def normalise_without_unit(words: str) -> str:
    """A heading or keyword without its case, accents, spaces, punctuation or (unit)."""
    return _without_unit(words[:MAX_HEADING])


# A status column repeats a few words on every row.
@lru_cache(maxsize=256)
def _without_unit(words: str) -> str:
    return normalise(re.sub(r"\s[(\[].*[)\]]\W*$|\((?:e|s|€|\$)\)", "", words))


def normalise(words: str) -> str:
    """Without case, accents, spaces or punctuation, unless it is all punctuation."""
    return re.sub(r"[ _]", "", fold(words[:MAX_HEADING])) or words[:MAX_HEADING].strip()


@dataclass(frozen=True)
class FileLayout:
    columns: Sequence[Column]
    # Whether these keys are enough to read the file.
    has_required: Callable[[Collection[str]], bool]
    needed: Text
    row_limit: RowLimit = _ANY_FILE
    # Headings to ignore, though they look like a known column's.
    lookalikes: tuple[str, ...] = ()
    # Headings that mark the worksheet to read, when several would do.
    decisive: tuple[str, ...] = ()
    # Columns that together mark another kind of file, and the refusal for it.
    other_kind: tuple[Sequence[Column], Text] | None = None

    @cached_property
    def by_key(self) -> dict[str, Column]:
        return {column.key: column for column in self.columns}

    @cached_property
    def _known(self) -> dict[str, tuple[int, str]]:
        """Each heading's rank and key."""
        known: dict[str, tuple[int, str]] = {}
        for column in (*self.columns, IGNORE._replace(headings=self.lookalikes)):
            for word in (*column.headings, column.key, *column.label.by_language().values()):
                known.setdefault(normalise_without_unit(word), (len(known), column.key))
        return known

    @cached_property
    def _fallbacks(self) -> dict[str, Column]:
        return {
            normalise_without_unit(word): column
            for column in self.columns
            for word in column.fallbacks
        }

    def key_named(self, typed: str) -> str | None:
        """The column that has this key or label."""
        for column in (*self.columns, IGNORE):
            if normalise(typed) in map(
                normalise, (column.key, *column.label.by_language().values())
            ):
                return column.key
        return None if typed.strip() else IGNORE.key

    def recognise(self, headings: Mapping[int, str], chosen: Mapping[int, str]) -> dict[int, str]:
        """Column index to key, the likeliest first. A chosen column overrides a guess."""
        ranked, unknown = [], {}
        for index, heading in headings.items():
            if found := self._known.get(normalise(heading)) or self._known.get(
                normalise_without_unit(heading)
            ):
                ranked.append((found, index))
            else:
                unknown[index] = heading
        keys = {index: key for (_, key), index in sorted(ranked) if index not in chosen}
        sure = {*keys.values(), *chosen.values()}
        for index, heading in unknown.items():
            fallback = self._fallbacks.get(normalise_without_unit(heading))
            if fallback and sure.isdisjoint(fallback.unless_found):
                keys[index] = fallback.key
            elif key := self._by_pattern(fold(heading)):
                keys[index] = key
        taken = {c.key for c in self.columns if c.key in chosen.values() and not c.several}
        kept = {i: key for i, key in keys.items() if i not in chosen and key not in taken}
        return {index: key for index, key in {**chosen, **kept}.items() if key != IGNORE.key}

    def _by_pattern(self, folded: str) -> str:
        return next((c.key for c in self.columns if c.pattern and re.search(c.pattern, folded)), "")
