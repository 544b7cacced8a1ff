"""The desk, and a player's page for the staff."""

from django.contrib import messages
from django.forms.models import model_to_dict
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tournament import state as states
from tournament.changes import Change, changing
from tournament.draws.latecomers import take_empty_chair
from tournament.floor import seating
from tournament.models import Player, Role
from tournament.people import services as people
from tournament.play.repair import Repair
from tournament.registration import merging, sanctions, services
from tournament.registration.forms import (
    AnswersForm,
    DeskForm,
    FirstNamesForm,
    MergeForm,
    PenaltyForm,
    PlayerForm,
)
from tournament.registration.owed import still_owed
from tournament.rules.names import look_alike
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import ReasonForm, posted, refusals_into
from tournament.web.live import live
from tournament.web.lookups import is_number, page_of, player_of, players_of
from tournament.web.pages import change_page
from tournament.web.repeats import is_repeat, once
from tournament.words import NAMES_IN_BRIEF, NAMES_SHOWN, listed


@event_page(Role.REFEREE)
@live
def desk(request: EventRequest) -> HttpResponse:
    state = states.current(request.event)
    form = DeskForm(posted(request), request.event)
    alike = []
    if form.is_valid():
        name = form.cleaned_data["name"]
        if request.POST.get("despite") != name:
            alike = [player for player in state.players.values() if look_alike(player.name, name)]
        if not alike or is_repeat(request):
            with refusals_into(form):
                return _register(request, form)
    found = state.search(request.GET.get("q", ""))[::-1]
    page = page_of(request, found)
    context = {
        "state": state,
        "form": form,
        "alike": alike[:5],
        "page": page,
        "returning": people.returning(request.event, request.GET.get("q", "")),
        "waiting": list(state.waiting_position)[:NAMES_SHOWN],
        **still_owed(request.event, page),
    }
    return render(request, "registration/desk.html", context)


def _register(request: EventRequest, form: DeskForm) -> HttpResponse:
    data = form.cleaned_data

    def register(change: Change) -> int:
        values = {key: value for key, value in data.items() if key != "queue"}
        newcomer = Player(language=get_language(), **values)
        services.admit(change, newcomer)
        may_queue = change.event.queue_is_open and change.event.queue_stage.position == 1
        if data["queue"] and may_queue and not newcomer.waiting_order:
            seating.enqueue(change, [newcomer])
        return newcomer.number

    with changing(request.event, request.actor) as change:
        player = change.event.players.get(number=once(request, lambda: register(change)))
    values = {"name": player.name, "number": player.number}
    done = _("%(name)s is registered with the number %(number)s.") % values
    in_public = player.public_name or _("Player %(number)s") % values
    if player.waiting_order:
        done += " " + _("The event is full, so they are on the waiting list.")
    if player.minor:
        done += f" {_('In public:')} {in_public}"
    link = reverse("player-link", args=[request.event.slug, player.number])
    said = format_html('{} <a href="{}">{}</a>', done, link, _("Show their QR code"))
    messages.success(request, said)
    return to(request, "desk")


@event_page(Role.REFEREE)
def first_names(request: EventRequest) -> HttpResponse:
    minors = states.current(request.event).lacking_first_name
    if request.method == "POST":
        # The list may have changed since the page was opened.
        minors = [player for player in minors if f"p{player.number}" in request.POST]
    form = FirstNamesForm(posted(request), minors[:NAMES_SHOWN])

    def act(change: Change) -> None:
        for number, word in form.chosen().items():
            services.edit(change, player_of(change.event, number), {"first_name": word})

    return change_page(
        request,
        form,
        act,
        back=to(request, "desk"),
        done=_("The changes are saved."),
        template="registration/first_names.html",
        title=_("Minors’ first names"),
        submit=_("Save"),
    )


@event_page(Role.REFEREE)
def player(request: EventRequest, number: int) -> HttpResponse:
    found = get_object_or_404(request.event.players, number=number)
    if found.merged_into:
        return to(request, "player", found.merged_into.number)
    state = states.current(request.event)
    entrant = state.players[found.pk]
    form = PlayerForm(
        posted(request), request.event, organiser=request.organiser, initial=model_to_dict(found)
    )
    return change_page(
        request,
        form,
        lambda change: services.edit(change, player_of(change.event, number), form.changes()),
        back=to(request, "player", number),
        done=_("The changes are saved."),
        template="registration/player.html",
        title=str(found),
        state=state,
        player=entrant,
        stored=found,
        sanctions=found.sanctions.order_by("id"),
    )


@event_page(Role.REFEREE)
def answers(request: EventRequest, number: int) -> HttpResponse:
    found = player_of(request.event, number)
    form = AnswersForm(posted(request), found)

    def act(change: Change) -> None:
        locked = player_of(change.event, number)
        services.edit(change, locked, form.changes_to(locked))

    return change_page(
        request,
        form,
        act,
        back=to(request, "player", number),
        done=_("The changes are saved."),
        title=_("Sign-up of %(player)s") % {"player": found},
        intro=_("Only the staff see this."),
        submit=_("Save"),
    )


