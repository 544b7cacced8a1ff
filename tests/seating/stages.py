"""Draws a stage round by round as an event does, and counts without the planner's help."""

import json
from collections import Counter
from itertools import combinations
from types import SimpleNamespace

from tournament.rules.algorithms import SCHEDULE, make_draw, schedule_constraints


def field(players):
    return list(range(1, players + 1))


def stored(algorithm, seed, entrants, constraints, cause=""):
    """What the Draw model would hold."""
    constraints = json.loads(json.dumps(constraints))
    tables, quality = make_draw(algorithm, seed, entrants, constraints)
    return SimpleNamespace(
        algorithm=algorithm,
        seed=seed,
        entrants=entrants,
        constraints=constraints,
        tables=[{"players": list(players), "banker": banker} for players, banker in tables],
        changes=[],
        cause=cause,
        seal="",
        salt="",
        quality=quality,
    )


class Stage:
    def __init__(self, rounds, size=4, seed="seed"):
        self.rounds, self.size, self.seed = rounds, size, seed
        self.seated, self.draws = [], []

    def peek(self, entrants, seed, **options):
        constraints = schedule_constraints(
            size=self.size,
            remaining=self.rounds - len(self.seated),
            seated=self.seated,
            previous=self.draws[-1] if self.draws else None,
            **options,
        )
        return stored(SCHEDULE, seed, entrants, constraints)

    def draw(self, entrants, times=1, **options):
        for _ in range(times):
            draw = self.peek(entrants, f"{self.seed} {len(self.draws) + 1}", **options)
            bye = [[draw.quality.bye]] if draw.quality.bye else []
            self.draws.append(draw)
            self.seated.append([list(table["players"]) for table in draw.tables] + bye)
            assert_everybody_is_seated(self.seated[-1], entrants, self.size)
        return self

    def finish(self, entrants, **options):
        return self.draw(entrants, self.rounds - len(self.seated), **options)

    @property
    def quality(self):
        return self.draws[-1].quality


def assert_everybody_is_seated(tables, entrants, size):
    sizes = [len(table) for table in tables]
    assert sorted(player for table in tables for player in table) == sorted(entrants)
    assert max(sizes) <= size and max(sizes) - min(sizes) <= 1
    assert (len(tables) - 1) * size < len(entrants)
    assert sizes.count(1) == (size == 2 and len(entrants) % 2)


def pairs(rounds):
    return Counter(
        frozenset(pair) for tables in rounds for table in tables for pair in combinations(table, 2)
    )


def repeats(rounds):
    return sum(times > 1 for times in pairs(rounds).values())


def company(tables):
    return frozenset(map(frozenset, tables))
