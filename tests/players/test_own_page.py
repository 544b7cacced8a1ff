"""A player's link: what it shows, what it may do, and how its page learns of changes."""

import json
import logging
import random
import re
from datetime import date

import pytest
from django.conf import settings

from fourtop.runtime.logs import WithoutLinks
from tests.formats.regulations import seat, start
from tests.hall import survivor
from tests.pages import text
from tests.players.scenes import Phone, phones, take_reports, terms
from tournament.draws import reseating
from tournament.draws import services as draws
from tournament.events.services import update_event
from tournament.floor import seating
from tournament.models import Draw, Message
from tournament.participation import reaching
from tournament.personal import access, bulletin, pace
from tournament.privacy.services import anonymise
from tournament.registration import services as desk
from tournament.registration.merging import merge
from tournament.spreadsheets.exports import export


def card(phone):
    page = phone.get("now/").text
    return re.search(r"<h2>(.*?)</h2>", page)[1]


def calls(phone):
    return set(phone.get("now/").context["card"].calls)


def test_the_card_follows_a_walk_in_player_through_their_day(hall, referee):
    hall.crowd(5)
    one, *others = phones(hall, 1, 2, 3, 4)
    assert card(one) == "Ready for a game?"
    for phone in (others[0], one, one):
        phone.press("queue")
    assert card(one) == "Place in the queue: 2"
    others[0].press("dequeue")
    assert card(one) == "Place in the queue: 1"
    for phone in others:
        phone.press("queue")
    sheet = hall.do(seating.seat_next, 3).sheet_number
    assert card(one) == "Go to table 3" and calls(one)
    assert "already at table 3" in one.press("queue")
    assert "A referee has been called" in one.press("call")
    assert "Table 3 · A player calls a referee." in text(referee.get(hall.url("floor")))
    referee.post(hall.url("end-call", sheet))
    assert "Call a referee" in one.reads()
    hall.play_round(hall.state.due)
    assert "Qualifying rank 1" in one.reads() and "Invented Player4" in one.reads("record/")
    one.post("withdraw/")
    assert (card(one), hall.state.by_number[1].withdrawn) == ("You have withdrawn", True)


def test_a_player_checks_in_on_the_day_and_not_before(db):
    hall = start("world", 4, starts_on=date(2999, 1, 1))
    one = Phone(hall, 1)
    assert "has not started" in one.press("check-in") and card(one) == "You have a place"
    hall.do(update_event, {"starts_on": date(2016, 12, 3)})
    assert "I am here" in one.reads()
    assert "You are checked in" in one.press("check-in") and hall.player(1).checked_in


def test_what_the_organiser_turned_off_cannot_be_done(hall):
    hall.crowd(5)
    hall.seat(1, 1, 2, 3, 4)
    terms(hall, self_service=[])
    stamp = hall.event.stamp
    for phone in phones(hall, 1, 5):
        for path in ("do/queue/", "do/check-in/", "do/call/", "withdraw/", "name/"):
            phone.post(path, alias="New")
        assert not re.search("Call a referee|Withdraw|Public name", phone.reads())
    assert hall.event.stamp == stamp


def test_a_minor_cannot_give_away_their_own_name(hall):
    hall.register("Zoé Invented", minor=True)
    zoe = Phone(hall, 1)
    assert "cannot hold their family name" in text(zoe.post("name/", alias="zoe_INVENTED"))
    zoe.post("name/", alias="Top Hat")
    assert hall.public.by_number[1].name == "Top Hat"
    zoe.post("name/", unnamed="on")
    assert "only the desk" in text(zoe.post("name/", **{"initial-unnamed": "True"}))
    assert hall.public.by_number[1].name == ""


