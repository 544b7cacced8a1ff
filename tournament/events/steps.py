"""The one next step of an event, and what blocks it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from tournament.draws.labels import publish_draw_label
from tournament.state import EventState, GameState, RoundState
from tournament.words import say


class Action(NamedTuple):
    label: str
    route: str
    arguments: tuple[object, ...] = ()
    # A button that acts at once, rather than a link to a page.
    acts: bool = False


class Step(NamedTuple):
    advice: str
    action: Action
    blockers: Sequence[GameState] = ()
    others: Sequence[Action] = ()


def next_step(state: EventState) -> Step:
    round_ = state.round
    if len(state.players) < 2:
        return Step(
            _("Register players at the desk. A name is enough."),
            Action(_("Open the desk"), "desk"),
            others=[
                Action(_("Import a list"), "import-players"),
                Action(_("Add referees"), "staff"),
            ],
        )
    if state.queue_is_open:
        return _walk_in(state)
    # A disputed sheet of an earlier round may still change this round's seats.
    reopened = [table for table in state.due if round_ and table.round_id != round_.id]
    if round_ and round_.tables and not round_.draw_published:
        return _announce(state, round_)._replace(blockers=reopened)
    if round_ and (kick_off := _kick_off(state, round_)):
        return kick_off._replace(blockers=reopened)
    if state.between_stages:
        return _check_in(state)
    if state.open_stage and not state.open_stage.rounds_left:
        return Step(_("This is the last round of qualifying."), _close(), state.due)
    if round_ and not (round_.plan.for_points or round_.results_published):
        return _results(state, round_)
    if not state.finished:
        waiting = _("The next round is drawn once every sheet is in.")
        advice = waiting if state.due else _("Every sheet is in, and the results are public.")
        return Step(advice, _draw(state), state.due, [*_ceremony(state), *_last_reopening(state)])
    return Step(
        _("The championship is over, and its ranking is public."),
        Action(_("Print the prize list and certificates"), "print-kit"),
        state.due,
        others=[
            *_ceremony(state),
            Action(_("Export the results"), "files"),
            *_last_reopening(state),
        ],
    )


def _ceremony(state: EventState) -> list[Action]:
    if state.decided:
        return [Action(_("Present the prizes"), "present-prizes")]
    return [Action(_("Present the finalists"), "present-finalists")] if state.finalists else []


def _reopen() -> Action:
    return Action(_("Reopen qualifying"), "reopen", acts=True)


def _last_reopening(state: EventState) -> list[Action]:
    """With no bracket, the last stage can be reopened even after the event has ended."""
    return [_reopen()] if state.qualifying_closed and not state.format.bracket else []


def _close() -> Action:
    return Action(_("Close qualifying"), "close")


def _walk_in(state: EventState) -> Step:
    floor = Action(_("Go to the floor"), "floor")
    if not (state.open_stage and state.open_stage.tables):
        advice = _("Seat a table as soon as enough players are in the queue.")
        return Step(advice, floor, others=[Action(_("Import sheets"), "import-results")])
    advice = _("When the last game of qualifying is over, close it.")
    return Step(advice, _close(), state.due, [floor])


def _draw(state: EventState) -> Action:
    plan = state.next_round
    label = _("Draw: %(round)s") % {"round": say(plan.label)} if plan else _("Conclude")
    return Action(label, "draw", (len(state.rounds) + 1,))


def _check_in(state: EventState) -> Step:
    here = sum(player.checked_in for player in state.expected)
    advice = _("Checked in: %(here)s of %(all)s.") % {"here": here, "all": len(state.expected)}
    check_in = Action(_("Check players in"), "check-in")
    back = Action(_("Open the desk"), "desk")
    if state.stages[0].closed:
        back = _reopen()
    if here < len(state.expected) and not state.due:
        return Step(advice, check_in, others=[_draw(state), back])
    return Step(advice, _draw(state), state.due, [check_in, back])


def _announce(state: EventState, round_: RoundState) -> Step:
    advice = _("The draw is made. Only the staff can see it.")
    publish = Action(publish_draw_label(state), "publish-draw", (round_.number,), acts=True)
    others = [
        Action(_("See the draw"), "rounds"),
        Action(_("Print the sheets"), "print", ("sheets",)),
        *_ceremony(state),
    ]
    return Step(advice, publish, others=others)


def _kick_off(state: EventState, round_: RoundState) -> Step | None:
    # A walkover may be recorded before the others start.
    contested = [table for table in round_.tables if len(table.present) > 1]
    if not contested or any(table.kicked_off or not table.on_floor for table in contested):
        return None
    return Step(
        _("Mark absences on the floor, then kick off."),
        Action(_("Start all clocks"), "all-clocks", ("start",), acts=True),
        others=[
            Action(_("Print the sheets"), "print", ("sheets",)),
            Action(_("Go to the floor"), "floor"),
            *_ceremony(state),
        ],
    )


def _results(state: EventState, round_: RoundState) -> Step:
    last = round_.plan.is_last
    label = _("Publish the final ranking") if last else _("Publish the results")
    publish = Action(label, "publish-results", (round_.number,), acts=True)
    due = [table for table in state.due if last or table.round_id == round_.id]
    if due:
        return Step(_("The results stay hidden until you publish them."), publish, due)
    others = [
        Action(_("See the results"), "rounds"),
        *([] if last else [_draw(state)]),
        *_ceremony(state),
    ]
    return Step(_("Every sheet is in. Only the staff can see the results."), publish, others=others)
