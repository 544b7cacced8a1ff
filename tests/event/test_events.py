import re

import pytest

from fourtop.models import User
from tests.hall import make_user
from tests.pages import text
from tests.programs import PASSWORD, ROOT
from tournament.changes import NotAllowed
from tournament.draws.services import close_qualifying
from tournament.events.audit import SENTENCES
from tournament.models import Event, Role, Staff

NEW = {"name": "Coupe d’été", "starts_on": "2027-07-03", "preset": "france-2016",
       "game": "monopoly", "time_zone": "Europe/Paris"}  # fmt: skip


def test_an_event_is_created_from_a_name_and_dates(organiser):
    page = organiser.post("/new-event/", NEW | {"ends_on": "2027-07-02"})
    assert "cannot be before the first" in page.context["form"].errors["ends_on"][0]
    assert organiser.post("/new-event/", NEW)["Location"] == "/e/coupe-dete/control/"
    assert organiser.post("/new-event/", NEW)["Location"] == "/e/coupe-dete-2/control/"
    assert Event.objects.get(slug="coupe-dete").staff.get().user == organiser.user


def test_the_owner_organises_an_event_made_by_command(hall, client):
    client.force_login(make_user("owner", is_owner=True))
    assert client.get(hall.url("control")).status_code == 200


def test_a_referee_gets_a_login_with_no_email(hall, organiser, client):
    fields = {"name": "Nina", "username": "Nina", "password": "1234", "role": "referee"}
    assert "too short" in text(organiser.post(hall.url("staff"), fields))
    organiser.post(hall.url("staff"), fields | {"password": PASSWORD})
    client.post("/login/", {"username": "NINA ", "password": PASSWORD})
    assert client.get(hall.url("enter"))["Location"] == hall.url("floor")
    organiser.post(hall.url("set-role", Staff.objects.last().pk), {"role": "none"})
    assert client.get(hall.url("floor")).status_code == 403


def test_an_organiser_cannot_take_over_a_login_that_opens_another_event(hall, organiser, stranger):
    fields = {"username": "sam", "role": "referee", "password": "my own choice"}
    organiser.post(hall.url("staff"), fields | {"existing": "sam"})
    post = hall.event.staff.get(user=stranger.user)
    assert "also opens other events" in text(
        organiser.post(hall.url("set-password", post.pk), fields)
    )
    assert User.objects.get(username="sam").check_password(PASSWORD)


def test_an_organiser_cannot_lock_themselves_out(hall, organiser):
    organiser.post(hall.url("set-role", hall.event.staff.get().pk), {"role": "none"})
    assert hall.event.staff.get().role == Role.ORGANISER


def test_services_check_the_role_themselves(hall, referee, stranger):
    hall.qualify(2)
    for client in (referee, stranger):
        with pytest.raises(NotAllowed):
            hall.do(close_qualifying, by=client)


def test_a_change_of_settings_is_logged(hall, organiser):
    fields = {
        "name": "Toulon 2016",
        "time_zone": "Europe/Paris",
        "tables": 6,
        "second_official": "on",
    }
    organiser.post(hall.url("settings"), fields)
    assert len(hall.state.floor) == 6
    assert "Tables → 6" in text(organiser.get(hall.url("audit")))


def test_a_games_setting_is_refused_beside_its_field(hall, organiser):
    Event.objects.update(game="hotel")
    form = organiser.get(hall.url("game-settings")).context["form"]
    fields = {field.name: field.value() for field in form}
    page = organiser.post(hall.url("game-settings"), fields | {"starting_cash": "0"})
    assert list(page.context["form"].errors) == ["starting_cash"]
    organiser.post(hall.url("game-settings"), fields | {"starting_cash": "10 000"})
    assert hall.event.game_settings["starting_cash"] == 10_000


def test_every_logged_action_has_a_sentence():
    source = "".join(
        path.read_text("utf-8")
        for top in ("tournament", "fourtop")
        for path in (ROOT / top).rglob("*.py")
    )
    logged = set(re.findall(r'change\.log\(\s*"(\w+)"', source))
    assert len(logged) > 30 and logged <= SENTENCES.keys()