def test_a_player_downloads_their_data_and_an_organiser_erases_it(hall, organiser, referee):
    hall.register("Ada Invented", email="ada@example.org")
    hall.register("Bob Madeup", email="bob@example.org")
    hall.play({1: survivor(900), 2: survivor(100)})
    ada = Phone(hall, 1)
    file = ada.get("data.json").text
    data = json.loads(file)
    assert (data["email"], data["rank"], data["games"][0]["place"]) == ("ada@example.org", 1, 1)
    assert "Bob" not in file and "bob@" not in file
    ada.post("data/", erase="1")
    assert hall.player(1).name == "Ada Invented"
    assert "data to be erased" in text(organiser.get(hall.url("control")))
    assert "data to be erased" not in text(referee.get(hall.url("floor")))
    hall.do(anonymise, hall.player(1))
    assert ada.get().status_code == 404
    assert "data to be erased" not in text(organiser.get(hall.url("control")))


def test_a_lost_link_is_replaced_once_by_a_double_tap(hall, referee):
    hall.crowd(1)
    old = Phone(hall, 1)
    assert old.home in referee.get(hall.url("player-link", 1)).text
    links = set()
    for _tap in range(2):
        referee.post(hall.url("replace-link", 1), {"retry_key": "one page"})
        links.add(hall.player(1).link)
    assert (len(links), old.get().status_code, Phone(hall, 1).get().status_code) == (1, 404, 200)
    header, row = export(hall.event, "links", "csv").decode().splitlines()
    assert header == "number,name,link" and row.endswith(f"/p/{links.pop()}/")


def test_a_merged_duplicates_link_opens_only_the_public_page(hall):
    hall.register("Ada Invented", "Ada Invented")
    duplicate = Phone(hall, 2)
    hall.do(merge, *hall.players(2, 1))
    assert duplicate.get("data.json")["Location"] == hall.url("public-player", 1)


@pytest.mark.parametrize("trusted", [0, 3600])
def test_case_44_no_shared_cache_may_keep_an_own_page(hall, monkeypatch, trusted):
    monkeypatch.setattr(bulletin, "TRUSTED_SECONDS", trusted)
    hall.crowd(2)
    for number, phone in enumerate(phones(hall, 1, 2), 1):
        seen = phone.get("now/").context["seen"]
        replies = [phone.get(path) for path in ("", "now/", "record/", "data.json", "name/")]
        for reply in (*replies, phone.get("now/", x_seen=seen)):
            assert reply["Cache-Control"] == "private, no-store"
            assert reply["Referrer-Policy"] == "strict-origin" and not reply.cookies
            assert f"Player{3 - number}" not in reply.text


def test_no_link_reaches_the_log():
    formatter = settings.LOGGING["formatters"]["timed"]
    assert formatter["()"] is WithoutLinks
    record = logging.makeLogRecord({"msg": "Error: %s", "args": ("/p/0123abcd/now/",)})
    assert WithoutLinks().format(record) == "Error: /p/-/now/"


def test_guessing_is_throttled_but_a_hall_behind_one_address_is_not(hall, outsider):
    hall.crowd(2)
    assert {outsider.get("/p/replaced/now/").status_code for _ in range(100)} == {404}
    guesses = [outsider.get(f"/p/{n:032x}/").status_code for n in range(access.MAX_GUESSES + 1)]
    assert guesses == [404] * (access.MAX_GUESSES - 1) + [429] * 2
    assert Phone(hall, 1).get().status_code == 200
    assert outsider.get("/p/%00/", REMOTE_ADDR="127.0.0.2").status_code == 404


def test_one_link_cannot_flood_the_event(hall):
    hall.crowd(1)
    one = Phone(hall, 1)
    # Enough to pass the limit even if a new minute starts halfway.
    said = [one.press(action) for action in ("queue", "dequeue") * (pace.MAX_A_MINUTE + 1)]
    assert "too many changes" not in said[pace.MAX_A_MINUTE - 1]
    assert any("too many changes" in page for page in said)


