"""What other championships' software got wrong, or lacked: byes, penalties, ties and teams."""

import re

import pytest

from games.text import Refusal
from scoring.results import SeatResult, Status
from tests.formats.regulations import enter, order, play, played, seat, standing, start, values
from tests.pages import sheet_fields, text
from tests.printing.reading import pages, printed
from tests.spreadsheets.files import refusal
from tournament.draws import reseating
from tournament.draws import services as draws
from tournament.draws.play_offs import enter_play_off
from tournament.floor import clocks
from tournament.identity.services import update_identity
from tournament.models import Draw
from tournament.public import records
from tournament.registration import sanctions
from tournament.registration.services import check_in, edit, withdraw
from tournament.rules.identity import read_group_prizes
from tournament.rules.verifying import verify
from tournament.sheets import services as sheets
from tournament.state.listings import drawn_round, team_rows

pytestmark = pytest.mark.django_db
PAIRS = {"table_size": 2, "other_sizes": [], "points": [[3], [3, 0]], "score_coefficient": None}


def duels(players, staff=(), **settings):
    """A win is 3 points."""
    hall = start("highest-total", players, staff)
    hall.reformat(rounds=PAIRS | settings)
    return hall


def verifies(hall):
    return all(not verify(records.of_round(hall.event, r)).faults for r in hall.public.rounds)


def test_the_bye_goes_to_the_lowest_ranked_who_has_had_none_and_the_draw_says_who(outsider):
    hall, rested = duels(7, seating="standings", rounds=7, bye="nothing"), []
    for _ in range(7):
        owed = [number for number in order(hall) if number not in rested]
        round_ = hall.advance()
        (bye,) = drawn_round(round_)["byes"]
        assert bye == owed[-1] if rested else bye
        assert f"Bye: Invented Player{bye} {bye}" in text(outsider.get(hall.url("public")))
        rested.append(bye)
        enter(hall, {number: -number for number in range(1, 8)})
    assert sorted(rested) == [1, 2, 3, 4, 5, 6, 7] and verifies(hall)


def test_a_bye_follows_the_points_of_a_win_and_is_no_opponent():
    hall = duels(5, measures=["points", "opponents_points"])
    play(hall, {1: 1, 2: 0}, {3: 1, 4: 0}, {5: None})
    play(hall, {5: 1, 4: 0}, {1: 1, 2: 0}, {3: None})
    play(hall, {5: 0, 3: 1}, {4: 1, 2: 0}, {1: None})
    assert values(hall, "points") == {1: "9", 3: "9", 5: "6", 4: "3", 2: "0"}
    # Player 3 met players on 3 and on 6 points, and had a bye.
    assert values(hall, "opponents_points")[3] == "9/2"
    hall.reformat(rounds={"points": [[5], [5, 0]]})
    assert values(hall, "points")[5] == "10"


def test_a_round_that_is_drawn_and_not_played_changes_no_measure():
    hall = start("commander", 5)
    play(hall, {1: 1, 2: 0, 3: 0, 4: 0}, {5: None})
    before = order(hall), values(hall, "points"), values(hall, "opponents_win_rate")
    assert hall.advance().byes
    assert (order(hall), values(hall, "points"), values(hall, "opponents_win_rate")) == before


def test_a_bye_given_by_hand_is_on_record_and_a_redraw_leaves_one_bye(organiser):
    hall = duels(7, [organiser])
    round_ = hall.advance()
    resting, other = round_.byes[0].number, round_.tables[0].seats[0].player.number
    fields = {f"p{number}": table for number, table in round_.tables_by_player().items()}
    fields |= {f"p{resting}": 1, f"p{other}": reseating.BYE, "seen": round_.seating_version}
    assert organiser.post(hall.url("reseat"), fields | {"cause": "hall"}).status_code == 302
    assert drawn_round(hall.public.round)["byes"] == [other] and verifies(hall)
    hall.do(draws.redraw, Draw.objects.last().pk, "again")
    assert len(hall.state.round.byes) == 1 and len(hall.state.round.seats) == 6


