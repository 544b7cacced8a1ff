"""A match: its settings, its box and its log of actions, from which all else follows."""

import copy
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from games.catalogue import find_title
from games.match.chance import SeededChance
from games.match.engine import (
    Action,
    Choice,
    Engine,
    Event,
    Json,
    Outcome,
    Prompt,
    Sentence,
    TradeShare,
)
from games.match.errors import BadAction, Illegal
from games.match.fields import (
    MAX_REASON,
    check_integer,
    check_object,
    check_one_of,
    check_text,
    copy_json,
    one_line,
)
from games.match.names import Names
from games.text import Refusal, Text

MAX_ACTIONS = 100_000
# In steps. With snapshots, undo and replay never start from the beginning.
_SNAPSHOT_EVERY = 64

TOO_LONG = Text("A match holds at most 100,000 actions.")


@dataclass(slots=True)
class LogEntry:
    number: int
    action: Action
    events: list[Event]
    turn: int


class LogLine(NamedTuple):
    """One sentence of the log. `number` is its action's, from 1."""

    number: int
    turn: int
    text: Text
    flagged: bool
    undone: bool


class Trade(NamedTuple):
    number: int
    turn: int
    shares: tuple[TradeShare, ...]
    # Why it looks lopsided, if it does.
    flag: Text | None


