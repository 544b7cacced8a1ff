"""Measures the running site on loopback, with invented players.

`laptop` is `fourtop serve` on SQLite. `hosted` is one such process and a worker, on a private
PostgreSQL and Redis. Each figure is printed beside its target, and a miss makes the exit code 1.
"""

import argparse
import io
import json
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import crowd, services
from benchmarks.figures import Figure, at_95
from benchmarks.scenes import IMPORT, Site, scheduled_rounds, walk_in

SIZES = 42, 1000, 10_000
SET_UPS = "laptop", "hosted"
PLAYS = {"walk-in": walk_in, "rounds": scheduled_rounds}
PHONES = 300
FIRST_PAGES = 5
SHEETS_IN_A_CROWD = 40
SHEETS_IN_SEARCHES = 60
SECONDS_A_SHEET = 0.7
AT_ONCE = 20
WITHDRAWALS = 3
DOWNLOAD_PATIENCE_SECONDS = 600
FIRST_PAGE = "first standings page after a sheet"
# With fewer, a round has too few sheets to measure.
LEAST_FOR_ROUNDS = 1000


def unchanged(port: int, page: str) -> Iterator[Figure]:
    first = crowd.Phone(port).ask(page)
    yield Figure("first standings page after start-up", 1000 * first.seconds, "ms")
    yield Figure("its compressed size", 100 * first.sent / len(first.text), "%", at_most=50)
    again = {"If-None-Match": first.etag}
    if crowd.Phone(port).ask(page, again).status != 304:
        sys.exit("The standings page ignores its ETag.")
    health, whole, known = crowd.rates(port, [("/healthz", {}), (page, {}), (page, again)])
    yield Figure("/healthz", health, "/s")
    yield Figure("unchanged standings page, against /healthz", 100 * whole / health, "%", None, 50)
    yield Figure("the same with its ETag", 100 * known / health, "%", None, 50)