def test_a_penalty_has_its_own_column_changes_no_place_and_can_be_lifted(referee, outsider):
    hall = start("mcr", 4, [referee])
    play(hall, {1: 30, 2: 10, 3: -10, 4: -30})
    fields = {"points": "2,5", "reason": "late again", "csrfmiddlewaretoken": "one page"}
    for _ in ("a tap", "a second tap"):
        referee.post(hall.url("penalise", 1), fields)
    assert order(hall) == [2, 1, 3, 4] and hall.public.tables[0].seats[0].score.place == 1
    page = text(outsider.get(hall.url("standings")))
    assert "Games Penalties Lot" in page and "Player1 1 1.5 30 1 -2.5" in page
    own = text(outsider.get(hall.url("public-player", 1)))
    assert "Round 1 4 Penalties -2.5" in own and "late again" not in own
    hall.do(sanctions.lift, hall.player(1).sanctions.get(), "the clock was wrong")
    assert order(hall)[0] == 1 and "Penalties" not in text(outsider.get(hall.url("standings")))


def test_an_absent_players_penalty_on_a_sheet_counts():
    hall = start("mcr", 4)
    play(hall, {1: 30, 2: 10, 3: -10, 4: -30})
    play(hall, {1: SeatResult(Status.ABSENT, penalty=3), 2: 1, 3: 0, 4: -1})
    assert values(hall, "points")[1] == "1" and standing(hall, 1).record.games == 1


def test_level_scores_share_their_places_with_no_roll_and_an_odd_total_only_warns(referee):
    hall = start("mcr", 4, [referee])
    hall.reformat(rounds={"points": [[10], [10, 8], [10, 8, 7], [10, 8, 7, 5]]})
    seat(hall, [1, 2, 3, 4])
    rows = {number: {"score": score} for number, score in enumerate((10, 7, 7, 4), 1)}
    page = text(referee.post(hall.url("sheet", 1), sheet_fields(rows, step="check")))
    assert "The table adds up to 28 instead of 0." in page and "Confirm anyway" in page
    referee.post(hall.url("sheet", 1), sheet_fields(rows, step="confirm"))
    assert values(hall, "points") == {1: "10", 2: "15/2", 3: "15/2", 4: "5"}
    assert [seat.score.place for seat in hall.public.tables[0].seats] == [1, 2, 2, 4]


def level_at_the_cut(staff=(), measures=("points",)):
    hall = start("mcr", 4, staff)
    hall.reformat(rounds={"rounds": 1, "cut": 2, "measures": list(measures)}, knockout={})
    play(hall, {1: 9, 2: 0, 3: 0, 4: -9})
    return hall


def test_a_play_off_decides_before_the_lot(organiser, outsider):
    hall = level_at_the_cut([organiser])
    luckier, other = order(hall)[1:3]
    assert "Level for rank 2" in text(organiser.get(hall.url("close")))
    address = hall.url("play-off", other)
    assert "different place" in text(organiser.post(address, {"p2": 1, "p3": 1}))
    organiser.post(address, {f"p{other}": 1, f"p{luckier}": 2})
    assert [standing.player.number for standing in hall.public.qualified] == [1, other]
    assert "decided by a play-off" in text(outsider.get(hall.url("standings")))
    assert "Correct the play-off" in text(organiser.get(hall.url("close")))
    assert "not the players who are level" in refusal(hall.do, enter_play_off, [1, 2])


def test_a_format_that_lists_a_play_off_waits_for_one_only_where_it_decides():
    hall = level_at_the_cut(measures=("points", "play_off"))
    assert "must play off first" in refusal(hall.do, draws.close_qualifying)
    hall.reformat(rounds={"cut": 3})
    assert len(hall.advance().entrants) == 3


def test_head_to_head_settles_a_pair_and_not_a_circle():
    hall = duels(4, measures=["points", "head_to_head"], rounds=3)
    play(hall, {1: 1, 2: 0}, {3: 1, 4: 0})
    play(hall, {2: 1, 3: 0}, {1: 1, 4: 0})
    assert order(hall) == [1, 2, 3, 4] and standing(hall, 2).ahead_on.key == "head_to_head"
    play(hall, {3: 1, 1: 0}, {2: 1, 4: 0})
    assert [s.ahead_on and s.ahead_on.key for s in hall.public.standings] == [
        "lot",
        "lot",
        None,
        None,
    ]


def league_of(games, measures):
    hall = start("highest-total", 3, league=True)
    hall.reformat(walk_in={"measures": measures})
    for number, scores in games.items():
        for score in scores:
            hall.play({number: played(score), 3: played(-hall.event.games.count())})
    return hall


