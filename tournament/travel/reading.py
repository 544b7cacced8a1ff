"""Reads an event file row by row, and checks each value. It writes nothing."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from django.db import models

from games.match.json_files import MEGABYTE, open_file
from games.text import Refusal, Text
from scoring.states import SheetState
from tournament.printing.services import MAX_FONT_BYTES
from tournament.travel import layout
from tournament.travel.layout import KIND, LABEL, MAX_LINE, MAX_UNPACKED, PART_OF, PARTS, Part

Row = dict[str, Any]

DAMAGED = Text("This event file is damaged ({where}). Export it again.")
TOO_LARGE = Text("An event file is limited to {packed} MB, and to {unpacked} MB unpacked.")
NOT_A_ZIP = Text("This is not a Fourtop event file, or it was cut short.")
# PostgreSQL stores no null character, and UTF-8 has no lone surrogate.
_UNSTORABLE = re.compile(r"(?<!\\)(?:\\\\)*\\u(0000|d[89a-f])", re.IGNORECASE)
_LARGEST = {"PositiveSmallIntegerField": 2**15 - 1, "PositiveIntegerField": 2**31 - 1}
_FAILURES = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RuntimeError)


@contextmanager
def naming_damage(where: Callable[[], str]) -> Iterator[None]:
    try:
        yield
    except (*_FAILURES, zipfile.BadZipFile, zlib.error, EOFError, OSError) as error:
        raise Refusal(DAMAGED.fill(where=where()), "damaged_file") from error


class Overview(NamedTuple):
    name: str
    players: int
    confirmed: int
    log_times: set[datetime]


class EventFile:
    def __init__(self, data: bytes) -> None:
        sizes = {"packed": KIND.max_bytes // MEGABYTE, "unpacked": MAX_UNPACKED // MEGABYTE}
        too_large = Refusal(TOO_LARGE.fill(**sizes), "file_too_large")
        if len(data) > KIND.max_bytes:
            raise too_large
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
            self._zip.getinfo(LABEL)
        except (*_FAILURES, zipfile.BadZipFile) as error:
            raise Refusal(NOT_A_ZIP, "wrong_kind_of_file") from error
        if sum(member.file_size for member in self._zip.infolist()) > MAX_UNPACKED:
            raise too_large
        with naming_damage(lambda: LABEL):
            label = open_file(self._member(LABEL, MEGABYTE), KIND)
            self.uuid, self.slug = UUID(label["uuid"]), _of_type(str, label["slug"])
            self.made_at = _moment(label["made_at"])
            self.has_contacts = _of_type(bool, label["has_contacts"])

    def _member(self, name: str, most: int) -> bytes:
        if self._zip.getinfo(name).file_size > most:
            raise ValueError("Too large.")
        return self._zip.read(name)

    def rows(self, part: Part) -> Iterator[Row]:
        """A reference is still a position. A field that is missing takes its default."""
        readers, number = {field.name: self._reader(field) for field in part.fields}, 1
        with naming_damage(lambda: f"{part.file}:{number}"), self._zip.open(part.file) as file:
            lines = io.BufferedReader(file)  # type: ignore[type-var]
            while line := lines.readline(MAX_LINE).decode():
                if number > part.most or ("\\u" in line and _UNSTORABLE.search(line)):
                    raise ValueError("Past a limit.")
                row = json.loads(line, parse_constant=int)
                yield {name: readers[name](value) for name, value in row.items()}
                number += 1

    def _reader(self, field: "models.Field[Any, Any]") -> Callable[[Any], Any]:
        read = self._required_reader(field)
        return (lambda value: None if value is None else read(value)) if field.null else read

    def _required_reader(self, field: "models.Field[Any, Any]") -> Callable[[Any], Any]:
        match field:
            case models.JSONField():
                kind = type(field.get_default()) if field.has_default() else None
                return lambda value: _of_type(kind or type(value), value)
            case models.BinaryField():
                return lambda name: self._member(name, MAX_FONT_BYTES)
            case models.DateTimeField():
                return _moment
            case models.DateField():
                return date.fromisoformat
            case models.BooleanField():
                return lambda value: _of_type(bool, value)
            case models.CharField() | models.TextField():
                return lambda text: _within(text, len(_of_type(str, text)), field.max_length)
        most = _LARGEST.get(field.get_internal_type()) or PART_OF[field.related_model].most  # type: ignore[index]
        return lambda number: _within(number, _of_type(int, number), most)

    @cached_property
    def overview(self) -> Overview:
        """It reads every row, so most damage is found here, before any lock is taken."""
        names, players, times, states = [], 0, set(), {}
        for part in PARTS:
            for row in self.rows(part):
                if part is layout.EVENT:
                    names.append(row.get("name", ""))
                elif part is layout.PLAYERS:
                    players += not row.get("merged_into")
                elif part is layout.VERSIONS:
                    states[row.get("sheet")] = row.get("state")
                elif part is layout.LOG:
                    times.add(row.get("at"))
        if not names:
            raise Refusal(DAMAGED.fill(where=layout.EVENT.file), "damaged_file")
        confirmed = list(states.values()).count(SheetState.CONFIRMED)
        return Overview(names[0], players, confirmed, set(filter(None, times)))


def _of_type(kind: type, value: Any) -> Any:
    if type(value) is not kind:
        raise TypeError("Of another type.")
    return value


def _within(value: Any, size: int, most: int | None) -> Any:
    if not 0 <= size <= (most or size):
        raise ValueError("Out of range.")
    return value


def _moment(text: str) -> datetime:
    moment = datetime.fromisoformat(text)
    if not (moment.tzinfo and 1900 < moment.year < 3000):
        raise ValueError("Not a moment.")
    return moment