class Hall(NamedTuple):
    port: int
    root: str
    size: int
    referee: crowd.Phone
    session: str
    # Each is a sheet's number, then its players'.
    due: list[list[int]]
    # Players to withdraw and exclude.
    spared: list[int]

    def confirm(self) -> float:
        sheet, *players = self.due.pop()
        return self.referee.confirm(f"{self.root}sheets/{sheet}/", players)

    def confirm_while(self, goes_on: Callable[[int], bool]) -> list[float]:
        """At a steady pace. `goes_on` is told how many are done."""
        confirms: list[float] = []
        while self.due and goes_on(len(confirms)):
            confirms.append(self.confirm())
            time.sleep(max(0, SECONDS_A_SHEET - confirms[-1]))
        return confirms

    @contextmanager
    def followed(self) -> Iterator[crowd.Followers]:
        """Half the phones follow their own page. Three referees watch the floor."""
        own = [f"{self.root}player/{n % self.size + 1}/" for n in range(PHONES // 2)]
        shared = f"{self.root}standings/", self.root
        paths = [path for n, mine in enumerate(own) for path in (mine, shared[n % 2])]
        with (
            crowd.refreshing(self.port, paths) as phones,
            crowd.refreshing(self.port, [f"{self.root}floor/"] * 3, self.session) as staff,
        ):
            # Until every phone has its page.
            time.sleep(crowd.REFRESH_SECONDS)
            phones.waits.clear()
            yield phones
        phones.errors += staff.errors


def errors_of(phones: crowd.Followers) -> Figure:
    for error in set(phones.errors):
        print(error, file=sys.stderr)
    count = len(phones.errors)
    return Figure(f"errors in {len(phones.waits) + count} refreshes", count, at_most=0)


def first_pages(hall: Hall) -> Iterator[Figure]:
    page, firsts = f"{hall.root}standings/", []
    yield from unchanged(hall.port, page)
    for _ in range(FIRST_PAGES):
        hall.confirm()
        firsts.append(crowd.slowest_of(1, hall.port, page))
    limit = 300 if hall.size <= 1000 else 1500
    yield Figure(FIRST_PAGE, 1000 * median(firsts), "ms", limit)
    hall.confirm()
    slowest = 1000 * crowd.slowest_of(AT_ONCE, hall.port, page)
    yield Figure(f"the same for the last of {AT_ONCE} who ask at once", slowest, "ms", limit)


def after_discipline(hall: Hall) -> Iterator[Figure]:
    page, form = f"{hall.root}standings/", "reason=invented"
    for label, route in (("a withdrawal", "withdraw"), ("an exclusion", "exclude")):
        firsts = []
        for _ in range(WITHDRAWALS):
            hall.referee.press(f"{hall.root}players/{hall.spared.pop()}/{route}/", form)
            firsts.append(crowd.slowest_of(1, hall.port, page))
        yield Figure(f"first standings page after {label}", 1000 * median(firsts), "ms", 300)


def site_download(hall: Hall) -> Figure:
    started = time.monotonic()
    job = hall.referee.press(f"{hall.root}files/site/", "export=1")
    while not (data := hall.referee.download(f"{job}file/")):
        if time.monotonic() - started > DOWNLOAD_PATIENCE_SECONDS:
            sys.exit("The static site was never ready.")
        time.sleep(1)
    with zipfile.ZipFile(io.BytesIO(data)) as site:
        if site.testzip() or len(site.namelist()) < hall.size:
            sys.exit("The static site is incomplete.")
    return Figure("downloading the static site", time.monotonic() - started, "s")


def among_phones(hall: Hall, sheets: int) -> Iterator[Figure]:
    with hall.followed() as phones:
        deadline = time.monotonic() + 2 * sheets * SECONDS_A_SHEET
        confirms = hall.confirm_while(lambda done: done < sheets and time.monotonic() < deadline)
    yield Figure(f"confirming among {PHONES} phones, 95th percentile", at_95(confirms), "ms", 300)
    yield Figure("the same, median", 1000 * median(confirms), "ms")
    yield Figure(f"the same, slowest of {len(confirms)}", 1000 * max(confirms), "ms")
    yield Figure("a phone's refresh, 95th percentile", at_95(phones.waits), "ms")
    yield errors_of(phones)


def among_searches(hall: Hall) -> Iterator[Figure]:
    """Only the sheets confirmed while a search is unanswered count."""
    words = "-m", "benchmarks.searches", str(hall.port), f"{hall.root}find/", str(hall.size)
    with hall.followed() as phones, tempfile.TemporaryFile() as report:
        with subprocess.Popen([sys.executable, *words], stdout=report) as searching:
            confirms = hall.confirm_while(lambda _: searching.poll() is None)
            oldest = phones.oldest_page()
        report.seek(0)
        statuses, waits = zip(*json.load(report), strict=True)
    label = f"confirming among {len(waits):,} searches, 95th percentile"
    yield Figure(label, at_95(confirms), "ms", 500)
    yield Figure(f"the same, slowest of {len(confirms)}", 1000 * max(confirms), "ms")
    yield Figure("the oldest page on a phone meanwhile", oldest, "s", 15)
    yield errors_of(phones)
    yield Figure("searches not answered", sum(status != 200 for status in statuses), at_most=0)
    yield Figure("the slowest search", max(waits), "s")


def served(
    site: Site, slug: str, size: int, due: list[list[int]], options: argparse.Namespace
) -> Iterator[Figure]:
    program, port = [sys.executable, "-m", "fourtop"], services.free_port()
    session, spared = site.owners_session(), list(range(size - 2 * WITHDRAWALS + 1, size + 1))
    hall = Hall(port, f"/e/{slug}/", size, crowd.Phone(port, session), session, due, spared)
    worker = services.alongside(*program, "worker", env=site.environment)
    with (
        worker if site.hosting else nullcontext(),
        services.listening(port, *program, "serve", "--port", port, env=site.environment) as pid,
    ):
        hall.referee.ask("/healthz")
        yield from first_pages(hall)
        yield from among_phones(hall, options.sheets)
        yield from among_searches(hall)
        yield from after_discipline(hall)

        hall.referee.ask(f"/api/v1/events/{slug}/results")
        if options.download and size > 100:
            yield site_download(hall)
        yield from services.peak_memory(pid)


def measured(set_up: str, sizes: list[int], options: argparse.Namespace) -> Iterator[Figure | str]:
    """Walk-in play at each size, and scheduled rounds at the largest."""
    plays = [("walk-in", size) for size in sizes] + [("rounds", sizes[-1])]
    sheets = FIRST_PAGES + 1 + options.sheets + SHEETS_IN_SEARCHES
    by_size: dict[int, dict[str, float]] = {}
    for play, size in plays:
        if play not in options.plays or (play == "rounds" and size < LEAST_FOR_ROUNDS):
            continue
        yield f"{set_up}, {size:,} players, {play}"
        with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
            hosting = running.enter_context(services.hosted()) if set_up == "hosted" else {}
            site = Site(Path(folder), hosting)
            scene = PLAYS[play](site, "invented", size, sheets)
            figures = [*scene.figures, *served(site, "invented", size, scene.due, options)]
        if play == "walk-in":
            by_size[size] = {figure.label: figure.value for figure in figures}
        yield from figures
    for size in by_size:
        if 10 * size in by_size:
            yield f"{set_up}, {10 * size:,} players against {size:,}"
            for label in (FIRST_PAGE, IMPORT):
                yield Figure(label, by_size[10 * size][label] / by_size[size][label], "times", 12)


def printed() -> Iterator[Figure | str]:
    yield "printing"
    command = [sys.executable, "-m", "benchmarks.print_sheets"]
    report = subprocess.check_output(command, encoding="utf-8")
    for label, seconds in re.findall(r"(?m)^(.+?), start-up included: median ([\d.]+) s", report):
        yield Figure(label, float(seconds), "s", 6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=SIZES, metavar="PLAYERS")
    parser.add_argument("--set-ups", nargs="+", choices=SET_UPS, default=SET_UPS)
    parser.add_argument(
        "--sheets", type=int, default=SHEETS_IN_A_CROWD, help="to confirm among the phones"
    )
    parser.add_argument(
        "--download", action="store_true", help="the static site too, from 101 players"
    )
    parser.add_argument("--no-printing", action="store_true")
    parser.add_argument("--plays", nargs="+", choices=PLAYS, default=list(PLAYS))
    options = parser.parse_args()
    if not all(8 <= size <= SIZES[-1] for size in options.sizes):
        parser.error(f"--sizes must be from 8 to {SIZES[-1]}")
    if not 1 <= options.sheets <= 5000:
        parser.error("--sheets must be from 1 to 5000")
    if "hosted" in options.set_ups and not services.can_host():
        parser.error("`hosted` needs PostgreSQL and Redis. Install them, or use --set-ups laptop")
    sizes = sorted(set(options.sizes))
    parts = [measured(set_up, sizes, options) for set_up in options.set_ups]
    started, missed = time.monotonic(), 0
    for part in parts if options.no_printing else [*parts, printed()]:
        for line in part:
            print(line, flush=True)
            missed += isinstance(line, Figure) and line.missed
    print(f"Measured in {time.monotonic() - started:.0f} s.")
    sys.exit(f"Targets missed: {missed}." if missed else 0)


if __name__ == "__main__":
    main()
