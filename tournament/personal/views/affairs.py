"""A player's pages for their public name, for withdrawing, and for their data."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournament.changes import Change
from tournament.models import Player
from tournament.personal.access import PlayerRequest, for_link_holder
from tournament.personal.forms import PublicNameForm
from tournament.personal.own_data import data_of
from tournament.personal.pace import acting
from tournament.privacy.services import ask_for_erasure
from tournament.registration import services
from tournament.rules.participation import SelfService
from tournament.web.forms import posted, refusals_into


def _form_page(
    request: PlayerRequest,
    form: forms.Form,
    act: Callable[[Change, Player], None],
    *,
    then: str = "",
    template: str = "personal/form.html",
    **context: Any,
) -> HttpResponse:
    if form.is_valid():
        with refusals_into(form):
            with acting(request) as (change, player):
                act(change, player)
            return redirect(then or player.own_page)
    return render(request, template, {"form": form, **context})


def _require(request: PlayerRequest, service: SelfService) -> None:
    if service not in request.event.terms.self_service:
        raise Http404


@for_link_holder
def name(request: PlayerRequest) -> HttpResponse:
    _require(request, SelfService.NAME)
    form = PublicNameForm(posted(request), request.player)
    return _form_page(
        request,
        form,
        lambda change, player: services.edit(change, player, form.changes()),
        title=_("Public name"),
        submit=_("Save"),
    )


@for_link_holder
def withdraw(request: PlayerRequest) -> HttpResponse:
    _require(request, SelfService.WITHDRAW)
    if request.player.waiting_order:
        title = _("Leave the waiting list")
        intro = _("If you sign up again, you go to the back of the list.")
    else:
        title = _("Withdraw from the event")
        intro = _(
            "Your results stay, but you play no more games, and your place may go to another."
        )
    return _form_page(
        request,
        forms.Form(posted(request)),
        lambda change, player: services.withdraw(change, [player]),
        title=title,
        intro=intro,
        submit=title,
        grave=True,
    )


@for_link_holder
def data(request: PlayerRequest) -> HttpResponse:
    wanted = request.POST.get("erase") == "1"
    return _form_page(
        request,
        forms.Form(posted(request)),
        lambda change, player: ask_for_erasure(change, player, wanted=wanted),
        then=request.path,
        template="personal/data.html",
        title=_("My data"),
    )


@for_link_holder
@require_safe
def download(request: PlayerRequest) -> HttpResponse:
    name = f"{request.event.slug}-player-{request.player.number}.json"
    return JsonResponse(
        data_of(request.player),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
