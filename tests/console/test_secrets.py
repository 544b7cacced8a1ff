"""In every game: what the audience must not learn, by any route."""

import json

import pytest

from games.match import Match, bot_match
from games.match.chance import SeededChance
from tests.hall import Hall
from tournament.changes import TERMINAL
from tournament.events.services import create_event
from tournament.floor import clocks
from tournament.matches.services import open_match

GAMES = ["monopoly", "hotel", "gamer", "here-and-now"]


def final_of(game):
    hall = Hall(create_event(TERMINAL, game, "france-2016", game=game))
    hall.crowd(4)
    hall.reformat(walk_in=None)
    return hall, hall.advance().tables[0].sheet_number


def all_shown(outsider, url):
    queries = ("", "?json", "?json&step=99999", "?log", "?json&log")
    return "".join(outsider.get(url + query).text for query in queries)


@pytest.mark.parametrize("game", GAMES)
def test_a_final_stays_where_its_end_came_in_sight(game, db, outsider):
    hall, final = final_of(game)
    played = bot_match(game, "final")
    sight = played.end_came_in_sight()
    hall.do(open_match, hall.game(final), played)
    url = hall.url("watch", final)
    state = outsider.get(f"{url}?json").json()["state"]
    assert state["frozen"] and "The end is in sight" in state["notices"][0]["text"]
    assert 0 < state["steps"] == state["last_step"] < sight
    assert state["turn"] < played.turn - 1
    assert state["history"][-1] == [state["turn"], state["worths"]]
    assert {player["status"] for player in state["view"]["players"]} == {"survivor"}
    assert outsider.get(f"{url}?json&step={played.steps}").json()["state"] == state


@pytest.mark.parametrize(("cash", "in_sight"), [(2999, None), (3000, 0)])
def test_a_leader_worth_twice_the_next_brings_the_end_in_sight(cash, in_sight):
    match = Match("monopoly", position={"players": [{"seat": 3, "cash": cash}]})
    assert match.end_came_in_sight() == in_sight


@pytest.fixture
def final(hall, console_of):
    hall.qualify(4)
    sheet = hall.advance().tables[0].sheet_number
    return sheet, console_of(sheet).open()


def test_nothing_after_time_is_called_shows_until_the_result_is_published(hall, outsider, final):
    sheet, scribe = final
    url = hall.url("watch", sheet) + "?json"
    scribe.play(*[(4, 6)] * 5, "call_time")
    frozen = outsider.get(url).json()["state"]
    windfall = {"do": "correct", "reason": "r", "players": [{"seat": 2, "cash": 7777}]}
    scribe.play(windfall, *[(4, 6)] * 3)
    after = outsider.get(url).json()["state"]
    assert after | {"stamp": ""} == frozen | {"stamp": ""}
    hall.play_round()
    assert "7777" not in json.dumps(outsider.get(url).json()["state"] | {"stamp": ""})
    hall.advance()
    published = outsider.get(url).json()["state"]
    assert (published["frozen"], published["worths"][1]) == (False, 7777)


def test_the_last_minutes_are_kept_back_too_and_come_back_with_more_time(hall, outsider, final):
    sheet, scribe = final

    def shown():
        state = outsider.get(hall.url("watch", sheet) + "?json").json()["state"]
        return state["frozen"], state["turn"]

    scribe.play(*[(4, 6)] * 3)
    game = hall.game(sheet)
    hall.event.games.filter(pk=game.pk).update(ends_at=game.clock.extended(-85).ends_at)
    scribe.play(*[(4, 6)] * 3)
    assert shown() == (True, 2)
    hall.do(clocks.extend, [hall.game(sheet)], 20)
    scribe.play((4, 6))
    assert shown() == (False, 6)


def test_a_qualifying_game_is_never_frozen(hall, outsider, scribe, table):
    scribe.finish(4)
    state = outsider.get(hall.url("watch", table) + "?json").json()["state"]
    assert (state["frozen"], state["turn"]) == (False, 3)


@pytest.mark.parametrize("game", GAMES)
def test_no_reason_and_no_part_of_the_box_reaches_the_audience(game, db, outsider):
    hall, final = final_of(game)
    played = bot_match(game, "final")
    match = played.at(played.turn_ends()[2])
    match.play({"do": "ruling", "reason": "PRIVATE one"})
    match.play({"do": "correct", "reason": "PRIVATE two", "turn": match.view()["current"]})
    bots = match.engine.bots(SeededChance(1))
    while match.turn < 4:
        match.play(bots(match.state))
    hall.do(open_match, hall.game(final), match)
    shown = all_shown(outsider, hall.url("watch", final))
    assert "The referee gives a ruling." in shown
    assert "PRIVATE" not in shown
    assert '"height"' not in shown
    assert '"box"' not in shown


def test_a_boss_that_is_face_down_is_nowhere_even_once_its_card_is_entered(db, outsider):
    hall, final = final_of("gamer")
    box = Match("gamer").setup["box"]
    for boss in box["bosses"]:
        boss["name"] = "HIDDEN"
    match = Match("gamer", box=box)
    bots = match.engine.bots(SeededChance(1))
    card = {key: value for key, value in box["bosses"][0].items() if key != "name"}
    while match.turn < 2:
        match.play(bots(match.state))
        if match.count == 5:
            match.play({"do": "boss_card", "card": card})
    assert "HIDDEN" in str(match.behind().lines())
    hall.do(open_match, hall.game(final), match)
    assert "HIDDEN" not in all_shown(outsider, hall.url("watch", final))
