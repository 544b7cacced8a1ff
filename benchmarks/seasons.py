"""A season of 200 events, and one of 20, with invented players. A miss exits 1.

Each event has 500 players and 500 games, and each person plays five events.
"""

import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks import crowd, services
from benchmarks.figures import Figure
from benchmarks.scenes import Site

PLAYERS = 500
CHANGES = 5
AFTER_A_SHEET = "the season page after a corrected sheet"

# The backup before each closing would take longer than all the rest.
_BUILD = """
from benchmarks.seasons import build
from fourtop.backups.automatic import before_draw as back_up
from tournament.signals import before_draw
before_draw.disconnect(back_up)
build({events})
"""
_CHANGE = """
from benchmarks.seasons import change
change({slug!r}, {what!r})
"""


def build(events: int) -> None:
    """Runs in Django."""
    from tournament.changes import TERMINAL, changing
    from tournament.draws.services import advance
    from tournament.events.services import create_event
    from tournament.models import Player
    from tournament.registration.services import add_players
    from tournament.rules.seasons import SeasonRules
    from tournament.seasons.services import create_season, put_event
    from tournament.spreadsheets.result_import import import_results
    from tournament.spreadsheets.result_plans import plan_results
    from tournament.spreadsheets.writing import write_csv

    chance, people = random.Random(17), events * PLAYERS // 5
    season = create_season(TERMINAL, "invented", "", SeasonRules(best=3, places=32))
    for index in range(events):
        event = create_event(TERMINAL, f"event-{index}", "france-2016", league=True)
        # Fields of different sizes give points with different denominators.
        size = PLAYERS - 50 + index % 101
        members = chance.sample(range(1, people + 1), size)
        seats = [
            [sheet, player, "survivor", worth]
            for sheet in range(1, PLAYERS + 1)
            for player, worth in zip(
                [(4 * sheet + seat) % size + 1 for seat in range(4)],
                chance.sample(range(5000), 4),
                strict=True,
            )
        ]
        with changing(event, TERMINAL) as change:
            add_players(event, [Player(name=f"Invented Name{n}", member=f"M{n}") for n in members])
            data = write_csv([["sheet", "player", "status", "net_worth"], *seats])  # type: ignore[list-item]
            import_results(change, plan_results(change.event, data))
            advance(change)
        put_event(season, TERMINAL, event, 1, 1)


def change(slug: str, what: str) -> None:
    """Runs in Django."""
    from tournament.changes import TERMINAL, changing
    from tournament.models import Event
    from tournament.registration.services import edit
    from tournament.sheets.services import SheetEntry, enter

    with changing(Event.objects.get(slug=slug), TERMINAL) as locked:
        game = locked.event.games.earliest("sheet_number")
        if what == "name":
            edit(locked, locked.event.players.earliest("number"), {"alias": "Top Hat"})
        elif current := game.sheet.current():
            enter(
                locked, game, SheetEntry(current.results[::-1], current.number, reason="invented")
            )


def measured(site: Site, events: int) -> Iterator[Figure]:
    site.seconds("create-event", "first", "--preset", "world")
    site.output("shell", "-v0", "-c", _BUILD.format(events=events))
    yield Figure("working out every event's summary", site.seconds("season", "invented"), "s")
    port = services.free_port()
    serve = sys.executable, "-m", "fourtop", "serve", "--port", port
    with services.listening(port, *serve, env=site.environment) as pid:
        page = "/s/invented/"
        yield Figure("the season page after a start", 1000 * crowd.slowest_of(1, port, page), "ms")
        yield Figure("the same, unchanged", 1000 * crowd.slowest_of(1, port, page), "ms")
        for label, what in ((AFTER_A_SHEET, "sheet"), ("the same after a changed name", "name")):
            seconds = []
            for index in range(CHANGES):
                site.output("shell", "-v0", "-c", _CHANGE.format(slug=f"event-{index}", what=what))
                seconds.append(crowd.slowest_of(1, port, page))
            yield Figure(label, 1000 * median(seconds), "ms", 1000)
        yield from services.peak_memory(pid, None)


def main() -> None:
    figures = []
    for events in (20, 200):
        print(f"{events} events, {events * PLAYERS // 5:,} people, {events * PLAYERS:,} games")
        with tempfile.TemporaryDirectory() as folder:
            for figure in measured(Site(Path(folder), {}), events):
                print(figure, flush=True)
                figures.append(figure)
    small, large = (figure.value for figure in figures if figure.label == AFTER_A_SHEET)
    print(growth := Figure("ten times the games take", large / small, "times", 12))
    sys.exit(any(figure.missed for figure in (*figures, growth)))


if __name__ == "__main__":
    main()
