"""Extends waitress to refuse a large body unread, and to close idle connections when full."""

import copy
import socket
import time
from contextlib import suppress
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.db import DatabaseError, close_old_connections
from django.http import HttpRequest, parse_cookie
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import TcpWSGIServer
from waitress.task import WSGITask
from waitress.utilities import RequestEntityTooLarge

from fourtop.server.lanes import Lanes
from fourtop.site import body_limits
from tournament.changes import VISITOR, Actor
from tournament.web.access import ARRIVED

IDLE_SECONDS = 30
# A connection that has only just opened is not idle: its request is on the way.
QUIET_SECONDS = 0.3
STAFF_QUIET_SECONDS = 10
# Every open connection slows each turn of the loop. Past this many, only the staff's stay open.
KEPT_OPEN = 150
ACCEPTED_AT_ONCE = 32
# Closing on unread data resets the connection, and the sender never sees why.
DISCARDED_BYTES = 32 * body_limits.MB


class Request(HTTPRequestParser):
    path: str
    headers: dict[str, str]
    is_too_large = False
    arrived = 0.0

    @property
    def session_key(self) -> str:
        return parse_cookie(self.headers.get("COOKIE", "")).get(settings.SESSION_COOKIE_NAME, "")

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.chunked or self.content_length > body_limits.VISITOR:
            self.adj = copy.copy(self.adj)
            most = body_limits.limit(self.path, bool(self.session_key), self._sender)
            self.adj.max_request_body_size = most + 1

    def _sender(self) -> Actor:
        request = HttpRequest()
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(self.session_key)
        try:
            return Actor.of(get_user(request))
        except DatabaseError:
            return VISITOR
        finally:
            close_old_connections()

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        if not isinstance(self.error, RequestEntityTooLarge):
            return consumed
        # The site gets the length without the body, and words the refusal.
        self.close()
        self.error = self.body_rcv = None
        self.is_too_large, self.expect_continue = True, False
        self.headers["CONTENT_LENGTH"] = str(self.content_length or self.body_bytes_received)
        return len(data)


class Task(WSGITask):
    channel: Any
    request: Any

    def get_environment(self) -> dict[str, Any]:
        return {**super().get_environment(), ARRIVED: self.request.arrived}

    def build_response_header(self) -> bytes:
        server = self.channel.server
        is_crowded = len(server.active_channels) > min(KEPT_OPEN, server.limit // 2)
        if self.request.is_too_large or (is_crowded and not self.channel.is_staff):
            self.set_close_on_finish()
        self.channel.has_unread_body = self.request.is_too_large
        return super().build_response_header()


class Channel(HTTPChannel):
    parser_class = Request
    task_class = Task
    _map: "_Sockets"
    _fileno: int | None

    is_staff = False
    has_unread_body = False
    left_to_discard = 0

    def set_queued(self, queued: bool) -> None:
        if (number := self._fileno) is not None:
            (self._map.queued.add if queued else self._map.queued.discard)(number)

    def del_channel(self, map: Any = None) -> None:
        # The next connection may get the same number.
        self.set_queued(False)
        super().del_channel(map)

    def handle_read(self) -> None:
        if not self.left_to_discard:
            return super().handle_read()
        self.left_to_discard = max(0, self.left_to_discard - len(self.recv(body_limits.MB)))
        return None if self.left_to_discard else self.handle_close()

    def handle_close(self) -> None:
        if self.has_unread_body and self.will_close and self.socket:
            self.has_unread_body = self.will_close = False
            self.left_to_discard = DISCARDED_BYTES
            with suppress(OSError):
                return self.socket.shutdown(socket.SHUT_WR)
        return super().handle_close()


class _Sockets(dict[int, Any]):
    """The loop visits `items` at every turn, so 1,000 queued requests would slow it."""

    def __init__(self) -> None:
        super().__init__()
        self.queued: set[int] = set()

    def items(self) -> Any:
        return [(number, self[number]) for number in self.keys() - self.queued]


class Server(TcpWSGIServer):
    channel_class = Channel
    active_channels: Any

    def __init__(
        self, application: Any, bound: socket.socket, limit: int, *, behind_proxy: bool
    ) -> None:
        self.limit = limit
        super().__init__(
            application,
            map=_Sockets(),
            _sock=bound,
            bind_socket=False,
            dispatcher=Lanes(limit),  # type: ignore[arg-type]
            sockinfo=(bound.family, bound.type, bound.proto, bound.getsockname()),
            asyncore_use_poll=True,
            connection_limit=2 * limit + ACCEPTED_AT_ONCE,
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=5,
            max_request_header_size=64 * 1024,
            clear_untrusted_proxy_headers=not behind_proxy,
        )
        # So that a full server soon finds an idle connection. The option takes only whole seconds.
        self.adj.asyncore_loop_timeout = 0.1  # type: ignore[assignment]

    def set_reuse_addr(self) -> None:
        """Does nothing: on Windows, reuse would let another program take the port."""

    def readable(self) -> bool:
        has_room = len(self.active_channels) < self.limit
        return super().readable() and (has_room or bool(self._idle()))

    def handle_accept(self) -> None:
        # Idle ones are closed last, so that no freed file descriptor is reused in this turn.
        room = self.limit - len(self.active_channels)
        idle = self._idle() if room < ACCEPTED_AT_ONCE else []
        for _ in range(min(ACCEPTED_AT_ONCE, room + len(idle))):
            before = len(self.active_channels)
            super().handle_accept()
            if len(self.active_channels) == before:
                break
        idle.sort(key=lambda each: (each.is_staff, bool(each.request), each.last_activity))
        for channel in idle[: max(0, len(self.active_channels) - self.limit)]:
            channel.handle_close()

    def _idle(self) -> list[Channel]:
        now = time.time()
        return [
            channel
            for channel in self.active_channels.values()
            # The laptop's clock may have been put back.
            if not channel.requests
            and abs(now - channel.last_activity)
            > (STAFF_QUIET_SECONDS if channel.is_staff else QUIET_SECONDS)
        ]
