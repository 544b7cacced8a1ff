"""The organiser's pages for sign-up and for what players may do."""

from django.conf import settings
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from tournament.changes import Change
from tournament.events.services import update_event
from tournament.models import Event, Mail, Role
from tournament.participation import terms
from tournament.participation.forms import QuestionForm, TermsForm
from tournament.rules.participation import Question
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted
from tournament.web.pages import change_page
from tournament.web.repeats import once


@event_page(Role.ORGANISER)
def participation(request: EventRequest) -> HttpResponse:
    form = TermsForm(posted(request), request.event)

    def act(change: Change) -> None:
        terms.set_terms(change, form.applied_to(change.event.terms))
        update_event(change, {k: v for k, v in form.changes().items() if k == "sign_up_open"})

    mails = Mail.objects.filter(player__event=request.event)
    return change_page(
        request,
        form,
        act,
        back=to(request, "participation"),
        done=_("The settings are saved."),
        template="participation/terms.html",
        title=_("Sign-up and players’ pages"),
        mails=settings.SENDS_EMAIL
        and {s: mails.filter(state=s).count() for s in Mail.State.values},
    )


def _question(event: Event, key: int) -> Question:
    if found := next((one for one in event.terms.questions if one.key == str(key)), None):
        return found
    raise Http404


@event_page(Role.ORGANISER)
def edit_question(request: EventRequest, key: int | None = None) -> HttpResponse:
    question = None if key is None else _question(request.event, key)
    if question and question.retired:
        raise Http404
    form = QuestionForm(posted(request), question)
    return change_page(
        request,
        form,
        lambda change: once(request, lambda: terms.save_question(change, form.question())),
        back=to(request, "participation"),
        done=_("The question is saved."),
        title=_("Change this question") if question else _("Add a question"),
        submit=_("Save"),
    )


@button(Role.ORGANISER, back="participation")
def retire_question(request: EventRequest, change: Change, key: int) -> str:
    terms.retire_question(change, _question(change.event, key))
    return _("It is no longer asked. The answers given stay in the export.")
