"""Rewrites a log of version 1 so that today's rules give it the meaning that it had.

Match files and the database's migration both come here, so the engines know only today's rules.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from games.match.engine import Action, Json
from games.match.errors import BadAction
from games.match.fields import MAX_REASON, check_integer, check_object, check_text, one_line
from games.match.log import MAX_ACTIONS, Match
from games.text import Refusal

_OVERRULING = ("correct", "ruling")


def from_version_1(setup: Json, actions: Sequence[Any]) -> tuple[Match, list[int]]:
    """The match, and for each of its actions the index of the old one that it came from."""
    match = Match(**setup)
    sources: list[int] = []
    # For each old action that stands, the steps that stood before it.
    starts: list[int] = []
    for index, action in enumerate(actions):
        try:
            if check_object(action, "action").get("do") == "undo":
                match.play(_undo(match, action, starts))
            else:
                starts.append(match.steps)
                for rewritten in _rewritten(match, action):
                    match.play(rewritten)
        except Refusal as refusal:
            raise BadAction(index + 1, action, refusal) from refusal
        sources += [index] * (match.count - len(sources))
    return match, sources


def _undo(match: Match, action: Action, starts: list[int]) -> Action:
    """The undo, widened to take back the actions that the upgrade added."""
    count = check_integer(action.get("steps", 1), "steps", 1, len(starts) or MAX_ACTIONS)
    if not starts:
        return action
    steps = match.steps - starts[-count]
    del starts[-count:]
    return action if steps == count else action | {"steps": steps}


def _rewritten(match: Match, action: Action) -> Iterator[Action]:
    """Each action is played before the next is asked for."""
    if action.get("do") in _OVERRULING:
        reason = one_line(check_text(action.get("reason"), "reason", MAX_REASON))
        action = action | {"reason": reason or "?"}
        if "turn" in action and match.state.time_called and _turn_ended_the_round(match, action):
            action |= {"end_round": True}
        if "stands" in action and _asks_a_new_permit(match, _state_after(match, _changes(action))):
            # That question would now come between the ruling's changes and what it lets stand.
            yield _changes(action)
            yield {"do": "pass"}
            action = {key: action[key] for key in ("do", "reason", "stands")}
    yield action
    if _asks_a_new_permit(match, match.state):
        yield {"do": "pass"}


def _changes(action: Action) -> Action:
    return {key: value for key, value in action.items() if key != "stands"}


def _state_after(match: Match, action: Action) -> Any:
    state = match.state.copy()
    match.engine.apply(state, action)
    return state


def _turn_ended_the_round(match: Match, action: Action) -> bool:
    """In version 1, giving the turn to the first seat ended the round even after time."""
    state = match.state.copy()
    state.time_called = False
    match.engine.apply(state, _changes(action))
    return not state.round_open


def _asks_a_new_permit(match: Match, state: Any) -> bool:
    """In version 1, Hotel offered no permit to a player who could afford no building."""
    if match.engine.key != "hotel" or state.task.kind != "permit":
        return False
    seat = state.task.seat
    return all(
        site.stages[state.level[site.number] + 1].cost > state.players[seat].cash
        for site in state.sites_of(seat)
        if state.level[site.number] < site.buildings
    )
