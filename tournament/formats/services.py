"""Changing a format, before or during play."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from games.text import Refusal, Text
from scoring.exact import Exact
from tournament import state as states
from tournament.changes import Change, Right
from tournament.formats.editing import as_edited
from tournament.models import Event, Stage
from tournament.play.repair import Repair, repair_seats
from tournament.rules.format_checks import BadFormat, check_format
from tournament.rules.formats import Format, StoredFormat
from tournament.state import EventState, PlayerState

BEGUN = Text("This stage has begun, so it stays in the format.")
TOO_LATE = Text("Play has gone past the point where this stage would start.")
FIXED_NOW = Text("This cannot change once the stage has begun.")
SHEET_STANDS = Text("Sheet {sheet} is confirmed, and would not fit this format. {reason}")
FIGURE_LOST = Text("It has a figure that this format leaves out.")
CUT_MADE = Text("The next stage is already drawn, so its size cannot change.")


class FormatEffect(NamedTuple):
    """What a change does to what has been played."""

    # Each player whose rank or points change, with both before and after.
    moves: list[tuple[PlayerState, tuple[int, Exact], tuple[int, Exact]]]
    now_inside: list[PlayerState]
    now_outside: list[PlayerState]
    repairs: list[Repair]


def set_format(
    change: Change, stages: StoredFormat, sheet: dict[str, Any] | None = None
) -> FormatEffect | None:
    """A stage that stays keeps its key. None if nothing has been played, or if nothing changes."""
    change.require(Right.SET_UP)
    event, wanted = change.event, Format.from_json(stages)
    before = states.fresh(event)
    if sheet is not None and sheet != event.sheet_format:
        event.sheet_format = sheet
        change.log("sheet_format_changed")
    check_format(wanted, event.title)
    for key, setting, reason in _obstacles(event, before, wanted):
        raise BadFormat(key, setting, reason)
    _save(change, stages)
    _check_sheets(event, before)
    if not event.queue_is_open:
        event.players.update(queued_at=None)
    if not (change.entries and before.tables):
        return None
    repairs = repair_seats(change)
    return _effect(before, states.fresh(event), repairs)


def _obstacles(event: Event, state: EventState, wanted: Format) -> Iterator[tuple[str, str, Text]]:
    """The stages up to the last one that has begun must stay, in their order."""
    rows = list(event.stage_by_key.values())
    begun = [row.key for row in rows if row.games.live().exists() or row.rounds.exists()]
    fixed = state.stages[: event.stage_by_key[begun[-1]].position] if begun else []
    keys, is_over = (
        [rules.key for rules in wanted.stages],
        bool(state.round and state.round.plan.is_last),
    )
    for stage in fixed:
        if stage.rules.key not in keys:
            yield stage.rules.key, "", BEGUN
    for index, new in enumerate(wanted.stages):
        if new.key != fixed[index].rules.key if index < len(fixed) else is_over:
            yield new.key, "", TOO_LATE
        if 0 < index < len(fixed) and new.entry != fixed[index].rules.entry:
            yield keys[index - 1], "cut", CUT_MADE
        for stage in (stage for stage in state.stages if stage.rules.key == new.key):
            if new.key in begun and new.table_size != stage.rules.table_size:
                yield new.key, "table_size", FIXED_NOW
            yield from ((new.key, *fault) for fault in stage.rules.change_faults(new, stage))


def _check_sheets(event: Event, before: EventState) -> None:
    """Each confirmed sheet must still make sense, with nothing on it lost."""
    scorings = {None: event.scoring(None)} | {r.pk: event.scoring(r) for r in event.rounds.all()}
    keys = {figure.key for figure in event.title.sheet.figures}
    for table in (table for table in before.tables if table.scored):
        old, new = table.scoring, scorings[table.round_id]
        results = [seat.score.result for seat in table.seats if seat.score]
        try:
            if old.rules is not new.rules and any(r.figures.keys() - keys for r in results):
                raise Refusal(FIGURE_LOST, "figure_in_use")
            if old.rules is not new.rules:
                new.check(results)
            elif old.goes_by_seed != new.goes_by_seed:
                new.score(results)
        except Refusal as refusal:
            reason = SHEET_STANDS.fill(sheet=table.sheet_number, reason=refusal.reason)
            raise BadFormat("", "", reason) from None


def _save(change: Change, stages: StoredFormat) -> None:
    event = change.event
    rows = event.stage_by_key
    was, now = as_edited({key: row.settings for key, row in rows.items()}), as_edited(stages)
    for key in (key for key in rows if key not in stages):
        rows[key].delete()
        change.log("stage_removed", stage=key)
    for position, (key, settings) in enumerate(stages.items(), 1):
        row = rows.get(key) or Stage(event=event, key=key)
        if key not in rows:
            change.log("stage_added", stage=key)
        elif changed := {
            name: now[key].get(name)
            for name in now[key] | was[key]
            if now[key].get(name) != was[key].get(name)
        }:
            change.log("stage_changed", stage=key, settings=changed)
        row.position, row.settings = position, settings
        row.save()
    if [key for key in rows if key in stages] != [key for key in stages if key in rows]:
        change.log("stages_reordered")
    del event.stage_by_key


def _effect(before: EventState, after: EventState, repairs: list[Repair]) -> FormatEffect:
    was = {standing.player.id: standing for standing in before.standings}
    pairs = [(was[new.player.id], new) for new in after.standings if new.player.id in was]
    moves = [(n.player, (o.rank, o.record.points), (n.rank, n.record.points)) for o, n in pairs]
    return FormatEffect(
        [move for move in moves if move[1] != move[2]],
        [new.player for old, new in pairs if new.qualified and not old.qualified],
        [new.player for old, new in pairs if old.qualified and not new.qualified],
        repairs,
    )
