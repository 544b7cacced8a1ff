"""The forms of the format page: one for the sheet, one a figure and one a stage."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django import forms
from django.conf import settings as site
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.languages import ENGLISH, nearest
from games.sheets import SheetRules
from games.text import Text
from scoring.settings import MAX_WORDS, Name, Setting
from scoring.sheet_formats import FIGURE_SETTINGS, MAX_FIGURES
from tournament.formats.editing import GOING_ON, Settings, new_stage
from tournament.formats.fields import WrittenField, field_for
from tournament.rules.format_checks import MAX_STAGES
from tournament.rules.names import tidy
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.rules.stages import KINDS, stage_label
from tournament.rules.stages.base import kind_of
from tournament.web.forms import LineField

# The page shows one more switch each time that the last is turned on, up to this many a visit.
SPARES = 3


class SettingsForm(forms.Form):
    """Made from the settings that a part of a format describes."""

    def __init__(
        self, data: Any, prefix: str, described: Iterable[Setting], now: Settings, sheet: SheetRules
    ) -> None:
        super().__init__(data, prefix=prefix, use_required_attribute=False)
        # For each rare field, what it shows when it is left alone.
        self.usual: dict[str, Any] = {}
        self.names: dict[str, dict[str, str]] = {}
        for setting in described:
            field = self.fields[setting.key] = field_for(setting, sheet)
            value, usual = now.get(setting.key, setting.default), setting.default
            if isinstance(field, WrittenField):
                value, usual = field.written(value), field.written(usual)
            self.initial[setting.key] = value
            if setting.is_rare:
                self.usual[setting.key] = usual
            if isinstance(setting, Name):
                self._add_languages(setting.key, value)

    def _add_languages(self, key: str, stored: dict[str, str]) -> None:
        """The first box is for the reader's language. Another that is left empty follows it."""
        name, own = Text.stored(stored), nearest(get_language())
        self.initial[key], self.names[key] = name.say(own), {own: key}
        for code, language in (pair for pair in site.LANGUAGES if pair[0] != own):
            other, label = f"{key}_{code}", f"{self.fields[key].label} ({language})"
            self.fields[other] = LineField(label=label, max_length=MAX_WORDS, required=False)
            self.initial[other] = name.say(code) if name.say(code) != name.say(own) else ""
            self.names[key][code], self.usual[other] = other, self.initial[other]

    def chosen(self) -> Settings:
        data = dict(self.cleaned_data)
        for key, boxes in self.names.items():
            typed = {code: data.pop(box) or self.cleaned_data[key] for code, box in boxes.items()}
            known = Text.stored({ENGLISH: typed[ENGLISH]})
            data[key] = {c: n for c, n in typed.items() if c == ENGLISH or n != tidy(known.say(c))}
        return data

    def _is_folded(self, field: forms.BoundField) -> bool:
        is_usual = str(field.value() or "") == str(self.usual.get(field.name) or "")
        return field.name in self.usual and is_usual and not field.errors

    def shown(self) -> list[forms.BoundField]:
        return [field for field in self if not self._is_folded(field)]

    def folded(self) -> list[forms.BoundField]:
        return [field for field in self if self._is_folded(field)]


class FigureForm(SettingsForm):
    switch = "figures"

    def __init__(self, data: Any, number: int, now: Settings | None, sheet: SheetRules) -> None:
        self.key, self.label = f"figure{number}", Text("Figure {number}").fill(number=number)
        self.included = self.key in data.getlist(self.switch) if data is not None else bool(now)
        self.is_spare = number > 1
        bound, values = data if self.included else None, now or {"name": {ENGLISH: ""}}
        super().__init__(bound, self.key, FIGURE_SETTINGS, values, sheet)
        # Stored sheets know a figure by its key, so the key outlasts a new name.
        self.fields["known_as"] = forms.CharField(widget=forms.HiddenInput, required=False)
        self.initial["known_as"] = values.get("key", "")

    def chosen(self) -> Settings:
        data = super().chosen()
        data["key"] = data.pop("known_as")
        return data


