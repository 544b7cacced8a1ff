"""One form a stage."""

import re
from itertools import permutations
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scoring.measures import TIE_BREAKS, metrics
from scoring.scores import PointsGrid
from tournament.formats.settings import NEW_STAGE, SETTING_NAMES
from tournament.models import Event
from tournament.rules.formats import Kind
from tournament.rules.seating.terms import MAX_PLAYERS
from tournament.words import say

MAX_ROUNDS = 20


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
        return [list(row) for row in PointsGrid.by_place(rows[0]).rows] if len(rows) == 1 else rows


class StageForm(forms.Form):
    table_size = _whole(2, 6)
    minutes = _whole(1, 1440)

    def __init__(self, data: Any, event: Event, kind: Kind) -> None:
        stage = event.stage_of.get(kind)
        self.kind = kind
        self.included = kind in data.getlist("stages") if data is not None else stage is not None
        initial = dict(stage.settings if stage else NEW_STAGE[kind])
        bound = data if self.included else None
        super().__init__(bound, prefix=kind, initial=initial, use_required_attribute=False)
        for name, field in self.fields.items():
            field.label = gettext(SETTING_NAMES[name])


class WalkInForm(StageForm):
    points = PointsField(
        max_length=400,
        help_text=_("One line for points by place, or one line for each number of survivors."),
    )
    outright = _whole(0, 999_999, required=False)
    empty_seats_survive = forms.BooleanField(
        help_text=_("So a short table pays no more than a full one."), required=False
    )
    best_of = _whole(
        1, 1000, help_text=_("3 counts each player’s best three. Empty counts all."), required=False
    )
    tie_breaks = forms.TypedChoiceField(coerce=lambda order: order.split(","))
    cut = _whole(2, MAX_PLAYERS, help_text=_("Needed if another stage follows."), required=False)

    field_order = ["table_size", "minutes", "points", "cut", "best_of", "tie_breaks"]

    def __init__(self, data: Any, event: Event, kind: Kind) -> None:
        super().__init__(data, event, kind)
        rules = event.title.sheet
        self.initial["tie_breaks"] = ",".join(self.initial["tie_breaks"])
        self.fields["tie_breaks"].choices = [  # type: ignore[attr-defined]
            (
                ",".join(order),
                " › ".join(say(m.label) for m in metrics(order, rules.worth_label)[1:]),
            )
            for order in permutations(TIE_BREAKS)
        ]
        if not rules.outright:
            del self.fields["outright"]
        if not rules.bankruptcies:
            self.fields["empty_seats_survive"].widget = forms.HiddenInput()
            self.fields["points"].help_text = _("One line: points by place.")


class RoundsForm(WalkInForm):
    rounds = _whole(1, MAX_ROUNDS)
    seating = forms.ChoiceField(
        choices=[("lot", _("By lot, so that nobody meets twice")), ("standings", _("By standings"))]
    )

    field_order = ["rounds", "seating", *WalkInForm.field_order]


class KnockoutForm(StageForm):
    final_minutes = _whole(1, 1440)
    advance = _whole(1, 5)
    semi_final_advance = _whole(1, 3)
    seeding = forms.ChoiceField(choices=[("random", _("By lot")), ("snake", _("Snake, by rank"))])
    no_rematch = forms.BooleanField(required=False)
    official_banker = forms.BooleanField(required=False)


class TurnoutForm(forms.Form):
    turnout = _whole(2, MAX_PLAYERS, label=_("If this many come"))


def stage_forms(data: Any, event: Event) -> list[StageForm]:
    classes = WalkInForm, RoundsForm, KnockoutForm
    return [form(data, event, kind) for form, kind in zip(classes, Kind, strict=True)]


def chosen_stages(stages: list[StageForm]) -> dict[Kind, dict[str, Any]]:
    chosen = {form.kind: dict(form.cleaned_data) for form in stages if form.included}
    if chosen and "cut" in (last := list(chosen.values())[-1]):
        last["cut"] = None
    return chosen
