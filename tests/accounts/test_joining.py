import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from fourtop.models import JoinLink
from fourtop.network import address
from fourtop.site.tags import qr_image
from tests.network.laptop import text_of
from tests.races import both_ways, race
from tournament.events import audit, staff
from tournament.models import Event, Staff


@pytest.fixture
def post(referee):
    return referee.user.posts.get()


@pytest.fixture
def make_link(hall, organiser, post):
    def make(**fields):
        organiser.post(hall.url("make-join-link", post.pk), fields)
        page = text_of(organiser.get(hall.url("join-link", post.pk)))
        return re.search(r"/join/\d+/\w+/", page)[0]

    return make


def joined(link):
    phone = Client()
    phone.post(link)
    return phone


def is_in(phone):
    return phone.get("/password/").status_code == 200


def test_a_referee_joins_by_their_link_and_stays_all_weekend(hall, make_link, referee):
    phone = Client()
    reply = phone.post(make_link())
    assert reply.url == hall.url("enter")
    assert phone.session["_auth_user_id"] == str(referee.user.pk)
    assert reply.cookies["sessionid"]["max-age"] >= 3 * 24 * 3600


def test_the_staff_page_leads_to_a_qr_code_with_the_wifi_address(hall, owner, post, plug):
    plug(wlan0="192.168.1.20")
    address.start(lan=True, port=8000)
    assert hall.url("make-join-link", post.pk) in text_of(owner.get(hall.url("staff")))
    owner.post(hall.url("make-join-link", post.pk))
    page = text_of(owner.get(hall.url("join-link", post.pk)))
    assert qr_image(re.search(r"http://192.168.1.20:8000/join/\d+/\w+/", page)[0]) in page


def test_a_preview_neither_logs_in_nor_burns_the_link(make_link):
    link, app = make_link(), Client()
    assert app.get(link).status_code == app.head(link).status_code == 200
    assert not is_in(app)
    assert is_in(joined(link))


def sentences(hall):
    return [(line.who, line.sentence) for line in audit.read(hall.event, hall.event.audit.all())]


def test_a_link_works_once_and_is_logged(hall, make_link, organiser, post):
    link = make_link()
    assert is_in(joined(link))
    assert not is_in(joined(link))
    assert Client().get(link).status_code == 404
    assert sentences(hall)[1:] == [
        ("Olga", "Made a joining link for Rene"),
        ("Rene", "Logged in with the joining link"),
    ]
    page = text_of(organiser.get(hall.url("join-link", post.pk)))
    assert "A phone has joined" in page
    assert link not in page


@pytest.mark.django_db(transaction=True)
@both_ways
def test_of_two_phones_at_once_only_one_joins(make_link, locked):
    link = make_link()
    got_in = race(locked, JoinLink, "save", *[lambda: is_in(joined(link))] * 2)
    assert sum(got_in) == (1 if locked else 2)


@pytest.mark.parametrize(("hours", "works"), [(23, True), (25, False)])
def test_a_link_lasts_a_day(make_link, monkeypatch, hours, works):
    link, later = make_link(), timezone.now() + timedelta(hours=hours)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert is_in(joined(link)) == works
    assert is_in(joined(make_link()))


@pytest.mark.parametrize("reply_arrives", [True, False])
def test_a_second_tap_or_a_reload_does_not_strand_the_phone(hall, make_link, reply_arrives):
    link, phone = make_link(), Client(enforce_csrf_checks=True)
    form = {"csrfmiddlewaretoken": str(phone.get(link).context["csrf_token"])}
    cookie = phone.cookies["csrftoken"].value
    phone.post(link, form)
    if not reply_arrives:
        phone.cookies.clear()
        phone.cookies["csrftoken"] = cookie
    assert phone.get(link).status_code == (302 if reply_arrives else 200)
    assert phone.post(link, form).url == hall.url("enter")
    assert is_in(phone)
    assert hall.event.audit.filter(action="join_link_used").count() == 1


def test_another_site_cannot_press_the_button(make_link):
    link = make_link()
    assert Client(enforce_csrf_checks=True).post(link).status_code == 403
    assert is_in(joined(link))


def test_a_new_link_replaces_the_old_one_once_however_often_it_is_pressed(make_link):
    old = make_link()
    assert make_link() == old
    new = make_link(replacing=old.split("/")[-2])
    assert make_link(replacing=old.split("/")[-2]) == new
    assert [is_in(joined(link)) for link in (old, new)] == [False, True]


def test_a_new_link_logs_nobody_out_and_revoking_ends_only_the_links_sessions(
    hall, make_link, organiser, referee, post
):
    phones = [joined(make_link()), joined(make_link())]
    link = make_link()
    assert all(map(is_in, phones))
    organiser.post(hall.url("revoke-join-link", post.pk))
    assert [is_in(phone) for phone in (*phones, referee)] == [False, False, True]
    assert sentences(hall)[-1] == ("Olga", "Revoked the joining link of Rene")
    assert Client().post(link).status_code == 404
    phones[0].post(make_link())
    assert phones[0].get(hall.url("floor")).status_code == 200


def test_a_removed_referee_is_told_that_their_access_ended(hall, make_link, referee, post):
    phone = joined(make_link())
    hall.do(staff.set_role, post, None)
    for device in (phone, referee):
        page = device.get(hall.url("floor"))
        assert (page.status_code, "Your access has ended" in text_of(page)) == (403, True)
    assert Client().get(hall.url("floor")).url.startswith("/login/")


@pytest.mark.parametrize(
    ("service", "value"), [(staff.set_role, None), (staff.set_password, "new")]
)
def test_leaving_the_staff_or_a_new_password_ends_the_link(hall, make_link, post, service, value):
    link = make_link()
    phone = joined(link)
    hall.do(service, post, value)
    assert not is_in(phone)
    assert Client().post(link).status_code == 404


def test_a_link_cannot_be_worked_out_from_the_database(make_link, settings):
    link, stored = make_link(), JoinLink.objects.get()
    assert Client().post(f"/join/{stored.pk}/{stored.nonce}/").status_code == 404
    settings.SECRET_KEY = "a spare laptop's"
    assert Client().post(link).status_code == 404


def test_a_link_works_while_the_password_is_locked(make_link):
    for _ in range(5):
        last = Client().post("/login/", {"username": "rene", "password": "wrong"})
    assert last.status_code == 429
    assert is_in(joined(make_link()))


def test_no_link_is_given_for_a_login_that_opens_another_event(hall, organiser, post, stranger):
    Staff.objects.create(event=Event.objects.get(slug="lille"), user=post.user, role="organiser")
    organiser.post(hall.url("make-join-link", post.pk))
    assert not JoinLink.objects.exists()
    assert organiser.get(hall.url("join-link", post.pk)).status_code == 403
    assert organiser.get(hall.url("join-link", stranger.user.posts.get().pk)).status_code == 404
