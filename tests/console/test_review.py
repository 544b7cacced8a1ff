"""The head referee's evidence: times, trades, rulings, and the report. Players are invented."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.console.models import StoredAction
from games.match import Match, bot_match
from games.match.pace import Press, Wait, paces, waits
from tests.games.tables import seated
from tests.hall import make_user
from tests.printing.reading import text
from tournament.floor import clocks
from tournament.matches.services import open_match
from tournament.privacy.services import anonymise

VISIT = {"do": "roll", "dice": [4, 6]}
WARNING = "Play has slowed near the end."


class Watch:
    """The site's time, moved by hand."""

    def __init__(self, scribe):
        self.scribe, self.now = scribe, timezone.now()

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        return round(self.now.timestamp() * 1000)

    def play(self, seconds, action=VISIT):
        reply = self.scribe.send(action, pressed=self.wait(seconds))
        assert "refused" not in reply, reply["refused"]
        return [notice["text"] for notice in reply["state"]["notices"]]


@pytest.fixture
def watch(scribe, monkeypatch):
    watch = Watch(scribe)
    monkeypatch.setattr(timezone, "now", lambda: watch.now)
    # The field's default holds the real function.
    at = StoredAction._meta.get_field("at")
    monkeypatch.setitem(at.__dict__, "_get_default", lambda: watch.now)
    return watch


@pytest.fixture
def names(hall, table):
    """By seat, since the playing order is drawn."""
    return {seat: hall.player(number).name for seat, number in enumerate(hall.lineup(table), 1)}


@pytest.fixture
def evidence(hall, referee, table):
    return lambda: referee.get(hall.url("match-review", table)).context["evidence"]


def totals(evidence):
    return [row.figures[-1] for row in evidence().times]


def test_each_wait_goes_to_the_player_who_was_to_act(watch, evidence):
    for seconds in (500, 10, 20, 30, 40, 16):
        watch.play(seconds)
    # Moves, usual, near the end, longest and total. The time before the first roll is nobody's.
    assert [row.figures for row in evidence().times] == [
        ["1", "0:40", "–", "0:40", "0:40"],
        ["2", "0:13", "–", "0:16", "0:26"],
        ["1", "0:20", "–", "0:20", "0:20"],
        ["1", "0:30", "–", "0:30", "0:30"],
    ]


def test_presses_made_in_a_wifi_gap_keep_their_own_times(watch, scribe, evidence):
    watch.play(0)
    pressed = [watch.wait(seconds) for seconds in (5, 7, 9)]
    watch.wait(300)
    for moment in pressed:
        scribe.send(VISIT, pressed=moment)
    # The scribe sat out the rest of the gap, which is not seat 1's doing.
    watch.play(4)
    assert totals(evidence) == ["0:04", "0:05", "0:07", "0:09"]


def test_pauses_auctions_corrections_and_undone_moves_count_for_nobody(
    hall, table, watch, evidence
):
    watch.play(0)
    watch.wait(3)
    hall.do(clocks.pause, [hall.game(table)])
    watch.wait(600)
    hall.do(clocks.start, [hall.game(table)])
    watch.play(4, {"do": "roll", "dice": [2, 3]})
    watch.play(90, {"do": "auction", "winner": 1, "price": 50})
    watch.play(80, {"do": "correct", "reason": "Counted", "players": [{"seat": 3, "cash": 9}]})
    watch.play(70)
    watch.play(60, {"do": "undo"})
    watch.play(2)
    hall.do(clocks.pause, [hall.game(table)])
    watch.play(50)
    assert totals(evidence) == ["0:00", "0:07", "0:02", "0:00"]


def test_a_jump_of_the_laptops_time_counts_for_nobody(hall, watch, evidence):
    watch.play(0)
    watch.wait(1)
    since = watch.now
    watch.wait(3600)
    hall.do(clocks.shift, timedelta(hours=1), since)
    watch.play(5)
    assert totals(evidence)[1] == "0:06"


@pytest.mark.parametrize("pressed", [None, "soon", -1, 10**30, 1.5])
def test_a_senseless_time_does_not_cost_the_action(scribe, evidence, pressed):
    for _ in range(2):
        state = scribe.send(VISIT, pressed=pressed)["state"]
    assert (state["count"], evidence().times) == (2, [])


def test_only_the_staff_are_warned_of_slow_play_and_only_near_the_end(
    hall, table, watch, evidence, outsider, names
):
    minutes = hall.game(table).clock.minutes
    assert [watch.play(seconds) for seconds in (0, 8, 200, 8, 8, 8)] == [[]] * 6
    watch.play(minutes * 60 - 600, {"do": "ruling", "reason": "A long search for a die"})
    assert [watch.play(seconds) for seconds in (35, 8, 8, 8)] == [[]] * 4
    assert watch.play(40, {"do": "call_time"}) == [WARNING]
    assert [row.slow for row in evidence().times if row.slow] == [
        f"{names[3]} was slow near the end: 0:35 before action 8, 0:40 before action 12."
    ]
    assert "slow" not in outsider.get(f"{hall.url('watch', table)}?json").text


