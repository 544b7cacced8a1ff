"""The pages on which an organiser says who is the same person."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.rules.people import Person, found_by
from tournament.seasons import deciding, pages
from tournament.seasons.state import SeasonState
from tournament.seasons.views.access import managing_page, member
from tournament.web.access import SiteRequest
from tournament.web.lookups import PAGE_SIZE, is_number, page_of
from tournament.words import say

ANSWERS = {"same": True, "different": False}


def _frame(request: SiteRequest, state: SeasonState) -> dict[str, Any]:
    events = [state.season.final, *(entry.event for entry in state.entries)]
    query = request.GET.get("q", "").strip()
    return pages.frame(state) | {
        # Only these events' players are shown, since the reader may not organise the others.
        "events": {event.pk: event for event in events if event},
        "found": found_by(query, state.members, public=False)[:PAGE_SIZE] if query else [],
    }


def _act(request: SiteRequest, state: SeasonState, person: Person | None = None) -> HttpResponse:
    sent, season = request.POST, state.season
    answers = [
        (
            member(state, pair.partition(":")[0]),
            member(state, pair.partition(":")[2]),
            ANSWERS[answer],
        )
        for pair, answer in sent.dict().items()
        if ":" in pair and answer in ANSWERS
    ]
    try:
        if is_number(sent.get("undo", "")):
            deciding.undo(season, request.actor, int(sent["undo"]))
        elif person and "split" in sent:
            own = (r for r in person.registrations if r.event in state.event_ids)
            for registration in (r for r in own if str(r.event) == sent["split"]):
                deciding.split_off(season, request.actor, person, registration.key)
        elif deciding.decide(season, request.actor, answers):
            raise Refusal(
                _("Some were not joined: they played the same event, or were told apart."),
                "not_one_person",
            )
    except Refusal as refusal:
        messages.error(request, say(refusal.reason))
    return redirect(request.path)


@managing_page
def questions(request: SiteRequest, state: SeasonState) -> HttpResponse:
    if request.method == "POST":
        return _act(request, state)
    directory = state.people.directory
    decisions = []
    for row in (
        deciding.decisions_in(state.season)
        .exclude(event=state.season.final_id or 0)
        .order_by("-id")[:PAGE_SIZE]
    ):
        pair = [
            state.people.registration(*key)
            for key in ((row.other_event_id, row.other_number), (row.event_id, row.number))
        ]
        if all(each and not each.anonymised for each in pair):
            decisions.append((row, pair))
    context = {
        "page": page_of(request, state.among_members(directory.clashes + directory.likely)),
        "decisions": decisions,
    }
    return render(request, "seasons/people.html", _frame(request, state) | context)


@managing_page
def person(request: SiteRequest, state: SeasonState, reference: str) -> HttpResponse:
    found = member(state, reference)
    if request.method == "POST":
        return _act(request, state, found)
    context = _frame(request, state)
    context["found"] = [p for p in context["found"] if state.people.directory.may_be_one(found, p)]
    return render(request, "seasons/person.html", context | {"person": found})
