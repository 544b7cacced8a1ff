"""The phones of the site benchmark: followers who refresh, and a referee who sends sheets."""

import gzip
import re
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.services import HOST

REFRESH_SECONDS = 5
# Django asks only that the cookie and the header agree.
TOKEN = "b" * 32


class Reply(NamedTuple):
    status: int
    etag: str
    sent: int
    text: str
    seconds: float


class Phone:
    """Keeps its connection open, and takes compressed replies, as a browser does."""

    def __init__(self, port: int, session: str = "") -> None:
        self.connection = HTTPConnection(HOST, port, timeout=30)
        self.confirmed = 0
        self.headers = {"Accept-Encoding": "gzip"}
        if session:
            self.headers |= {
                "Cookie": f"sessionid={session}; csrftoken={TOKEN}",
                "X-CSRFToken": TOKEN,
                "X-Sheet": "1",
                "Content-Type": "application/x-www-form-urlencoded",
            }

    def ask(self, path: str, headers: dict[str, str] | None = None, form: str = "") -> Reply:
        started = time.perf_counter()
        method = "POST" if form else "GET"
        self.connection.request(method, path, form or None, self.headers | (headers or {}))
        reply = self.connection.getresponse()
        body = reply.read()
        seconds = time.perf_counter() - started
        if reply.status not in (200, 204, 304):
            raise HTTPException(f"{method} {path} gave {reply.status}")
        plain = gzip.decompress(body) if reply.getheader("Content-Encoding") else body
        return Reply(reply.status, reply.getheader("ETag", ""), len(body), plain.decode(), seconds)

    def press(self, path: str, form: str) -> str:
        """Gives the address that it leads to."""
        self.connection.request("POST", path, form, self.headers)
        with self.connection.getresponse() as reply:
            if reply.read() or reply.status != 302:
                raise HTTPException(f"POST {path} gave {reply.status}")
            return reply.headers["Location"]

    def download(self, path: str) -> bytes:
        """Empty while there is no such file."""
        self.connection.request("GET", path, headers=self.headers)
        with self.connection.getresponse() as reply:
            data = reply.read()
            return data if reply.status == 200 else b""

    def confirm(self, path: str, players: list[int], *, is_for_a_win: bool = False) -> float:
        """Has the sheet read back, then confirms it. Gives the seconds of the second step."""
        fields: dict[str, object] = {"based_on": 0}
        # The same sums on two sheets would be questioned.
        self.confirmed += 1
        for player in players:
            worth = 2000 + 10 * self.confirmed + player
            key, figure = (
                ("score", int(player == players[0])) if is_for_a_win else ("net_worth", worth)
            )
            fields |= {f"p{player}-status": "survivor", f"p{player}-{key}": figure}
        self.ask(path, form=urlencode(fields))
        # A phone's polls close its connection, so a sheet has to get a new one.
        self.connection.close()
        reply = self.ask(path, form=urlencode(fields | {"step": "confirm"}))
        if not reply.text.startswith('{"saved"'):
            raise HTTPException(f"{path} was not saved")
        return reply.seconds


def rates(port: int, asks: list[tuple[str, dict[str, str]]]) -> list[float]:
    """Replies a second, to one phone. The requests take turns, so they share any disturbance."""
    phone, rounds = Phone(port), 250
    turns = [[phone.ask(*ask).seconds for ask in asks] for _ in range(rounds)]
    return [rounds / sum(seconds) for seconds in zip(*turns, strict=True)]


def slowest_of(crowd: int, port: int, path: str) -> float:
    with ThreadPoolExecutor(crowd) as pool:
        return max(pool.map(lambda _: Phone(port).ask(path).seconds, range(crowd)))


class Followers:
    """What the phones have met so far."""

    def __init__(self, count: int) -> None:
        self.waits: list[float] = []
        self.errors: list[str] = []
        # When each phone asked for the page that it shows.
        self.asked_at = [time.monotonic()] * count
        self.ages: list[float] = []

    def oldest_page(self) -> float:
        """In seconds. While the event keeps changing, no phone was further behind than this."""
        return max(*self.ages, time.monotonic() - min(self.asked_at))


@contextmanager
def refreshing(port: int, paths: list[str], session: str = "") -> Iterator[Followers]:
    """One phone for each path, evenly spread."""
    stopped, met = threading.Event(), Followers(len(paths))

    def follow(index: int, path: str) -> None:
        phone, stamp = Phone(port, session), ""
        due = time.monotonic() + REFRESH_SECONDS * index / len(paths)
        while not stopped.wait(max(0, due - time.monotonic())):
            asked_at = time.monotonic()
            due = max(due, asked_at) + REFRESH_SECONDS
            try:
                reply = phone.ask(path, {"X-Stamp": stamp, "HX-Request": "true"})
            except (OSError, HTTPException) as error:
                met.errors.append(repr(error))
                phone.connection.close()
                continue
            met.waits.append(reply.seconds)
            if found := re.search(r"X-Stamp&quot;: &quot;(\w+)", reply.text):
                stamp = found[1]
                met.ages.append(time.monotonic() - met.asked_at[index])
                met.asked_at[index] = asked_at

    with ThreadPoolExecutor(len(paths)) as pool:
        phones = [pool.submit(follow, index, path) for index, path in enumerate(paths)]
        try:
            yield met
        finally:
            stopped.set()
    for phone in phones:
        phone.result()
