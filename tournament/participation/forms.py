"""The forms for the terms of sign-up, a question and a message."""

from contextlib import suppress
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring.settings import MAX_TABLE
from tournament.models import Event
from tournament.rules.participation import (
    MAX_CHOICES,
    Participation,
    Question,
    QuestionKind,
    Reporting,
    SelfService,
)
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.web.forms import EditForm, LineField, ParagraphsField
from tournament.words import say

MINUTE = "%Y-%m-%dT%H:%M"
SELF_SERVICE = {
    SelfService.CHECK_IN: _("Check in"),
    SelfService.QUEUE: _("Join and leave the queue"),
    SelfService.WITHDRAW: _("Withdraw"),
    SelfService.CALL: _("Call a referee"),
    SelfService.NAME: _("Choose their public name"),
}


class MomentField(forms.CharField):
    """A time in the hall, as text."""

    widget = forms.TextInput({"type": "datetime-local"})

    def to_python(self, value: Any) -> str:
        if not (typed := super().to_python(value)):
            return ""
        with suppress(ValueError):
            moment = datetime.fromisoformat(typed)
            if not moment.tzinfo and 1900 < moment.year < 3000:
                return moment.strftime(MINUTE)
        raise forms.ValidationError(_("Give a day and a time, as in 2016-10-01 09:00."))


class TermsForm(EditForm):
    sign_up_open = forms.BooleanField(label=_("Players can sign themselves up"), required=False)
    opens = MomentField(label=_("Not before"), required=False)
    closes = MomentField(label=_("Not after"), required=False)
    capacity = forms.IntegerField(
        label=_("Places"),
        help_text=_("Past this number, players join a waiting list. Empty for no limit."),
        min_value=1,
        max_value=MAX_PLAYERS,
        required=False,
    )
    fee = LineField(
        label=_("Entry fee"),
        help_text=_("Optional. The desk ticks who has paid. Fourtop takes no payment."),
        max_length=40,
        required=False,
    )
    asks_guardian = forms.BooleanField(
        label=_("A minor needs a guardian’s consent"), required=False
    )
    self_service = forms.MultipleChoiceField(
        label=_("On their own page, players can"),
        choices=SELF_SERVICE,
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    def __init__(self, data: Any, event: Event) -> None:
        terms, self.stages = event.terms, event.format.stages
        super().__init__(data, initial=asdict(terms) | {"sign_up_open": event.sign_up_open})
        choices = [
            (0, _("No reports: a referee enters the sheet")),
            (1, _("The reporter alone")),
            *((count, _("%(count)s players") % {"count": count}) for count in (2, 3)),
            (MAX_TABLE, _("The whole table")),
        ]
        for stage in self.stages:
            rule = terms.reports.get(stage.key, Reporting(0, needs_referee=False))
            self.fields[f"agreeing_{stage.key}"] = forms.TypedChoiceField(
                label=_("%(stage)s: who must agree") % {"stage": say(stage.label)},
                choices=choices,
                coerce=int,
                initial=rule.agreeing,
            )
            self.fields[f"referee_{stage.key}"] = forms.BooleanField(
                label=_("A referee confirms too"), initial=rule.needs_referee, required=False
            )

    def sign_up(self) -> list[forms.BoundField]:
        return [self[name] for name in self.declared_fields if name != "self_service"]

    def reports(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name not in self.declared_fields]

    def _rule(self, key: str) -> Reporting:
        data = self.cleaned_data
        return Reporting(data.get(f"agreeing_{key}", 0), data[f"referee_{key}"])

    def clean(self) -> None:
        for stage in self.stages:
            if self._rule(stage.key) == Reporting(1, needs_referee=False):
                message = _("One player’s word is not enough: a referee must confirm too.")
                self.add_error(f"referee_{stage.key}", message)

    def applied_to(self, terms: Participation) -> Participation:
        changes = self.changes()
        reports = terms.reports | {
            stage.key: self._rule(stage.key)
            for stage in self.stages
            if changes.keys() & {f"agreeing_{stage.key}", f"referee_{stage.key}"}
        }
        plain = {name: value for name, value in changes.items() if hasattr(terms, name)}
        return replace(terms, **plain, reports={k: r for k, r in reports.items() if r.agreeing})


class QuestionForm(forms.Form):
    label = LineField(label=_("Question"), max_length=120)
    kind = forms.ChoiceField(
        label=_("Answer"),
        choices={
            QuestionKind.TEXT: _("A line of text"),
            QuestionKind.CHOICE: _("A choice"),
            QuestionKind.TICK: _("A tick"),
        },
    )
    choices = ParagraphsField(
        label=_("Choices"),
        help_text=_("For a choice: one on each line."),
        max_length=2000,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )
    required = forms.BooleanField(label=_("It must be answered"), required=False)

    def __init__(self, data: Any, question: Question | None) -> None:
        self.key = question.key if question else ""
        initial = asdict(question) | {"choices": "\n".join(question.choices)} if question else {}
        super().__init__(data, initial=initial)
        # The answers already given are of this kind.
        self.fields["kind"].disabled = bool(question)

    def clean_choices(self) -> list[str]:
        choices = list(dict.fromkeys(self.cleaned_data["choices"].splitlines()))
        if self.cleaned_data.get("kind") != QuestionKind.CHOICE:
            return []
        if not 2 <= len(choices) <= MAX_CHOICES:
            raise forms.ValidationError(_("Give 2 to %(limit)s choices.") % {"limit": MAX_CHOICES})
        return choices

    def question(self) -> Question:
        return Question(self.key, **self.cleaned_data)


class MessageForm(forms.Form):
    text = LineField(
        label=_("Message"),
        help_text=_("It shows on their own page until they have read it."),
        max_length=160,
    )
