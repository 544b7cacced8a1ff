"""A player's own page, its two parts that refresh, and its buttons."""

import json

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from games.text import Refusal
from tournament.address import site_address
from tournament.models import Event
from tournament.personal import fingerprints
from tournament.personal.access import PRIVATE, PlayerRequest, for_link_holder
from tournament.personal.bulletin import bulletin_of, recent_bulletin
from tournament.personal.card import Card, card_of
from tournament.personal.pace import acting
from tournament.personal.presses import PRESSES
from tournament.state import EventState, PlayerState, published
from tournament.words import say


def _shown(request: PlayerRequest) -> tuple[Card, EventState, PlayerState]:
    state = published(request.event)
    if not (player := state.players.get(request.player.pk)):
        raise Http404
    return card_of(bulletin_of(request.event), state, player), state, player


def _card_html(home: str, card: Card, notice: str = "", *, is_part: bool) -> str:
    context = {
        "card": card,
        "seen": fingerprints.of_card(card),
        "calls": json.dumps(card.calls),
        "home": home,
        "notice": notice,
        "is_part": is_part,
    }
    return render_to_string("personal/card.html", context)


def _whole_page(request: PlayerRequest, notice: str = "") -> HttpResponse:
    card, state, player = _shown(request)
    context = {
        "card": _card_html(request.player.own_page, card, notice, is_part=False),
        "state": state,
        "player": player,
        "record": fingerprints.of_record(state, player),
        "url": site_address(request) + request.player.own_page,
    }
    return render(request, "personal/page.html", context)


@for_link_holder
@require_safe
def own(request: PlayerRequest) -> HttpResponse:
    return _whole_page(request)


def now(request: HttpRequest, token: str) -> HttpResponseBase:
    """A thousand phones ask every five seconds, so most answers must not reach the database."""
    if request.method == "GET" and (bulletin := recent_bulletin(token)):
        state = published(bulletin.event)
        if player := state.players.get(bulletin.holders[token]):
            with timezone.override(bulletin.event.zone):
                return _card_reply(request, token, card_of(bulletin, state, player), state, player)
    return _now(request, token)


now.role = None  # type: ignore[attr-defined]


@for_link_holder
@require_safe
def _now(request: PlayerRequest) -> HttpResponse:
    return _card_reply(request, request.player.link, *_shown(request))


def _card_reply(
    request: HttpRequest,
    token: str,
    card: Card,
    state: EventState,
    player: PlayerState,
    notice: str = "",
) -> HttpResponse:
    headers = PRIVATE | {"X-Record": fingerprints.of_record(state, player)}
    if request.method == "GET" and request.headers.get("X-Seen") == fingerprints.of_card(card):
        return HttpResponse(status=204, headers=headers)
    html = _card_html(reverse("own", args=[token]), card, notice, is_part=True)
    return HttpResponse(html, headers=headers)


@for_link_holder
@require_safe
def record(request: PlayerRequest) -> HttpResponse:
    _card, state, player = _shown(request)
    context = {"state": state, "player": player, "record": fingerprints.of_record(state, player)}
    return render(request, "personal/record.html", context)


@for_link_holder
@require_POST
def press(request: PlayerRequest, action: str) -> HttpResponse:
    if action not in PRESSES:
        raise Http404
    notice = ""
    try:
        with acting(request) as (change, player):
            PRESSES[action](change, player, request.POST.dict())
    except Refusal as refusal:
        notice = say(refusal.reason)
    request.event = Event.objects.get(pk=request.event.pk)
    if request.headers.get("HX-Request"):
        return _card_reply(request, request.player.link, *_shown(request), notice)
    return _whole_page(request, notice) if notice else redirect(request.player.own_page)
