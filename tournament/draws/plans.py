"""What a draw would be made from, if it were made now."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.models import Event
from tournament.play.entrants import Field, earlier_rounds, next_field
from tournament.rules import algorithms
from tournament.rules.draws import fewest_rematches
from tournament.rules.formats import BY_STANDINGS, Kind, Knockout, RoundPlan
from tournament.state import EventState, RoundState, StageState


class DrawPlan(NamedTuple):
    kind: Kind
    rung: RoundPlan
    field: Field
    sizes: list[int]
    algorithm: str
    constraints: dict[str, Any]
    # The fewest that a knock-out draw can have. Above 0, the organiser must accept them (K6).
    rematches: int = 0


def plan_draw(event: Event, state: EventState, number: int) -> DrawPlan:
    """For the next round, or for the latest one again."""
    again = state.rounds[number - 1] if number <= len(state.rounds) else None
    if not again and state.round and state.round.rung.is_last:
        raise Refusal(_("There is no round left to draw."))
    if stage := state.open_stage:
        if not (again or stage.rounds_left):
            raise Refusal(_("Close qualifying first."))
        return _scheduled(event, state, stage, number)
    if state.format.knockout:
        return _knockout(event, state, state.format.knockout, number)
    nothing = algorithms.knockout_constraints([], {})
    kind = state.stages[-1].settings.kind
    return DrawPlan(kind, BY_STANDINGS, Field([], [], {}), [], algorithms.RESHUFFLE, nothing)


def _fixed_tables(event: Event, field: Field) -> dict[int, int]:
    numbers = {player.number for player in field.entrants}
    fixed = event.players.values_list("number", "fixed_table")
    return {number: table for number, table in fixed if table and number in numbers}


def _scheduled(event: Event, state: EventState, stage: StageState, number: int) -> DrawPlan:
    settings, field = stage.settings, next_field(state, number, Kind.ROUNDS)
    if len(field.entrants) < 2:
        raise Refusal(_("A round takes at least two players."))
    earlier = earlier_rounds(state, number, Kind.ROUNDS)
    entrants = {player.number for player in field.entrants}
    groups = event.players.exclude(group="").values_list("number", "group")
    ranked = [standing.player.number for standing in state.standings]
    constraints = algorithms.schedule_constraints(
        size=settings.table_size,
        remaining=settings.rounds - len(earlier),
        seated=map(_as_played, earlier),
        previous=earlier[-1].draws[-1] if earlier else None,
        groups={number: group.casefold() for number, group in groups if number in entrants},
        fixed=_fixed_tables(event, field),
        standings=ranked if settings.by_standings and ranked else None,
    )
    rung, sizes = settings.rung(len(earlier) + 1), settings.table_sizes(len(entrants))
    return DrawPlan(Kind.ROUNDS, rung, field, sizes, algorithms.SCHEDULE, constraints)


def _as_played(round_: RoundState) -> list[list[int]]:
    """The absent met nobody. A bye is a table of one."""
    tables = [[seat.player.number for seat in table.present] for table in round_.tables]
    quality = round_.draws[-1].quality
    bye = quality.bye if quality and not any(quality.bye in table for table in tables) else None
    return [table for table in tables if table] + ([[bye]] if bye else [])


def _knockout(event: Event, state: EventState, knockout: Knockout, number: int) -> DrawPlan:
    field = next_field(state, number, Kind.KNOCKOUT)
    merit = [player.number for player in field.entrants]
    if len(merit) < 2 and not (state.stages or state.rounds):
        raise Refusal(_("A round takes at least two players."))
    rung, sizes = knockout.rung(len(merit)), knockout.table_sizes(len(merit))
    former = {n: field.former[n] for n in merit if rung.no_rematch and n in field.former}
    snake = knockout.seeding == "snake" and bool(sizes)
    constraints = algorithms.knockout_constraints(
        sizes,
        former,
        player_banks=not rung.official_banker,
        fixed=_fixed_tables(event, field) if sizes else None,
        merit=merit if snake else None,
    )
    algorithm = algorithms.SNAKE if snake else algorithms.RESHUFFLE
    rematches = fewest_rematches(len(sizes), former)
    return DrawPlan(Kind.KNOCKOUT, rung, field, sizes, algorithm, constraints, rematches)
