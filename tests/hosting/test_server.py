"""The real server, in this process, before a crowd and before bodies that are too large."""

import socket
import sys
import threading
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPResponse

import pytest
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connections as databases
from django.test import Client
from django.urls import NoReverseMatch, reverse
from waitress import wasyncore

from fourtop.server import connections, lanes, limits, listening, speed
from fourtop.site import body_limits
from games.text import Refusal
from tests.hall import make_user
from tests.hosting.sites import until
from tournament.state import EventState

LIMIT = 40
MB = 1024 * 1024


@pytest.fixture
def db(transactional_db, monkeypatch):
    """The server's threads see only what is committed, and must not keep a connection."""
    monkeypatch.setitem(databases.settings["default"], "CONN_MAX_AGE", 0)


class Site:
    def __init__(self, stack):
        bound = socket.create_server(("127.0.0.1", 0))
        self.stack, self.address = stack, bound.getsockname()
        self.server = connections.Server(get_wsgi_application(), bound, LIMIT, behind_proxy=False)

    def connect(self):
        return self.stack.enter_context(socket.create_connection(self.address, timeout=20))

    def send(self, request, *headers, by=None):
        """Only the head."""
        cookie = [f"Cookie: sessionid={by.session.session_key}"] if by else []
        lines = [f"{request} HTTP/1.1", "Host: 127.0.0.1", *headers, *cookie, "", ""]
        phone = self.connect()
        phone.sendall("\r\n".join(lines).encode())
        return phone


def reply_on(phone):
    with HTTPResponse(phone) as reply:
        reply.begin()
        return reply.status, reply.read().decode()


@pytest.fixture
def site(db):
    stopped = threading.Event()
    with ExitStack() as stack:
        site = Site(stack)

        def run():
            while not stopped.is_set():
                wasyncore.loop(0.05, use_poll=True, map=site.server._map, count=1)

        thread = threading.Thread(target=run)
        thread.start()
        yield site
    stopped.set()
    thread.join()
    site.server.task_dispatcher.shutdown()
    wasyncore.close_all(site.server._map)


@pytest.fixture
def owner(db):
    client = Client()
    client.force_login(make_user("odile", is_owner=True))
    return client


def test_a_body_past_its_limit_is_refused_before_any_of_it_is_sent(site, hall, organiser, owner):
    importing, restoring = hall.url("import-players"), reverse("restore")
    forged = Client()
    assert forged.session.session_key
    cases = [
        ("/login/", None, 300 * MB, 413),
        ("/login/", None, 480_000, 413),
        ("/login/", owner, 3 * MB, 413),
        (hall.url("sign-up"), None, 480_000, 413),
        (importing, None, 10 * MB, 413),
        (importing, forged, 10 * MB, 413),
        (importing, organiser, 10 * MB + 5000, 100),
        (importing, owner, 300 * MB, 413),
        (restoring, None, 300 * MB, 413),
        (restoring, organiser, 300 * MB, 413),
        (restoring, owner, 300 * MB, 100),
    ]
    for path, sender, length, status in cases:
        phone = site.send(
            f"POST {path}", f"Content-Length: {length}", "Expect: 100-continue", by=sender
        )
        assert int(phone.recv(12)[-3:]) == status, (path, length)


def test_a_chunked_body_is_refused_once_it_passes_the_limit(site):
    phone = site.send("POST /login/", "Transfer-Encoding: chunked")
    phone.sendall((b"1000\r\n" + b"a" * 4096 + b"\r\n") * 17)
    assert reply_on(phone)[0] == 413


def test_whoever_sends_a_large_file_anyway_is_told_the_limit(site, hall, organiser):
    length = f"Content-Length: {20 * MB}"
    phone = site.send(f"POST {hall.url('import-players')}", length, by=organiser)
    phone.sendall(bytes(20 * MB))
    status, page = reply_on(phone)
    assert (status, "A file is limited to 10 MB" in page) == (413, True)


def test_a_sender_who_goes_on_and_on_is_cut_off(site):
    phone = site.send("POST /login/", f"Content-Length: {300 * MB}")
    with pytest.raises(ConnectionError):
        for _ in range(100):
            phone.sendall(bytes(MB))


def test_another_wsgi_server_refuses_a_large_body_too(outsider):
    assert outsider.post("/login/", {"username": "a" * 480_000}).status_code == 413


def test_the_routes_that_take_a_file_exist():
    for name in body_limits.TAKE_A_FILE:
        try:
            reverse(name)
        except NoReverseMatch:
            assert reverse(name, args=["toulon"])


