"""The forms for players."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import get_user_model
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from games.sheets import SheetRules
from games.text import Refusal
from scoring.results import penalty_figure
from tournament.models import Event, Player
from tournament.registration.questions import guardian_fields, question_fields, take_answers
from tournament.rules.groupings import clean_categories
from tournament.rules.names import MAX_NAME, clean_name, whole_name, words_of
from tournament.state import EventState, PlayerState
from tournament.web.forms import (
    AmountField,
    EditForm,
    FigureField,
    LineField,
    NameField,
    ReasonField,
    validated,
)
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


def _pair_names() -> LineField:
    return LineField(label=_("Members of the pair"), required=False, max_length=2 * MAX_NAME)


class DeskForm(NewcomerForm):
    minor = forms.BooleanField(label=_("Minor"), required=False)
    queue = forms.BooleanField(label=_("Join the queue"), required=False, initial=True)

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data)
        self.fields["first_name"].widget.attrs["autofocus"] = True
        if event.title.sheet.is_for_pairs:
            self.fields["first_name"].label = _("Name of the pair")
            self.fields["pair_names"] = _pair_names()
        if event.format.fields_teams:
            self.fields["team"] = NameField(label=_("Team"), required=False)
        if event.terms.fee:
            self.fields["paid"] = forms.BooleanField(label=_("Paid"), required=False)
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
    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data)
        self.terms = event.terms
        self.fields |= guardian_fields(self.terms) | question_fields(self.terms, {}, binding=True)
        self.order_fields(["first_name", "name", "minor", "guardian", "consent"])
        if settings.SENDS_EMAIL:
            self.fields["email"].help_text = _(
                "Optional. Your link is sent there. Only the staff see contacts."
            )

    def clean(self) -> None:
        super().clean()
        data = self.cleaned_data
        for key in ("guardian", "consent") if self.terms.asks_guardian and data["minor"] else ():
            if not (data.get(key) or key in self.errors):
                self.add_error(key, _("A minor needs the name and the consent of a guardian."))

    def player(self) -> Player:
        values = dict(self.cleaned_data)
        answers, guardian = take_answers(values, {}), values.pop("guardian", "")
        player = Player(answers=answers, language=get_language())
        if values.pop("consent", False) and values["minor"]:
            player.guardian, player.consented_at = guardian, timezone.now()
        for key, value in values.items():
            setattr(player, key, value)
        return player


class AnswersForm(EditForm):
    def __init__(self, data: Any, player: Player) -> None:
        initial = {"paid": player.paid, "guardian": player.guardian}
        super().__init__(data, initial=initial | {"consent": bool(player.consented_at)})
        terms = player.event.terms
        if terms.fee:
            self.fields["paid"] = forms.BooleanField(label=_("Paid"), required=False)
        if player.minor and terms.asks_guardian:
            self.fields |= guardian_fields(terms)
            self.fields["consent"].label = _("The guardian has agreed")
        self.fields |= question_fields(terms, player.answers, binding=False)

    def changes_to(self, player: Player) -> dict[str, Any]:
        values = self.changes()
        if "consent" in values:
            values["consented_at"] = timezone.now() if values.pop("consent") else None
        answers = take_answers(values, player.answers)
        return values | {"answers": answers}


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

    team = NameField(label=_("Team"), help_text=_("Shown in public."), required=False)
    is_reserve = forms.BooleanField(
        label=_("Team reserve"),
        help_text=_("Plays only if the team lacks a player."),
        required=False,
    )
    categories = LineField(
        label=_("Categories"), help_text=_("Shown in public. Such as: Junior; Var"), required=False
    )
    pair_names = _pair_names()
    member = LineField(label=_("Licence number"), required=False, max_length=40)
    # Most events use none of these, so the page folds them away.
    rare = ("team", "is_reserve", "categories", "member")

    def clean_categories(self) -> str:
        return validated(clean_categories, self.cleaned_data["categories"])

    def __init__(self, data: Any, event: Event, *, organiser: bool, **options: Any) -> None:
        super().__init__(data, **options)
        if not event.format.fields_teams:
            del self.fields["is_reserve"]
        if not event.title.sheet.is_for_pairs:
            del self.fields["pair_names"]
        self.shows_rare = event.format.fields_teams or any(
            self[key].value() for key in self.rare if key in self.fields
        )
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


class PenaltyForm(forms.Form):
    def __init__(self, data: Any, rules: SheetRules) -> None:
        super().__init__(data)
        self.fields["points"] = FigureField(
            penalty_figure(rules),
            label=_("Points to take"),
            help_text=_("A negative number gives a bonus."),
            initial=rules.usual_penalty,
        )
        # A phone's keypad for numbers has no minus.
        self.fields["points"].widget.attrs["inputmode"] = "text"
        self.fields["reason"] = ReasonField()


class MergeForm(forms.Form):
    def __init__(self, data: Any, state: EventState) -> None:
        super().__init__(data)
        self.fields["kept"] = PlayerField(state, label=_("Registration to keep"))
