"""What a correction does to the rounds already drawn (C3). It never redraws."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from tournament import state as states
from tournament.changes import Change
from tournament.models import Notice, Round
from tournament.play.drawn_seats import rewrite_tables
from tournament.rules.draws import DrawnTable, legal_swaps, rematches
from tournament.rules.lots import SeededRandom
from tournament.rules.rounds import RoundPlan
from tournament.rules.stages.base import Entrants
from tournament.state import EventState, PlayerState, RoundState


@dataclass
class Repair:
    """What happened to one round. A preview shows it before anything is saved."""

    plan: RoundPlan
    gained: list[PlayerState] = field(default_factory=list)
    lost: list[PlayerState] = field(default_factory=list)
    # Changed tables with each other, to avoid a rematch.
    swapped: list[tuple[PlayerState, PlayerState]] = field(default_factory=list)
    # No legal swap was left for them.
    rematch: list[PlayerState] = field(default_factory=list)
    # Their sheets need printing again.
    tables: list[int] = field(default_factory=list)
    # Too late, because play has started: the seats stand and a public note says so.
    missed: list[PlayerState] = field(default_factory=list)
    kept: list[PlayerState] = field(default_factory=list)


def repair_seats(change: Change) -> list[Repair]:
    """Call after anything that can change who earned a seat. Empty if the draws stand."""
    rows = list(change.event.rounds.all())
    if not rows:
        return []
    state = states.fresh(change.event)
    repairs = []
    for row, round_ in zip(rows, state.rounds, strict=True):
        stage = state.stage_of(round_)
        right = stage.rules.rightful_entrants(stage, round_)
        if right is None:
            continue
        repair = _repair(change, state, round_, row, right)
        if _note(change, row, repair) or repair.gained or repair.lost:
            repairs.append(repair)
    return repairs


def _repair(
    change: Change, state: EventState, round_: RoundState, row: Round, right: Entrants
) -> Repair:
    repair = Repair(round_.plan)
    gaining = [player for player in right.players if player not in round_.entrants]
    losing = [player for player in round_.entrants if player not in right.players]
    waiting = [table for table in round_.tables if table.on_floor and not table.kicked_off]
    before = {t.table_number or 0: [seat.player.number for seat in t.seats] for t in waiting}
    seating = _Seating(
        {number: list(players) for number, players in before.items()},
        right.former_tables if round_.plan.no_rematch else {},
        # From the draw's own seed, so that the preview and the repair pick the same swap.
        SeededRandom(f"{round_.draws[-1].seed}:change {len(round_.draws[-1].changes) + 1}"),
    )
    # With one player left or none there is no table, and so no seat in play.
    unopposed = round_.plan.tables == 0 and len(right.players) < 2
    size = state.stage_of(round_).rules.table_size
    for gainer, loser in _pairs(gaining, losing, right, seating):
        if not (unopposed or seating.replace(loser, gainer, size)):
            repair.missed += [gainer] if gainer else []
            repair.kept += [loser] if loser else []
            continue
        repair.gained += [gainer] if gainer else []
        repair.lost += [loser] if loser else []
    for gainer in repair.gained:
        if seating.meets_again(gainer.number):
            if partner := seating.swap_away(gainer.number):
                repair.swapped.append((gainer, state.by_number[partner]))
            else:
                repair.rematch.append(gainer)

    changed = {
        table.table_number or 0: _same_banker_seat(players, table.banker_position)
        for table in waiting
        if (players := seating.tables[table.table_number or 0]) != before[table.table_number or 0]
    }
    if changed:
        rewrite_tables(change, state, round_, changed, kind="correction")
    if repair.gained or repair.lost:
        gained, lost = ([p.number for p in players] for players in (repair.gained, repair.lost))
        row.entrants = [number for number in row.entrants if number not in lost] + gained
        repair.tables = sorted(changed)
        change.log("seats_repaired", round=round_.plan.name, gained=gained, lost=lost)
    row.passed_over = [player.number for player in right.passed_over]
    row.save()
    return repair


def _pairs(
    gaining: list[PlayerState], losing: list[PlayerState], right: Entrants, seating: "_Seating"
) -> list[tuple[PlayerState | None, PlayerState | None]]:
    """Pairs each gainer with a loser from the same table or, after a cut, with any loser.

    The seats that can still change go to the best placed gainers.
    """
    losing = sorted(losing, key=lambda loser: not seating.table_of(loser.number))
    pairs: list[tuple[PlayerState | None, PlayerState | None]] = []
    for table in dict.fromkeys(
        right.former_tables.get(player.number) for player in gaining + losing
    ):
        gainers = [player for player in gaining if right.former_tables.get(player.number) == table]
        losers = [player for player in losing if right.former_tables.get(player.number) == table]
        pairs += zip_longest(gainers, losers)
    # Seats are given up before free ones are looked for.
    return sorted(pairs, key=lambda pair: pair[1] is None)


def digest(repairs: Sequence[Repair]) -> str:
    """Sent back with the form, so that what is saved is what the preview showed."""
    return hashlib.sha256(repr(repairs).encode()).hexdigest()


def _same_banker_seat(players: list[int], position: int | None) -> DrawnTable:
    banker = players[min(position, len(players)) - 1] if position and players else None
    return DrawnTable(tuple(players), banker)


def _note(change: Change, row: Round, repair: Repair) -> bool:
    """Updates the round's public note. Returns whether it has a new one."""
    missed, kept = (sorted(p.number for p in players) for players in (repair.missed, repair.kept))
    if row.notices.filter(missed=missed, kept=kept).exists():
        return False
    row.notices.all().delete()
    if not (missed or kept):
        return False
    Notice.objects.create(round=row, missed=missed, kept=kept)
    change.log("seats_stand", round=row.plan.name, gained=missed, lost=kept)
    return True


@dataclass
class _Seating:
    """The tables that have not kicked off, as lists of player numbers."""

    tables: dict[int, list[int]]
    former: dict[int, int]
    rng: SeededRandom

    def table_of(self, player: int) -> list[int] | None:
        return next((table for table in self.tables.values() if player in table), None)

    def replace(self, loser: PlayerState | None, gainer: PlayerState | None, size: int) -> bool:
        """False if the seat to give up, or every free seat, is already in play."""
        arriving = [gainer.number] if gainer else []
        if loser is None:
            shortest = min(self.tables.values(), key=len, default=None)
            if shortest is None or len(shortest) >= size:
                return False
            shortest += arriving
        elif table := self.table_of(loser.number):
            index = table.index(loser.number)
            table[index : index + 1] = arriving
        else:
            return False
        return True

    def meets_again(self, player: int) -> bool:
        table = self.table_of(player) or []
        return any(rematches([[player, other]], self.former) for other in table if other != player)

    def swap_away(self, player: int) -> int | None:
        partners = legal_swaps(list(self.tables.values()), player, self.former)
        if not partners:
            return None
        partner = partners[self.rng.below(len(partners))]
        for table in self.tables.values():
            table[:] = [{player: partner, partner: player}.get(seated, seated) for seated in table]
        return partner
