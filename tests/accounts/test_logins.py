import unicodedata
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from fourtop.accounts import first_start, passwords
from games.text import Refusal
from tests.network.laptop import text_of
from tests.programs import PASSWORD
from tournament.models import Event, Staff

ROUTER, LAPTOP = "192.168.1.1", "127.0.0.1"
NEW = "a longer table"


def log_in(username, password=PASSWORD, at=ROUTER, **fields):
    return Client(REMOTE_ADDR=at).post(
        "/login/", {"username": username, "password": password, **fields}
    )


def guess(username, times=5, at=ROUTER):
    return [log_in(username, "wrong", at).status_code for _ in range(times)]


def test_with_one_event_a_login_lands_in_it(hall, referee, owner):
    assert log_in("Rene ").url == log_in("odile").url == hall.url("enter")
    assert log_in("rene", next=hall.url("floor")).url == hall.url("floor")


def test_with_two_events_a_login_lands_on_the_list(hall, referee, stranger):
    assert log_in("rene").url == hall.url("enter")
    Staff.objects.create(event=Event.objects.get(slug="lille"), user=referee.user, role="referee")
    assert log_in("rene").url == "/"


def test_five_wrong_passwords_lock_the_login_however_it_is_spelt(referee):
    assert guess("rene", 2) + guess("Rene", 2) + guess("RENE ", 1) == [200] * 4 + [429]
    refused = log_in("rene")
    assert refused.status_code == 429
    assert "Wait 5 minutes" in text_of(refused)


def test_the_wait_ends_even_if_guesses_go_on(referee):
    guess("rene")
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=4))
    assert guess("rene", 1) == [429]
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(seconds=61))
    assert log_in("rene").status_code == 302


def test_a_good_login_forgets_earlier_slips(referee):
    guess("rene", 4)
    log_in("rene")
    assert guess("rene", 4) == [200] * 4


def test_a_hall_behind_one_address_is_not_locked_out_together(referee, second_referee):
    guess("rene", 8)
    assert log_in("rita").status_code == 302
    assert referee.get("/password/", REMOTE_ADDR=ROUTER).status_code == 200


def test_a_prankster_cannot_keep_the_organiser_out_of_the_laptop(organiser):
    phone = Client(REMOTE_ADDR="192.168.1.66", headers={"x-forwarded-for": LAPTOP})
    for _ in range(8):
        last = phone.post("/login/", {"username": "olga", "password": "wrong"})
    assert last.status_code == 429
    assert log_in("olga", at=LAPTOP).status_code == 302


def test_a_reset_unlocks_logs_out_and_is_logged(hall, organiser):
    guess("olga")
    _, password = passwords.reset("Olga")
    assert log_in("olga").status_code == 200
    assert log_in("olga", password).status_code == 302
    assert organiser.get("/password/").status_code == 302
    entry = hall.event.audit.last()
    assert (entry.action, entry.actor_kind) == ("password_set", "terminal")


def test_a_reset_of_an_unknown_login_lists_the_real_ones(organiser, referee):
    with pytest.raises(Refusal, match=r"no login “olag”\. Choose from: olga, rene"):
        passwords.reset("olag")


def test_staff_change_their_own_password(hall, referee):
    elsewhere = Client()
    elsewhere.force_login(referee.user)
    assert 'href="/password/"' in text_of(referee.get("/"))
    referee.post("/password/", {"current": PASSWORD, "password": NEW})
    assert referee.get("/password/").status_code == 200
    assert elsewhere.get("/password/").status_code == 302
    assert (log_in("rene").status_code, log_in("rene", NEW).status_code) == (200, 302)
    assert hall.event.audit.last().action == "password_set"


@pytest.mark.parametrize(
    ("current", "new", "field"), [("wrong", NEW, "current"), (PASSWORD, "short", "password")]
)
def test_a_password_change_needs_the_old_one_and_a_good_new_one(referee, current, new, field):
    page = referee.post("/password/", {"current": current, "password": new})
    assert list(page.context["form"].errors) == [field]
    assert log_in("rene").status_code == 302


def test_guesses_at_the_current_password_are_throttled_and_never_stored(referee):
    for _ in range(5):
        last = referee.post("/password/", {"current": "my other secret", "password": NEW})
    assert last.status_code == 429
    stored = AccessAttempt.objects.get().post_data
    assert "my other secret" not in stored
    assert NEW not in stored


@pytest.mark.parametrize("route", ["login", "first-organiser", "staff", "rename-login"])
def test_a_long_login_is_refused_before_it_is_normalised(hall, organiser, monkeypatch, route):
    lengths, normalize = [], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    path = {
        "login": "/login/",
        "first-organiser": first_start.link_path(),
        "staff": hall.url("staff"),
        "rename-login": hall.url("rename-login", organiser.user.pk),
    }[route]
    long = "a" + "\u0301" * 3000 + "\u0316" * 3000
    page = organiser.post(path, {"name": "Nina", "username": long, "password": long})
    assert "username" in page.context["form"].errors
    assert all(length < 1000 for length in lengths)
    assert not AccessAttempt.objects.exists()
