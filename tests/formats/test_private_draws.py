"""Who is of one family, and who cannot move, stay out of a draw's public record."""

import json
from itertools import combinations

import pytest

from games.text import Refusal
from tests.hall import Hall
from tests.programs import fourtop
from tournament.changes import TERMINAL
from tournament.events.services import create_event
from tournament.models import Staff
from tournament.registration.services import edit
from tournament.rules.algorithms import make_draw
from tournament.rules.verifying import verify


@pytest.fixture
def club(organiser):
    club = Hall(create_event(TERMINAL, "club", "club-night"))
    Staff.objects.create(event=club.event, user=organiser.user, role="organiser")
    club.crowd(16)
    return club


def family(club, label="Dupont"):
    for player in club.players(3, 11):
        club.do(edit, player, {"group": label})


def copies(club, client, number):
    return [client.get(club.url(r, number)).content for r in ("staff-draw-record", "draw-record")]


def test_a_draw_with_nothing_private_is_verified_by_anybody(club, organiser):
    club.advance()
    staff, public = copies(club, organiser, 1)
    assert staff == public and json.loads(public)["version"] == 1 and not verify(public).faults


def test_a_family_and_a_fixed_table_are_sealed_even_once_they_are_dropped(club, organiser):
    family(club)
    club.do(edit, club.player(5), {"fixed_table": 2})
    club.advance()
    family(club, "")
    club.do(edit, club.player(5), {"fixed_table": None})
    club.play_round()
    club.advance()
    for number in (1, 2):
        staff, public = copies(club, organiser, number)
        assert b"[[3, 11]]" in staff and b"[[5, 2]]" in staff
        assert not any(word in public for word in (b"groups", b"fixed", b"salt", b"secret"))
        with pytest.raises(Refusal, match="staff's copy"):
            verify(public)
        assert not verify(staff, public).faults


def test_the_seal_holds_the_staff_to_what_was_published(club, organiser, tmp_path):
    family(club)
    club.advance()
    staff, public = copies(club, organiser, 1)
    assert "not those that were sealed" in str(
        verify(staff.replace(b"[[3, 11]]", b"[[3, 12]]")).faults
    )
    (tmp_path / "staff.json").write_bytes(staff)
    words = "verify-draw", tmp_path / "staff.json", "--public", tmp_path / "public.json"
    for data, same in [(public, True), (public.replace(b'"seal": "', b'"seal": "0'), False)]:
        (tmp_path / "public.json").write_bytes(data)
        assert ("differs" not in fourtop(tmp_path, *words, ok=same).stderr) == same


def test_trying_each_family_against_the_public_seed_finds_none(club, organiser):
    family(club)
    club.advance()
    (draw,) = json.loads(copies(club, organiser, 1)[1])["draws"]
    drawn = [tuple(table["players"]) for table in draw["tables"]]
    for pair in combinations((1, 3, 7, 11), 2):
        guess = draw["constraints"] | {"groups": [list(pair)], "fixed": []}
        tables = make_draw(draw["algorithm"], draw["seed"], draw["entrants"], guess).tables
        assert [table.players for table in tables] != drawn