@pytest.mark.parametrize(
    ("games", "shown"),
    [
        ({1: [10] * 7 + [13], 2: [10] * 6 + [13]}, ["10.429", "10.375"]),
        ({1: [0, 0, "0.999"], 2: [0, 0, 1]}, ["0.3333", "0.333"]),
    ],
)
def test_means_are_compared_exactly_and_shown_with_enough_digits(outsider, games, shown):
    hall = league_of(games, ["mean_score"])
    assert order(hall)[:2] == [2, 1]
    page = text(outsider.get(hall.url("standings")))
    assert re.findall(r"Player[12] \d (\S+)", page) == shown


def test_teams_of_three_and_of_seven_both_score_by_the_format(outsider):
    hall = duels(10, team_best=2)
    for player in hall.event.players.all():
        hall.do(edit, player, {"team": "Trio" if player.number <= 3 else "Séptet"})
    hall.do(edit, hall.player(10), {"team": "SEPTET"})
    play(hall, {1: 1, 4: 0}, {2: 0, 5: 1}, {3: 0, 6: 1}, {7: 1, 8: 0}, {9: 1, 10: 0})
    assert [row[1:3] for row in team_rows(hall.public)] == [("Séptet", 6), ("Trio", 3)]
    hall.reformat(rounds={"team_best": None})
    assert [row[1:3] for row in team_rows(hall.public)] == [("Séptet", 12), ("Trio", 3)]
    assert "1 Séptet 12" in text(outsider.get(hall.url("team-standings")))


def test_a_reserve_comes_in_between_rounds_and_teammates_never_meet():
    hall = start("teams")
    for team in "ABCD":
        hall.register(*(f"Invented {team}{n}" for n in range(4)), team=team)
    (reserve,) = hall.register("Invented Reserve", team="A", is_reserve=True)
    for leaving in (1, None):
        round_ = hall.advance()
        assert all(len({seat.player.team for seat in t.seats}) == 4 for t in round_.tables)
        assert (reserve in round_.tables_by_player()) is (leaving is None)
        enter(hall, {number: number for number in range(1, 18)})
        hall.do(withdraw, hall.players(1))
    assert next(team for team in hall.public.teams if team.name == "A").standing.record.games == 8


def test_categories_and_teams_have_their_own_standings_prizes_and_certificates(outsider):
    hall = start("mcr", 4)
    hall.reformat(rounds={"rounds": 1})
    for number, names in ((1, "+18"), (2, "-18; Var"), (4, "-18")):
        hall.do(edit, hall.player(number), {"categories": names, "team": "Reds"})
    prizes = read_group_prizes("-18 1: A kite\nÉquipes 1: A cup", ["-18"])
    hall.do(update_identity, {"group_prizes": prizes})
    play(hall, {1: 30, 2: 10, 3: -10, 4: -30})
    young = next(category for category in hall.public.categories if category.name == "-18")
    page = text(outsider.get(hall.url("category-standings", young.code)))
    assert re.findall(r"(\d) Invented Player(\d)", page) == [("1", "2"), ("2", "4")]
    hall.advance()
    assert "-18 1 Invented Player2 2 A kite Var" in text(outsider.get(hall.url("ranking")))
    paper = " ".join(page.extract_text() for page in pages(printed(hall, "certificates")))
    assert "-18 · Rank 1 of 2" in paper and "Teams · Rank 1 of 1" in paper and "A cup" in paper


def test_a_players_page_works_out_a_measure_opponent_by_opponent(outsider):
    hall = start("commander", 5)
    play(hall, {1: 1, 2: 0, 3: 0, 4: 0}, {5: None})
    play(hall, {5: 0, 1: 0, 2: 1, 3: 0}, {4: None})
    page = text(outsider.get(hall.url("public-player", 5)))
    assert "Points · 5 Round 2 0 Bye 5" in page
    assert (
        "Opponents’ win rate · 0.3 Invented Player1 1 Round 2 0.5 Invented Player2 2 Round 2 0.5 "
        "Invented Player3 3 Round 2 0.2 Bye 0.2 Bye 0.2 Bye 0.2"
    ) in page


