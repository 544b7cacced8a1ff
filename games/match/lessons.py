"""A scripted match that teaches the console. Progress is read from the log, so none is stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from games.match.engine import Action, Json
from games.match.log import Match
from games.match.names import Names
from games.text import Text

# Past this many actions the learner is playing on their own.
MOST_ACTIONS = 200


class Step(NamedTuple):
    # What happens at the table.
    story: Text
    # How to enter it.
    hint: Text
    action: Action

    @property
    def dice(self) -> list[int]:
        speed = [self.action["speed"]] if "speed" in self.action else []
        return [*self.action.get("dice", ()), *speed]


class Progress(NamedTuple):
    done: int
    # The match is not as any step so far leaves it.
    astray: bool


@dataclass(frozen=True)
class Lesson:
    setup: Json
    names: Names
    steps: Sequence[Step]

    def start(self) -> Match:
        return Match(**self.setup)

    def progress(self, actions: Sequence[Action]) -> Progress | None:
        if len(actions) > MOST_ACTIONS:
            return None
        done, astray, expected = 0, False, self._expected
        for table in self._tables(actions)[1:]:
            if done == len(self.steps):
                break
            # One undo too many goes back a step.
            reached = [n for n in range(done + 2) if expected[n] == table]
            done, astray = max(reached, default=done), not reached
        return Progress(done, astray)

    @cached_property
    def _expected(self) -> list[Json]:
        return self._tables([step.action for step in self.steps])

    def _tables(self, actions: Sequence[Action]) -> list[Json]:
        """The table before and after each action, whatever the order of the dice."""
        match = self.start()
        tables = [_table(match)]
        for action in actions:
            match.play(action)
            tables.append(_table(match))
        return tables


def _table(match: Match) -> Json:
    view, prompt = match.view(), match.prompt()
    return view | {"dice": sorted(map(str, view["dice"])), "asks": prompt and prompt.kind}
