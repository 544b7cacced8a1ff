"""Each kind of request queues for threads of its own, so that no crowd stands before a referee."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from django.conf import settings
from django.urls import Resolver404, resolve
from waitress.task import ThreadedTaskDispatcher
from waitress.utilities import Error

from games.text import Text
from tournament.web.live import is_kept

# A page gives up on a refresh after 8 seconds, so nobody would read a later answer.
POLL_PATIENCE_SECONDS = 7
SEARCH_YIELDS_SECONDS = 0.2
BUSY = Text(
    "The server is busy. Nothing was saved. This page will try again in a few seconds.",
    "Le serveur est occupé. Rien n’a été enregistré. Cette page va réessayer dans un instant.",
)


class Busy(Error):
    """In both languages and with no template, since it must cost nothing."""

    def to_response(self, ident: str | None = None) -> Any:
        headers = [("Content-Type", "text/html; charset=utf-8"), ("Cache-Control", "no-store")]
        headers += [("Retry-After", "5"), ("Refresh", "5")]
        return "503 Service Unavailable", headers, self.body.encode()

    @classmethod
    def answering(cls, request: Any) -> "Busy":
        page = (
            '<!doctype html><meta name="viewport" content="width=device-width">'
            f'<title>Fourtop</title><p lang="en">{BUSY.en}<p lang="fr">{BUSY.fr}'
        )
        return cls("" if request.command == "HEAD" else page)


class _Turn(NamedTuple):
    """A connection's place in a queue."""

    channel: Any
    since: float
    yields: Callable[[], bool]

    def service(self) -> None:
        deadline = time.monotonic() + SEARCH_YIELDS_SECONDS
        while self.yields() and time.monotonic() < deadline:
            time.sleep(0.01)
        request = self.channel.requests[0]
        if "X_STAMP" in request.headers and time.monotonic() - self.since > POLL_PATIENCE_SECONDS:
            request.error = Busy.answering(request)
        self.channel.service()

    def cancel(self) -> None:
        self.channel.cancel()


class _Lane(ThreadedTaskDispatcher):
    def __init__(self, threads: int, room: int) -> None:
        super().__init__()
        self.room = room
        self.set_thread_count(threads)


class Lanes:
    """Takes the place of waitress's one queue. The public's leave connections for the staff."""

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
        lane = self.refusals if request.error else self._lane_of(request)
        if len(lane.queue) >= lane.room and not request.error:
            lane, request.error = self.refusals, Busy.answering(request)
        channel.is_staff = lane is self.staff
        turn: Any = _Turn(channel, time.monotonic(), lambda: self._yields(lane))
        lane.add_task(turn)

    def _yields(self, lane: _Lane) -> bool:
        """Threads share one interpreter, so a search that ran meanwhile would slow the others."""
        return lane is self.searches and bool(self.staff.active_count or self.pages.queue)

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
        return self.searches if is_public and not is_kept(request.query) else self.pages

    def shutdown(self) -> None:
        for lane in (self.searches, self.pages, self.refusals, self.forms, self.staff):
            lane.shutdown()
