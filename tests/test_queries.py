"""What a page costs: its queries, its size, and how often the state is worked out."""

import gc
import time
import weakref
from collections import defaultdict
from contextlib import nullcontext

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from games.console import replies
from scoring.scores import Scoring
from tests.hall import ABSENT, Hall, bankrupt, survivor
from tests.pages import send_sheet, text
from tests.races import at_once, both_ways, meet_at
from tournament.changes import TERMINAL, changing
from tournament.events.services import create_event, update_event
from tournament.floor import seating
from tournament.models import Event, Player, Role, Staff
from tournament.models.events import new_stamp
from tournament.public import views
from tournament.registration.services import add_players
from tournament.sheets import services as sheets
from tournament.state import cache
from tournament.state.build import Builder
from tournament.state.queue import read_queue
from tournament.web.access import ARRIVED

# For the first request after a change. Twelve of them read the state, on pages that show it.
PUBLIC = {
    "": 16,
    "standings/": 15,
    "bracket/": 16,
    "draws/": 15,
    "ranking/": 15,
    "find/?q=invented": 15,
    "player/1/": 16,
    "screen/": 15,
}
STAFF = {
    "control/": 23,
    "control/standings/": 18,
    "floor/": 21,
    "desk/": 18,
    "check-in/": 19,
    "sheets/": 18,
    "sheets/1/": 15,
    "rounds/": 20,
    "players/1/": 22,
    "log/": 10,
}
API = dict.fromkeys(("", "/standings", "/draws", "/results", "/ranking"), 13)


def queries(client, url):
    with CaptureQueriesContext(connection) as made:
        assert client.get(url).status_code == 200
    return len(made)


def costs(client):
    def first(url):
        Event.objects.update(stamp=new_stamp())
        return queries(client, url)

    # With no state cached yet, the first page would take one query less.
    client.get("/e/toulon/")
    pages = {page: first(f"/e/toulon/{page}") for page in PUBLIC | STAFF}
    return pages, {part: first(f"/api/v1/events/toulon{part}") for part in API}


@pytest.fixture
def calls(monkeypatch):
    def watch(owner, name):
        made, real = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, **k: made.append(a) or real(*a, **k))
        return made

    return watch


@pytest.mark.parametrize("size", [17, 36])
def test_each_main_page_takes_so_many_queries_whatever_the_field(hall, organiser, size):
    hall.qualify(size)
    hall.advance()
    hall.play_round()
    hall.advance()
    assert costs(organiser) == (PUBLIC | STAFF, API)


def test_walk_in_pages_take_no_more_queries_for_more_tables_and_a_longer_queue(hall, organiser):
    hall.qualify(24)
    hall.seat(1, 1, 2)
    hall.seat(2, 4, 5)
    hall.do(seating.enqueue, hall.players(3, 10, 11, 12, 13))
    few = costs(organiser)
    for table in (3, 4):
        hall.seat(table, 2 * table, 2 * table + 1)
    hall.do(seating.enqueue, hall.players(*range(10, 24)))
    assert costs(organiser) == few


def test_an_unchanged_public_page_takes_one_query_and_has_an_etag(hall, outsider):
    hall.qualify(2)
    url = hall.url("standings")
    first = outsider.get(url, headers={"Accept-Encoding": "gzip"})
    assert first["Content-Encoding"] == "gzip" and queries(outsider, url) == 1
    known = {"If-None-Match": first["ETag"]}
    assert outsider.get(url, headers=known).status_code == 304
    assert outsider.get(url, headers=known | {"Accept-Language": "fr"}).status_code == 200
    hall.play({1: survivor(2), 2: bankrupt()})
    assert outsider.get(url, headers=known).status_code == 200


def test_the_page_cache_keeps_no_search_and_one_copy_of_a_page(hall, outsider, calls):
    kept = calls(replies.cache, "set")
    for query in ("", "?q=a", "?utm_source=b", "?page=2&x=1", ""):
        hall.register("Bo")
        outsider.get(hall.url("standings") + query)
    pages = [key for key, *_ in kept if key.startswith("reply:")]
    assert len(pages) == 2 and pages[0] == pages[1]


def test_a_new_sheet_is_the_only_one_scored_and_the_rows_are_read_once(hall, calls):
    hall.qualify(6)
    assert hall.state.standings[0].player.number == 1
    # A figure of its own: what was scored for an earlier test is remembered.
    hall.play({6: survivor(4242), 2: bankrupt()})
    scored, read = calls(Scoring, "score"), calls(cache, "reread")
    assert hall.state.standings[0].player.number == hall.public.standings[0].player.number == 6
    assert (len(scored), len(read)) == (1, 1)


def test_a_page_does_not_keep_an_outdated_state_in_memory(hall, rf):
    hall.qualify(2)
    request, outdated = rf.get("/"), weakref.ref(hall.public)
    request.resolver_match = resolve(hall.url("public"))
    gc.disable()
    try:
        assert views.home(request, slug="toulon").status_code == 200
        hall.register("Bo")
        assert len(hall.public.players) == 3 and outdated() is None
    finally:
        gc.enable()


def test_a_new_points_grid_scores_every_sheet_again(hall):
    hall.qualify(2)
    assert hall.public.standings[0].record.points == 22
    hall.reformat(walk_in={"points": [[9], [8, 4], [7, 3, 2], [6, 3, 2, 1]]})
    assert hall.public.standings[0].record.points == 7