@button(Role.REFEREE, back="desk")
def mark_paid(request: EventRequest, change: Change, number: int) -> None:
    services.edit(change, player_of(change.event, number), {"paid": True})


@button(Role.REFEREE, back="desk")
def withdraw(request: EventRequest, change: Change, number: int) -> str:
    leaving = player_of(change.event, number)
    services.withdraw(change, [leaving])
    return _unless_in_place(request, _("%(player)s has withdrawn.") % {"player": leaving})


def _unless_in_place(request: EventRequest, message: str) -> str:
    """No message for a row that changes in place: it would show only on the next page."""
    return "" if request.headers.get("HX-Request") else message


@button(Role.REFEREE, back="desk")
def take_chair(request: EventRequest, change: Change, number: int) -> str:
    late = player_of(change.event, number)
    values = {"player": late, "table": take_empty_chair(change, late)}
    return _("%(player)s sits at table %(table)s. Print its sheet again.") % values


@button(Role.REFEREE, back="desk")
def reinstate(request: EventRequest, change: Change) -> str:
    """Takes the `players` by number, or the log entry of those withdrawn `together`."""
    back = players_of(change.event, request.POST.getlist("players"))
    if is_number(entry := request.POST.get("together", "")):
        withdrawal = get_object_or_404(change.event.audit, action="withdrawn_together", pk=entry)
        back = list(change.event.players.listed().filter(number__in=withdrawal.details["players"]))
    services.reinstate(change, back)
    done = _("Reinstated: %(players)s.") % {"players": listed(back, NAMES_IN_BRIEF)}
    return _unless_in_place(request, done)


def _sanction_page(request: EventRequest, number: int, *, exclusion: bool) -> HttpResponse:
    named = {"player": player_of(request.event, number)}
    form = ReasonForm(posted(request))
    give = sanctions.exclude if exclusion else sanctions.warn
    consequence = _("They lose their rank and cannot be seated. Their opponents keep their points.")
    private = _("Only the staff see the reason.")

    def act(change: Change) -> None:
        reason = form.cleaned_data["reason"]
        once(request, lambda: give(change, player_of(change.event, number), reason))

    return change_page(
        request,
        form,
        act,
        back=to(request, "player", number),
        done=_("The sanction is recorded."),
        title=(_("Exclude %(player)s") if exclusion else _("Warn %(player)s")) % named,
        intro=f"{consequence} {private}" if exclusion else private,
        submit=_("Exclude") if exclusion else _("Warn"),
        grave=exclusion,
    )


@event_page(Role.REFEREE)
def warn(request: EventRequest, number: int) -> HttpResponse:
    return _sanction_page(request, number, exclusion=False)


@event_page(Role.REFEREE)
def penalise(request: EventRequest, number: int) -> HttpResponse:
    found = player_of(request.event, number)
    form = PenaltyForm(posted(request), request.event.title.sheet)

    def act(change: Change) -> list[Repair]:
        repairs: list[Repair] = []
        player = player_of(change.event, number)
        once(
            request, lambda: repairs.extend(sanctions.penalise(change, player, **form.cleaned_data))
        )
        return repairs

    return change_page(
        request,
        form,
        act,
        back=to(request, "player", number),
        done=_("The sanction is recorded."),
        title=_("Penalty or bonus for %(player)s") % {"player": found},
        intro=_("The standings show the points. Only the staff see the reason."),
        submit=_("Save"),
    )


@event_page(Role.ORGANISER)
def exclude(request: EventRequest, number: int) -> HttpResponse:
    return _sanction_page(request, number, exclusion=True)


@event_page(Role.ORGANISER)
def lift(request: EventRequest, number: int, sanction: int) -> HttpResponse:
    found = player_of(request.event, number)
    given = found.sanctions.filter(pk=get_object_or_404(found.sanctions, pk=sanction).pk)
    form = ReasonForm(posted(request))
    return change_page(
        request,
        form,
        lambda change: sanctions.lift(change, given.get(), form.cleaned_data["reason"]),
        back=to(request, "player", number),
        done=_("The sanction is lifted."),
        title=_("Lift the sanction on %(player)s") % {"player": found},
        submit=_("Lift"),
    )


@event_page(Role.ORGANISER)
def merge(request: EventRequest, number: int) -> HttpResponse:
    duplicate = player_of(request.event, number)
    state = states.current(request.event)
    form = MergeForm(posted(request), state)
    return change_page(
        request,
        form,
        lambda change: merging.merge(
            change, *players_of(change.event, [number, form.cleaned_data["kept"]])
        ),
        back=to(request, "player", number),
        done=_("The two registrations are merged."),
        template="parts/picker_page.html",
        title=_("Merge %(player)s into another registration") % {"player": duplicate},
        intro=_(
            "The other one keeps its name, number and lot, and takes these games. "
            "This cannot be undone."
        ),
        submit=_("Merge"),
        grave=True,
        state=state,
    )
