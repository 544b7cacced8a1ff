"""Uploading a box, and marking one checked."""

from typing import Any

from django import forms
from django.core.validators import MinValueValidator
from django.utils.translation import gettext_lazy as _

from tournament.boxes.offers import default_key, offered
from tournament.models import Event
from tournament.web.forms import AmountField
from tournament.words import say


class BoxUploadForm(forms.Form):
    file = forms.FileField(label=_("Box file"), widget=forms.FileInput({"accept": ".json"}))


class CheckForm(forms.Form):
    compared = forms.BooleanField(
        label=_("I have compared this box with the set that we play on, cards included")
    )
    accept = forms.BooleanField(label=_("Ranked matches may use the stand-in values listed here"))
    default = forms.BooleanField(
        label=_("Make it the event’s default box"), required=False, initial=True
    )

    def __init__(self, data: Any, *, stand_ins: bool, is_default: bool) -> None:
        super().__init__(data)
        if not stand_ins:
            del self.fields["accept"]
        if is_default:
            del self.fields["default"]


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