def test_a_message_goes_to_one_table_or_player_and_stays_until_read(hall, referee, outsider):
    hall.crowd(5)
    sheet = hall.seat(1, 1, 2, 3, 4)
    for _tap in range(2):
        referee.post(hall.url("message-table", sheet), {"text": "<b>Quiet</b>", "retry_key": "k"})
    one, two, five = phones(hall, 1, 2, 5)
    assert one.get().text.count(">&lt;b&gt;Quiet") == 1 and "Quiet" not in five.reads()
    first = hall.player(1).messages.get().pk
    referee.post(hall.url("player-link", 1), {"text": "Your taxi"})
    page = one.press("read", last=first)
    assert "Quiet" not in page and "Your taxi" in page and "Quiet" in two.reads()
    assert "Quiet" not in text(outsider.get(hall.url("public-player", 2)))


def corrected(hall):
    return set(Message.objects.values_list("player__number", flat=True))


def test_case_46_a_redraw_tells_only_those_who_moved_that_it_is_a_correction(db):
    hall = start("world", 12)
    seat(hall, (1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12))
    assert corrected(hall) == set()
    before = hall.state.round.tables_by_player()
    heard = {n: calls(Phone(hall, n)) for n in before}
    hall.do(draws.redraw, Draw.objects.last().pk, "a mistake", seed="again")
    assert corrected(hall) == set()
    hall.do(draws.publish_draw, hall.event.rounds.last())
    moved = {n for n, table in hall.state.round.tables_by_player().items() if table != before[n]}
    assert corrected(hall) == moved and 0 < len(moved) < 12
    assert {n for n in before if calls(Phone(hall, n)) - heard[n]} == moved
    assert {n for n in before if "Correction:" in Phone(hall, n).reads()} == moved


def test_a_swap_in_a_published_round_tells_the_two(db):
    hall = start("world", 8)
    seat(hall, (1, 2, 3, 4), (5, 6, 7, 8))
    wanted = hall.state.round.tables_by_player() | {1: 2, 5: 1}
    hall.do(reseating.seat_by_hand, wanted, "a wheelchair")
    assert corrected(hall) == {1, 5}


def test_a_poll_with_nothing_new_makes_no_query_and_renders_nothing(
    hall, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(bulletin, "TRUSTED_SECONDS", 3600)
    hall.crowd(5)
    one, five = phones(hall, 1, 5)
    seen = one.get("now/").context["seen"]
    five.press("queue")
    with django_assert_num_queries(0):
        reply = one.get("now/", x_seen=seen)
    assert (reply.status_code, reply.templates) == (204, [])
    hall.do(reaching.replace_link, hall.player(1))
    # A second later, or as soon as anybody opens a page.
    five.get()
    assert one.get("now/", x_seen=seen).status_code == 404


@pytest.mark.parametrize("preset", ["france-2016", "world"])
def test_whatever_changes_on_a_page_changes_its_fingerprint(db, preset):
    hall, chance = start(preset, 9), random.Random(16)
    take_reports(hall)
    if preset == "france-2016":
        hall.reformat(walk_in={"cut": 4})
    watching, pages = phones(hall, 1, 2, 9), {}

    def look():
        for phone in watching:
            now, record = phone.get("now/"), phone.get("record/")
            for seen, page in ((now.context["seen"], now), (now["X-Record"], record)):
                assert pages.setdefault((phone.home, seen), page.text) == page.text

    def play(table):
        numbers = [chair.player.number for chair in table.seats]
        worth = dict(zip(numbers, chance.sample(range(100, 5000), len(numbers)), strict=True))
        for number in numbers[:2]:
            look()
            Phone(hall, number).report(table.sheet_number, worth)
        look()

    for _ in range(5 * (preset == "france-2016")):
        hall.seat(1, *chance.sample(range(1, 10), 4))
        play(hall.state.due[0])
    hall.do(desk.edit, hall.player(3), {"alias": "Top Hat"})
    while not hall.state.finished:
        look()
        hall.advance()
        for table in hall.state.due:
            play(table)
    look()
    assert len(pages) > 40
