"""Registration for a real event: times, places, a waiting list, questions and consent."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.pages import text
from tests.players.scenes import Phone, terms
from tests.races import both_ways, race
from tournament.events.services import update_event
from tournament.models import Player
from tournament.privacy.services import erase_contacts
from tournament.registration import services as desk
from tournament.rules.participation import MAX_QUESTIONS, Reporting
from tournament.spreadsheets.exports import export

NAMES = "Ada", "Bernard", "Clotilde", "Dimitri", "Eugenia", "Firmin"


@pytest.fixture
def sign_up(hall, outsider):
    hall.do(update_event, {"sign_up_open": True})

    def send(first_name, **fields):
        fields |= {"first_name": first_name, "name": first_name[::-1].title()}
        return outsider.post(hall.url("sign-up"), fields, follow=True)

    return send


def waiting(hall):
    return [player.number for player in hall.state.waiting_position]


def playing(hall):
    return [player.number for player in hall.state.players.values() if player.available]


def test_signing_up_leads_to_ones_own_page(hall, sign_up):
    page = sign_up("Ada")
    assert page.redirect_chain == [(hall.player(1).own_page + "?new=1", 302)]
    assert "with the number 1" in text(page)


@pytest.mark.parametrize(
    ("opens", "closes", "is_open"), [(5, 60, False), (-5, 5, True), (-60, -5, False)]
)
def test_sign_up_keeps_the_halls_times(hall, sign_up, outsider, opens, closes, is_open):
    hall.do(update_event, {"time_zone": "Pacific/Auckland"})
    now = timezone.now().astimezone(hall.event.zone)
    opens, closes = (f"{now + timedelta(minutes=m):%Y-%m-%dT%H:%M}" for m in (opens, closes))
    terms(hall, opens=opens, closes=closes)
    assert ("<form" in outsider.get(hall.url("sign-up")).text) == is_open
    sign_up("Ada")
    assert len(playing(hall)) == is_open


def test_the_waiting_list_promotes_in_order(hall, sign_up):
    terms(hall, capacity=2)
    pages = [text(sign_up(name)) for name in NAMES]
    assert (playing(hall), waiting(hall)) == ([1, 2], [3, 4, 5, 6])
    assert "Waiting list: place 2" in pages[3]
    for _tap in range(2):
        Phone(hall, 1).post("withdraw/")
    assert (playing(hall), waiting(hall)) == ([2, 3], [4, 5, 6])
    terms(hall, capacity=3)
    assert (playing(hall), waiting(hall)) == ([2, 3, 4], [5, 6])
    assert "on the waiting list" in Phone(hall, 5).press("queue")
    hall.do(desk.reinstate, hall.players(6))
    hall.do(desk.withdraw, hall.players(2))
    assert (playing(hall), waiting(hall)) == ([3, 4, 6], [5])


def test_once_play_has_begun_the_desk_gives_out_the_places(hall, sign_up):
    terms(hall, capacity=4)
    for name in NAMES[:5]:
        sign_up(name)
    hall.seat(1, 1, 2, 3, 4)
    hall.do(desk.withdraw, hall.players(4))
    sign_up("Firmin")
    assert (playing(hall), waiting(hall)) == ([1, 2, 3], [5, 6])


def test_case_45_leaving_the_waiting_list_and_signing_up_again_goes_to_the_back(hall, sign_up):
    terms(hall, capacity=1)
    for name in NAMES[:4]:
        sign_up(name)
    for number in (2, 3):
        Phone(hall, number).post("withdraw/")
    assert (playing(hall), waiting(hall)) == ([1], [4])
    Phone(hall, 2).press("sign-up-again")
    sign_up(NAMES[2])
    assert waiting(hall) == [4, 2, 5]


@both_ways
@pytest.mark.django_db(transaction=True)
def test_of_two_who_take_the_last_place_at_once_one_is_in_and_one_waits(hall, locked):
    terms(hall, capacity=1)
    presses = [lambda name=name: hall.do(desk.admit, Player(name=name)) for name in NAMES[:2]]
    outcomes = race(locked, desk, "add_players", *presses)
    if locked:
        assert (playing(hall), waiting(hall)) == ([1], [2])
    else:
        assert "crash" in outcomes or len(playing(hall)) == 2


def ask(organiser, hall, label, kind, **more):
    return organiser.post(hall.url("add-question"), {"label": label, "kind": kind, **more})


def test_answers_are_asked_exported_as_text_and_erased_with_the_contacts(hall, sign_up, organiser):
    assert "2 to 30 choices" in text(ask(organiser, hall, "Size", "choice", choices="S\nS"))
    ask(organiser, hall, "Size", "choice", choices="S\r\n\r\nL", required="on")
    ask(organiser, hall, "Allergies", "text")
    ask(organiser, hall, "Photos", "tick")
    for bad in ({}, {"answer_1": "XXL"}, {"answer_1": "S", "answer_2": "x" * 301}):
        assert sign_up("Ada", **bad).context["form"].errors
    sign_up("Ada", answer_1="L", answer_2="=1+1", answer_3="on")
    organiser.post(hall.url("retire-question", 2))
    assert export(hall.event, "answers", "csv").decode().splitlines() == [
        "number,name,waiting,paid,guardian,consent,Size,Allergies,Photos",
        "1,Ada Ada,,no,,,L,'=1+1,yes",
    ]
    hall.do(erase_contacts)
    assert hall.player(1).answers == {}


def test_there_is_a_limit_to_the_questions(hall, organiser):
    for number in range(MAX_QUESTIONS + 1):
        page = ask(organiser, hall, f"Question {number}", "tick")
    assert "10 questions at most" in text(page) and len(hall.event.terms.asked) == MAX_QUESTIONS


def test_a_minor_needs_consent_and_the_desk_sees_what_is_owed(hall, sign_up, referee):
    terms(hall, asks_guardian=True, fee="5 €")
    assert "consent of a guardian" in text(sign_up("Ada", minor="on", guardian="Gil Madeup"))
    assert "5 €" in text(sign_up("Ada", minor="on", guardian="Gil Madeup", consent="on"))
    assert hall.player(1).consented_at and not hall.player(1).paid
    hall.register("Bob Invented", minor=True)
    page = text(referee.get(hall.url("desk")))
    assert (page.count("No consent"), page.count("Mark as paid")) == (1, 2)
    referee.post(hall.url("mark-paid", 1))
    referee.post(hall.url("answers", 2), {"consent": "on", "paid": "on"})
    page = text(referee.get(hall.url("desk")))
    assert "No consent" not in page and "Mark as paid" not in page


def save_terms(organiser, hall, page=None, **changes):
    form = (page or organiser.get(hall.url("participation"))).context["form"]
    shown = {field.name: field.value() for field in form if field.value() not in (None, "")}
    fields = shown | {f"initial-{name}": value for name, value in shown.items()} | changes
    return organiser.post(hall.url("participation"), fields)


def test_the_settings_page_checks_what_it_is_given_and_undoes_nobodys_work(hall, organiser):
    left_open = organiser.get(hall.url("participation"))
    for changes, said in (
        ({"agreeing_walk_in": 1}, "One player’s word is not enough"),
        ({"opens": "tomorrow"}, "Give a day and a time"),
        ({"opens": "2027-01-02 10:00", "closes": "2027-01-02T09:00"}, "close after it opens"),
        ({"capacity": 0}, "greater than or equal to 1"),
    ):
        assert said in text(save_terms(organiser, hall, **changes))
    save_terms(organiser, hall, agreeing_walk_in=3, sign_up_open="on", self_service=["call"])
    save_terms(organiser, hall, left_open, capacity=40)
    now = hall.event.terms
    assert (now.reports, now.capacity) == ({"walk_in": Reporting(3, needs_referee=False)}, 40)
    assert (now.self_service, hall.event.sign_up_open) == (["call"], True)
