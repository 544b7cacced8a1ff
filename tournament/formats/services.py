"""Changing a format, before or during play."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from games.text import Text
from tournament import state as states
from tournament.changes import Change
from tournament.models import Event, Role, Stage
from tournament.play.repair import Repair, repair_seats
from tournament.rules.format_checks import BadFormat, check_format
from tournament.rules.formats import Format, Kind
from tournament.state import EventState, PlayerState

Stages = Mapping[Kind, dict[str, Any]]

BEGUN = Text("This stage has begun, so it stays in the format.")
TOO_LATE = Text("Play has gone past the point where this stage would start.")
FIXED_NOW = Text("This cannot change once the stage has begun.")
CUT_MADE = Text("The next stage is already drawn, so its size cannot change.")
ROUNDS_DRAWN = Text("{rounds} rounds are already drawn.")
STAGE_CLOSED = Text("This stage is closed. Reopen it first.")


class Effect(NamedTuple):
    """What a change does to what has been played."""

    # Each player whose rank or points change, with both before and after.
    moves: list[tuple[PlayerState, tuple[int, int], tuple[int, int]]]
    now_inside: list[PlayerState]
    now_outside: list[PlayerState]
    repairs: list[Repair]


def set_format(change: Change, stages: Stages) -> Effect | None:
    """None if nothing has been played, or if nothing changes."""
    change.require(Role.ORGANISER)
    event = change.event
    check_format(Format.from_json(stages.items()), event.title)
    for kind, setting, reason in _obstacles(event, stages):
        raise BadFormat(kind, setting, reason)
    before = states.fresh(event)
    for kind in Kind:
        _save_stage(change, kind, event.stage_of.get(kind), stages.get(kind))
    del event.stage_of
    if not event.walk_in_open:
        event.players.update(queued_at=None)
    if not (change.entries and before.tables):
        return None
    repairs = repair_seats(change)
    return _effect(before, states.fresh(event), repairs)


def _obstacles(event: Event, stages: Stages) -> Iterator[tuple[Kind, str, Text]]:
    begun = {
        kind
        for kind, stage in event.stage_of.items()
        if stage.games.exists() or stage.rounds.exists()
    }
    over = any(round_.rung.is_last for round_ in event.rounds.all())
    for index, kind in enumerate(Kind):
        old, new = event.stage_of.get(kind), stages.get(kind)
        overtaken = over or not begun.isdisjoint(list(Kind)[index + 1 :])
        if old and not new and (kind in begun or overtaken):
            yield kind, "", BEGUN
        if new and not old and overtaken:
            yield kind, "", TOO_LATE
        if not (old and new):
            continue
        if kind in begun and new["table_size"] != old.settings["table_size"]:
            yield kind, "table_size", FIXED_NOW
        if overtaken and new.get("cut") != old.settings.get("cut"):
            yield kind, "cut", CUT_MADE
        if new.get("rounds") != old.settings.get("rounds"):
            if old.closed_at:
                yield kind, "rounds", STAGE_CLOSED
            if new["rounds"] < old.rounds.count():
                yield kind, "rounds", ROUNDS_DRAWN.fill(rounds=old.rounds.count())


def _save_stage(change: Change, kind: Kind, old: Stage | None, new: dict[str, Any] | None) -> None:
    if old and new:
        changed = {key: value for key, value in new.items() if old.settings.get(key) != value}
        if changed:
            old.settings = new
            old.save()
            change.log("stage_changed", stage=kind, settings=changed)
    elif new:
        Stage.objects.create(event=change.event, kind=kind, settings=new)
        change.log("stage_added", stage=kind)
    elif old:
        old.delete()
        change.log("stage_removed", stage=kind)


def _effect(before: EventState, after: EventState, repairs: list[Repair]) -> Effect:
    was = {standing.player.id: standing for standing in before.standings}
    pairs = [(was[new.player.id], new) for new in after.standings if new.player.id in was]
    moves = [(n.player, (o.rank, o.record.points), (n.rank, n.record.points)) for o, n in pairs]
    return Effect(
        [move for move in moves if move[1] != move[2]],
        [new.player for old, new in pairs if new.qualified and not old.qualified],
        [new.player for old, new in pairs if old.qualified and not new.qualified],
        repairs,
    )
