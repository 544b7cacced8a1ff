import re

import pytest
from django.test import Client

from fourtop.models import User
from games.text import Refusal
from tests.hall import bankrupt, survivor
from tests.network.laptop import text_of
from tests.pages import text
from tests.programs import PASSWORD
from tournament.events import staff
from tournament.models import Event, Player, Role, Staff
from tournament.sheets.services import record_game

NINA = {"name": "Nina", "username": "nina", "password": "", "role": "referee"}


def logs_in(username, password=PASSWORD):
    return Client().post("/login/", {"username": username, "password": password}).status_code == 302


@pytest.fixture
def signed(hall, referee):
    """A sheet that Rene confirmed."""
    hall.crowd(2)
    sheet = hall.do(record_game, hall.players(1, 2)).sheet_number
    hall.enter(sheet, {1: survivor(3000), 2: bankrupt()}, by=referee)
    return sheet


def test_a_referee_who_joins_by_qr_code_needs_no_password(hall, organiser):
    organiser.post(hall.url("staff"), NINA)
    post = hall.event.staff.get(user__username="nina")
    organiser.post(hall.url("make-join-link", post.pk))
    link = re.search(r"/join/\d+/\w+/", text_of(organiser.get(hall.url("join-link", post.pk))))[0]
    phone = Client()
    assert "Change password" not in text(phone.post(link, follow=True))
    assert phone.get(hall.url("floor")).status_code == 200
    assert not any(logs_in("nina", guess) for guess in ("", post.user.password))
    assert "no password" in text(phone.post("/password/", {"current": "", "password": PASSWORD}))
    assert not logs_in("nina")
    organiser.post(hall.url("set-password", post.pk), {"password": PASSWORD})
    assert logs_in("nina")


@pytest.mark.parametrize("password", ["", "my own choice"])
def test_adding_a_taken_login_asks_first(hall, organiser, stranger, password):
    fields = NINA | {"username": "Sam", "password": password}
    for answer in ({}, {"existing": "somebody-else"}):
        page = text(organiser.post(hall.url("staff"), fields | answer))
        assert "The login “sam” already belongs to Sam" in page
        assert stranger.get(hall.url("floor")).status_code == 403
    organiser.post(hall.url("staff"), fields | {"existing": "sam"})
    assert stranger.get(hall.url("floor")).status_code == 200
    assert (User.objects.get(username="sam").name, logs_in("sam")) == ("Sam", True)


def test_the_owner_cannot_be_removed_demoted_or_deleted(hall, organiser, owner):
    post = Staff.objects.create(event=hall.event, user=owner.user, role=Role.ORGANISER)
    page = text_of(organiser.get(hall.url("staff")))
    assert "Site’s owner" in page
    assert hall.url("set-role", post.pk) not in page
    for role in ("none", "referee"):
        organiser.post(hall.url("set-role", post.pk), {"role": role})
    assert Staff.objects.get(pk=post.pk).role == Role.ORGANISER
    assert organiser.get(hall.url("rename-login", owner.user.pk)).status_code == 403
    with pytest.raises(Refusal, match="Rename it instead"):
        hall.do(staff.delete_login, owner.user)


def test_a_renamed_login_stays_in_and_its_old_name_is_gone(hall, organiser, referee, signed):
    rename = hall.url("rename-login", referee.user.pk)
    assert "is taken" in text(organiser.post(rename, {"name": "Nina", "username": "OLGA"}))
    organiser.post(rename, {"name": "Nina", "username": "Nina"})
    assert referee.get(hall.url("floor")).status_code == 200
    assert (logs_in("rene"), logs_in("nina")) == (False, True)
    for path in (hall.url("staff"), hall.url("audit"), hall.url("sheet", signed)):
        page = text(organiser.get(path))
        assert ("Nina" in page, "Rene" in page) == (True, False)


def test_what_a_deleted_login_signed_stays_with_no_name(hall, organiser, referee, signed):
    Player.objects.filter(number=2).update(user=referee.user)
    delete = hall.url("delete-login", referee.user.pk)
    organiser.post(hall.url("set-role", referee.user.posts.get().pk), {"role": "none"})
    assert delete in text_of(organiser.get(hall.url("staff")))
    assert [organiser.post(delete).status_code for _ in range(2)] == [302, 302]

    assert [standing.player.number for standing in hall.state.standings] == [1, 2]
    assert hall.game(signed).sheet.counting_version().confirmer_id == referee.user.pk
    assert hall.player(2).user is None
    assert "rene" not in str(User.objects.values_list()).lower()
    assert "Terminal" not in text(organiser.get(hall.url("sheet", signed)))
    assert "Deleted a login" in text(organiser.get(hall.url("audit")))
    assert "Your access has ended" in text(referee.get(hall.url("floor")))
    assert not logs_in("rene")
    organiser.post(hall.url("staff"), NINA | {"username": "rene"})
    assert hall.event.staff.get(user__username="rene").user_id != referee.user.pk


def test_only_who_runs_all_its_events_renames_or_deletes_a_login(hall, organiser, stranger, owner):
    sam, lille = stranger.user, Event.objects.get(slug="lille")
    assert organiser.get(hall.url("rename-login", sam.pk)).status_code == 404
    Staff.objects.create(event=hall.event, user=sam, role=Role.REFEREE)
    assert organiser.post(hall.url("rename-login", sam.pk), NINA).status_code == 403
    for user in (sam, organiser.user):
        organiser.post(hall.url("delete-login", user.pk))
        assert logs_in(user.username)
    owner.post(hall.url("delete-login", sam.pk))
    assert not sam.posts.exists()
    assert lille.audit.filter(action="login_deleted").count() == 1
