"""Each kind of request queues for threads of its own, so that no referee waits behind a crowd."""

import time
from functools import lru_cache
from typing import Any, NamedTuple

from django.conf import settings
from django.urls import Resolver404, resolve
from waitress.task import ThreadedTaskDispatcher
from waitress.utilities import Error

from games.text import Text
from tournament.web.live import is_cached

# A page gives up on a refresh after 8 seconds, so nobody would read a later answer.
POLL_PATIENCE_SECONDS = 7
YIELD_SECONDS = 0.2
# A public page that has queued this long shows that the server is behind.
BEHIND_SECONDS = 0.3
# Past this, phones would soon be out of date, so searches wait for them.
FAR_BEHIND_SECONDS = 1.5
# Less than the five seconds between two refreshes, so no phone is skipped twice in a row.
RECENT_SECONDS = 3
BUSY = Text("The server is busy. Nothing was saved. This page will try again in a few seconds.")


class Busy(Error):
    """In every language and with no template, since it must cost nothing."""

    def to_response(self, ident: str | None = None) -> Any:
        headers = [("Content-Type", "text/html; charset=utf-8"), ("Cache-Control", "no-store")]
        headers += [("Retry-After", "5"), ("Refresh", "5")]
        return "503 Service Unavailable", headers, self.body.encode()

    @classmethod
    def answering(cls, request: Any) -> "Busy":
        head = '<!doctype html><meta name="viewport" content="width=device-width">'
        lines = (f'<p lang="{code}">{words}' for code, words in BUSY.by_language().items())
        page = f"{head}<title>Fourtop</title>{''.join(lines)}"
        return cls("" if request.command == "HEAD" else page)


class Skipped(Error):
    """Tells a page that nothing is new, so that it asks again at its next refresh."""

    def to_response(self, ident: str | None = None) -> Any:
        headers = [("Cache-Control", "no-store"), ("X-Now", str(round(time.time() * 1000)))]
        return "204 No Content", headers, b""


@lru_cache(maxsize=1024)
def _first_seen(stamp: str) -> float:
    """When a poll first carried this stamp: about one refresh after a phone was given it."""
    return time.monotonic()


class _QueuedRequest(NamedTuple):
    """A connection's place in a queue."""

    channel: Any
    since: float
    lanes: "Lanes"
    lane: "_Lane"

    def service(self) -> None:
        request, waited = self.channel.requests[0], time.monotonic() - self.since
        if stamp := request.headers.get("X_STAMP", "")[:64]:
            is_recent = _first_seen(stamp) + RECENT_SECONDS > time.monotonic()
            is_behind = waited > BEHIND_SECONDS or self.lanes.searches.queue
            if waited > POLL_PATIENCE_SECONDS:
                request.error = Busy.answering(request)
            elif self.lane is self.lanes.pages and is_recent and is_behind:
                request.error = Skipped("")
        if not request.error:
            self._give_way()
        self.channel.set_queued(False)
        self.channel.service()

    def _give_way(self) -> None:
        """Threads share one interpreter, so whatever ran meanwhile would slow a referee."""
        lanes, is_search = self.lanes, self.lane is self.lanes.searches
        starts = {lanes.pages: self.since, lanes.searches: time.monotonic()}
        deadline = starts.get(self.lane, 0) + YIELD_SECONDS
        while time.monotonic() < deadline and (
            lanes.staff.active_count or (is_search and lanes.pages.wait > FAR_BEHIND_SECONDS)
        ):
            time.sleep(0.01)

    def cancel(self) -> None:
        self.channel.cancel()


class _Lane(ThreadedTaskDispatcher):
    def __init__(self, threads: int, room: int) -> None:
        super().__init__()
        self.room = room
        self.set_thread_count(threads)

    @property
    def wait(self) -> float:
        """How long the request at the head of the queue has waited."""
        with self.lock:
            head: Any = self.queue[0] if self.queue else None
        return time.monotonic() - head.since if head else 0


class Lanes:
    """Replaces waitress's one queue. The public lanes are capped, to leave room for the staff."""

    def __init__(self, connections: int) -> None:
        self.staff = _Lane(settings.STAFF_THREADS, connections)
        # More threads would make no more pages: they would only take the staff's turns.
        self.pages = _Lane(3, connections // 4)
        self.searches = _Lane(1, connections // 2)
        # Signing up waits for the event's lock, and checking a password is slow on purpose.
        self.forms = _Lane(2, connections // 8)
        self.refusals = _Lane(1, connections)

    def add_task(self, channel: Any) -> None:
        request = channel.requests[0]
        request.arrived = time.perf_counter()
        lane = self.refusals if request.error else self._lane_of(request)
        if len(lane.queue) >= lane.room and not request.error:
            lane, request.error = self.refusals, Busy.answering(request)
        channel.is_staff = lane is self.staff
        channel.set_queued(True)
        queued: Any = _QueuedRequest(channel, time.monotonic(), self, lane)
        lane.add_task(queued)

    def _lane_of(self, request: Any) -> _Lane:
        try:
            is_public = getattr(resolve(request.path).func, "role", "any") is None
        except Resolver404:
            is_public = False
        # Whoever signs up has a session too, but their pages are public.
        if request.session_key and not is_public:
            return self.staff
        if request.command not in ("GET", "HEAD"):
            return self.forms
        return self.searches if is_public and not is_cached(request.query) else self.pages

    def shutdown(self) -> None:
        for lane in (self.searches, self.pages, self.refusals, self.forms, self.staff):
            lane.shutdown()
