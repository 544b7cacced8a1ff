"""Where a latecomer can still sit in a scheduled round. A knock-out takes nobody late (K3)."""

from scoring.states import SheetState
from tournament.rules.values import GameState, PlayerState
from tournament.state.event import EventState


def table_for(state: EventState, player: PlayerState) -> GameState | None:
    """The table with fewest of their former opponents, then with fewest players."""
    stage, round_ = state.open_stage, state.round
    if not (stage and round_ and state.short_tables and player.available):
        return None
    if stage is not state.stages[0] and player not in stage.rounds[0].entrants:
        return None
    met = set()
    for table, seat in state.games_of[player]:
        if table.round_id != round_.id:
            met |= {other.player for other in table.present if not seat.absent}
        # They can move only if their own table started without them and has no sheet yet.
        elif not (seat.absent and table.kicked_off and table.state is SheetState.BLANK):
            return None

    # A team fields a set number, who sit apart, so its members wait for the next draw.
    if player.team and stage.rules.fields_teams:
        return None

    def cost(table: GameState) -> tuple[int, int]:
        return sum(seat.player in met for seat in table.present), len(table.present)

    return min(state.short_tables, key=cost)
