"""One form a stage."""

import re
from itertools import permutations
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.sheets import SheetRules
from scoring.measures import MEASURES, measures
from scoring.scores import PointsGrid
from tournament.formats.editing import CUT, Settings, as_edited, as_stored, new_stage
from tournament.models import Event
from tournament.rules.formats import StoredFormat
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.rules.stages import KINDS, stage_label
from tournament.rules.stages.base import kind_of
from tournament.rules.stages.settings import Choice, Measures, Number, Points, StageSetting
from tournament.words import say

# More would make a list of hundreds.
MOST_REORDERED = 4


def _whole(least: int, most: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(min_value=least, max_value=most, **options)


class PointsField(forms.CharField):
    """One line is points by place. Several are a grid, one line for each number of survivors."""

    widget = forms.Textarea({"rows": 4})

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        rows = value[-1:] if PointsGrid(tuple(map(tuple, value))).is_by_place else value
        return "\n".join(" ".join(map(str, row)) for row in rows)

    def clean(self, value: Any) -> list[list[int]]:
        lines = [
            re.split(r"[\s/,;]+", line.strip())
            for line in super().clean(value).splitlines()
            if line.strip()
        ]
        if not all(re.fullmatch("[0-9]{1,6}", word) for line in lines for word in line):
            raise forms.ValidationError(_("Points are whole numbers, separated by spaces."))
        rows = [list(map(int, line)) for line in lines]
        return [rows[0][: n + 1] for n in range(len(rows[0]))] if len(rows) == 1 else rows


class MeasuresField(forms.TypedChoiceField):
    """Offers the stage's own measures after the first, in every order."""

    def __init__(self, keys: list[str], sheet: SheetRules, **options: Any) -> None:
        first, *rest = keys
        orders = (
            [rest]
            if len(rest) > MOST_REORDERED
            else permutations(sorted(rest, key=[*MEASURES].index))
        )
        choices = [
            (",".join([first, *order]), " › ".join(say(m.label) for m in measures(order, sheet)))
            for order in orders
        ]
        super().__init__(choices=choices, coerce=lambda order: order.split(","), **options)

    def prepare_value(self, value: Any) -> Any:
        return ",".join(value) if isinstance(value, list) else value


class StageForm(forms.Form):
    """Made from the settings that the stage's kind describes."""

    def __init__(self, data: Any, sheet: SheetRules, key: str, now: Settings | None) -> None:
        kind = KINDS[kind_of(key)]
        self.key, self.label, self.summary = key, stage_label(key), kind.summary
        self.included = key in data.getlist("stages") if data is not None else now is not None
        bound, initial = data if self.included else None, now or new_stage(key)
        super().__init__(bound, prefix=key, initial=initial, use_required_attribute=False)
        for setting in kind.settings:
            self.fields[setting.key] = _field(setting, initial.get(setting.key), sheet)
            if isinstance(setting, Points):
                self.fields[CUT.key] = _field(CUT, None, sheet)
        if not kind.eliminates:
            self.fields.setdefault(CUT.key, _field(CUT, None, sheet))
        if not sheet.outright:
            self.fields.pop("outright", None)
        if "points" in self.fields and not sheet.bankruptcies:
            self.fields["empty_seats_survive"].widget = forms.HiddenInput()
            self.fields["points"].help_text = _("One line: points by place.")


def _field(setting: StageSetting, value: Any, sheet: SheetRules) -> forms.Field:
    words: dict[str, Any] = {
        "label": say(setting.label),
        "help_text": say(setting.hint) if setting.hint else "",
    }
    match setting:
        case Number(least=least, most=most, default=default):
            return _whole(least, most, required=default is not None, **words)
        case Choice(options=options):
            return forms.ChoiceField(choices=[(k, say(v)) for k, v in options.items()], **words)
        case Points():
            return PointsField(max_length=400, **words)
        case Measures():
            return MeasuresField(value, sheet, **words)
    return forms.BooleanField(required=False, **words)


class TurnoutForm(forms.Form):
    turnout = _whole(2, MAX_PLAYERS, label=_("If this many come"))


def stage_forms(data: Any, event: Event) -> list[StageForm]:
    """One for each stage, and one that is switched off for each kind that the format lacks."""
    now = as_edited({key: stage.settings for key, stage in event.stage_by_key.items()})
    keys, order = list(now), list(KINDS)
    for kind in (kind for kind in KINDS if kind not in map(kind_of, now)):
        later = (i for i, key in enumerate(keys) if order.index(kind_of(key)) > order.index(kind))
        keys.insert(next(later, len(keys)), kind)
    return [StageForm(data, event.title.sheet, key, now.get(key)) for key in keys]


def chosen_format(stages: list[StageForm]) -> StoredFormat:
    return as_stored({form.key: form.cleaned_data for form in stages if form.included})
