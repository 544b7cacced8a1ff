"""Pages name so many players and tables, and count the others."""

import pytest

from tests.hall import Hall
from tests.pages import text
from tournament.changes import TERMINAL
from tournament.events import audit
from tournament.events.services import create_event
from tournament.floor import clocks
from tournament.models import Player, Role, Staff
from tournament.registration.services import add_players, check_in, reinstate, withdraw
from tournament.web import tags


@pytest.fixture
def club(organiser):
    """120 players, before the first of three rounds."""
    hall = Hall(create_event(TERMINAL, "club", "club-night"))
    Staff.objects.create(event=hall.event, user=organiser.user, role=Role.ORGANISER)
    add_players(hall.event, [Player(name=f"Invented {n}") for n in range(1, 121)])
    return hall


def as_shown(page, *, unticked=()):
    named = [player.number for player in page.context["missing"]]
    return {
        "named": " ".join(map(str, named)),
        "players": [number for number in named if number not in unticked],
        "others": page.context["digest"],
    }


def still_in(hall):
    return [player.number for player in hall.state.players.values() if player.available]


def test_pages_before_a_draw_do_not_grow_with_the_field(club, organiser):
    def sizes():
        urls = club.url("withdraw-missing"), club.url("check-in"), club.url("draw", 1)
        return [len(organiser.get(url).content) for url in urls]

    add_players(club.event, [Player(name="Invented") for _ in range(180)])
    club.register("Bo")
    before = sizes()
    add_players(club.event, [Player(name="Invented") for _ in range(300)])
    club.register("Al")
    assert sizes() == pytest.approx(before, abs=20)


def test_one_tick_withdraws_the_unnamed_but_nobody_spared_or_checked_in_since(club, organiser):
    preview = organiser.get(club.url("withdraw-missing"))
    assert "And 70 others who have not checked in" in text(preview)
    for number in (3, 99):
        club.do(check_in, club.player(number), True)
    page = organiser.post(
        club.url("withdraw-missing"), as_shown(preview, unticked=[7]), follow=True
    )
    assert still_in(club) == [3, 7, 99]

    undone = organiser.post(
        club.url("reinstate"), {"together": page.context["undo"].pk}, follow=True
    )
    assert len(still_in(club)) == 120
    assert "#10 and 109 others." in text(undone)
    assert text(organiser.get(club.url("audit"))).count("#52 and 67 others") == 2
    # The export reads the log whole.
    assert audit.read(club.event, [club.event.audit.last()])[0].sentence.count("#") == 117


def test_nobody_is_withdrawn_unseen_who_joined_the_list_after_the_preview(club, organiser):
    preview = organiser.get(club.url("withdraw-missing"))
    club.register("Late Comer")
    page = organiser.post(club.url("withdraw-missing"), as_shown(preview, unticked=[7]))
    assert "The list has changed" in text(page) and len(still_in(club)) == 121
    assert b'value="7">' in page.content and b'value="8" checked>' in page.content


def test_nobody_is_withdrawn_unseen_whose_check_in_was_undone_after_the_preview(club, organiser):
    club.do(check_in, club.player(1), True)
    preview = organiser.get(club.url("withdraw-missing"))
    club.do(check_in, club.player(1), False)
    page = organiser.post(club.url("withdraw-missing"), as_shown(preview, unticked=[51]))
    assert "The list has changed" in text(page) and len(still_in(club)) == 120
    assert b'value="51">' in page.content


def test_only_the_latest_large_round_shows_tables(club, organiser, monkeypatch):
    monkeypatch.setattr(tags, "TABLES_SHOWN", 5)
    club.reformat(rounds={"rounds": 2})
    club.advance()
    assert b"<select" not in organiser.get(club.url("reseat")).content
    club.play_round()
    club.advance()
    for route in ("bracket", "rounds"):
        page = organiser.get(club.url(route))
        assert page.content.count(b"table-card") == 5
        assert "This round had 30 tables." in text(page)
    assert text(organiser.get(club.url("draws"))).count("25 more tables are in the record") == 2


@pytest.mark.parametrize("move", [clocks.start, clocks.pause, clocks.reset])
def test_all_clocks_move_in_a_few_queries(club, django_assert_max_num_queries, move):
    club.advance()
    if move is not clocks.start:
        club.do(clocks.start, club.event.games.all())
    with django_assert_max_num_queries(12):
        club.do(move, club.event.games.all())
    assert [table.clock.running for table in club.state.tables] == [move is clocks.start] * 30


def test_a_whole_field_leaves_and_comes_back_in_a_few_queries(club, django_assert_max_num_queries):
    first, second, *_ = club.advance().tables
    club.do(clocks.start, [club.game(first.sheet_number)])
    everybody = list(club.event.players.all())
    with django_assert_max_num_queries(11):
        club.do(withdraw, everybody)
    assert [len(table.present) for table in club.state.tables] == [4] + [0] * 29
    club.do(clocks.start, [club.game(second.sheet_number)])
    with django_assert_max_num_queries(10):
        club.do(reinstate, everybody)
    assert [len(table.present) for table in club.state.tables] == [4, 0] + [4] * 28
