"""Refusing an action that does not answer the open question."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from games.match.engine import Action
from games.match.errors import Illegal
from games.match.seats import SeatedState, check_seat
from games.text import Text

# By kind of question: the rule, and why the action is refused.
Refusals = Mapping[str, tuple[int, Text]]


class Question(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def seat(self) -> int: ...


Q = TypeVar("Q", bound=Question)


def refusal_for(refusals: Refusals, kind: str) -> Illegal:
    return Illegal(*refusals[kind])


def check_answer(state: SeatedState, action: Action, task: Q, kind: str, not_now: Refusals) -> Q:
    """The open task, which must be of the kind that this action answers, and its seat's."""
    if task.kind != kind:
        raise refusal_for(not_now, kind)
    if "seat" in action:
        check_seat(state, action, task.seat, not_now[kind][0])
    return task
