"""The forms for an event and its settings."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.core.validators import MinValueValidator
from django.utils.translation import gettext_lazy as _

from games.catalogue import TITLES
from games.text import Text
from tournament.boxes.offers import default_key, offered
from tournament.events.services import presets
from tournament.models import Event
from tournament.web.forms import AmountField, EditForm, NameField
from tournament.web.words import say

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


class GameForm(forms.Form):
    """The settings that the event's game declares, and its default box."""

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data)
        boxes = offered(event)
        self.fields["box"] = forms.ChoiceField(
            label=_("Default box"),
            choices=[(key, say(offer.label)) for key, offer in boxes.items()],
            initial=default_key(event, boxes),
            required=False,
        )
        for setting in event.title.engine.settings:
            value = event.game_settings.get(setting.key, setting.default)
            options: dict[str, Any] = {"label": say(setting.label), "initial": value}
            values = {str(key): key for key in setting.options}
            choices = [(str(key), say(label)) for key, label in setting.options.items()]
            self.fields[setting.key] = (
                forms.TypedChoiceField(choices=choices, coerce=values.__getitem__, **options)
                if choices
                else AmountField(validators=[MinValueValidator(setting.least)], **options)
            )
