"""The knock-out rounds, as the staff see and run them."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament import state as states
from tournament.changes import Change
from tournament.draws import reseating, services
from tournament.draws.forms import DrawForm, ReseatForm, TakeBackForm
from tournament.draws.labels import publish_draw_label
from tournament.draws.plans import plan_draw, with_tables
from tournament.draws.tasks import draw_or_redraw
from tournament.jobs.views import ask, is_large_site
from tournament.models import Draw, Role
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted, refusals_into
from tournament.web.live import live
from tournament.web.lookups import round_of
from tournament.web.pages import change_page
from tournament.web.repeats import once
from tournament.words import say

# A draw of more players is a background job.
LARGE_FIELD = 100


@event_page(Role.REFEREE)
@live
def rounds(request: EventRequest) -> HttpResponse:
    draws = Draw.objects.filter(round__event=request.event, is_current=True)
    state = states.current(request.event)
    sealed = [round_ for round_ in state.rounds if any(draw.seal for draw in round_.draws)]
    context = {
        "state": state,
        "draw": draws.last(),
        "sealed": sealed,
        "publish": publish_draw_label(state),
    }
    return render(request, "draws/rounds.html", context)


@event_page(Role.ORGANISER)
def draw(request: EventRequest, number: int) -> HttpResponse:
    return _draw_page(request, number, None)


@event_page(Role.ORGANISER)
def redraw(request: EventRequest, replaced: int) -> HttpResponse:
    old = get_object_or_404(Draw, pk=replaced, round__event=request.event)
    return _draw_page(request, old.round.number, replaced) if old.round else to(request, "rounds")


@event_page(Role.ORGANISER)
def take_back(request: EventRequest, replaced: int) -> HttpResponse:
    form = TakeBackForm(posted(request))

    def act(change: Change) -> None:
        once(request, lambda: services.take_back(change, replaced, **form.cleaned_data))

    return change_page(
        request,
        form,
        act,
        back=to(request, "control"),
        done=_("The draw is taken back."),
        title=_("Take back the draw"),
        intro=_("Its sheets are cancelled. It stays on the public record, with the next draw."),
        submit=_("Take back the draw"),
    )


def _draw_page(request: EventRequest, number: int, replaced: int | None) -> HttpResponse:
    state = states.current(request.event)
    if not 1 <= number <= len(state.rounds) + 1:
        return to(request, "rounds")
    try:
        plan = plan_draw(request.event, state, number)
    except Refusal as refusal:
        messages.error(request, say(refusal.reason))
        return to(request, "control")
    form = DrawForm(posted(request), rematches=plan.rematches, again=replaced is not None)
    if not plan.sizes:
        del form.fields["seed"], form.fields["by_hand"]

    wording = _("Draw: %(round)s") if replaced is None else _("Redraw: %(round)s")
    title = wording % {"round": say(plan.round.label)}
    if form.is_valid():
        with refusals_into(form):
            # Checked here too, since a job's refusal would lose what was typed.
            if tables := form.cleaned_data.get("by_hand"):
                with_tables(
                    plan, state, tables, accept_rematches=form.cleaned_data["accept_rematches"]
                )
            arguments = {"number": number, "replaced": replaced, "typed": form.cleaned_data}
            # A draw first backs up the whole site, which is slow on a large one.
            large = len(plan.entrants.players) > LARGE_FIELD or is_large_site()
            return ask(request, draw_or_redraw, arguments, large=large, title=title, back="rounds")
    opens_stage = not (state.current_stage and state.current_stage.rounds_before(number))
    context = {
        "form": form,
        "back": to(request, "rounds")["Location"],
        "title": title,
        "submit": _("Draw") if plan.sizes else _("Conclude"),
        "plan": plan,
        "byes": len(plan.entrants.players) - sum(plan.sizes),
        "replaced": replaced,
        "blockers": [table for table in state.due if replaced is None],
        "not_checked_in": [p for p in plan.entrants.players if opens_stage and not p.checked_in],
    }
    return render(request, "draws/draw.html", context)


@event_page(Role.ORGANISER)
def reseat(request: EventRequest) -> HttpResponse:
    round_ = states.current(request.event).round
    if not round_:
        return to(request, "rounds")
    form = ReseatForm(posted(request), round_, request.GET.get("tables", ""))

    def act(change: Change) -> None:
        keys = "cause", "reason", "accept_rematches", "seen"
        options = {key: form.cleaned_data[key] for key in keys}
        reseating.seat_by_hand(change, form.wanted(), **options)

    return change_page(
        request,
        form,
        act,
        back=to(request, "rounds"),
        done=_("The seats are changed. Print the sheets again."),
        template="draws/reseat.html",
        title=_("%(round)s: seat by hand") % {"round": say(round_.plan.label)},
    )


@button(Role.ORGANISER, back="rounds")
def publish_draw(request: EventRequest, change: Change, number: int) -> str:
    services.publish_draw(change, round_of(change.event, number))
    return _("The draw is public.")


@button(Role.ORGANISER, back="rounds")
def publish_results(request: EventRequest, change: Change, number: int) -> str:
    services.publish_results(change, round_of(change.event, number))
    return _("The results are public.")


@button(Role.ORGANISER, back="rounds")
def hide(request: EventRequest, change: Change, number: int) -> None:
    services.hide(change, round_of(change.event, number), draw=request.POST.get("draw") == "1")
