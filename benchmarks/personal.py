"""Measures `fourtop serve` on SQLite while every player's phone is on their own page.

A round's last sheets are confirmed, the next round is drawn and published, and more sheets follow.
The phones behave as `static/js/own.js` does. The players are invented.
"""

import argparse
import asyncio
import csv
import gzip
import json
import random
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from http.client import HTTPException
from pathlib import Path
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit

from benchmarks import crowd, files, services
from benchmarks.figures import Figure, at_95
from benchmarks.scenes import Site
from benchmarks.site import SECONDS_A_SHEET
from tournament.spreadsheets.writing import Rows

SLUG = "invented"
SHEETS = 30
GIVE_UP_SECONDS = 8
RECORD_SECONDS_A_PLAYER = 0.04
# From the phones' start.
FIRST_SHEET_AT, PUBLISHED_AT, END_AT = 15, 50, 80

_PREPARE = """
from tournament.changes import TERMINAL, changing
from tournament.draws.services import draw_round
from tournament.models import Event
from tournament.state import current
with changing(Event.objects.get(), TERMINAL) as change:
    draw_round(change, 2)
print([[t.sheet_number, *(s.player.number for s in t.seats)] for t in current(change.event).due])
"""


class Watched(NamedTuple):
    # When the phone first showed a table of the second round.
    called_at: float
    errors: int
    requests: int


async def _get(port: int, path: str, seen: str = "") -> tuple[str, str]:
    """Gives the page, or nothing if it is unchanged, and the record's fingerprint."""
    reader, writer = await asyncio.open_connection(services.HOST, port)
    try:
        lines = (
            f"GET {path} HTTP/1.0",
            "Host: localhost",
            "Accept-Encoding: gzip",
            f"X-Seen: {seen}",
        )
        writer.write("\r\n".join([*lines, "", ""]).encode())
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    if head[9:12] not in (b"200", b"204"):
        raise HTTPException(head[:12])
    record = re.search(rb"X-Record: (\w+)", head)
    page = gzip.decompress(body) if b"gzip" in head else body
    return page.decode(), record[1].decode() if record else ""


async def _phone(port: int, home: str, start: float, end: float, players: int) -> Watched:
    chance, seen, shown, renew_at = random.Random(home), "", "", 0.0
    called_at, errors, requests = float("inf"), 0, 0
    await asyncio.sleep(start - time.time())
    while (asked_at := time.time()) < end:
        try:
            requests += 1
            card, record = await asyncio.wait_for(_get(port, f"{home}now/", seen), GIVE_UP_SECONDS)
            seen = re.findall(r'data-seen="(\w+)', card)[0] if card else seen
            if "Round 2</p>" in card:
                called_at = min(called_at, time.time())
            if (shown := shown or record) != record and not renew_at:
                renew_at = time.time() + (0.5 + chance.random()) * players * RECORD_SECONDS_A_PLAYER
            if 0 < renew_at < time.time():
                renew_at, requests = 0, requests + 1
                page, _ = await asyncio.wait_for(_get(port, f"{home}record/"), GIVE_UP_SECONDS)
                shown = re.findall(r'data-record="(\w+)', page)[0]
        except (OSError, HTTPException):
            errors += 1
        await asyncio.sleep(asked_at + crowd.REFRESH_SECONDS - time.time())
    return Watched(called_at, errors, requests)


def _watch(port: int, homes: list[str], start: float) -> list[Watched]:
    async def everybody() -> list[Watched]:
        gap, end = crowd.REFRESH_SECONDS / len(homes), start + END_AT
        return await asyncio.gather(
            *(_phone(port, home, start + n * gap, end, len(homes)) for n, home in enumerate(homes))
        )

    return asyncio.run(everybody())


def _scene(site: Site, size: int) -> tuple[list[str], list[list[int]]]:
    """Gives the links, and the first round's tables whose sheets are still due."""
    site.seconds("create-event", SLUG, "--preset", "world")
    site.importing("import-players", SLUG, files.invented(size)["import-players"])
    drawn = json.loads(site.output("draw", SLUG, "--seed", "1", "--format", "json"))
    tables = [[table["sheet"], *table["players"]] for table in drawn["tables"]]
    seats: Rows = [
        [sheet, player, "survivor", 1000 + player]
        for sheet, *players in tables[SHEETS:]
        for player in players
    ]
    site.importing("import-results", SLUG, [files.HEADINGS, *seats])
    site.seconds("export", SLUG, "links", "--out", site.home / "links.csv")
    with (site.home / "links.csv").open(encoding="utf-8", newline="") as file:
        return [urlsplit(row["link"]).path for row in csv.DictReader(file)], tables[:SHEETS]


def measured(site: Site, size: int) -> Iterator[Figure]:
    (homes, due), port, root = _scene(site, size), services.free_port(), f"/e/{SLUG}/"
    referee, confirms = crowd.Phone(port, site.owners_session()), []

    def confirm(tables: list[list[int]]) -> None:
        for sheet, *players in tables:
            confirms.append(referee.confirm(f"{root}sheets/{sheet}/", players))
            time.sleep(max(0, SECONDS_A_SHEET - confirms[-1]))

    command = sys.executable, "-m", "fourtop", "serve", "--port", port
    with (
        services.listening(port, *command, env=site.environment) as pid,
        ProcessPoolExecutor(1) as apart,
    ):
        referee.ask(homes[0])
        start = time.time() + 1
        watching = apart.submit(_watch, port, homes, start)
        time.sleep(FIRST_SHEET_AT)
        confirm(due)
        due = json.loads(site.output("shell", "-v0", "-c", _PREPARE))
        time.sleep(max(0, start + PUBLISHED_AT - time.time()))
        referee.connection.close()
        published_at = time.time()
        referee.press(f"{root}rounds/2/publish-draw/", "publish=1")
        confirm(due[-SHEETS:])
        phones = watching.result()
        memory = services.peak_memory(pid)
    # A table whose sheet was confirmed at once may never have been shown.
    quick = {number for _sheet, *numbers in due[-SHEETS:] for number in numbers}
    waits = [p.called_at - published_at for n, p in enumerate(phones, 1) if n not in quick]
    yield Figure("the last phone to learn of the draw", min(max(waits), 999), "s", 10)
    yield Figure("the same, median", min(median(waits), 999), "s")
    yield Figure(f"confirming {len(confirms)} sheets, 95th percentile", at_95(confirms), "ms", 300)
    yield Figure("the same, median", 1000 * median(confirms), "ms")
    requests = sum(phone.requests for phone in phones)
    yield Figure(f"errors in {requests:,} requests", sum(p.errors for p in phones), at_most=0)
    yield from memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, choices=range(200, 2001), metavar="N")
    with tempfile.TemporaryDirectory() as folder:
        figures = list(measured(Site(Path(folder), {}), parser.parse_args().players))
    print(*figures, sep="\n")
    sys.exit(any(figure.missed for figure in figures))


if __name__ == "__main__":
    main()
