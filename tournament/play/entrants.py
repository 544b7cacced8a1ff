"""Who has earned a seat in a round."""

from typing import NamedTuple

from scoring.results import Status
from tournament.rules.formats import Kind
from tournament.state import EventState, PlayerState, RoundState, StageState


class Field(NamedTuple):
    # Best first, for seeding.
    entrants: list[PlayerState]
    # Had earned a seat, but withdrew or was excluded.
    passed_over: list[PlayerState]
    # Player number to their table in the knock-out round before.
    former: dict[int, int]


def earlier_rounds(state: EventState, number: int, kind: Kind) -> list[RoundState]:
    """Those of the same stage before round `number`."""
    return [round_ for round_ in state.rounds[: number - 1] if round_.kind is kind]


def next_field(state: EventState, number: int, kind: Kind) -> Field:
    """For a draw made now. Only a cut has reserves (Q4, K3)."""
    earlier, feeder = earlier_rounds(state, number, kind), state.stage_before(kind)
    if earlier and kind is Kind.KNOCKOUT:
        return _split(_by_merit(state, earlier[-1]), earlier[-1], set(), set())
    if feeder and not earlier:
        ranked = [standing.player for standing in feeder.standings]
        entrants = [player for player in ranked if player.available][: feeder.settings.cut]
        return Field(entrants, [player for player in ranked if player.withdrawn], {})
    # A first stage takes whoever has registered by now, late arrivals included.
    field = earlier[0].entrants if feeder else sorted(state.players.values(), key=lambda p: -p.lot)
    return Field([player for player in field if player.available], [], {})


def rightful_field(state: EventState, round_: RoundState) -> Field | None:
    """For a round already drawn, by today's sheets (C3). None if no sheet bears on it.

    Whoever dropped out after the draw still holds their seat, so that no reserve slips in, and
    whoever was out at the draw stays out.
    """
    missed = (player for notice in round_.notices for player in notice.missed)
    drawn, passed = {*round_.entrants, *missed}, set(round_.passed_over)
    earlier = earlier_rounds(state, round_.number, round_.kind)
    # While a voided table is replayed, who comes through is not known.
    if earlier and round_.kind is Kind.KNOCKOUT and earlier[-1].scored:
        return _split(earlier[-1].advancing, earlier[-1], drawn, passed)
    feeder = state.stage_before(round_.kind)
    if earlier or not feeder or (round_.kind is not Kind.KNOCKOUT and not round_.rung.scheduled):
        return None
    out = _excluded_at_a_table(feeder)
    eligible = [p for p in feeder.contenders if _holds(p, drawn, passed) and p not in out]
    return Field(eligible[: feeder.settings.cut], round_.passed_over, {})


def _holds(player: PlayerState, drawn: set[PlayerState], passed: set[PlayerState]) -> bool:
    return player in drawn or (player.available and player not in passed)


def _split(
    earned: list[PlayerState], before: RoundState, drawn: set[PlayerState], passed: set[PlayerState]
) -> Field:
    return Field(
        [player for player in earned if _holds(player, drawn, passed)],
        [player for player in earned if not _holds(player, drawn, passed)],
        before.tables_by_player(),
    )


def _by_merit(state: EventState, round_: RoundState) -> list[PlayerState]:
    """Table winners first, then by qualifying rank, or with no qualifying by lot."""
    place = {seat.player: seat.score.place or 0 for seat in round_.seats if seat.score}
    rank = {standing.player: standing.rank for standing in state.standings}
    return sorted(round_.advancing, key=lambda p: (place.get(p, 0), rank.get(p, 0), -p.lot))


def _excluded_at_a_table(stage: StageState) -> set[PlayerState]:
    return {
        seat.player
        for table in stage.tables
        for seat in table.seats
        if seat.player.excluded and seat.score and seat.score.result.status is Status.EXCLUDED
    }
