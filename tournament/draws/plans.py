"""What a draw would be made from, if it were made now."""

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.models import Event
from tournament.rules import algorithms
from tournament.rules.rounds import BY_STANDINGS
from tournament.rules.stages.base import DrawFacts, DrawPlan, Entrants
from tournament.state import EventState


def plan_draw(event: Event, state: EventState, number: int) -> DrawPlan:
    """For the next round, or for the latest one again."""
    if number > len(state.rounds) and state.round and state.round.plan.is_last:
        raise Refusal(_("There is no round left to draw."), "no_round_left")
    if not (stage := state.current_stage):
        key, nothing = state.stages[-1].rules.key, algorithms.knockout_constraints([], {})
        return DrawPlan(key, BY_STANDINGS, Entrants([], [], {}), [], algorithms.RESHUFFLE, nothing)
    rows = list(event.players.values_list("number", "group", "fixed_table"))
    facts = DrawFacts(
        number,
        stage,
        list(state.players.values()),
        state.standings,
        groups={player: group.casefold() for player, group, _table in rows if group},
        fixed_tables={player: table for player, _group, table in rows if table},
    )
    return stage.rules.plan_draw(facts)
