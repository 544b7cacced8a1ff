"""The recipes of docs/developers/extending.md, followed as they are written there."""

import re

from scoring.measures import MEASURES
from tests.formats.everything import open_everything
from tests.hall import survivor
from tests.pages import text
from tests.programs import ROOT
from tournament.registration.services import check_in
from tournament.rules.stages import KINDS


def recipe(heading):
    section = (
        (ROOT / "docs" / "developers" / "extending.md")
        .read_text("utf-8")
        .partition(f"## {heading}\n")[2]
    )
    names = {"__name__": __name__}
    exec(re.search(r"(?s)```python\n(.*?)```", section)[1], names)
    return names


def test_a_new_measure_ranks_and_one_sheet_moves_other_players(hall, outsider, monkeypatch):
    measure = recipe("Add a measure")["BUCHHOLZ"]
    monkeypatch.setitem(MEASURES, measure.key, measure)
    hall.reformat(walk_in={"measures": ["points", measure.key]})
    hall.crowd(6)

    def order():
        return [s.player.number for s in hall.public.standings if s.player.number in (1, 2)]

    def beats(winner, loser):
        hall.play({winner: survivor(2000 + hall.event.games.count()), loser: survivor(100)})

    # A table of two pays 19 and 10. Players 1 and 2 never play again.
    beats(1, 3)
    beats(2, 4)
    beats(6, 3)
    assert order() == [1, 2]
    beats(4, 5)
    assert order() == [2, 1]
    assert "decided by the opponents’ total" in text(outsider.get(hall.url("standings")))
    assert "points, then the opponents’ total, then lot" in text(outsider.get(hall.url("rules")))


def test_a_new_kind_of_stage_is_offered_played_and_worded(hall, organiser, monkeypatch):
    kinds = {**KINDS, "heats": recipe("Add a kind of stage")["Heats"]}
    for key in ("heats", "knockout"):
        monkeypatch.delitem(KINDS, key, raising=False)
        monkeypatch.setitem(KINDS, key, kinds[key])
    assert "Heats" in text(organiser.get(hall.url("format")))
    hall.reformat(walk_in=None, heats={"rounds": 2, "cut": 4})
    hall.crowd(12)
    for present in (range(1, 9), range(5, 13)):
        for player in hall.event.players.all():
            hall.do(check_in, player, player.number in present)
        assert {seat.player.number for seat in hall.advance().seats} == set(present)
        hall.play_round()
    assert [standing.record.games for standing in hall.public.standings].count(2) == 4
    assert "Check in before each heat" in text(organiser.get(hall.url("rules")))
    hall.finish()
    assert hall.public.champion and "bracket" in open_everything(hall, organiser)
