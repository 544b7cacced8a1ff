"""Where a player stands once qualifying is over, in a sentence."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from tournament.state import EventState, PlayerState
from tournament.words import say


class Progress(NamedTuple):
    sentence: str
    still_in: bool = False


def progress(state: EventState, player: PlayerState) -> Progress | None:
    """None if their page already shows a table, a margin to the cut or a final rank."""
    if state.ranking or not player.available:
        return None
    for round_ in reversed(state.bracket_rounds):
        named = {"round": say(round_.plan.label)}
        if round_ is state.round and player in round_.byes:
            return Progress(_("%(round)s: through without playing.") % named, still_in=True)
        for table, seat in state.games_of[player]:
            if table.round_id != round_.id or table.void:
                continue
            if seat.absent:
                return Progress(_("%(round)s: absent, and so out.") % named)
            if not seat.score:
                waiting = _("%(round)s: played. The result is not announced yet.") % named
                return None if table.on_floor else Progress(waiting)
            if not seat.score.advances:
                return Progress(_("%(round)s: knocked out.") % named)
            if round_ is not state.round:
                return Progress(
                    _("%(round)s: came through, but has no seat in the next round.") % named
                )
            return Progress(_("%(round)s: through to the next round.") % named, still_in=True)
    standing = state.standing_of.get(player)
    if state.round and state.open_stage and player in state.round.byes:
        return Progress(_("%(round)s: a bye.") % {"round": say(state.round.plan.label)})
    cut_made = state.stages[0].closed and len(state.stages) > 1
    if not cut_made or not state.ranked_stage:
        return None
    if state.ranked_stage.closed and standing and standing.qualified:
        return Progress(_("Qualified"), still_in=True)
    if not state.ranked_stage.closed:
        rounds = state.ranked_stage.rounds
        if player in rounds[0].entrants if rounds else state.may_queue(player):
            return None
    return Progress(_("Did not qualify."))
