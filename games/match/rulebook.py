"""Applies a game's own actions, and the corrections and rulings that every game has."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, Self, TypeVar

from games.match.engine import Action, Choice, Event, Json
from games.match.errors import Illegal, Malformed, is_legal
from games.match.fields import (
    MAX_REASON,
    check_boolean,
    check_integer,
    check_object,
    check_one_of,
    check_text,
)
from games.text import Text

# The count may still be put right once the game is over.
_AFTER_THE_END = ("unclaimed", "correct", "ruling")


class RulebookState(Protocol):
    # What is unfinished, the open question last.
    tasks: list[Any]
    events: list[Event]
    ending: str
    # Whether somebody is still owed a turn before time can end the game.
    round_open: bool
    time_called: bool
    # True while an action that the referee lets stand is carried out.
    waived: bool

    def copy(self) -> Self: ...


S = TypeVar("S", bound=RulebookState)
T = TypeVar("T")
Perform = Callable[[T, Action], None]
Actions = Mapping[str, tuple[Perform[T], frozenset[str]]]


def with_fields(perform: Perform[T], *keys: str) -> tuple[Perform[T], frozenset[str]]:
    """An action's function, and the fields that it may carry."""
    return perform, frozenset(("do", *keys))


class Rulebook(Generic[S]):
    def __init__(
        self,
        actions: Actions[S],
        *,
        # How many numbered rules there are, and the one that ends the game.
        rules: int,
        end_rule: int,
        # The fields of a position, and what sets them. It may raise with the state half changed.
        keys: tuple[str, ...],
        set_position: Callable[[S, Json], None],
        # Does all that needs no choice, and says why the game is over, or "" if it goes on.
        run_automatic_steps: Callable[[S], str],
        # Whether the named action is still accepted once the game is over.
        taken_late: Callable[[S, str], bool] = lambda state, name: False,
    ) -> None:
        self._rules, self._end_rule, self._taken_late = rules, end_rule, taken_late
        self._keys, self._set_position, self._run_automatic_steps = (
            keys,
            set_position,
            run_automatic_steps,
        )
        # A ruling may let any of these stand.
        self._own_actions = tuple(actions)
        self.actions = {
            **actions,
            "correct": with_fields(self._correct, "reason", "skip", "end_round", *keys),
            "ruling": with_fields(
                self._rule, "reason", "skip", "end_round", "rule", "stands", *keys
            ),
        }

    def begin(self, state: S, position: Json | None) -> S:
        """A new game's state, moved to the starting position if there is one."""
        if position is not None:
            self._set_position(state, check_object(position, "position", self._keys))
        _note_ending(state, self._run_automatic_steps(state))
        return state

    def apply(self, state: S, action: Action) -> list[Event]:
        """Check an action, carry it out, then do all that needs no choice."""
        events = state.events = []
        self._perform(state, action)
        if (ending := self._run_automatic_steps(state)) or state.ending:
            _note_ending(state, ending)
        return events

    def legal(self, state: S, *choices: Choice) -> list[Choice]:
        """Tries each on a copy, so that what is offered cannot disagree with the rules."""
        return [choice for choice in choices if is_legal(self.apply, state.copy(), choice.action)]

    def _perform(self, state: S, action: Action) -> None:
        name = action.get("do")
        if type(name) is not str or name not in self.actions:
            name = check_one_of(name, "do", self.actions)
        perform, keys = self.actions[name]
        if not keys.issuperset(action):
            check_object(action, name, keys)
        if state.ending and name not in _AFTER_THE_END and not self._taken_late(state, name):
            raise Illegal(self._end_rule, Text("The game is over."))
        perform(state, action)

    def _correct(self, state: S, action: Action) -> None:
        if not any(action.get(key) for key in (*self._keys, "skip", "end_round")):
            raise Malformed(
                "correct",
                Text("changes nothing: give {keys}, skip or end_round.").fill(
                    keys=", ".join(self._keys)
                ),
            )
        self._overrule(state, action, ("corrected",))

    def _rule(self, state: S, action: Action) -> None:
        heading: Event = ("ruled",)
        if action.get("rule") is not None:
            heading = ("ruled_on", check_integer(action["rule"], "rule", 1, self._rules))
        if "stands" in action:
            check_one_of(
                check_object(action["stands"], "stands").get("do"), "stands.do", self._own_actions
            )
        self._overrule(state, action, heading)

    def _overrule(self, state: S, action: Action, heading: Event) -> None:
        reason = check_text(action.get("reason"), "reason", MAX_REASON)
        skip = check_boolean(action.get("skip", False), "skip")
        if skip and not state.tasks:
            raise Illegal(None, Text("No question is open to skip."))
        end_round = check_boolean(action.get("end_round", False), "end_round")
        if end_round and not state.time_called:
            raise Illegal(None, Text("Time has not been called."))
        # These changes can only be checked together, so they are tried on a copy first.
        for target in (state.copy(), state):
            target.events += [heading, ("reason", reason)]
            if skip:
                target.tasks.pop()
                target.events.append(("skipped",))
            self._set_position(target, action)
            if end_round:
                target.round_open = False
                target.events.append(("round_ended",))
            if "stands" in action:
                _note_ending(target, self._run_automatic_steps(target))
                target.waived = True
                self._perform(target, action["stands"])
                target.waived = False


def _note_ending(state: RulebookState, reason: str) -> None:
    if reason != state.ending:
        state.ending = reason
        state.events.append(("ends", reason) if reason else ("resumes",))
