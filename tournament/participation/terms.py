"""Changes to the terms of sign-up, to its questions, and to what players may do."""

from dataclasses import replace

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Change, FieldRefusal, Right
from tournament.registration import waiting
from tournament.rules.participation import MAX_QUESTIONS, Participation, Question


def set_terms(change: Change, terms: Participation) -> None:
    change.require(Right.SET_UP)
    before = change.event.terms
    if terms.opens and terms.closes and terms.closes <= terms.opens:
        raise FieldRefusal("closes", _("It must close after it opens."), "bad_dates")
    if terms != before:
        change.event.participation = terms.to_json()
        change.log("participation_changed", touched=())
    if terms.capacity != before.capacity:
        waiting.promote(change)


def save_question(change: Change, question: Question) -> None:
    """One with no key is new."""
    terms = change.event.terms
    if not question.key:
        if len(terms.asked) >= MAX_QUESTIONS:
            message = _("Sign-up can ask %(limit)s questions at most.") % {"limit": MAX_QUESTIONS}
            raise Refusal(message, "too_many_questions")
        question = replace(question, key=str(len(terms.questions) + 1))
    by_key = {one.key: one for one in [*terms.questions, question]}
    set_terms(change, replace(terms, questions=list(by_key.values())))


def retire_question(change: Change, question: Question) -> None:
    save_question(change, replace(question, retired=True))
