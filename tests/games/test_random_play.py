"""The same random play for every game that has an engine."""

from collections import Counter
from dataclasses import replace

import pytest

from games.catalogue import TITLES
from games.match import Match, bot_match
from games.match.soak import BrokenInvariant, any_match, soak

GAMES = [key for key, title in TITLES.items() if title.engine_module]


@pytest.mark.parametrize("game", GAMES)
def test_random_play_keeps_the_invariants_and_every_event_has_words(game):
    seen = Counter()
    for seed in range(25):
        match = any_match(game, seed)
        seen += soak(match, seed)
        for line in match.lines({1: "Zoé {0}"}):
            assert line.text.en and line.text.fr
            assert "{" not in (line.text.en + line.text.fr).replace("Zoé {0}", "")
    assert seen["undo"] > 50 and seen["refused"] > 500


@pytest.mark.parametrize("game", GAMES)
def test_bots_finish_and_the_seed_decides_the_match(game):
    match = bot_match(game, "a")
    assert sorted(match.outcome().places) == [1, 2, 3, 4]
    assert bot_match(game, "a").actions == match.actions
    assert bot_match(game, "b").actions != match.actions


def print_money(state):
    state.players[1].cash += 1


def build_unevenly(state):
    state.deeds.level[1] = 2


def lose_a_deed(state):
    state.deeds.owner[1] = 9


@pytest.mark.parametrize("fault", [print_money, build_unevenly, lose_a_deed])
def test_random_play_catches_a_faulty_engine(fault):
    engine = TITLES["monopoly"].engine

    def apply(state, action):
        events = engine.apply(state, action)
        fault(state)
        return events

    with pytest.raises(BrokenInvariant, match="not true"):
        soak(Match(replace(engine, apply=apply)), 1)
