"""Finds what a route names. Pass `change.event` to read under the lock."""

from collections.abc import Iterable
from typing import Any

from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from tournament.models import Event, Game, Player, Round, Seat

PAGE_SIZE = 50


def player_of(event: Event, number: int) -> Player:
    return get_object_or_404(event.players.listed(), number=number)


def players_of(event: Event, numbers: Iterable[object]) -> list[Player]:
    """In the order given."""
    wanted = [int(text) for text in map(str, numbers) if is_number(text)]
    found = {player.number: player for player in event.players.listed().filter(number__in=wanted)}
    if len(found) < len(set(wanted)):
        raise Http404
    return [found[number] for number in wanted]


def is_number(text: str) -> bool:
    return text.isdecimal() and len(text) <= 10


def game_of(event: Event, sheet: int) -> Game:
    return get_object_or_404(event.games, sheet_number=sheet)


def seat_of(event: Event, sheet: int, number: int) -> Seat:
    return get_object_or_404(game_of(event, sheet).seats, player__number=number)


def round_of(event: Event, number: int) -> Round:
    return get_object_or_404(event.rounds, number=number)


def page_of(request: HttpRequest, items: Any) -> Page[Any]:
    return Paginator(items, PAGE_SIZE).get_page(request.GET.get("page"))
