"""The forms for players."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib.auth import get_user_model
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.text import Refusal
from tournament.models import Event
from tournament.rules.names import clean_name, whole_name, words_of
from tournament.state import EventState, PlayerState
from tournament.web.forms import AmountField, EditForm, LineField, NameField
from tournament.web.picker import PlayerField
from tournament.words import say


class NewcomerForm(forms.Form):
    """Asks for the first name apart, since the public may see only that of a minor."""

    first_name = NameField(label=_("First name"), required=False)
    name = NameField(label=_("Family name"), required=False)

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors.keys() & {"first_name", "name"}:
            return
        first, rest = data["first_name"], data["name"]
        try:
            data["name"] = clean_name(whole_name(first, rest))
        except Refusal as refusal:
            self.add_error("first_name", say(refusal.reason))
        # A box that was filled in alone may hold the whole name.
        data["first_name"] = first if rest else ""


class DeskForm(NewcomerForm):
    minor = forms.BooleanField(label=_("Minor"), required=False)
    queue = forms.BooleanField(label=_("Join the queue"), required=False, initial=True)

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data)
        self.fields["first_name"].widget.attrs["autofocus"] = True
        if event.first_player_number > 1:
            self.fields["number"] = AmountField(
                label=_("Number on their card or sheet"),
                help_text=_("Only for somebody who registered after the backup that was restored."),
                required=False,
            )


class DetailsForm(forms.Form):
    minor = forms.BooleanField(
        label=_("Minor"), help_text=_("Shown in public by first name and initial."), required=False
    )
    alias = NameField(
        label=_("Public name"),
        help_text=_("Optional. Shown in public instead of the name."),
        required=False,
    )
    unnamed = forms.BooleanField(label=_("Show by number only"), required=False)
    email = forms.EmailField(
        label=_("Email"),
        help_text=_("Optional. Only the staff see contacts."),
        required=False,
        max_length=254,
    )
    phone = LineField(label=_("Phone"), required=False, max_length=40, widget=forms.TelInput)


class SignUpForm(DetailsForm, NewcomerForm):
    pass


class PlayerForm(DetailsForm, EditForm):
    field_order = ["name", "minor", "first_name"]

    name = NameField(label=_("Name"))
    first_name = NameField(
        label=_("First name"),
        help_text=_("Without it, the public sees a minor by number only."),
        required=False,
    )
    group = NameField(
        label=_("Family or club"), help_text=_("Kept apart in scheduled rounds."), required=False
    )
    fixed_table = forms.IntegerField(
        label=_("Fixed table"),
        help_text=_("For somebody who cannot move from table to table."),
        min_value=1,
        max_value=2500,
        required=False,
    )

    def __init__(self, data: Any, event: Event, *, organiser: bool, **options: Any) -> None:
        super().__init__(data, **options)
        if organiser:
            self.fields["ineligible"] = forms.BooleanField(
                label=_("Ineligible for the title"), required=False
            )
            logins = get_user_model().objects.filter(Q(posts__event=event) | Q(is_owner=True))
            self.fields["user"] = forms.ModelChoiceField(
                logins.distinct(),
                label=_("Staff login"),
                help_text=_("If this player is on the staff. Nobody confirms their own table."),
                required=False,
            )


class FirstNamesForm(forms.Form):
    """One tap a child: which word of the name is the first name."""

    def __init__(self, data: Any, minors: Iterable[PlayerState]) -> None:
        super().__init__(data)
        for player in minors:
            self.fields[f"p{player.number}"] = forms.ChoiceField(
                label=str(player),
                choices=[(word, word) for word in dict.fromkeys(words_of(player.name))],
                widget=forms.RadioSelect,
                required=False,
            )

    def chosen(self) -> dict[int, str]:
        return {int(key[1:]): word for key, word in self.cleaned_data.items() if word}


class MergeForm(forms.Form):
    def __init__(self, data: Any, state: EventState) -> None:
        super().__init__(data)
        self.fields["kept"] = PlayerField(state, label=_("Registration to keep"))
