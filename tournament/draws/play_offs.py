"""Entering the result of a play-off (F6)."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.measures import PLAY_OFF
from tournament import state as states
from tournament.changes import Change, Right
from tournament.models import Event
from tournament.play.repair import Repair, repair_seats
from tournament.rules.identity import last_prize_rank
from tournament.rules.play_offs import PODIUM, Tie, deciding_ties
from tournament.state import EventState
from tournament.words import listed


def ties_to_play(event: Event, state: EventState) -> list[Tie]:
    """Those of the latest standings that decide a cut or a prize, played off or not."""
    stage = state.ranked_stage
    if not stage or stage.rounds_left or any(not t.state.decided for t in stage.tables):
        return []
    is_last = stage is state.stages[-1]
    return deciding_ties(stage, (last_prize_rank(event.identity) or PODIUM) if is_last else None)


def ties_due(event: Event, state: EventState) -> list[Tie]:
    """Only a format that lists a play-off waits for one."""
    is_listed = state.ranked_stage and PLAY_OFF in state.ranked_stage.order
    return [tie for tie in ties_to_play(event, state) if not tie.is_played] if is_listed else []


def require_play_offs(event: Event, state: EventState) -> None:
    for tie in ties_due(event, state):
        message = _("These players are level, and must play off first: %(players)s.")
        players = listed([standing.player for standing in tie.level])
        raise Refusal(message % {"players": players}, "play_off_due")


def enter_play_off(change: Change, numbers: Sequence[int]) -> list[Repair]:
    """`numbers` are exactly the players who are level, the winner first."""
    change.require(Right.RUN_ROUNDS)
    state = states.fresh(change.event)
    ties = (sorted(tie.numbers) for tie in ties_to_play(change.event, state))
    if not (state.ranked_stage and sorted(numbers) in ties):
        message = _("These are not the players who are level now. Open the page again.")
        raise Refusal(message, "not_level")
    stage = change.event.stage_by_key[state.ranked_stage.rules.key]
    if list(numbers) in stage.play_offs:
        return []
    others = [played for played in stage.play_offs if set(played).isdisjoint(numbers)]
    stage.play_offs = [*others, list(numbers)]
    stage.save()
    change.log("play_off_entered", players=list(numbers))
    return repair_seats(change)
