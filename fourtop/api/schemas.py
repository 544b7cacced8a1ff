"""The shapes of requests and replies. They are promised: a field may be added, but none changed."""

from datetime import date
from typing import Annotated, Any, NotRequired

from pydantic import BaseModel, ConfigDict, Field, create_model
from typing_extensions import TypedDict

from scoring.results import Status
from scoring.settings import MAX_TABLE
from scoring.states import SheetState
from tournament.programs.players import FIELDS

Number = Annotated[int, Field(description="The player's number, unique in the event.")]
Name = Annotated[
    str, Field(description="The public name. `Player 12` for somebody shown by number alone.")
]
Sheet = Annotated[int, Field(description="The score sheet's number, unique in the event.")]


class Error(TypedDict):
    detail: Annotated[str, Field(description="In English, for people.")]
    code: Annotated[str, Field(description="Stable, for programs.")]


class Player(TypedDict):
    number: Number
    name: Name


class Event(TypedDict):
    slug: Annotated[str, Field(description="Its name in addresses, as in `/e/toulon/`.")]
    name: str
    game: Annotated[str, Field(description="Such as `monopoly` or `hotel`.")]
    venue: str
    starts_on: date | None
    ends_on: date | None
    time_zone: Annotated[str, Field(description="Such as `Europe/Paris`.")]
    made_up: Annotated[bool, Field(description="A demo, with invented players and results.")]


class EventDetail(Event):
    finished: Annotated[bool, Field(description="The final ranking is published.")]
    players: list[Player]


class Ranked(TypedDict):
    rank: int
    number: Number
    name: Name


class Rank(Ranked):
    champion: Annotated[bool, Field(description="Holds the title: the best who is eligible.")]
    reached: Annotated[
        str | None, Field(description="Their last knock-out round, such as `final`; or null.")
    ]


class Standing(Ranked):
    points: Annotated[int | float, Field(description="After penalties.")]
    net_worth: Annotated[int | float, Field(description="The total of the game scores.")]
    wins: Annotated[int | float, Field(description="Whole, unless the format shares a win out.")]
    games: int


class Team(TypedDict):
    rank: int
    team: str
    points: int | float
    members: Annotated[list[int], Field(description="Their numbers.")]


class Category(TypedDict):
    name: str
    standings: list[Standing]


class DrawnTable(TypedDict):
    table: int
    sheet: Sheet
    banker: Annotated[int | None, Field(description="A player's number; null if no player banks.")]
    players: Annotated[list[int], Field(description="Their numbers, in playing order.")]


class Draw(TypedDict):
    round: Annotated[str, Field(description="Such as `round-1` or `quarter-finals`.")]
    seed: Annotated[str, Field(description="What the draw was made from.")]
    tables: list[DrawnTable]
    byes: Annotated[list[int], Field(description="The numbers of those who sit this round out.")]


class Seat(TypedDict):
    number: Number
    status: Status
    place: Annotated[int | None, Field(description="Null for the absent. It may be shared.")]
    points: Annotated[int | float, Field(description="0 for a stand-in, and in a knock-out round.")]
    net_worth: Annotated[int | float, Field(description="The game score.")]
    figures: Annotated[dict[str, int | float], Field(description="As on the sheet, by key.")]
    penalty: Annotated[int | float, Field(description="Taken from their standings.")]
    stand_in: Annotated[bool, Field(description="They only made up the table.")]
    advances: Annotated[bool, Field(description="Their place goes through, in a knock-out round.")]


class Result(TypedDict):
    sheet: Sheet
    round: Annotated[str | None, Field(description="Null in walk-in play.")]
    table: Annotated[int | None, Field(description="Null for a game entered afterwards.")]
    seats: Annotated[list[Seat], Field(description="In playing order.")]


class Season(TypedDict):
    slug: Annotated[str, Field(description="Its name in addresses, as in `/s/2027/`.")]
    name: str
    events: Annotated[list[str], Field(description="Their slugs.")]


class SeasonStanding(TypedDict):
    rank: Annotated[int, Field(description="It may be shared.")]
    name: Annotated[str, Field(description="The most private that they chose at any event.")]
    points: int | float
    events: Annotated[int, Field(description="Those that they were ranked in, dropped or not.")]


# As in a spreadsheet's cell.
Value = str | int | float | bool | None
_STRICT = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)
_COLUMNS: dict[str, Any] = dict.fromkeys(FIELDS, (Value, None))


class NewPlayer(create_model("Columns", __config__=_STRICT, **_COLUMNS)):  # type: ignore[misc]
    """The columns of a list of players. It takes `name`, or `first_name` and `last_name`."""


class Registered(TypedDict):
    number: Number
    name: Annotated[str, Field(description="The real name.")]
    waiting: NotRequired[Annotated[bool, Field(description="Only there on the waiting list.")]]


class NewPresence(BaseModel):
    model_config = _STRICT

    withdrawn: bool | None = None
    checked_in: bool | None = None


class Presence(Registered):
    withdrawn: bool
    checked_in: bool


class NewSeat(BaseModel):
    """Any other column of a results file may be given too, such as the game's other figures."""

    model_config = _STRICT | {"extra": "allow"}
    __pydantic_extra__: dict[str, Value]

    player: Annotated[int | str, Field(description="A number, or a name that only one player has.")]
    status: Annotated[str | None, Field(description="Optional beside a figure.")] = None
    net_worth: Annotated[int | float | str | None, Field(description="Or `score`, by game.")] = None


class NewSheet(BaseModel):
    model_config = _STRICT

    seats: Annotated[list[NewSeat], Field(min_length=1, max_length=MAX_TABLE)]
    keep_duplicates: Annotated[bool, Field(description="Another sheet may be the same.")] = False


class SavedSheet(TypedDict):
    sheet: Sheet
    state: Annotated[
        SheetState, Field(description="`submitted` if a second official must confirm.")
    ]
