"""What a draw would be made from, if it were made now."""

from collections import Counter
from collections.abc import Sequence
from typing import NoReturn

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import FieldRefusal
from tournament.models import Event
from tournament.rules import algorithms
from tournament.rules.draws import rematches
from tournament.rules.rounds import BY_STANDINGS
from tournament.rules.stages.base import DrawFacts, DrawPlan, Entrants
from tournament.state import EventState
from tournament.words import listed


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
        has_banker=event.title.sheet.has_banker,
    )
    return stage.rules.plan_draw(facts)


def with_tables(
    plan: DrawPlan, state: EventState, typed: Sequence[Sequence[int]], *, accept_rematches: bool
) -> DrawPlan:
    """The organiser's own tables in place of a draw. In a round for points, one alone has a bye."""

    def refuse(message: str, **values: object) -> NoReturn:
        raise FieldRefusal("by_hand", message % values, "bad_tables")

    entrants = {player.number: player for player in plan.to_seat}
    seated = Counter(number for table in typed for number in table)
    if strangers := sorted(seated.keys() - entrants.keys()):
        refuse(_("Not in this draw: %(players)s."), players=listed(strangers))
    if twice := [entrants[number] for number, times in seated.items() if times > 1]:
        refuse(_("Seated twice: %(players)s."), players=listed(twice))
    if missing := [player for number, player in entrants.items() if number not in seated]:
        refuse(_("Still without a seat: %(players)s."), players=listed(missing))
    tables = [list(table) for table in typed if len(table) > 1 or not plan.round.for_points]
    most = max(next(s for s in state.format.stages if s.key == plan.stage_key).sizes)
    if not tables or max(map(len, tables)) > most:
        refuse(_("A table has 2 to %(size)s players."), size=most)
    if plan.round.eliminates and len(tables) != len(plan.sizes):
        refuse(_("Tables in this round: %(count)s."), count=len(plan.sizes))
    former = plan.entrants.former_tables if plan.round.no_rematch else {}
    for number, table in enumerate(tables, 1):
        if rematches([table], former) and not accept_rematches:
            refuse(_("Table %(table)s would hold a rematch."), table=number)
    given = {"tables": tables, "player_banks": plan.constraints["player_banks"]}
    return plan._replace(
        sizes=list(map(len, tables)), algorithm=algorithms.GIVEN, constraints=given, rematches=0
    )
