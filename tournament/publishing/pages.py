"""Renders the public templates from one published state, with links between files."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, NamedTuple, cast

from django.conf import settings
from django.http import HttpRequest
from django.urls import resolve, reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from tournament.jobs.progress import counted
from tournament.models import Event
from tournament.printing import pictures
from tournament.printing.requests import PrintRequest
from tournament.printing.rules import sections
from tournament.public import records
from tournament.public.tables import standings_context, teams_context
from tournament.publishing.rendering import Renderer
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.state import published
from tournament.timetable.calendar import calendar_file
from tournament.web.access import EventRequest


class _Page(NamedTuple):
    # On the live site.
    address: str
    # In its language's folder.
    file: str
    template: str
    context: dict[str, Any]


def site_files(event: Event) -> Iterator[tuple[str, bytes]]:
    """Each file's path, with forward slashes, and its content."""
    site = _Site(event)
    yield from site.shared_files.values()
    shared = {address: path for address, (path, _data) in site.shared_files.items()}
    share = 95 // len(settings.LANGUAGES)
    for done, (language, _name) in enumerate(settings.LANGUAGES):
        yield from _in_language(site, language, shared, (done * share, (done + 1) * share))
    with site.localised(settings.LANGUAGE_CODE):
        entrance = _Page(site.address("public"), "index.html", "entrance.html", {})
        file = site.render(entrance, entrance.file, shared)
    yield file
    yield from site.renderer.assets()


def _in_language(
    site: "_Site", language: str, shared: dict[str, str], progress: tuple[int, int]
) -> Iterator[tuple[str, bytes]]:
    """A function of its own, so that one language's pages are freed before the next are made."""
    with site.localised(language):
        pages, files = list(site.pages()), list(site.files())
    links = shared | {page.address: f"{language}/{page.file}" for page in pages}
    for address, name, data in files:
        links[address] = f"{language}/{name}"
        yield links[address], data
    for page in counted(pages, *progress):
        # Not around the loop, or the language would stay active in the caller at each yield.
        with site.localised(language):
            file = site.render(page, f"{language}/{page.file}", links)
        yield file


class _Site:
    def __init__(self, event: Event) -> None:
        # Nobody can sign up on a copy.
        self.event = copy(event)
        self.event.sign_up_open = False
        self.state = published(event)
        self.shared_files = dict(self._shared_files())
        self.renderer = Renderer()

    @contextmanager
    def localised(self, language: str) -> Iterator[None]:
        with translation.override(language), timezone.override(self.event.zone):
            yield

    def address(self, route: str, *arguments: object) -> str:
        return reverse(route, args=[self.event.slug, *arguments])

    def files(self) -> Iterator[tuple[str, str, bytes]]:
        """Those of one language that are not pages: the live address, the name and the content."""
        if self.event.timetable:
            yield self.address("calendar"), "timetable.ics", calendar_file(self.event)
        request = PrintRequest(self.event, "")
        request.state = self.state
        for name in set(pictures.available(self.state)) - {"card"}:
            yield self.address("picture", name), f"{name}.png", pictures.picture(name, request)

    def _shared_files(self) -> Iterator[tuple[str, tuple[str, bytes]]]:
        for digest, png in self.event.logo_images.values_list("digest", "png"):
            yield self.address("logo", digest), (f"logos/{digest}.png", bytes(png))
        if not self.state.takes_players:
            yield self.address("lots-record"), ("draws/lots.json", records.of_lots(self.event))
        for round_ in self.state.rounds:
            if any(draw.tables for draw in round_.draws):
                file = f"draws/{round_.number}.json", records.of_round(self.event, round_)
                yield self.address("draw-record", round_.number), file

    def _request(self, address: str) -> EventRequest:
        request = cast("EventRequest", HttpRequest())
        request.event, request.role, request.resolver_match = self.event, None, resolve(address)
        return request

    def pages(self) -> Iterator[_Page]:
        state = self.state
        standings = standings_context(
            self._request(self.address("standings")), state, per_page=MAX_PLAYERS
        )
        playing = [table for table in state.floor.values() if table]
        everybody = sorted(state.players.values(), key=lambda player: player.alphabetical)
        rules = {"title": _("Rules"), "sections": sections(self.event)}
        yield _Page(self.address("public"), "index.html", "public/home.html", {"playing": playing})
        yield _Page(self.address("rules"), "rules.html", "printing/rules.html", rules)
        whole = {"frame": "public.html", "plain_headings": True}
        contexts: dict[str, dict[str, Any]] = {
            "standings": standings | whole,
            "ranking": {"page": state.ranking},
            "find": {"page": everybody},
            "bracket": {},
            "draws": {},
        }
        for route, context in contexts.items():
            yield _Page(self.address(route), f"{route}.html", f"public/{route}.html", context)
        if state.teams:
            teams = teams_context(state) | {"page": state.teams}
            yield _Page(self.address("team-standings"), "teams.html", "public/teams.html", teams)
        for category in state.categories:
            address = self.address("category-standings", category.code)
            own = standings_context(self._request(address), state, category, MAX_PLAYERS) | whole
            yield _Page(address, f"category-{category.code}.html", "public/standings.html", own)
        # A merged registration's number leads to its player, as it does on the live site.
        merged = self.event.players.exclude(merged_into=None).values_list("number", "merged_into")
        aliases = {number: state.players[pk] for number, pk in merged if pk in state.players}
        for number, player in (aliases | state.by_number).items():
            address = self.address("public-player", number)
            yield _Page(address, f"player/{number}.html", "public/player.html", {"player": player})

    def render(self, page: _Page, path: str, links: dict[str, str]) -> tuple[str, bytes]:
        context = page.context | {"request": self._request(page.address), "state": self.state}
        return self.renderer.page(page.template, context, path, links)
