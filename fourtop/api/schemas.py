"""The shapes of the replies. They are promised: a field may be added, but none changed."""

from datetime import date
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from scoring.results import Status

Number = Annotated[int, Field(description="The player's number, unique in the event.")]
Name = Annotated[
    str, Field(description="The public name. `Player 12` for somebody shown by number alone.")
]
Sheet = Annotated[int, Field(description="The score sheet's number, unique in the event.")]


class Error(TypedDict):
    detail: str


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
