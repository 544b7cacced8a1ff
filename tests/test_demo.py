"""The demo is built once for this file, and rolled back after it."""

import pytest
from django.db import transaction
from django.urls import reverse

from fourtop.demo.events import prepare_demo
from fourtop.models import User
from games.catalogue import TITLES
from tests.pages import text
from tournament import state
from tournament.models import Event, Season, TableMatch

MONOPOLY = ["saturday", "semi-finals", "finished"]
GAMES = ["hotel", "here-and-now", "gamer"]
PUBLIC = ("public", "standings", "bracket", "draws", "screen", "rules")
STAFF = ("control", "floor", "desk", "sheets", "staff-standings", "rounds", "boxes", "audit")

pytestmark = pytest.mark.django_db


@pytest.fixture(scope="module", autouse=True)
def _built(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        prepare_demo()
        yield
        transaction.set_rollback(True)


def test_the_three_monopoly_events_come_first_then_one_for_each_other_game(client):
    events = [event for event, _ in client.get("/").context["events"]]
    assert [event.slug for event in events[:4]] == [*MONOPOLY, "rounds"]
    assert [(e.game, e.players.count()) for e in events[:3]] == [("monopoly", 42)] * 3
    assert sorted(event.game for event in events[4:7]) == sorted(GAMES)
    assert {e.game for e in events} == set(TITLES)
    assert all(event.made_up for event in events)


def test_a_second_start_adds_nothing():
    stamps = list(Event.objects.values_list("slug", "stamp"))
    prepare_demo()
    assert list(Event.objects.values_list("slug", "stamp")) == stamps


@pytest.mark.parametrize("slug", [*MONOPOLY, "rounds", *GAMES, "north"])
def test_every_main_page_opens(client, slug):
    for route in PUBLIC:
        assert client.get(reverse(route, args=[slug])).status_code == 200, route
    client.force_login(User.objects.get(username="organiser"))
    for route in STAFF:
        assert "made up" in text(client.get(reverse(route, args=[slug]))), route
    games = Event.objects.get(slug=slug).games.order_by("sheet_number")
    for game in (games.first(), games.last()):
        assert client.get(reverse("sheet", args=[slug, game.sheet_number])).status_code == 200


def test_the_scheduled_event_is_in_the_middle_of_round_two():
    event = Event.objects.get(slug="rounds")
    now = state.current(event)
    assert (event.preset, len(now.rounds)) == ("world", 2)
    assert [table.scored for table in now.round.tables] == [True] * 2 + [False] * 4
    assert all(table.clock.running for table in now.due)


@pytest.mark.parametrize("slug", GAMES)
def test_each_game_has_a_bots_match_to_replay_and_owns_up_to_a_practice_box(client, slug):
    game = TableMatch.objects.get(game__event__slug=slug).game
    address = reverse("watch", args=[slug, game.sheet_number])
    assert f'href="{address}">Replay' in client.get(f"/e/{slug}/").content.decode()
    watched = client.get(f"{address}?json").json()["state"]
    said = " ".join(notice["text"] for notice in watched["notices"])
    assert watched["ending"] and watched["turn_ends"]
    assert "played by bots" in said
    assert "Practice box" in said and "practice box" in game.event.name
    assert not game.sheet.versions.filter(state="draft").exists()
    assert len(state.current(game.event).standings) == 12


def test_the_season_has_three_finished_events_and_a_final_of_eight(client):
    season = Season.objects.get()
    assert [state.published(entry.event).finished for entry in season.entries.all()] == [True] * 3
    assert list(season.final.players.values_list("seed", flat=True)) == list(range(1, 9))
    assert "made up" in text(client.get("/s/season/"))
    assert len(state.published(Event.objects.get(slug="riichi")).standings) == 12