class StageForm(SettingsForm):
    switch = "stages"

    def __init__(self, data: Any, key: str, now: Settings | None, sheet: SheetRules) -> None:
        kind = KINDS[kind_of(key)]
        self.key, self.label, self.summary = key, stage_label(key), kind.summary
        self.included = key in data.getlist(self.switch) if data is not None else now is not None
        self.is_spare, values = key != kind_of(key), now or _first_settings(key, sheet)
        self.can_move = not kind.eliminates
        unused = {"outright": not sheet.outright, "empty_seats_survive": not sheet.bankruptcies}
        unused["official_banker"] = not sheet.has_banker
        described = [*kind.settings, *(() if kind.eliminates else GOING_ON.values())]
        asked = (setting for setting in described if not unused.get(setting.key))
        super().__init__(data if self.included else None, key, asked, values, sheet)
        if "points" in self.fields and not sheet.bankruptcies:
            self.fields["points"].help_text = _(
                "Points by place, such as 4 2 1 0. It may be empty."
            )


def _first_settings(key: str, sheet: SheetRules) -> Settings:
    settings = new_stage(key)
    if "points" in settings and not sheet.bankruptcies:
        settings["points"] = [[4, 3, 2, 1][:places] for places in range(1, 5)]
    return settings


class TurnoutForm(forms.Form):
    def __init__(self, data: Any, expected: int) -> None:
        super().__init__(data)
        self.fields["turnout"] = forms.IntegerField(
            label=_("If this many come"), min_value=2, max_value=MAX_PLAYERS, initial=expected
        )


def figure_forms(data: Any, now: Sequence[Settings], sheet: SheetRules) -> list[FigureForm]:
    sent = data.getlist(FigureForm.switch) if data is not None else ()
    used = [len(now), *(n for n in range(MAX_FIGURES + 1) if f"figure{n}" in sent)]
    stored = dict(enumerate(now, 1))
    numbers = range(1, min(max(used) + SPARES, MAX_FIGURES) + 1)
    return [FigureForm(data, number, stored.get(number), sheet) for number in numbers]


def stage_forms(data: Any, now: dict[str, Settings], sheet: SheetRules) -> list[StageForm]:
    """One for each stage, and some that are switched off, for the stages that can be added."""
    sent = data.getlist(StageForm.switch) if data is not None else ()
    keys, order = list(now), list(KINDS)
    for key in (key for key in _offered([*now, *sent]) if key not in now):
        rank = order.index(kind_of(key))
        later = (at for at, other in enumerate(keys) if order.index(kind_of(other)) > rank)
        keys.insert(next(later, len(keys)), key)
    _put_in_order(keys, sent, data.get("earlier", "") if data is not None else "")
    return [StageForm(data, key, now.get(key), sheet) for key in keys]


def _put_in_order(keys: list[str], sent: Sequence[str], earlier: str) -> None:
    """Those switched on take the order in which they were sent, and one may move up by one."""
    chosen = [key for key in dict.fromkeys(sent) if key in keys]
    if earlier in chosen[1:]:
        chosen.insert(chosen.index(earlier) - 1, chosen.pop(chosen.index(earlier)))
    for at, key in zip(sorted(map(keys.index, chosen)), chosen, strict=True):
        keys[at] = key


def _offered(used: Sequence[str]) -> Iterator[str]:
    for name, kind in KINDS.items():
        yield name
        if not (kind.has_queue or kind.eliminates):
            found = (re.fullmatch(rf"{name}(?:-([0-9]{{1,2}}))?", key) for key in used)
            last = max((int(match[1] or 1) for match in found if match), default=0)
            yield from (f"{name}-{n}" for n in range(2, min(last + SPARES, MAX_STAGES) + 1))