def test_a_draw_that_nobody_played_is_taken_back_and_stays_on_record(organiser):
    hall = start("mcr", 8, [organiser])
    sheet = hall.advance("first").tables[0].sheet_number
    organiser.post(hall.url("take-back", Draw.objects.get().pk), {"cause": "mistake"})
    assert not hall.public.rounds and not hall.state.seated
    assert organiser.get(hall.url("sheet", sheet)).status_code == 410
    hall.reformat(rounds=PAIRS)
    assert [draw.seed for draw in hall.advance("second").draws] == ["first", "second"]
    assert verifies(hall)
    hall.do(clocks.start, [hall.game(hall.state.round.tables[0].sheet_number)])
    with pytest.raises(Refusal, match="kicked off"):
        hall.do(draws.take_back, Draw.objects.get(is_current=True).pk, "too late")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1 2 3 4", "Still without a seat: Invented Player5"),
        ("1 2 3 4\n4 5", "Seated twice: Invented Player4"),
        ("1 2 3 4\n5 6", "Not in this draw: 6"),
        ("1 2 3 4 5", "A table has 2 to 4 players"),
        ("1 2 3 four", "“four” is not a whole number"),
    ],
)
def test_tables_typed_by_hand_are_checked_and_kept(organiser, typed, cause):
    hall = start("mcr", 5, [organiser])
    page = text(organiser.post(hall.url("draw", 1), {"by_hand": typed}))
    assert cause in page and " ".join(typed.split()) in page and not hall.state.rounds
    organiser.post(hall.url("draw", 1), {"by_hand": "4, 3, #2, 1\n\n5"})
    assert hall.lineup(1) == [4, 3, 2, 1] and drawn_round(hall.state.round)["byes"] == [5]


def test_a_smallest_table_size_holds_in_a_league_too():
    hall = start("mcr", 4, league=True)
    assert "A table has 4 players" in refusal(hall.do, sheets.record_game, hall.players(1, 2, 3))


def test_two_seeds_skip_the_semi_finals_and_a_drawn_game_goes_to_the_best_seed():
    hall = start("commander", 36)
    hall.reformat(rounds={"rounds": 1})
    hall.advance()
    enter(hall, dict.fromkeys(range(1, 37), 0))
    seeds, semi_finals = order(hall), hall.advance()
    assert [player.number for player in semi_finals.byes] == seeds[:2]
    assert [len(table.seats) for table in semi_finals.tables] == [4, 4]
    enter(hall, dict.fromkeys(seeds, 0))
    assert sorted(hall.advance().tables_by_player()) == sorted(seeds[:4])
    enter(hall, dict.fromkeys(seeds, 0))
    hall.advance()
    assert hall.public.champion.number == seeds[0] and verifies(hall)


def test_finals_side_by_side_play_for_their_own_ranks():
    hall = start("highest-total", 9)
    hall.reformat(rounds={"rounds": 1, "cut": 8}, finals={})
    play(hall, {1: 9, 2: 8, 3: 7}, {4: 6, 5: 5, 6: 4}, {7: 3, 8: 2, 9: 1})
    hall.advance()
    enter(hall, {1: SeatResult(Status.ABSENT), **{number: number for number in range(2, 9)}})
    hall.advance()
    assert [rank.player.number for rank in hall.public.ranking] == [4, 3, 2, 1, 8, 7, 6, 5, 9]


def test_points_carry_over_to_a_later_stage():
    hall = start("highest-total", 6)
    later = hall.event.first_stage.settings | {"carries_over": True, "rounds": 1}
    hall.reformat(rounds={"rounds": 1, "cut": 4}, **{"rounds-2": later})
    play(hall, {1: 60, 2: 50, 3: 40}, {4: 30, 5: 20, 6: 10})
    hall.do(draws.close_qualifying)
    play(hall, {1: 0, 2: 1, 3: 25, 4: 2})
    assert order(hall) == [3, 1, 2, 4, 5, 6] and values(hall, "points")[3] == "65"


def test_each_heat_takes_those_who_turn_up():
    hall = start("heats", 9)
    for present in ([1, 2, 3, 4], [4, 5, 6, 7, 8, 9]):
        for player in hall.players(*present):
            hall.do(check_in, player, True)
        assert sorted(hall.advance().tables_by_player()) == present
        enter(hall, {number: number for number in present})
        assert hall.state.between_stages


def test_three_teams_of_four_sit_at_four_tables_of_three_and_two_teams_are_refused():
    hall = start("teams")
    for team in "AB":
        hall.register(*(f"Invented {team}{n}" for n in range(4)), team=team)
    assert "fields 4 players, and there are only 2 tables" in refusal(hall.advance)
    hall.register(*(f"Invented C{n}" for n in range(4)), team="C")
    tables = hall.advance().tables
    assert [sorted(seat.player.team for seat in t.seats) for t in tables] == [["A", "B", "C"]] * 4
