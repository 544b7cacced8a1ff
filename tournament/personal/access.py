"""Lets in whoever holds a player's link."""

import hashlib
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from tournament.changes import LinkHolder
from tournament.models import Player
from tournament.web.access import EventRequest, View

# Different wrong links from one address. A phone that keeps asking with an old one counts once.
MAX_GUESSES = 60
GUESS_SECONDS = 600
PRIVATE = {"Cache-Control": "private, no-store", "X-Robots-Tag": "noindex"}


class PlayerRequest(EventRequest):
    player: Player


def for_link_holder(view: Callable[..., HttpResponseBase]) -> View:
    """No cookie gives access here, so there is no request for another site to forge."""

    @csrf_exempt
    @wraps(view)
    def page(request: PlayerRequest, token: str, **route: Any) -> HttpResponseBase:
        response = _answer(request, token, lambda: view(request, **route))
        for header, value in PRIVATE.items():
            response[header] = value
        return response

    page.role = None  # type: ignore[attr-defined]
    return page


def _answer(
    request: PlayerRequest, token: str, view: Callable[[], HttpResponseBase]
) -> HttpResponseBase:
    holders = Player.objects.select_related("event")
    found = list(holders.filter(link=token, anonymised=False)[:1]) if token.isalnum() else []
    if not found:
        return _unknown(request, token)
    (player,) = found
    if player.merged_into:
        # Anybody can sign up under somebody's name, so a duplicate's link opens nothing private.
        return redirect("public-player", player.event.slug, player.merged_into.number)
    request.player, request.event = player, player.event
    request.actor = LinkHolder(player_id=player.pk, number=player.number)
    request.role, request.organiser = None, False
    with timezone.override(request.event.zone):
        return view()


def _unknown(request: HttpRequest, token: str) -> HttpResponse:
    """Only wrong links are ever refused, so nobody can lock a hall out."""
    key = f"guesses:{request.META.get('REMOTE_ADDR')}"
    guesses, guess = cache.get(key, set()), hashlib.sha256(ascii(token).encode()).digest()[:8]
    if guess not in guesses:
        if len(guesses) >= MAX_GUESSES:
            headers = {"Retry-After": str(GUESS_SECONDS)}
            words = _("Too many wrong links came from here. Ask for yours at the desk.")
            return HttpResponse(words, "text/plain; charset=utf-8", 429, headers=headers)
        cache.set(key, guesses | {guess}, GUESS_SECONDS)
    return render(request, "personal/unknown.html", status=404)
