"""A child's family name is never public, and nothing is guessed to find the first name."""

import pytest

from games.text import Refusal
from tests.pages import text
from tournament.events.services import update_event
from tournament.registration.services import edit

WHOLE = ["ZOE Martin", "dupont marie", "DE GAULLE Anne", "Chloé.Trucy"]


def shown(hall):
    return [player.name for player in hall.public.players.values()]


@pytest.fixture(params=["desk", "sign-up"])
def register(request, hall, referee):
    hall.do(update_event, {"sign_up_open": True})
    return lambda **typed: referee.post(hall.url(request.param), {"minor": "on", **typed})


def test_the_first_name_is_asked_apart(hall, register):
    register(first_name="ZOE", name="Martin")
    register(first_name="Anne Sophie", name="DE GAULLE")
    register(first_name="marie", name="dupont marie")
    assert shown(hall) == ["ZOE M.", "Anne Sophie D.", "marie D."]
    assert [p.name for p in hall.players(1, 3)] == ["ZOE Martin", "dupont marie"]


@pytest.mark.parametrize("box", ["first_name", "name"])
def test_a_whole_name_in_either_box_shows_as_a_number(hall, register, box):
    for name in WHOLE:
        register(**{box: name})
    assert shown(hall) == [""] * 4
    assert [player.name for player in hall.state.players.values()] == WHOLE


def test_one_list_gives_the_missing_first_names(hall, referee):
    hall.register(*WHOLE, minor=True, first_name="")
    hall.register("Tom Petit", minor=True, first_name="", unnamed=True)
    assert "4 minors are shown by number only" in text(referee.get(hall.url("desk")))
    assert "Chloé.Trucy #4 Chloé Trucy" in text(referee.get(hall.url("first-names")))
    page = referee.post(
        hall.url("first-names"), {"p1": "ZOE", "p2": "marie", "p4": "Chloé"}, follow=True
    )
    assert shown(hall) == ["ZOE M.", "marie D.", "", "Chloé T.", ""]
    assert "1 minor is shown by number only" in text(page)


def test_an_edit_cannot_make_the_whole_name_the_first_name(hall):
    hall.register("Zoé Martin", minor=True)
    with pytest.raises(Refusal, match="first name alone"):
        hall.do(edit, hall.player(1), {"first_name": "Zoé Martin"})
    hall.do(edit, hall.player(1), {"name": "Martin Léa"})
    assert shown(hall) == [""]


def test_reasons_and_phones_keep_no_control_character(hall, referee):
    hall.register("Ada", phone="06\x1b[2J\u202e39")
    referee.post(hall.url("warn", 1), {"reason": "Slow\x07\r\nplay\u2060"})
    assert (hall.player(1).phone, hall.player(1).sanctions.get().reason) == ("06[2J39", "Slow play")
