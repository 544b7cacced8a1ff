"""Lays out the box editor. Consecutive rows with the same headings share one grid."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.html import format_html_join

from games.match import editing
from games.match.boxes import BoxField, BoxRow, dotted
from games.match.engine import Engine, Json
from tournament.boxes.drafts import as_typed, field_name
from tournament.words import say

# A wider row wraps. An amount field counts 1, and a drop-down list 3.
WIDEST = 13


@lru_cache(maxsize=256)
def _option_tags(options: tuple[tuple[str, str], ...], chosen: str) -> str:
    """A form has over a thousand options, which a template's loop is slow to write."""
    tags = ((key, " selected" * (key == chosen), label) for key, label in options)
    return format_html_join("", '<option value="{}"{}>{}</option>', tags)


@dataclass
class EditorCell:
    name: str
    label: str
    kind: str
    options: list[tuple[str, str]]
    # The text to show, and the saved text that the form sends back to detect conflicts.
    text: str
    was: str
    # The stand-in that is saved here, or "".
    stand_in: str
    fault: str = ""

    @property
    def is_stand_in(self) -> bool:
        return bool(self.stand_in) and self.text == self.stand_in

    @property
    def display(self) -> str:
        return self.display_of(self.text)

    @property
    def option_tags(self) -> str:
        return _option_tags(tuple(self.options), self.text)

    def display_of(self, text: str) -> str:
        return dict(self.options).get(text, text)


@dataclass
class EditorRow:
    label: str
    cells: list[EditorCell]
    ticked: bool

    @property
    def stand_ins(self) -> list[EditorCell]:
        return [cell for cell in self.cells if cell.is_stand_in]


@dataclass
class EditorGrid:
    rows: list[EditorRow]

    @property
    def columns(self) -> list[EditorCell]:
        return self.rows[0].cells

    @cached_property
    def has_stand_ins(self) -> bool:
        return any(row.stand_ins for row in self.rows)

    @cached_property
    def shape(self) -> str:
        """A CSS class: “flowing” spreads one column across the page, “wrapped” folds wide rows."""
        if len(self.columns) == 1 and len(self.rows) > 1:
            return "flowing"
        width = sum(3 if cell.options else 1 for cell in self.columns)
        return "wrapped" if width > WIDEST and len(self.rows) > 1 else ""


@dataclass
class EditorSection:
    anchor: str
    title: str
    grids: list[EditorGrid]
    # Whether a row may be left empty, as the squares of a shorter board are.
    spare_rows: bool
    faults: list[str] = field(default_factory=list)

    @property
    def rows(self) -> list[EditorRow]:
        return [row for grid in self.grids for row in grid.rows]

    @property
    def stand_in_count(self) -> int:
        return sum(len(row.stand_ins) for row in self.rows)


class EditorFault(NamedTuple):
    anchor: str
    where: str
    text: str


class EditorLayout:
    """`saved` and `typed` are text by field, laid over the box's values in that order."""

    def __init__(
        self,
        engine: Engine[Any],
        box: Json,
        saved: Mapping[str, str] | None = None,
        typed: Mapping[str, str] | None = None,
        same: Collection[str] = (),
    ) -> None:
        stand_ins = editing.stand_ins(box)
        self.stand_in_count = len(stand_ins)
        was = as_typed(engine, box) | dict(saved or {})
        texts = was | dict(typed or {})

        def cell(asked: BoxField) -> EditorCell:
            name, options = field_name(asked.path), asked.options
            choices = [(str(key), say(label)) for key, label in (options or {}).items()]
            if options and (asked.optional or texts[name] not in dict(choices)):
                choices.insert(0, ("", "—"))
            kind = "choice" if options else "words" if asked.is_text else "amount"
            stand_in = str(stand_ins.pop(asked.path, ""))
            return EditorCell(
                name, say(asked.label), kind, choices, texts[name], was[name], stand_in
            )

        def row(asked: BoxRow) -> EditorRow:
            cells = list(map(cell, asked.fields))
            return EditorRow(say(asked.label), cells, cells[0].name in same)

        self.sections = [
            EditorSection(
                f"part-{number}",
                say(part.title),
                [EditorGrid(list(rows)) for _, rows in groupby(map(row, part.rows), _headings)],
                any(asked.fields[0].optional for asked in part.rows),
            )
            for number, part in enumerate(engine.box_form(box), 1)
        ]
        self.rows = [row for section in self.sections for row in section.rows]
        self.cells = {cell.name: cell for row in self.rows for cell in row.cells}
        # The stand-ins that have no field in the form.
        self.only_in_file = {dotted(path): str(value) for path, value in stand_ins.items()}
        self.faults: list[EditorFault] = []

    def add_faults(self, faults: Mapping[str, str]) -> None:
        """Each goes beside its field, or else over the first section of its part of the box."""
        pending = dict(faults)
        for section in self.sections:
            for row in section.rows:
                for cell in row.cells:
                    for part in [name for name in pending if cell.name.startswith(f"{name}.")]:
                        section.faults.append(pending[part])
                        self.faults.append(
                            EditorFault(section.anchor, section.title, pending.pop(part))
                        )
                    if cell.name in pending:
                        cell.fault = pending.pop(cell.name)
                        where = " · ".join((section.title, row.label, cell.label))
                        self.faults.append(EditorFault(cell.name, where, cell.fault))
        self.faults += (EditorFault("", "", text) for text in pending.values())


def _headings(row: EditorRow) -> list[str]:
    return [cell.label for cell in row.cells]