@both_ways
def test_two_phones_at_once_have_a_new_page_made_once(transactional_db, calls, monkeypatch, locked):
    hall = Hall(create_event(TERMINAL, "toulon", "france-2016"))
    hall.qualify(4)
    rendered = calls(views, "render")
    meet_at(monkeypatch, views, "render", locked)
    if not locked:
        monkeypatch.setattr(replies, "_locks", defaultdict(nullcontext))
    assert at_once(*[lambda: Client().get(hall.url("standings")).status_code] * 2) == [200, 200]
    assert len(rendered) == (1 if locked else 2)


@both_ways
def test_two_readers_at_once_have_the_state_built_once(
    transactional_db, calls, monkeypatch, locked
):
    hall = Hall(create_event(TERMINAL, "toulon", "france-2016"))
    hall.qualify(4)
    built = calls(Builder, "build")
    meet_at(monkeypatch, Builder, "build", locked)
    if not locked:
        cache._entry(hall.event).computing = nullcontext()
    assert at_once(*[lambda: len(hall.public.standings)] * 2) == [4, 4]
    assert len(built) == (1 if locked else 2)


@both_ways
def test_a_write_during_a_reading_neither_waits_nor_shows_in_it(
    transactional_db, monkeypatch, locked
):
    hall = Hall(create_event(TERMINAL, "toulon", "france-2016"))
    hall.register("Al")
    read_rows = cache.read_rows

    def interrupted(event):
        at_once(lambda: hall.register("Bo"))
        monkeypatch.undo()
        return read_rows(event)

    monkeypatch.setattr(cache, "read_rows", interrupted)
    if not locked:
        monkeypatch.setattr(cache, "snapshot", nullcontext)
    assert [len(hall.public.players), len(hall.public.players)] == [1 if locked else 2, 2]


def test_a_queued_request_is_answered_from_a_reading_made_after_it_arrived(hall, outsider, calls):
    def shown(arrived):
        page = outsider.get(hall.url("find"), {"q": "a"}, **{ARRIVED: arrived})
        return len(page.context["page"]), page.wsgi_request.event.stamp

    hall.register("Al")
    early = time.perf_counter()
    time.sleep(0.001)
    read = shown(early)
    hall.register("Ada")
    built = calls(Builder, "build")
    assert shown(early) == read and not built
    assert shown(time.perf_counter()) == (2, hall.event.stamp) != read


def test_seating_and_confirming_work_out_no_state(hall, referee, calls):
    hall.crowd(4)
    hall.do(seating.enqueue, hall.players(1, 2, 3, 4))
    built = calls(Builder, "build")
    referee.post(hall.url("seat-next", 1))
    for step in ("check", "confirm"):
        send_sheet(referee, hall, 1, {1: 4000, 2: 3000, 3: 2000, 4: 1000}, step)
    assert built == [] and len(hall.state.standings) == 4


def test_the_queue_that_is_seated_is_the_one_that_is_shown(hall):
    hall.crowd(9)
    hall.do(update_event, {"tables": 2})
    hall.play({1: survivor(2), 2: bankrupt(), 3: ABSENT}, stand_ins=hall.players(2))
    hall.do(sheets.void, hall.game(hall.play({4: survivor(2), 5: bankrupt()})), "wrong box")
    hall.do(sheets.record_game, hall.players(6, 1))
    for number in (1, 6, 5, 3, 2, 7):
        hall.do(seating.enqueue, hall.players(number))

    def both():
        shown = [player.number for player in hall.state.queue]
        return shown, [hall.state.players[pk].number for pk in read_queue(hall.event)]

    assert both() == ([1, 6, 5, 3, 2, 7],) * 2
    hall.seat(1, 8, 9)
    # Seats are now short. A void game, an absence and standing in are not games; one due is.
    assert both() == ([5, 3, 2, 7, 6, 1],) * 2


@pytest.fixture
def large(organiser):
    """A round of 130 tables."""
    hall = Hall(create_event(TERMINAL, "large", "club-night"))
    Staff.objects.create(event=hall.event, user=organiser.user, role=Role.ORGANISER)
    hall.reformat(rounds={"rounds": 1})
    with changing(hall.event, TERMINAL) as change:
        add_players(change.event, [Player(name=f"Invented {n}") for n in range(520)])
    hall.advance()
    return hall


def test_a_large_round_is_shown_in_part_and_can_still_be_reseated(large, organiser):
    for route in ("public", "bracket", "draws", "screen", "floor", "rounds", "check-in", "reseat"):
        page = organiser.get(large.url(route)).content.decode()
        assert page.count("<li") <= 64 * 4 + 10, route
    assert "And 66 more tables" in text(organiser.get(large.url("public")))
    assert "Table 130" in text(organiser.get(large.url("floor"), {"page": 3}))
    one, other = large.lineup(1), large.lineup(130)
    moves = {f"p{n}": 1 for n in [*one[1:], other[0]]} | {
        f"p{n}": 130 for n in [*other[1:], one[0]]
    }
    organiser.post(
        large.url("reseat") + "?tables=1,130",
        moves | {"reason": "brothers", "seen": large.state.round.seating_version},
    )
    assert large.state.round.tables_by_player()[one[0]] == 130
