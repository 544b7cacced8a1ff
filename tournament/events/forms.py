"""The forms for an event and its settings."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from games.catalogue import TITLES
from games.languages import ENGLISH
from games.text import Text
from scoring.sheet_formats import ANY_GAME
from tournament.events.services import USUAL_ZONE
from tournament.presets import presets
from tournament.rules.stages import KINDS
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


def _game_of(preset: dict[str, Any]) -> str:
    """Empty for a preset that suits any game with a sheet of its own."""
    name = preset.get("offered_for", {}).get(ENGLISH, "")
    return next((key for key, title in TITLES.items() if title.name.en == name), slugify(name))


def _games() -> list[tuple[str, str]]:
    """Those that only a preset describes come before “Another game”, which is last."""
    brought = {
        _game_of(p): Text.stored(p["offered_for"]) for p in presets().values() if _game_of(p)
    }
    names = {key: title.name for key, title in TITLES.items()} | dict(sorted(brought.items()))
    return [(key, say(names[key])) for key in sorted(names, key=lambda key: key == ANY_GAME)]


class _PresetRadios(forms.RadioSelect):
    """`new-event.js` shows only those of the chosen game."""

    known: dict[str, dict[str, Any]]

    def create_option(self, name: str, value: Any, *others: Any, **more: Any) -> dict[str, Any]:
        option, preset = super().create_option(name, value, *others, **more), self.known[value]
        option["attrs"]["data-games"] = _game_of(preset) or " ".join(TITLES)
        option["attrs"]["data-queue"] = KINDS[preset["stages"][0]["kind"]].has_queue
        return option


class NewEventForm(CopyForm):
    game = forms.ChoiceField(label=_("Game"), choices=_games)
    league = forms.BooleanField(
        label=_("An open league: no rounds and no cut, and each sheet is a game"), required=False
    )
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_zones, initial=USUAL_ZONE)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        radios = _PresetRadios()
        radios.known = self.known = presets()
        keys = sorted(
            self.known, key=lambda key: (not _game_of(self.known[key]), key != FIRST_PRESET)
        )
        self.fields["preset"] = forms.ChoiceField(
            label=_("Format"),
            help_text=_("Every part of it can be changed afterwards."),
            choices=[(key, say(Text.stored(self.known[key]["summary"]))) for key in keys],
            initial=FIRST_PRESET,
            widget=radios,
        )
        self.order_fields(["name", "starts_on", "ends_on", "game", "preset"])

    def clean(self) -> None:
        data = self.cleaned_data
        if "preset" in data and _game_of(self.known[data["preset"]]):
            # The preset brings its own game.
            data["game"] = ""
        elif data.get("game", ANY_GAME) not in TITLES:
            self.add_error("preset", _("Choose a format that is for this game."))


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
