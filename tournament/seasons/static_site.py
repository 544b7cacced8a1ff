"""A season's public pages as files, for any web host."""

from collections.abc import Iterator

from django.conf import settings
from django.urls import reverse
from django.utils import translation

from tournament.publishing.output import zipped
from tournament.publishing.rendering import Renderer
from tournament.seasons import pages
from tournament.seasons.state import SeasonState


def zip_chunks(state: SeasonState) -> Iterator[bytes]:
    return zipped(_files(state))


def _files(state: SeasonState) -> Iterator[tuple[str, bytes]]:
    renderer, slug = Renderer(), state.season.slug
    names = {
        reverse("season", args=[slug]): "index.html",
        reverse("season-events", args=[slug]): "events.html",
        reverse("season-places", args=[slug]): "places.html",
        **{
            reverse("season-category", args=[slug, c]): f"category-{c}.html"
            for c in state.categories
        },
        **{reverse("season-person", args=[slug, c]): f"people/{c}.html" for c in state.by_code},
    }
    for language, _name in settings.LANGUAGES:
        links = {address: f"{language}/{name}" for address, name in names.items()}
        made = _pages(state)
        for path in links.values():
            # Not around the loop, or the language would stay active in the caller at each yield.
            with translation.override(language):
                file = renderer.page(*next(made), path, links)
            yield file
    with translation.override(settings.LANGUAGE_CODE):
        file = renderer.page("entrance.html", pages.frame(state), "index.html", {})
    yield file
    yield from renderer.assets()


def _pages(state: SeasonState) -> Iterator[tuple[str, pages.Context]]:
    """In the order of their names."""
    yield "seasons/standings.html", pages.standings(state, state.everybody)
    yield "seasons/events.html", pages.events(state)
    yield "seasons/places.html", pages.places(state)
    for name in state.categories.values():
        yield "seasons/standings.html", pages.standings(state, state.of_category(name), name)
    for person in state.by_code.values():
        yield "seasons/history.html", pages.history(state, person, ())
