"""What a game provides so that its matches can be logged, undone, replayed and shown."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from games.match.boxes import BoxSection, PriceList
from games.match.chance import SeededChance
from games.match.names import Names
from games.text import Text

Json = dict[str, Any]
# A JSON object whose "do" names what is done. Seats count from 1.
Action = Json
# Something that happened: its kind, then plain values. `Engine.describe` words it.
Event = tuple[Any, ...]


class Choice(NamedTuple):
    """Something that may be done now. `seat` is None when it is the table's to do."""

    seat: int | None
    label: Text
    action: Action
    # The fields to add to the action before playing it. With none, it is ready.
    needs: tuple[str, ...] = ()


class Prompt(NamedTuple):
    """The question that the game is waiting on."""

    kind: str
    seat: int | None
    text: Text
    choices: list[Choice]
    details: Json


class SeatOutcome(NamedTuple):
    """One seat's row on the score sheet."""

    seat: int
    status: str
    # Seats that the figures cannot part share a place.
    place: int
    # Among the bankrupt; 1 went out first.
    out_order: int | None
    figures: dict[str, int]


class Outcome(NamedTuple):
    reason: str
    text: Text
    # Best first.
    results: tuple[SeatOutcome, ...]

    @property
    def places(self) -> list[int]:
        """Seat numbers, best first."""
        return [result.seat for result in self.results]

    @property
    def tied(self) -> list[int]:
        """The seats that share a place, and must roll for it on the sheet."""
        places = [result.place for result in self.results]
        return [result.seat for result in self.results if places.count(result.place) > 1]


class Sentence(NamedTuple):
    text: Text
    # Kept from the audience.
    private: bool = False
    # For the referee's attention.
    flagged: bool = False


class TradeShare(NamedTuple):
    """One player's part in a trade."""

    seat: int
    gave: Text
    # What they gave, at list price.
    value: int
    # The sets that what they received completed.
    completed: tuple[Text, ...]


@dataclass(frozen=True)
class Setting:
    key: str
    label: Text
    default: int | str | bool
    # The values allowed, with their labels. With none, any amount from `least`.
    options: Mapping[Any, Text] = field(default_factory=dict)
    least: int = 0


class GameState(Protocol):
    """What a match needs to know of a game's state."""

    # Turns begun so far. A turn is one player's whole turn, and closes the one before.
    turn: int
    # Why the game is over, or "" while it goes on.
    ending: str
    time_called: bool

    def copy(self) -> Self: ...


S = TypeVar("S", bound=GameState)


@dataclass(frozen=True, eq=False)
class Engine(Generic[S]):
    """A game's rules, as functions of its state. Only `apply` changes a state."""

    key: str
    seats: range
    settings: tuple[Setting, ...]
    # The boxes that ship with the game, the default first.
    boxes: Mapping[str, Text]
    # A shipped box's data, by name.
    box: Callable[[str], Json]
    # Checks a box's data. Matches share the result, so nothing may change it.
    read_box: Callable[[Json], Any]
    # From seats, checked settings, the box as read and a starting position.
    start: Callable[[int, Json, Any, Json | None], S]
    # Checks an action, then carries it out. A refusal leaves the state as it was.
    apply: Callable[[S, Action], list[Event]]
    prompt: Callable[[S, Names], Prompt | None]
    # What may be done besides answering the prompt.
    options: Callable[[S], list[Choice]]
    outcome: Callable[[S], Outcome | None]
    # Whether the table has begun to show the result, even though time has not been called.
    end_in_sight: Callable[[S], bool]
    # The state as JSON. If asked for the public one, without secrets.
    view: Callable[[S, bool], Json]
    # What the audience's chart plots, in seat order.
    worths: Callable[[S], list[int]]
    # An event as a sentence of the log.
    describe: Callable[[S, Event, Names], Sentence]
    # The dice or the card that the game is waiting for, if it is waiting for chance.
    deal: Callable[[S, SeededChance], Action | None]
    # Makes the players of one match: they give the next action, chance included.
    bots: Callable[[SeededChance], Callable[[S], Action]]
    # Any action, often a legal one, for random play.
    random_action: Callable[[S, SeededChance], Action]
    # The invariants that one action broke, from the states before and after and its events.
    broken_invariants: Callable[[S, S, Sequence[Event]], list[str]]
    # The names, square order and figures of a box that an organiser can type from their own set.
    box_form: Callable[[Json], list[BoxSection]] = lambda box: []
    # For the checklist that players count with, from the box as read.
    price_list: Callable[[Any], PriceList] | None = None
    # The shares of a `trades` event, from the state just after it. None in a game without trades.
    trade_shares: Callable[[S, Event], tuple[TradeShare, ...]] | None = None
