"""Documented fields are promised, so the manual must list exactly those of `Match.view()`."""

import re
from pathlib import Path

import pytest

from games.catalogue import TITLES
from games.match import Match, bot_match

DOCS = Path(__file__).parents[2] / "docs"
LIBRARY = DOCS / "developers" / "library.md"
VARIANTS = {"gamer": [{}, {"variant": "party"}]}


def documented(game):
    shared = listed(LIBRARY, "The view")
    if game == "monopoly":
        return shared | listed(LIBRARY, "Monopoly's view")
    return shared | listed(DOCS / "games" / f"{game}.md", "The view")


def listed(page, heading):
    section = page.read_text("utf-8").partition(f"# {heading}\n")[2].partition("\n#")[0]
    first_cells = re.findall(r"(?m)^\| (`.*?) \|", section)
    return set(re.findall(r"`(.*?)`", " ".join(first_cells)))


def fields(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            field = f"{path}.{key}" if path else key
            yield field
            yield from fields(inner, field)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from fields(item, f"{path}[]")


def every_step(played):
    match = Match(**played.setup)
    yield match
    for action in played.actions:
        match.play(action)
        yield match


@pytest.mark.parametrize("game", [key for key, title in TITLES.items() if title.engine_module])
def test_the_manual_lists_exactly_the_fields_of_a_view(game):
    given = set()
    for seats in (2, 3, 4):
        for settings in VARIANTS.get(game, [{}]):
            for match in every_step(bot_match(game, seats, seats=seats, settings=settings)):
                given.update(fields(match.view()), fields(match.view(public=True)))
    assert given == documented(game)


def test_the_public_sees_only_three_fields_of_a_waiting_boss():
    for boss in Match("gamer").view(public=True)["bosses"]:
        assert set(boss) == {"boss", "status", "owner"}
