"""The organiser's questions and a guardian's consent, as fields of a form."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from tournament.rules.participation import MAX_ANSWER, Participation, Question, QuestionKind
from tournament.web.forms import LineField, NameField

PREFIX = "answer_"


def question_fields(
    terms: Participation, answers: Mapping[str, Any], *, binding: bool
) -> dict[str, forms.Field]:
    """Required answers are `binding` on a player, but the desk notes what it can."""
    return {
        PREFIX + question.key: _field(question, answers.get(question.key), binding)
        for question in terms.asked
    }


def _field(question: Question, answer: Any, binding: bool) -> forms.Field:
    options: dict[str, Any] = {
        "label": question.label,
        "initial": answer,
        "required": binding and question.required,
    }
    if question.kind == QuestionKind.TICK:
        return forms.BooleanField(**options)
    if question.kind == QuestionKind.TEXT:
        return LineField(max_length=MAX_ANSWER, **options)
    # An answer stays valid after its choice is taken off the list.
    choices = dict.fromkeys(["", *question.choices, answer or ""])
    return forms.ChoiceField(choices=[(choice, choice or "—") for choice in choices], **options)


def take_answers(values: dict[str, Any], before: Mapping[str, Any]) -> dict[str, Any]:
    """Takes the answers out of a form's values, and gives them joined to those from before."""
    typed = {n.removeprefix(PREFIX): values.pop(n) for n in list(values) if n.startswith(PREFIX)}
    return {key: answer for key, answer in {**before, **typed}.items() if answer}


def guardian_fields(terms: Participation) -> dict[str, forms.Field]:
    if not terms.asks_guardian:
        return {}
    consent = _("As their parent or guardian, I agree that this minor takes part.")
    return {
        "guardian": NameField(label=_("For a minor: parent or guardian"), required=False),
        "consent": forms.BooleanField(label=consent, required=False),
    }
