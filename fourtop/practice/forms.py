"""Starting a practice match, or bringing one from a file."""

import secrets
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.console.boxes import on_offer
from games.console.forms import SetupForm
from games.match import Match, read_match
from games.match.files import MAX_BYTES
from games.text import Refusal
from games.titles import Title
from tournament.words import say


def new_seed() -> str:
    return secrets.token_hex(3)


class PracticeForm(SetupForm):
    def __init__(self, data: Any, title: Title) -> None:
        super().__init__(data, title, on_offer(title), {})
        seats = title.engine.seats
        self.fields["seats"] = forms.TypedChoiceField(
            label=_("Players"),
            choices=[(count, count) for count in seats],
            coerce=int,
            initial=min(4, seats[-1]),
        )
        self.fields["seed"] = forms.CharField(
            label=_("Seed of the dice"),
            help_text=_("The same seed deals the same dice and cards."),
            max_length=100,
            initial=new_seed(),
        )
        self.order_fields(["seats"])


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Match file"), widget=forms.FileInput({"accept": ".json"})
    )

    def clean_file(self) -> Match:
        try:
            return read_match(self.cleaned_data["file"].read(MAX_BYTES + 1))
        except Refusal as refusal:
            raise forms.ValidationError(say(refusal.reason)) from None
