"""Plays invented Saturdays through the queue's rules, in strict order and with mixed tables.

Nine hours, games of 55 to 70 minutes. Players come in parties of one to four, of which those of
three or four are a family, and after a game a party mostly queues again together.
"""

import argparse
import heapq
import random
from collections import Counter
from itertools import combinations
from statistics import mean
from typing import NamedTuple

from tournament.rules.queue import NextTable, Waiting, calling_order, mixed_table

SIZE = 4
LAST_START = 8 * 60
PLAYS_AGAIN = 0.85


class Day(NamedTuple):
    games: int
    # Two players at one table who had already met, or who are of one family.
    repeats: int
    family_pairs: int
    longest_wait: int


def saturday(players: int, tables: int, seed: int, *, mixed: bool) -> Day:
    chance = random.Random(seed)
    family: list[str] = []
    # The minute, then who joins the queue, and whether a table comes free.
    arrivals: list[tuple[int, list[int], bool]] = []
    while len(family) < players:
        party = list(range(len(family), min(players, len(family) + chance.randint(1, SIZE))))
        family += [str(party[0]) if len(party) > 2 else ""] * len(party)
        heapq.heappush(arrivals, (chance.randrange(180), party, False))
    since: dict[int, int] = {}
    last: dict[int, list[int]] = {}
    passed_over: set[int] = set()
    played: Counter[int] = Counter()
    met: Counter[tuple[int, int]] = Counter()
    free, longest = tables, 0
    while arrivals and arrivals[0][0] <= LAST_START:
        now, joining, frees = heapq.heappop(arrivals)
        since |= dict.fromkeys(joining, now)
        free += frees
        while free and len(since) >= SIZE:
            order = calling_order(list(since), played, free * SIZE)
            queue = [Waiting(p, family[p], last.get(p, ()), p in passed_over) for p in order]
            called, left = mixed_table(queue, SIZE) if mixed else NextTable(order[:SIZE], [])
            passed_over = passed_over.union(left).difference(called)
            longest = max(longest, *(now - since.pop(player) for player in called))
            last |= dict.fromkeys(called, called)
            played.update(called)
            met.update(combinations(sorted(called), 2))
            again = [player for player in called if chance.random() < PLAYS_AGAIN]
            heapq.heappush(arrivals, (now + chance.randint(55, 70), again, True))
            free -= 1
    related = sum(n for (one, other), n in met.items() if family[one] == family[other] != "")
    return Day(played.total() // SIZE, met.total() - len(met), related, longest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[42, 60])
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--days", type=int, default=200)
    options = parser.parse_args()
    for players in options.players:
        for mixed in (False, True):
            days = [saturday(players, options.tables, n, mixed=mixed) for n in range(options.days)]
            games, repeats, related, wait = map(mean, zip(*days, strict=True))
            print(
                f"{players} players, {'mixed' if mixed else 'strict'}: {games:.0f} games, "
                f"{repeats:.0f} repeated pairings, {related:.0f} family pairings, longest wait "
                f"{wait:.0f} min, and {max(day.longest_wait for day in days)} on the worst day"
            )


if __name__ == "__main__":
    main()
