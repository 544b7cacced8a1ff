"""Sets up the events of the site benchmark with the real commands. The players are invented."""

import json
import random
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks import files
from benchmarks.figures import Figure
from tournament.spreadsheets.writing import Rows, write_csv

IMPORT = "importing the sheets"

_LOG_IN = """
from django.test import Client
from fourtop.models import User
client = Client()
client.force_login(User.objects.get_or_create(username="benchmark", is_owner=True)[0])
print(client.session.session_key)
"""
_RECORD_GAMES = """
from tournament.changes import TERMINAL, changing
from tournament.models import Event
from tournament.sheets.services import record_game
with changing(Event.objects.get(slug="{slug}"), TERMINAL) as change:
    players = list(change.event.players.all()[:400])
    tables = [[players[(4 * n + s) % len(players)] for s in range(4)] for n in range({sheets})]
    print([[record_game(change, t).sheet_number, *(p.number for p in t)] for t in tables])
"""


class Scene(NamedTuple):
    figures: list[Figure]
    # Each is the number of a sheet that is due, then those of its players.
    due: list[list[int]]


class Site(NamedTuple):
    home: Path
    # Empty for a laptop.
    hosting: dict[str, str]

    @property
    def environment(self) -> dict[str, str]:
        return files.environment(self.home, **self.hosting)

    def output(self, *words: str) -> str:
        command = [sys.executable, "-m", "fourtop", *words]
        return subprocess.check_output(command, env=self.environment, encoding="utf-8")

    def seconds(self, *words: object) -> float:
        run = files.fourtop(self.home, *words, **self.hosting)
        if run.refusal:
            sys.exit(run.refusal)
        return run.seconds

    def importing(self, command: str, slug: str, rows: Rows) -> float:
        (self.home / "file").write_bytes(write_csv(rows))
        return self.seconds(command, slug, self.home / "file")

    def owners_session(self) -> str:
        return self.output("shell", "-v0", "-c", _LOG_IN).strip()


def walk_in(site: Site, slug: str, size: int, sheets: int) -> Scene:
    """Each player has had five games, and so many more `sheets` are due."""
    site.seconds("create-event", slug, "--preset", "france-2016")
    seconds = [site.importing(name, slug, rows) for name, rows in files.invented(size).items()]
    due = site.output("shell", "-v0", "-c", _RECORD_GAMES.format(slug=slug, sheets=sheets))
    return Scene([Figure(IMPORT, seconds[-1], "s", at_most=30)], json.loads(due))


def scheduled_rounds(site: Site, slug: str, size: int, sheets: int) -> Scene:
    """Two rounds are played, and everybody sits at a table of the third."""
    site.seconds("create-event", slug, "--preset", "world")
    site.importing("import-players", slug, files.invented(size)["import-players"])
    draws, imports, chance = [], [], random.Random(2016)
    for number in (1, 2, 3):
        started = time.perf_counter()
        drawn = site.output("draw", slug, "--seed", str(number), "--format", "json")
        draws.append(time.perf_counter() - started)
        tables = [[table["sheet"], *table["players"]] for table in json.loads(drawn)["tables"]]
        if number < 3:
            seats: Rows = [
                [sheet, player, "survivor", worth]
                for sheet, *players in tables
                for player, worth in zip(players, chance.sample(range(5000), 4), strict=False)
            ]
            imports.append(site.importing("import-results", slug, [files.HEADINGS, *seats]))
    figures = [
        Figure("the slowest of three draws", max(draws), "s"),
        Figure("importing a round's sheets", max(imports), "s"),
    ]
    return Scene(figures, tables[:sheets])
