"""Reads a list of players."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple

from games.text import Refusal, Text
from scoring.amounts import read_amount
from tournament.rules.groupings import clean_categories
from tournament.rules.lots import LOTS
from tournament.rules.names import clean_name, fold, name_in_public, tidy
from tournament.spreadsheets import ages
from tournament.spreadsheets.ages import Age
from tournament.spreadsheets.columns import IGNORE
from tournament.spreadsheets.faults import Report, shortened
from tournament.spreadsheets.player_columns import NAMES, TOO_MANY
from tournament.spreadsheets.player_names import Name, read_name
from tournament.spreadsheets.reading import REQUIRED, TOO_LONG, FileRow, Spreadsheet
from tournament.spreadsheets.spellings import any_of
from tournament.spreadsheets.values import read_number, read_yes

TWICE = Text("{value} is on row {row} too.")
BAD_LOT = Text("Must be from 0 to {most}.")
GARBLED = Text("Some accents look garbled. Check the names on rows: {items}.")
NAMES_DIFFER = Text(
    "The whole name was kept where the first and last names differ from it. Rows: {items}."
)
A_PHONE = Text(
    "“{typed}” looks like a phone number, and a player’s number is public. To read this column "
    "otherwise, {remedy}"
)
LONG_NUMBERS = Text(
    "Players’ numbers are public, and copied onto every sheet. If these long ones are ticket or "
    "licence numbers, ignore the column. Rows: {items}."
)
MINORS_UNREAD = Text(
    "“{heading}” is not read, so nobody is marked as a minor. If it tells who is one, {remedy}"
)
BAD_AGE = Text("{reason} If this column does not tell who is a minor, {remedy}")
MAYBE_MINORS = Text(
    "Counted as minors, since the file leaves it open whether they are 18. Rows: {items}."
)
NO_AGE = Text("No age or date of birth, so counted as adults. Rows: {items}.")
LEFT_OUT = Text("Tickets left out: {items}.")
TICKET = Text("{name} (row {row}: {status})")
NAMELESS = Text("row {row} (no name)")

_AGE_KEYS = ("minor", "adult", "birth_date", "birth_year", "age")
_ABOUT_MINORS = re.compile(any_of(Text("minor|minors|18|age|ages", context="in files")))
_PARTLY = any_of(Text("partial*", context="in files"))
_ORDER = any_of(Text("order|ticket", context="in files"))
_GONE = any_of(
    Text(
        "canceled|cancelled|refunded|not attending|expired|deleted|transferred|"
        "declined|rejected|abandoned|waitlist*|wait list*|waitinglist*|waiting list*",
        context="in files",
    )
)
# In a folded status. Any other, such as "pending", is somebody who may still come.
_NOT_COMING = re.compile(f"(?!.*{_PARTLY})(?:{_ORDER} )?{_GONE}")
_LONG_NUMBER = 100_000
_GARBLED = re.compile(r"\ufffd|[ÃÂÅĂ][\x80-\xbf‰“€‡ˆ‚]|\w\?\w|[¡-§¬¯±-³µ¶¹¼-¿†‡•ƒ‚„ˆ˜]")


@dataclass(slots=True)
class PlayerRow:
    row: int
    number: int | None
    name: str = ""
    first_name: str = ""
    alias: str = ""
    email: str = ""
    phone: str = ""
    group: str = ""
    team: str = ""
    categories: str = ""
    member: str = ""
    pair_names: str = ""
    is_reserve: bool = False
    minor: bool = False
    unnamed: bool = False
    withdrawn: bool = False
    excluded: bool = False
    anonymised: bool = False
    lot: int | None = None

    @property
    def public_name(self) -> str:
        return name_in_public(self)


class PlayerFile(NamedTuple):
    """The valid rows. `report` holds the faults of the others."""

    rows: list[PlayerRow]
    # The names on the tickets that were left out.
    not_coming: list[str]
    headings: dict[str, str]
    remedy: Text
    report: Report


# The rows that each note is about.
_Remarks = dict[Text, list[int]]


def read_players(spreadsheet: Spreadsheet, day: date, limit: int) -> PlayerFile:
    """Ages are as on `day`."""
    coming, left_out, not_coming = [], [], []
    for row in spreadsheet.rows():
        if status := _cancellation(row):
            name = _name_on_ticket(row)
            left_out.append(TICKET.fill(name=name, row=row.number, status=status))
            not_coming.append(name)
        elif row.has("ticket_status") and not _names_somebody(row):
            # Such as a T-shirt bought with a ticket.
            left_out.append(NAMELESS.fill(row=row.number))
        else:
            coming.append(row)
        if len(coming) > limit:
            raise Refusal(TOO_MANY, "too_many_players")
    rows = []
    seen: dict[tuple[str, int], int] = {}
    remarks: _Remarks = defaultdict(list)
    for row in coming:
        player = _player(row, day, remarks)
        for key, value in (("number", player.number), ("tie_break_lot", player.lot)):
            if value is not None and seen.setdefault((key, value), row.number) != row.number:
                row.fault(key, TWICE.fill(value=value, row=seen[key, value]))
        if row.valid:
            rows.append(player)
    _hide_missing_ages(rows, remarks)
    report, remedy = spreadsheet.report, spreadsheet.choices.remedy
    report.note(LEFT_OUT, left_out)
    for wording, numbers in remarks.items():
        report.note(wording, numbers)
    if spreadsheet.headings.keys().isdisjoint(_AGE_KEYS):
        for heading, read_as, chosen in spreadsheet.columns:
            if read_as is IGNORE and not chosen and _ABOUT_MINORS.search(fold(heading)):
                report.notes.append(MINORS_UNREAD.fill(heading=shortened(heading), remedy=remedy))
    return PlayerFile(rows, not_coming, spreadsheet.headings, remedy, report)


def _hide_missing_ages(rows: list[PlayerRow], remarks: _Remarks) -> None:
    """An empty age means an adult only in a list where children alone gave theirs."""
    missing = set(remarks.get(NO_AGE, ()))
    given = [player.minor for player in rows if player.row not in missing]
    if missing and not all(given):
        for player in rows:
            player.minor |= player.row in missing
        remarks[MAYBE_MINORS] = sorted([*remarks[MAYBE_MINORS], *remarks.pop(NO_AGE)])


def _cancellation(row: FileRow) -> str:
    """The status that says that they are not coming, if any does."""
    for index, status in row.try_each("ticket_status", str).items():
        if isinstance(status, Refusal):
            row.fault_at(index, status.reason)
        elif _NOT_COMING.match(fold(status)):
            return shortened(status)
    return ""


def _names_somebody(row: FileRow) -> bool:
    return any(map(row.has, (*NAMES, "public_name", "anonymised")))


def _name_on_ticket(row: FileRow) -> str:
    """Discards any fault found in reading it, since the row is not imported."""
    faults = row.spreadsheet.report.faults
    before = len(faults)
    name = read_name(row).whole or _detail(row, "public_name")
    del faults[before:]
    return name or "?"


def _player(row: FileRow, day: date, remarks: _Remarks) -> PlayerRow:
    player = PlayerRow(
        row.number,
        row.read("number", partial(_number, remedy=row.spreadsheet.choices.remedy)),
        minor=_is_minor(row, day, remarks),
        unnamed=bool(row.read("unnamed", read_yes)),
        withdrawn=bool(row.read("withdrawn", read_yes)),
        excluded=bool(row.read("excluded", read_yes)),
        anonymised=bool(row.read("anonymised", read_yes)),
        lot=row.read("tie_break_lot", _lot),
    )
    if (player.number or 0) >= _LONG_NUMBER:
        remarks[LONG_NUMBERS].append(row.number)
    if player.anonymised:
        if not row.has("number"):
            # Nothing else would tell them apart at the next import.
            row.fault("number", REQUIRED)
        return player
    player.alias, player.email, player.phone, player.group = (
        _detail(row, key) for key in ("public_name", "email", "phone", "group")
    )
    player.team, player.member, player.pair_names = (
        _detail(row, key) for key in ("team", "member", "pair_names")
    )
    player.is_reserve, player.categories = bool(row.read("reserve", read_yes)), _categories(row)
    player.name, player.first_name, consistent = _name(row, player.alias)
    if _GARBLED.search(player.name):
        remarks[GARBLED].append(row.number)
    if not consistent:
        remarks[NAMES_DIFFER].append(row.number)
    return player


def _name(row: FileRow, nickname: str) -> Name:
    faults = len(row.spreadsheet.report.faults)
    name = read_name(row)
    if len(row.spreadsheet.report.faults) > faults:
        return Name()
    try:
        return name._replace(whole=clean_name(name.whole or nickname))
    except Refusal as refusal:
        keys = ("full_name", "name", "last_name", "public_name")
        row.fault(next(key for key in keys if key in row.spreadsheet.headings), refusal.reason)
        return Name()


def _is_minor(row: FileRow, day: date, remarks: _Remarks) -> bool:
    """True if any column says so. If none does, an unreadable age is a fault."""
    columns = row.spreadsheet.headings.keys() & _AGE_KEYS
    if not columns:
        return False
    readers: dict[str, Callable[[str], Age]] = {
        "minor": lambda typed: Age.MINOR if read_yes(typed) else Age.ADULT,
        "adult": lambda typed: Age.ADULT if read_yes(typed) else Age.MINOR,
        "birth_date": partial(ages.by_birth, day=day),
        "birth_year": partial(ages.by_birth, day=day),
        "age": ages.by_age,
    }
    said = {i: age for key in columns for i, age in row.try_each(key, readers[key]).items()}
    if Age.MINOR in said.values():
        return True
    adult = Age.ADULT in said.values()
    for index, age in sorted(said.items()):
        if isinstance(age, Refusal) and not (adult and isinstance(age, ages.TwoWays)):
            row.fault_at(
                index, BAD_AGE.fill(reason=age.reason, remedy=row.spreadsheet.choices.remedy)
            )
    # Under "Adult", an empty cell may be a box that a child did not tick.
    if not adult and (said or "adult" in columns):
        remarks[MAYBE_MINORS].append(row.number)
        return True
    if not said and "minor" not in columns:
        remarks[NO_AGE].append(row.number)
    return False


def _number(typed: str, remedy: Text) -> int:
    if re.fullmatch(r"0[1-9]\d{8}|(\+|00)[\d .-]{8,}|0\d([ .-]\d\d){4}|[1-9]\d{10,11}", typed):
        raise Refusal(A_PHONE.fill(typed=shortened(typed), remedy=remedy), "number_is_phone")
    return read_number(typed)


def _detail(row: FileRow, key: str) -> str:
    limit = row.spreadsheet.layout.by_key[key].limit

    def checked(typed: str) -> str:
        if len(text := tidy(typed)) > limit:
            raise Refusal(TOO_LONG.fill(limit=limit, length=len(text)), "cell_too_long")
        return text

    return row.read(key, checked) or ""


def _categories(row: FileRow) -> str:
    """From all such columns."""
    stored = ""
    for index in row.try_each("category", str):
        try:
            stored = clean_categories(f"{stored};{row.text('category', index)}")
        except Refusal as refusal:
            row.fault_at(index, refusal.reason)
    return stored


def _lot(typed: str) -> int | None:
    if (lot := read_amount(typed)) is not None and lot >= LOTS:
        raise Refusal(BAD_LOT.fill(most=LOTS - 1), "bad_lot")
    return lot
