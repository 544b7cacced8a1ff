"""Seconds for `fourtop print` to write the sheets of 250 tables of invented players."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import django

NAMES = "Jérôme Lefèvre", "Łucja Wiśniewska", "Дарья Соколова", "محمد عبد السلام"


def seat(tables: int) -> None:
    from fourtop.commands.opening import opened
    from tournament.changes import TERMINAL, changing
    from tournament.events.services import create_event, update_event
    from tournament.floor import seating
    from tournament.models import Player
    from tournament.registration.services import register

    with opened(), changing(create_event(TERMINAL, "big", "france-2016"), TERMINAL) as change:
        update_event(change, {"tables": tables})
        for table in range(1, tables + 1):
            players = [register(change, Player(name=f"{name} {table}")) for name in NAMES]
            seating.seat(change, table, players)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=250)
    sheets = parser.parse_args().sheets
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FOURTOP_HOME=home, DJANGO_SETTINGS_MODULE="fourtop.settings")
        os.environ.update(DATABASE_URL="", REDIS_URL="")
        django.setup()
        seat(sheets)
        out = Path(home) / "sheets.pdf"
        for words in (["sheets"], ["blank-sheets", "--count", str(sheets)]):
            command = [sys.executable, "-m", "fourtop", "print", "big", *words, "--out", str(out)]
            seconds, before = [], os.times().children_user
            for _ in range(3):
                started = time.perf_counter()
                subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
                seconds.append(time.perf_counter() - started)
            cpu = (os.times().children_user - before) / len(seconds)
            low, median, high = sorted(seconds)
            print(
                f"{sheets} {words[0]}, start-up included: median {median:.1f} s, "
                f"from {low:.1f} to {high:.1f}; "
                f"{cpu:.1f} s of CPU; {out.stat().st_size / 1e6:.1f} MB"
            )


if __name__ == "__main__":
    main()