def test_a_reply_to_head_has_a_length_and_no_body(site, hall):
    phone = HTTPConnection(*site.address)
    site.stack.callback(phone.close)
    script = f"{settings.STATIC_URL}js/live.js"
    for path in ("/healthz", hall.url("standings"), script, "/api/v1/events", "/none"):
        raw = site.send(f"HEAD {path}", "Connection: close")
        head, _, body = b"".join(iter(lambda raw=raw: raw.recv(MB), b"")).partition(b"\r\n\r\n")
        phone.request("GET", path)
        assert f"Content-Length: {len(phone.getresponse().read())}\r\n".encode() in head
        assert body == b""


def test_idle_phones_make_way_and_the_staffs_connections_go_last(site, hall, referee, monkeypatch):
    monkeypatch.setattr(connections, "QUIET_SECONDS", 0.05)
    kept = site.send(f"GET {hall.url('floor')}", by=referee)
    assert reply_on(kept)[0] == 200
    for number in range(3 * LIMIT):
        site.connect().sendall(b"GET / HT" if number % 2 else b"")
    assert reply_on(site.send(f"GET {hall.url('floor')}", by=referee))[0] == 200
    assert len(site.server.active_channels) <= LIMIT
    kept.sendall(b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
    assert reply_on(kept) == (200, "ok\n")


@pytest.fixture
def searches_go_on(monkeypatch):
    """Every search hangs until this is set."""
    released = threading.Event()
    monkeypatch.setattr(EventState, "search", lambda *_: released.wait(30) and [])
    yield released
    released.set()


def test_searches_hold_up_neither_the_staff_nor_other_pages(site, hall, referee, searches_go_on):
    phones = [site.send(f"GET {hall.url('find')}?q={n}") for n in range(2 * LIMIT)]
    assert reply_on(site.send(f"GET {hall.url('floor')}", by=referee))[0] == 200
    assert reply_on(site.send(f"GET {hall.url('standings')}"))[0] == 200
    assert reply_on(site.send("GET /login/"))[0] == 200
    searches_go_on.set()
    replies = [reply_on(phone) for phone in phones]
    assert [status for status, _ in replies].count(200) >= LIMIT // 2
    assert all(status == 200 or "will try again" in page for status, page in replies)


def test_a_refresh_that_its_page_has_given_up_on_costs_nothing(
    site, hall, searches_go_on, monkeypatch
):
    monkeypatch.setattr(lanes, "POLL_PATIENCE_SECONDS", 0)
    phones = [site.send(f"GET {hall.url('find')}?q=a", *more) for more in ([], ["X-Stamp: old"])]
    until(lambda: site.server.task_dispatcher.searches.queue)
    searches_go_on.set()
    assert [reply_on(phone)[0] for phone in phones] == [200, 503]


def test_behind_a_crowd_a_phone_that_has_just_refreshed_skips_one_turn(
    site, hall, searches_go_on, monkeypatch
):
    def refresh():
        return reply_on(site.send(f"GET {hall.url('standings')}", "X-Stamp: earlier"))[0]

    assert refresh() == 200
    for query in "ab":
        site.send(f"GET {hall.url('find')}?q={query}")
    until(lambda: site.server.task_dispatcher.searches.active_count)
    until(lambda: site.server.task_dispatcher.searches.queue)
    monkeypatch.setattr(lanes, "RECENT_SECONDS", 600)
    assert refresh() == 204
    monkeypatch.setattr(lanes, "RECENT_SECONDS", 0)
    assert refresh() == 200


def test_the_limit_on_open_files_is_raised_and_connections_fit_in_it(monkeypatch):
    resource = pytest.importorskip("resource")
    for hard, fewest, most in ((resource.RLIM_INFINITY, 2000, 5000), (256, 50, 128)):
        now = [256, hard]
        monkeypatch.setattr(resource, "getrlimit", lambda _, now=now: tuple(now))
        monkeypatch.setattr(resource, "setrlimit", lambda _, new, now=now: now.__init__(new))
        assert fewest <= limits.connections() <= most
        assert now[0] <= 10_240


def test_on_windows_select_is_never_given_too_many_and_no_wait_rounds_to_nothing(monkeypatch):
    intervals = []
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "setswitchinterval", intervals.append)
        for name in ("freeze", "set_threshold", "collect"):
            windows.setattr(speed.gc, name, lambda *_: None)
        windows.delattr(limits.select, "poll", raising=False)
        speed.tune()
        most = limits.connections()
    assert most + connections.ACCEPTED_AT_ONCE + 2 <= 512
    assert int(intervals[0] * 1_000_000) // 1000 >= 1


def test_a_running_server_is_found_where_the_system_would_share_its_port(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as running:
        monkeypatch.setattr(socket, "create_server", lambda address: "bound, as on Windows")
        with pytest.raises(Refusal, match="already running"):
            listening.bind("0.0.0.0", running.getsockname()[1])
