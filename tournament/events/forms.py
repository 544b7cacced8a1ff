"""The forms for an event and its settings."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _

from games.catalogue import TITLES
from games.text import Text
from tournament.presets import presets
from tournament.web.forms import EditForm, NameField
from tournament.words import say

FIRST_PRESET = "france-2016"


@cache
def _zones() -> list[tuple[str, str]]:
    named = (zone for zone in available_timezones() if "/" in zone or zone == "UTC")
    return [(zone, zone.replace("_", " ")) for zone in sorted(named)]


def _day(label: Any, *, required: bool) -> forms.DateField:
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    return forms.DateField(label=label, required=required, widget=widget)


class CopyForm(forms.Form):
    name = NameField(label=_("Name"))
    starts_on = _day(_("First day"), required=True)
    ends_on = _day(_("Last day"), required=False)


def _presets() -> list[tuple[str, str]]:
    summaries = [(key, say(Text.stored(preset["summary"]))) for key, preset in presets().items()]
    return sorted(summaries, key=lambda choice: choice[0] != FIRST_PRESET)


class NewEventForm(CopyForm):
    preset = forms.ChoiceField(
        label=_("Format"),
        help_text=_("Every part of it can be changed afterwards."),
        choices=_presets,
        initial=FIRST_PRESET,
        widget=forms.RadioSelect,
    )
    game = forms.ChoiceField(
        label=_("Game"), choices=lambda: [(key, say(title.name)) for key, title in TITLES.items()]
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_zones, initial="Europe/Paris")


class EventForm(EditForm):
    name = NameField(label=_("Name"))
    venue = NameField(label=_("Venue"), required=False)
    starts_on = _day(_("First day"), required=False)
    ends_on = _day(_("Last day"), required=False)
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_zones)
    tables = forms.IntegerField(label=_("Tables"), min_value=1, max_value=2500)
    sign_up_open = forms.BooleanField(label=_("Players may sign themselves up"), required=False)
    second_official = forms.BooleanField(
        label=_("A second official confirms each sheet"), required=False
    )