class Match:
    """The log only grows: an undo is an entry too. The actions that still stand are its steps."""

    def __init__(
        self,
        game: str | Engine[Any],
        *,
        seats: int = 4,
        settings: Json | None = None,
        box: str | Json | None = None,
        position: Json | None = None,
        actions: Iterable[Action] = (),
    ) -> None:
        self.engine = engine = find_title(game).engine if isinstance(game, str) else game
        self.seats = check_integer(seats, "seats", engine.seats[0], engine.seats[-1])
        self.settings = _checked_settings(engine, {} if settings is None else settings)
        if box is None:
            box = next(iter(engine.boxes))
        if isinstance(box, str):
            self._box, components = _shipped_box(engine, check_one_of(box, "box", engine.boxes))
        else:
            components, self._box = engine.read_box(box), copy_json(box)
        self.state = engine.start(self.seats, self.settings, components, position)
        self._apply = engine.apply
        self._position: Json | None = copy_json(position)
        self._entries: list[LogEntry] = []
        self._steps: list[LogEntry] = []
        self._snapshots = {0: self.state.copy()}
        actions = list(actions)
        undone = _undo_targets(actions)
        for number, action in enumerate(actions, 1):
            if number in undone:
                self._snapshots[self.steps] = self.state.copy()
            try:
                self.play(action)
            except Refusal as refusal:
                raise BadAction(number, action, refusal) from refusal

    @property
    def setup(self) -> Json:
        """All but the actions, as JSON: `Match(**setup, actions=actions)` rebuilds the match."""
        return {
            "game": self.engine.key,
            "seats": self.seats,
            "settings": dict(self.settings),
            "box": copy_json(self._box),
            "position": copy_json(self._position),
        }

    @property
    def actions(self) -> list[Action]:
        """The whole log, with the undos and what they took back."""
        return [copy_json(entry.action) for entry in self._entries]

    @property
    def last_action(self) -> Action:
        """As it was logged."""
        action: Action = copy_json(self._entries[-1].action)
        return action

    @property
    def count(self) -> int:
        """The length of the log. It only grows, so it shows when an action is out of date."""
        return len(self._entries)

    @property
    def steps(self) -> int:
        """How many actions stand."""
        return len(self._steps)

    @property
    def standing(self) -> list[int]:
        """The numbers of the actions that stand, oldest first."""
        return [step.number for step in self._steps]

    @property
    def turn(self) -> int:
        """How many turns have begun."""
        return int(self.state.turn)

    @property
    def finished(self) -> bool:
        return bool(self.state.ending)

    def play(self, action: Action) -> list[Event]:
        """Check an action and add it to the log, or raise `Malformed` or `Illegal`."""
        if len(self._entries) >= MAX_ACTIONS:
            raise Illegal(None, TOO_LONG)
        if type(action) is not dict:
            check_object(action, "action")
        if action.get("do") == "undo":
            return self._undo(action)
        if "reason" in action:
            action = action | {
                "reason": one_line(check_text(action["reason"], "reason", MAX_REASON))
            }
        events = self._apply(self.state, action)
        self._log(copy_json(action), events)
        return events

    def play_out(self, next_action: Callable[[Any], Action]) -> None:
        """Let bots finish the match. Nobody else holds their actions, so these are not copied."""
        state, entries, apply, log = self.state, self._entries, self._apply, self._log
        while not state.ending:
            if len(entries) >= MAX_ACTIONS:
                raise Illegal(None, TOO_LONG)
            action = next_action(state)
            log(action, apply(state, action))

    def _log(self, action: Action, events: list[Event]) -> None:
        entry = LogEntry(len(self._entries) + 1, action, events, self.state.turn)
        self._entries.append(entry)
        self._steps.append(entry)
        if not len(self._steps) % _SNAPSHOT_EVERY:
            self._take_snapshot()

    def check(self, action: Action) -> None:
        """Raise what `play` would raise, and change nothing either way."""
        self.at(self.steps).play(action)

    def undo(self, steps: int = 1) -> None:
        self.play({"do": "undo", "steps": steps})

    def deal(self, seed: object) -> Action | None:
        """Practice dice or a card, if the game waits for one. An undo does not change the deal."""
        return self.engine.deal(self.state, SeededChance(f"{seed}/{self.steps}"))

    def prompt(self, names: Names | None = None) -> Prompt | None:
        """The open question and its answers, or None once the game is over."""
        return self.engine.prompt(self.state, names or {})

    def options(self) -> list[Choice]:
        """Who may do what now, besides answering the prompt, correcting and undoing."""
        return self.engine.options(self.state)

    def outcome(self) -> Outcome | None:
        return self.engine.outcome(self.state)

    def view(self, *, public: bool = False) -> Json:
        return self.engine.view(self.state, public)

    def lines(
        self, names: Names | None = None, *, last: int | None = None, public: bool = False
    ) -> list[LogLine]:
        """The log in sentences, oldest first; only those of the `last` actions are worded.

        The public log leaves out undos, what they took back, reasons and flags.
        """
        entries = self._steps if public else self._entries
        standing = {entry.number for entry in self._steps}
        lines = []
        for entry in entries if last is None else entries[max(0, len(entries) - last) :]:
            undone = entry.number not in standing and entry.action["do"] != "undo"
            for event in entry.events:
                sentence = self._describe(event, names or {})
                if not (public and sentence.private):
                    lines.append(
                        LogLine(entry.number, entry.turn, sentence.text, sentence.flagged, undone)
                    )
        return lines

    def turn_ends(self) -> list[int]:
        """For each turn, the number of steps up to its end. Item 0 is before the first turn."""
        steps = self._steps
        turns = [0, *(step.turn for step in steps)]
        return [*(n for n in range(len(steps)) if turns[n + 1] != turns[n]), len(steps)]

    def at(self, steps: int) -> "Match":
        """The match as it stood after so many steps, as a separate match without undos."""
        check_integer(steps, "steps", 0, self.steps)
        past = copy.copy(self)
        past._steps = self._steps[:steps]
        if self.count != self.steps:
            past._steps = [
                LogEntry(n, step.action, step.events, step.turn)
                for n, step in enumerate(past._steps, 1)
            ]
        past._entries = past._steps.copy()
        past._snapshots = {n: state for n, state in self._snapshots.items() if n <= steps}
        past.state = self.state.copy() if steps == self.steps else past._state_at(steps)
        return past

    def copy(self) -> "Match":
        """A separate match with the same log, undos included."""
        other = copy.copy(self)
        other._entries, other._steps = self._entries.copy(), self._steps.copy()
        other._snapshots, other.state = self._snapshots.copy(), self.state.copy()
        return other

    def behind(self) -> "Match":
        """What the audience may see: all before the turn in play, so never the ending."""
        return self.at(self.turn_ends()[-2] if self.turn else 0)

    def end_came_in_sight(self) -> int | None:
        """After how many steps the result first began to show, if it has."""
        near = self.engine.end_in_sight
        states = self._replay(0, self.steps)
        return next((n for n, s in states if s.ending or s.time_called or near(s)), None)

    def worth_history(self) -> list[list[int]]:
        """Each seat's worth at each of `turn_ends`."""
        ends = set(self.turn_ends())
        return [self.engine.worths(state) for n, state in self._replay(0, self.steps) if n in ends]

    def trades(self) -> list[Trade]:
        """Those that stand, oldest first."""
        if (shares := self.engine.trade_shares) is None:
            return []
        trades = []
        for n, state in islice(self._replay(0, self.steps), 1, None):
            step = self._steps[n - 1]
            events = {event[0]: event for event in step.events}
            if "trades" in events:
                flag = self._describe(events["lopsided"], {}).text if "lopsided" in events else None
                trades.append(Trade(step.number, step.turn, shares(state, events["trades"]), flag))
        return trades

    def _describe(self, event: Event, names: Names) -> Sentence:
        if event[0] == "undo":
            _, count, first = event
            undone = Text.plural(
                "Undo: action {first} is taken back.",
                "Undo: {count} actions are taken back, from action {first}.",
                count,
            )
            return Sentence(undone.fill(count=count, first=first))
        return self.engine.describe(self.state, event, names)

    def _undo(self, action: Action) -> list[Event]:
        check_object(action, "undo", ("do", "steps"))
        count = check_integer(action.get("steps", 1), "steps", 1, MAX_ACTIONS)
        target = self.steps - count
        if target < 0:
            raise Illegal(
                None,
                Text("There is not that much to undo. Actions that stand: {steps}."),
                steps=self.steps,
            )
        events: list[Event] = [("undo", count, self._steps[target].number)]
        for later in range(target + 1, self.steps + 1):
            self._snapshots.pop(later, None)
        del self._steps[target:]
        self.state = self._state_at(target)
        self._entries.append(LogEntry(self.count + 1, dict(action), events, self.state.turn))
        return events

    def _take_snapshot(self) -> None:
        now = self.steps
        self._snapshots[now] = self.state.copy()
        if len(self._snapshots) > now // _SNAPSHOT_EVERY + 2 * _SNAPSHOT_EVERY:
            # Drops the extra snapshots that old undos left.
            self._snapshots = {
                n: state
                for n, state in self._snapshots.items()
                if not n % _SNAPSHOT_EVERY or n > now - _SNAPSHOT_EVERY
            }

    def _state_at(self, steps: int) -> Any:
        start = steps
        while start not in self._snapshots:
            start -= 1
        if start < steps:
            # One undo is often followed by another, so keep the states on the way.
            for n, state in self._replay(start, steps):
                if n > start:
                    self._snapshots[n] = state.copy()
        return self._snapshots[steps].copy()

    def _replay(self, start: int, end: int) -> Iterator[tuple[int, Any]]:
        """One state, changed in place, at each step from a snapshot."""
        state = self._snapshots[start].copy()
        yield start, state
        for n in range(start, end):
            self._apply(state, self._steps[n].action)
            yield n + 1, state


def _undo_targets(actions: list[Any]) -> set[int]:
    """The actions that later undos go back to. With a snapshot at each, loading replays nothing."""
    standing, targets = [], set()
    for number, action in enumerate(actions, 1):
        if not isinstance(action, dict) or action.get("do") != "undo":
            standing.append(number)
        elif type(count := action.get("steps", 1)) is int and 0 < count <= len(standing):
            targets.add(standing[-count])
            del standing[-count:]
    return targets


@cache
def _shipped_box(engine: Engine[Any], name: str) -> tuple[Json, Any]:
    data = engine.box(name)
    return data, engine.read_box(data)


def _checked_settings(engine: Engine[Any], given: Json) -> Json:
    check_object(given, "settings", [setting.key for setting in engine.settings])
    settings = {}
    for setting in engine.settings:
        value, field = given.get(setting.key, setting.default), f"settings.{setting.key}"
        if setting.options:
            settings[setting.key] = check_one_of(value, field, setting.options)
        else:
            settings[setting.key] = check_integer(value, field, setting.least)
    return settings
