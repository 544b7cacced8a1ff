"""How good a plan is, counted from its tables alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, combinations

from games.text import Text
from tournament.rules.seating.constraints import RoundTables, SeatingConstraints, at_short_tables

Pair = tuple[int, int]

_REPEATS = Text("Players who meet again in this round: {listed}.")
_EXPECTED = Text("By the last round, {count} pair(s) should have met more than once.")
_SHORT = Text("Some players get {count} more short tables or byes than others.")
_ORDER = Text(
    "The playing order is uneven: some go first (or second…) {count} more times than others."
)
_GROUPS = Text("Members of one group who share a table: {listed}.")
_FIXED = Text("Player {player} does not get table {table}.")
_BYE = Text("The field is odd, so player {player} sits this round out.")
_PAIR = Text("{one} and {other}")
_LISTED = 10


@dataclass(frozen=True)
class Quality:
    # Pairs of this round who have met before.
    repeats: tuple[Pair, ...]
    # Pairs that meet more than once in the whole stage, if the field stays as it is.
    expected_repeats: int
    # Over the whole stage, among those who play most rounds: the largest difference between two
    # players in short tables (byes included), and in how often they have the same turn.
    short_spread: int
    order_spread: int
    # Pairs of this round from one group.
    groups_met: tuple[Pair, ...]
    # (player, table) that this round does not honour.
    fixed_missed: tuple[Pair, ...]
    bye: int | None

    @property
    def compromises(self) -> list[Text]:
        """Empty when every priority is met. A spread of 1 is as even as whole numbers allow."""
        said = [
            (self.repeats, _REPEATS.fill(listed=_listed(self.repeats))),
            (self.expected_repeats, _EXPECTED.fill(count=self.expected_repeats)),
            (self.short_spread > 1, _SHORT.fill(count=self.short_spread)),
            (self.order_spread > 1, _ORDER.fill(count=self.order_spread)),
            (self.groups_met, _GROUPS.fill(listed=_listed(self.groups_met))),
            *((True, _FIXED.fill(player=p, table=table)) for p, table in self.fixed_missed),
            (self.bye is not None, _BYE.fill(player=self.bye)),
        ]
        return [text for applies, text in said if applies]


def _listed(pairs: Sequence[Pair]) -> Text:
    texts = [_PAIR.fill(one=one, other=other) for one, other in pairs[:_LISTED]]
    more = f", … ({len(pairs)})" if len(pairs) > _LISTED else ""
    return Text.join("", [Text.join(", ", texts), more])


def meetings(rounds: Iterable[Iterable[Iterable[int]]]) -> Counter[Pair]:
    tables = chain.from_iterable(rounds)
    return Counter(chain.from_iterable(combinations(sorted(table), 2) for table in tables))


def repeat_pairs(rounds: Iterable[Iterable[Iterable[int]]]) -> int:
    """Pairs that meet more than once."""
    return sum(times > 1 for times in meetings(rounds).values())


def group_pairs(constraints: SeatingConstraints, rounds: Sequence[RoundTables]) -> list[Pair]:
    """Pairs of one group who meet."""
    group_of = {player: n for n, group in enumerate(constraints.groups) for player in group}
    return sorted((a, b) for a, b in meetings(rounds) if group_of.get(a, -1) == group_of.get(b))


def _regulars(constraints: SeatingConstraints) -> list[int]:
    played = Counter(player for table in chain(*constraints.seated) for player in table)
    most = max(played[player] for player in constraints.entrants)
    return [player for player in constraints.entrants if played[player] == most]


def _spread(players: Iterable[int], among: Sequence[int]) -> int:
    counts = Counter(players)
    return max(counts[p] for p in among) - min(counts[p] for p in among)


def short_spread(constraints: SeatingConstraints, planned: Sequence[RoundTables]) -> int:
    short = map(at_short_tables, [*constraints.seated, *planned])
    return _spread(chain.from_iterable(short), _regulars(constraints))


def assess(constraints: SeatingConstraints, planned: Sequence[RoundTables]) -> Quality:
    """`planned` starts with this round, its tables in the order of their numbers."""
    stage, regulars = [*constraints.seated, *planned], _regulars(constraints)
    before, pairs = meetings(constraints.seated), sorted(meetings(planned[:1]))
    table_of = {p: n for n, table in enumerate(planned[0], 1) for p in table if len(table) > 1}
    return Quality(
        repeats=tuple(pair for pair in pairs if pair in before),
        expected_repeats=repeat_pairs(stage),
        short_spread=short_spread(constraints, planned),
        order_spread=max(
            _spread((table[turn] for table in chain(*stage) if turn < len(table)), regulars)
            for turn in range(constraints.size)
        ),
        groups_met=tuple(group_pairs(constraints, planned[:1])),
        fixed_missed=tuple((p, n) for p, n in constraints.fixed if table_of.get(p, n) != n),
        bye=next((table[0] for table in planned[0] if len(table) == 1), None),
    )
