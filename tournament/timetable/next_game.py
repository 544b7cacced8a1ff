"""Which round a player has next, so that their page can say when it starts."""

from typing import NamedTuple

from tournament.rules.rounds import RoundPlan
from tournament.state import EventState, PlayerState


class NextGame(NamedTuple):
    round: RoundPlan
    # False while it depends on results to come.
    is_earned: bool


def next_game(state: EventState, player: PlayerState) -> NextGame | None:
    """Give it the published state: a hidden result leaves the next round unearned."""
    round_, stage = state.round, state.open_stage
    if state.decided or not player.available:
        return None
    own = [(t, seat) for t, seat in state.games_of[player] if round_ and t in round_.tables]
    if round_ and any(not (table.kicked_off or seat.absent) for table, seat in own):
        return NextGame(round_.plan, True)
    if round_ and round_.plan.eliminates:
        if player in round_.byes and state.next_round:
            return NextGame(state.next_round, True)
        if not (own and state.next_round) or own[0][1].absent:
            return None
        score = own[0][1].score
        return None if score and not score.advances else NextGame(state.next_round, bool(score))
    standing = state.standing_of.get(player)
    qualified = bool(standing and standing.qualified)
    if not stage:
        plan = state.next_round
        return NextGame(plan, True) if plan and (qualified or not state.qualifying) else None
    if stage.before and not (player in stage.rounds[0].entrants if stage.rounds else qualified):
        return None
    if stage.rounds_left and state.next_round:
        return NextGame(state.next_round, True)
    following = state.format.after(stage.rules.key)
    if not following:
        return None
    most, skipping = following.entry.cut_for(everybody := len(state.players))
    ahead = following.preview(min(everybody, most or everybody), len(state.rounds) + 1, skipping)
    return NextGame(ahead[0][0], False) if ahead else None
