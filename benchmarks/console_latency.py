"""A console action's round trip, with 2,000 actions in the log: the target is 100 ms.

It runs the real server on this machine, and posts actions as a logged-in referee would.
"""

import argparse
import http.client
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import django

from benchmarks.match_loading import long_match
from games.match import Match
from games.match.chance import SeededChance

TARGET_MS = 100
TOKEN = "a" * 32


def seat_tables(match: Match, tables: int) -> str:
    """Gives each table the same long match. Returns a referee's session."""
    from django.core.management import call_command
    from django.test import Client

    from fourtop.models import User
    from tournament.changes import TERMINAL, changing
    from tournament.events.services import create_event
    from tournament.floor import seating
    from tournament.matches.services import open_match
    from tournament.models import Player, Role, Staff
    from tournament.registration.services import register

    call_command("migrate", verbosity=0)
    event = create_event(TERMINAL, "bench", "france-2016")
    with changing(event, TERMINAL) as change:
        for table in range(1, tables + 1):
            players = [register(change, Player(name=f"Invented {table} {n}")) for n in range(4)]
            open_match(change, seating.seat(change, table, players), match)
    referee = User.objects.create(username="referee", name="Referee")
    Staff.objects.create(event=event, user=referee, role=Role.REFEREE)
    client = Client()
    client.force_login(referee, "django.contrib.auth.backends.ModelBackend")
    return client.cookies["sessionid"].value


@contextmanager
def serving() -> Iterator[http.client.HTTPConnection]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "fourtop", "serve", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            next(line for line in server.stdout or () if "Ctrl+C" in line)
            yield http.client.HTTPConnection("127.0.0.1", port)
        finally:
            server.terminate()


def timed(link: http.client.HTTPConnection, session: str, path: str, body: Any = None) -> float:
    headers = {
        "Cookie": f"sessionid={session}; csrftoken={TOKEN}",
        "X-CSRFToken": TOKEN,
        "X-Device": "benchmark",
        "Content-Type": "application/json",
    }
    started = time.perf_counter()
    link.request("POST" if body else "GET", path, body and json.dumps(body), headers)
    reply = link.getresponse()
    data = reply.read()
    if reply.status != http.HTTPStatus.OK:
        sys.exit(f"{path} answered {reply.status}: {data[-300:]!r}")
    return 1000 * (time.perf_counter() - started)


def report(name: str, times: list[float]) -> None:
    median, high = (
        statistics.median(times),
        statistics.quantiles(times, n=20, method="inclusive")[-1],
    )
    print(f"{name:<34}{len(times):>5}{median:>8.1f}{high:>8.1f}{max(times):>8.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=300)
    count, tables = parser.parse_args().actions, 8
    match = long_match(undo_share=0.1, depth=1)
    bots = match.engine.bots(SeededChance("latency"))

    def next_body() -> dict[str, Any]:
        action = {"do": "undo"} if match.count % 10 == 9 else bots(match.state)
        if action["do"] == "call_time":
            action = match.deal(0) or {"do": "undo"}
        match.play(action)
        return {"action": action, "after": match.count - 1, "key": str(match.count)}

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(FOURTOP_HOME=home, DJANGO_SETTINGS_MODULE="fourtop.settings")
        os.environ.update(DATABASE_URL="", REDIS_URL="")
        django.setup()
        session = seat_tables(match, tables)
        paths = [f"/e/bench/games/{sheet}/console/" for sheet in range(1, tables + 1)]
        with serving() as link:
            timed(link, session, "/e/bench/floor/")
            first = next_body()
            cold = [timed(link, session, path, first) for path in paths]
            warm, watched = [], []
            for _ in range(count):
                warm.append(timed(link, session, paths[0], next_body()))
                watched.append(timed(link, session, "/e/bench/games/1/watch/?json"))
    print(f"{'Milliseconds':<34}{'n':>5}{'median':>8}{'95%':>8}{'worst':>8}")
    report("An action", warm)
    report("The first action after a restart", cold)
    report("The audience, after each action", watched)
    sys.exit(statistics.quantiles(warm, n=20)[-1] > TARGET_MS)


if __name__ == "__main__":
    main()
