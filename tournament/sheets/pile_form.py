"""The grid for typing a pile of paper: a column a player, and the same rows as the paper."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _

from games.sheets import SheetRules
from games.text import Text
from scoring.results import BadSheet, SeatResult, Status
from tournament.rules.names import clean_name, whole_name
from tournament.sheets.figure_fields import count_keys, read_figures, seat_fields
from tournament.sheets.paper import Newcomer, PaperSeat, PaperSheet
from tournament.state import EventState
from tournament.web.forms import AmountField, LineField, ReasonField, validated
from tournament.web.picker import find_player
from tournament.words import as_typed, say

STATUS_KEYS = {
    Status.BANKRUPT: Text("b", context="key for bankrupt"),
    Status.LEFT: Text("l", context="key for left"),
    Status.EXCLUDED: Text("e", context="key for excluded"),
    Status.ABSENT: Text("a", context="key for absent"),
}
ADULT_KEY, MINOR_KEY = Text("a", context="key for adult"), Text("m", context="key for minor")
STAND_IN, NEWCOMER = "*", "+"


class GridRow(NamedTuple):
    key: str
    label: str
    # "subtotal", "figure", "tick", "tie" or "penalty".
    kind: str
    # And never negative, so a keypad of digits will do.
    is_whole: bool = True


def status_keys(rules: SheetRules) -> dict[str, Status]:
    possible = (s for s in STATUS_KEYS if rules.bankruptcies or s is not Status.BANKRUPT)
    return {say(STATUS_KEYS[status]): status for status in possible}


def grid_rows(rules: SheetRules) -> Iterator[GridRow]:
    for figure in sorted(rules.figures, key=lambda figure: figure.tie_break):
        if figure is rules.counted:
            lines = zip(count_keys(rules), rules.count_lines, strict=True)
            yield from (GridRow(key, say(line), "subtotal") for key, line in lines)
        kind = "tie" if figure.tie_break else "tick" if figure.tick else "figure"
        yield GridRow(
            figure.key, say(figure.label), kind, figure.least >= 0 and figure.step.denominator == 1
        )
    yield GridRow("roll", _("Dice roll"), "tie")
    yield GridRow("penalty", _("Penalty"), "penalty", is_whole=False)


def cells_of(number: int, stand_in: bool, result: SeatResult) -> dict[str, str]:
    """One column's cells, by key."""
    key = STATUS_KEYS.get(result.status)
    cells = {
        "player": f"{number}{STAND_IN * stand_in}",
        "status": f"{say(key)}{result.out_order or ''}" if key else "",
        "roll": result.roll,
        "penalty": as_typed(result.penalty) if result.penalty else None,
        **{key: as_typed(value) for key, value in result.figures.items()},
    }
    return {name: str(value) for name, value in cells.items() if value is not None}


def columns_of(state: EventState) -> list[str]:
    """The prefix of each column's fields."""
    return [f"s{n}-" for n in range(1, state.format.largest_table + 1)]


class PileForm(forms.Form):
    sheet = AmountField(required=False)
    based_on = forms.IntegerField(min_value=0, required=False)
    lineup = forms.RegexField(r"^(\d{1,10} ?)*\Z", max_length=100, required=False)
    reason = ReasonField(required=False)

    def __init__(self, data: Any, state: EventState, rules: SheetRules) -> None:
        super().__init__(data)
        self.state, self.rules = state, rules
        # A column with no player is an empty chair, unless something else is typed in it.
        self.prefixes = [
            prefix
            for prefix in columns_of(state)
            if any(name.startswith(prefix) and typed.strip() for name, typed in data.items())
        ]
        # All three are by prefix.
        self.players: dict[str, int | Newcomer] = {}
        self.echoes: dict[str, str] = {}
        self.newcomers: list[str] = []
        for prefix in self.prefixes:
            lines = {
                key: LineField(max_length=140, required=False)
                for key in ("player", "age", "status")
            }
            for key, field in (lines | seat_fields(rules, SeatResult(Status.SURVIVOR))).items():
                if isinstance(field, forms.BooleanField):
                    field = _TypedTick(required=False)
                self.fields[prefix + key] = field

    def clean(self) -> None:
        statuses, data = {}, self.cleaned_data
        for prefix in self.prefixes:
            try:
                self._read_player(prefix)
            except forms.ValidationError as error:
                self.add_error(prefix + "player", error)
            statuses[prefix] = self._read_status(prefix)
        self.results = [
            SeatResult(
                status, figures, order, data.get(prefix + "roll"), data.get(prefix + "penalty") or 0
            )
            for (prefix, (status, order)), figures in zip(
                statuses.items(), read_figures(self, self.rules, self.prefixes), strict=True
            )
        ]

    def _read_player(self, prefix: str) -> None:
        if not (typed := self.cleaned_data.get(prefix + "player", "").rstrip(STAND_IN + " ")):
            raise forms.ValidationError(_("Type this player’s number or name."))
        is_name = any(char.isalpha() for char in typed)
        if not is_name or (not typed.startswith(NEWCOMER) and self.state.search(typed)):
            player = find_player(self.state, typed)
            self.players[prefix], self.echoes[prefix] = player.number, str(player)
            return
        # Only a comma tells which word is a minor's first name, which is all that the public sees.
        family, comma, first = (part.strip() for part in typed.lstrip(NEWCOMER).partition(","))
        name = validated(clean_name, whole_name(first, family) if comma else family)
        self.newcomers.append(prefix)
        self.echoes[prefix] = _("New: %(name)s") % {"name": name}
        keys = {"adult": say(ADULT_KEY), "minor": say(MINOR_KEY)}
        age = self.cleaned_data.get(prefix + "age", "").casefold()
        if age in keys.values():
            self.players[prefix] = Newcomer(name, first, age == keys["minor"])
        else:
            message = _("To register them, type %(adult)s for an adult or %(minor)s for a minor.")
            self.add_error(prefix + "age", message % {k: key.upper() for k, key in keys.items()})

    def _read_status(self, prefix: str) -> tuple[Status, int | None]:
        typed, keys = (
            self.cleaned_data.get(prefix + "status", "").casefold(),
            status_keys(self.rules),
        )
        match = re.fullmatch(r"(\w) ?([0-9]?)", typed)
        if match and match[1] in keys:
            return keys[match[1]], int(match[2]) if match[2] else None
        if typed:
            known = ", ".join(
                f"{key.upper()} ({say(status.label)})" for key, status in keys.items()
            )
            self.add_error(prefix + "status", _("Type %(keys)s, or nothing.") % {"keys": known})
        return Status.SURVIVOR, None

    def paper(self) -> PaperSheet:
        data = self.cleaned_data
        seats = [
            PaperSeat(self.players[prefix], data[prefix + "player"].endswith(STAND_IN), result)
            for prefix, result in zip(self.prefixes, self.results, strict=True)
        ]
        lineup = [int(number) for number in data["lineup"].split()]
        return PaperSheet(
            data["sheet"] or None, seats, data["based_on"] or 0, lineup, data["reason"]
        )

    def show(self, refusal: BadSheet) -> None:
        for seat, key, reason in refusal.faults:
            name = "status" if key == "out_order" else key
            self.add_error(None if seat is None else self.prefixes[seat] + name, say(reason))


class _TypedTick(forms.CharField):
    def clean(self, value: Any) -> int | None:
        typed = super().clean(value).casefold()
        if typed not in ("", "0", "1", "x"):
            raise forms.ValidationError(_("Type 1 or X for yes, or leave it empty."))
        return 1 if typed in ("1", "x") else None
