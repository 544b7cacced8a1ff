"""Matches outside any event, match files, and the referee's aids."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.catalogue import TITLES
from games.console.models import StoredMatch
from games.hotel.engine import ENGINE as HOTEL
from games.match import bot_match, write_match
from tests.hall import make_user
from tests.pages import text
from tournament.models import Event


def upload(client, data):
    return client.post("/practice/", {"file": SimpleUploadedFile("match.json", data)})


def test_practice_needs_a_staff_login(outsider, practice):
    former = Client()
    former.force_login(make_user("fred"))
    url = practice().url
    for page in ("/practice/", "/practice/new/monopoly/", url, f"{url}watch/?json", f"{url}file/"):
        assert (outsider.get(page).status_code, former.get(page).status_code) == (302, 403)


def test_only_practice_deals_dice_and_one_seed_deals_the_same(practice, scribe):
    first, second = (practice().send(None)["state"] for _ in range(2))
    assert first["view"]["dice"] == second["view"]["dice"] != []
    assert "the table’s" in scribe.send(None)["refused"]["text"]


@pytest.mark.parametrize("game", [key for key, title in TITLES.items() if title.engine_module])
def test_a_file_of_any_game_is_uploaded_replayed_and_downloaded_unchanged(referee, game):
    match = bot_match(game, "upload")
    watch = upload(referee, write_match(match))["Location"]
    console = watch.removesuffix("watch/")
    assert referee.get(watch).status_code == referee.get(console).status_code == 200
    assert referee.get(f"{watch}?json").json()["state"]["ending"] == match.outcome().text.en
    assert referee.get(f"{console}?json").json()["state"]["count"] == match.count
    assert json.loads(referee.get(f"{console}file/").content) == json.loads(write_match(match))


def test_an_illegal_file_is_refused_naming_the_action(referee, practice):
    scribe = practice()
    scribe.play((4, 6), (2, 3))
    file = referee.get(f"{scribe.url}file/").content
    assert "Action 2 (roll)" in text(upload(referee, file.replace(b"[2,3]", b"[2,9]")))
    assert "not a Fourtop match file" in text(upload(referee, b"name,minor"))
    assert StoredMatch.objects.count() == 1


@pytest.fixture
def ask(hall, referee):
    def question(name, sheet=0, **fields):
        query = {"q": json.dumps(fields), "sheet": sheet}
        return referee.get(hall.url("aid", name), query).json()

    return question


def test_the_aids_show_their_arithmetic_and_rule(ask):
    rent = ask("rent", square=39, holding={"deeds": [37, 39], "mortgaged": [37]})
    assert (rent["amount"], rent["working"][-1]) == (100, "Rent: 50 × 2 = 100")
    assert "rule 5" in rent["rule"]
    assert "rule 24" in ask("roll", dice=[2, 2], speed=2, doubles=2)["rule"]


def test_the_calculator_checks_the_table_and_follows_the_matchs_settings(ask, scribe, table):
    hotels = {"cash": 10, "deeds": [1, 3], "buildings": [1, 3] * 5}
    Event.objects.update(game_settings={"hotel_value": 1})
    assert ask("net-worth", holding=hotels)["amount"] == 10 + 120 + 2 * 50
    assert ask("net-worth", table, holding=hotels)["amount"] == 10 + 120 + 10 * 50
    twice = ask("net-worth", holding=hotels, others=[{"deeds": [3]}])
    assert twice["refused"]["text"] == "Rue Lecourbe is owned twice."
    assert ask("net-worth", holding={"deeds": [1, 3], "buildings": [1, 1]})["refused"]["rule"] == 12


@pytest.mark.parametrize("name", ["net-worth", "rent", "roll"])
@pytest.mark.parametrize("odd", [None, "x", -1, [[]], {"deeds": 3}, {"buildings": [{}]}])
def test_an_aid_refuses_a_malformed_question(ask, name, odd):
    assert ask(name, holding=odd, square=odd, dice=odd, others=odd)["refused"]["text"]


def test_a_setting_below_its_minimum_is_refused_beside_its_field(referee):
    typed = {"box": next(iter(HOTEL.boxes)), "hangar_pays_two": False, "round_cap": 0}
    typed |= {"seats": 4, "seed": "one"}
    form = referee.post("/practice/new/hotel/", typed | {"starting_cash": 0}).context["form"]
    assert list(form.errors) == ["starting_cash"] and form.has_error("starting_cash", "min_value")
    assert referee.post("/practice/new/hotel/", typed | {"starting_cash": 1}).status_code == 302


def test_a_practice_match_is_deleted_by_whoever_made_it_or_by_the_owner(
    practice, referee, second_referee, organiser
):
    mine, another = practice().url, practice().url
    for client in (second_referee, organiser):
        assert "delete/" not in client.get("/practice/").text
        assert client.post(f"{mine}delete/").status_code == 403
    assert f"{mine}delete/" in referee.get("/practice/").text
    referee.post(f"{mine}delete/")
    assert [referee.get(url).status_code for url in (mine, another)] == [404, 200]
    organiser.user.is_owner = True
    organiser.user.save()
    organiser.post(f"{another}delete/")
    assert referee.get(another).status_code == 404
