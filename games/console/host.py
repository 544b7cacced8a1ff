"""What the page that hosts a match tells the console and the audience view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.match import Match
from games.match.names import Names


class Link(NamedTuple):
    label: str
    url: str


class Notice(NamedTuple):
    text: str
    # One of the site's status colours: good, busy, warn or bad.
    tone: str = "warn"
    link: Link | None = None
    # A lesson's step shows the dice to enter, and how to.
    dice: Sequence[int] = ()
    hint: str = ""


class Countdown(NamedTuple):
    """`ends` is in milliseconds since 1970 while the clock runs; `left` is in seconds."""

    ends: int | None
    left: int


@dataclass(frozen=True)
class Host:
    title: str
    back: Link
    subtitle: str = ""
    names: Names = field(default_factory=dict)
    clock: Countdown | None = None
    links: Sequence[Link] = ()
    notices: Sequence[Notice] = ()
    # Changes whenever anything else here does.
    stamp: str = ""
    # Why nothing more may be written, if that is so.
    closed: str = ""
    # The audience may see the last turn and the ending.
    revealed: bool = False
    # The result is kept secret for now, so the audience stops short of the end.
    suspense: bool = False
    # The clock has nearly run out, or has.
    last_minutes: bool = False
    # When the clock stood still, as pairs of seconds since 1970.
    pauses: Sequence[Sequence[float]] = ()
    # Where the staff read the times, if a warning of slow play is wanted.
    review_url: str = ""
    # Runs in an action's transaction, with the match before and after. A refusal undoes it.
    # Returns whether this `Host` is now out of date.
    on_action: Callable[[Match, Match], bool] = lambda before, after: (
        before.finished != after.finished
    )
