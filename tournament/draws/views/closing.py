"""The page that closes qualifying, once every printed sheet is accounted for."""

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _

from tournament import state as states
from tournament.changes import Change
from tournament.draws import services
from tournament.draws.forms import PlayOffForm
from tournament.draws.play_offs import enter_play_off, ties_to_play
from tournament.models import Role
from tournament.play import blanks
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted
from tournament.web.lookups import is_number
from tournament.web.pages import change_page


@event_page(Role.ORGANISER)
def close(request: EventRequest) -> HttpResponse:
    event, state = request.event, states.current(request.event)
    if not state.open_stage:
        return to(request, "control")
    missing = blanks.missing_numbers(event) if state.queue_is_open else []
    unused = blanks.unused_numbers(event) if state.queue_is_open else []
    # A marked range keeps its row, so that a second tap does not land on the next.
    runs = [(run, False) for run in blanks.runs(missing)] + [
        (run, True) for run in blanks.runs(unused)
    ]
    is_last = state.open_stage is state.stages[-1]

    def act(change: Change) -> None:
        services.close_qualifying(change)
        if is_last:
            services.advance(change)

    return change_page(
        request,
        forms.Form(posted(request)),
        act,
        back=to(request, "control"),
        done=_("Qualifying is closed."),
        template="draws/close.html",
        title=_("Close qualifying"),
        submit=_("Close and publish the final ranking") if is_last else _("Close qualifying"),
        is_last=is_last,
        state=state,
        missing=missing,
        ties=ties_to_play(event, state),
        runs=sorted(runs, key=lambda row: row[0].start),
    )


@event_page(Role.ORGANISER)
def play_off(request: EventRequest, number: int) -> HttpResponse:
    """For the tie that the player with this number is in."""
    ties = ties_to_play(request.event, states.current(request.event))
    if not (tie := next((tie for tie in ties if number in tie.numbers), None)):
        return to(request, "close")
    form = PlayOffForm(posted(request), tie)
    return change_page(
        request,
        form,
        lambda change: enter_play_off(change, form.order()),
        back=to(request, "close"),
        done=_("The play-off is recorded."),
        title=_("Play-off"),
        intro=_("Give each player’s place in the play-off. 1 won it."),
        submit=_("Save"),
    )


@button(Role.ORGANISER, back="control")
def reopen(request: EventRequest, change: Change) -> None:
    services.reopen_qualifying(change)


@button(Role.ORGANISER, back="close")
def mark_unused(request: EventRequest, change: Change) -> None:
    """A sheet of the range that was entered since the page was shown is left as it is."""
    ends = [request.POST.get(key, "") for key in ("first", "last")]
    if all(map(is_number, ends)):
        first, last = map(int, ends)
        missing = blanks.missing_numbers(change.event)
        blanks.mark_unused(change, [number for number in missing if first <= number <= last])
