"""Swiss rounds ranked by opponents' win rate, with invented players. A miss exits 1."""

import argparse
import json
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks import crowd, files, services
from benchmarks.figures import Figure
from benchmarks.scenes import Site
from tournament.rules.algorithms import make_draw
from tournament.spreadsheets.writing import Rows

ROUNDS = 4
FIRST_PAGES = 7
_LAST_DRAW = """
import json
from tournament.models import Draw
draw = Draw.objects.last()
print(json.dumps([draw.algorithm, draw.seed, draw.entrants, draw.constraints]))
"""


def measured(site: Site, size: int) -> Iterator[Figure]:
    site.seconds("create-event", "swiss", "--preset", "commander")
    site.importing("import-players", "swiss", files.invented(size)["import-players"])
    searches, commands, repeats, chance = [], [], 0, random.Random(size)
    for number in range(1, ROUNDS + 1):
        started = time.perf_counter()
        tables = json.loads(site.output("draw", "swiss", "--format", "json"))["tables"]
        commands.append(time.perf_counter() - started)
        inputs = json.loads(site.output("shell", "-v0", "-c", _LAST_DRAW))
        started = time.perf_counter()
        quality = make_draw(*inputs).quality
        searches.append(time.perf_counter() - started)
        repeats += len(quality.repeats) if quality else 0
        due = tables[:FIRST_PAGES] if number == ROUNDS else []
        seats: Rows = [
            [table["sheet"], player, int(player == winner)]
            for table in tables[len(due) :]
            for winner in [chance.choice([*table["players"], None])]
            for player in table["players"]
        ]
        site.importing("import-results", "swiss", [["sheet", "player", "score"], *seats])
    yield Figure("the slowest Swiss seating", max(searches), "s", 1 if size <= 1000 else 10)
    yield Figure("the whole command, with start-up and backup", max(commands), "s")
    yield Figure("rematches", repeats, at_most=0)

    port, page, firsts = services.free_port(), "/e/swiss/standings/", []
    referee = crowd.Phone(port, site.owners_session())
    serve = sys.executable, "-m", "fourtop", "serve", "--port", port
    with services.listening(port, *serve, env=site.environment):
        crowd.slowest_of(1, port, page)
        for table in due:
            address = f"/e/swiss/sheets/{table['sheet']}/"
            referee.confirm(address, table["players"], is_for_a_win=True)
            firsts.append(crowd.slowest_of(1, port, page))
    limit = 300 if size <= 1000 else 1500
    yield Figure("first standings page after a sheet", 1000 * median(firsts), "ms", limit)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=(1000, 10_000), metavar="PLAYERS")
    missed = 0
    for size in parser.parse_args().sizes:
        print(f"{size:,} players, {ROUNDS} rounds")
        with tempfile.TemporaryDirectory() as folder:
            for figure in measured(Site(Path(folder), {}), size):
                print(figure, flush=True)
                missed += figure.missed
    sys.exit(f"Targets missed: {missed}." if missed else 0)


if __name__ == "__main__":
    main()