def test_at_a_slow_table_half_a_minute_is_not_slow():
    early = [Wait(number, 1 + number % 2, 20) for number in range(1, 10)]
    slow = [paces([*early, Wait(10, 1, s), Wait(11, 1, s)], 2, 10)[0].slow for s in (59, 60)]
    assert list(map(len, slow)) == [0, 2]


def test_a_press_held_back_behind_a_correction_is_not_timed():
    presses = [Press(1, 1, 0, 0), Press(2, None, 90, 90), Press(3, 2, 10, 95), Press(4, 3, 14, 95)]
    assert waits(presses, {1, 2, 3, 4}) == [Wait(2, None, 90), Wait(4, 3, 4)]


def trade(give, take):
    return {"do": "trade", "seat": 1, "with": 2, "give": give, "take": take}


def owning(*owners):
    deeds = [{"square": square, "owner": owner} for square, owner in owners]
    return {"do": "correct", "reason": "Dealt out", "deeds": deeds}


def test_a_trade_shows_list_prices_the_set_that_it_completed_and_whether_it_is_lopsided(
    scribe, evidence, names
):
    scribe.play(owning((37, 1), (39, 2), (1, 1), (5, 2)))
    scribe.play(trade({"cash": 10}, {"deeds": [5]}), "undo")
    scribe.play(trade({"deeds": [1], "cash": 20}, {"deeds": [39]}))
    scribe.play(trade({"cash": 150}, {"deeds": [5]}))
    gift, fair = evidence().trades
    assert [tuple(share) for share in gift.shares] == [
        (
            names[1],
            "Boulevard de Belleville and 20 in cash",
            "80",
            "Completed a set: Dark blue",
        ),
        (names[2], "Rue de la Paix", "400", ""),
    ]
    assert "400 against 80" in gift.flag
    assert ([share.completed for share in fair.shares], fair.flag) == (["", ""], "")


def test_a_gamer_trade_is_priced_in_coins_and_judged_in_points():
    teams = ["mario"], ["peach"], ["yoshi"]
    players = [{"seat": seat, "team": team} for seat, team in enumerate(teams, 1)]
    deeds = [{"square": 29, "owner": 1}, {"square": 31, "owner": 2}]
    match = Match("gamer", seats=3, position={"players": players, "deeds": deeds})
    match.play(trade({"coins": 1}, {"deeds": [31]}))
    [made] = match.trades()
    assert [(share.value, [name.en for name in share.completed]) for share in made.shares] == [
        (1, ["Dark blue"]),
        (5, []),
    ]
    assert "50 points for 2" in made.flag.en


def test_the_report_holds_the_result_trades_rulings_and_corrections(
    hall, referee, table, scribe, names
):
    scribe.play(owning((39, 2)), trade({"cash": 10}, {"deeds": [39]}))
    scribe.play({"do": "ruling", "reason": "<b>Ada</b> is warned"})
    scribe.play({"do": "ruling", "reason": "Said in haste"}, "undo")
    scribe.finish(4)
    report = text(referee.get(hall.url("match-report", table)).content)
    for said in (
        "STAFF COPY",
        # 1,500 less 10 and 50, plus 25 in rent, and deeds of 400 and 200.
        f"1 {names[1]} 2,065 1",
        "Dee Moreau",
        f"{names[2]} Rue de la Paix 400",
        "This trade is lopsided",
        "<b>Ada</b> is warned",
        "Said in haste Later undone.",
        "Reason: Dealt out",
        "Time was called",
    ):
        assert said in report
    assert "&lt;b&gt;Ada" in referee.get(hall.url("match-review", table)).text
    hall.do(anonymise, hall.player(1))
    assert "Ada" not in text(referee.get(hall.url("match-report", table)).content)


@pytest.mark.parametrize("game", ["monopoly", "hotel", "here-and-now", "gamer"])
def test_every_game_has_a_review_and_a_report(client, db, game):
    client.force_login(make_user("olga", is_owner=True))
    hall, match = seated(game, (1, 2, 3)), bot_match(game, "report", seats=3)
    hall.do(open_match, hall.game(1), match)
    has_trades = game in ("monopoly", "gamer")
    assert (">Trades<" in client.get(hall.url("match-review", 1)).text) == has_trades
    report = text(client.get(hall.url("match-report", 1)).content)
    assert match.outcome().text.en in report
    assert all(player.name in report for player in hall.players(1, 2, 3))
