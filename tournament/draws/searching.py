"""Searches for a draw outside the event's lock, so that sheets are saved meanwhile."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.models import Event, Round
from tournament.rules.algorithms import Drawn, make_draw
from tournament.rules.lots import new_seed
from tournament.signals import before_draw

T = TypeVar("T")

MAX_SEARCHES = 3


class Wanted(NamedTuple):
    algorithm: str
    seed: str
    entrants: list[int]
    constraints: dict[str, Any]
    accept_rematches: bool

    def search(self, event: Event) -> Drawn:
        drawn = make_draw(*self[:4], accept_rematches=self.accept_rematches)
        before_draw.send(Round, event=event)
        return drawn


class _NotFoundYet(Exception):
    pass


class PreparedDraw:
    """A draw searched for before the lock was taken, and used only if its inputs still hold."""

    def __init__(self) -> None:
        self.seed = new_seed()
        self.found: tuple[Wanted, Drawn] | None = None

    def drawn(self, wanted: Wanted) -> Drawn:
        if not self.found or self.found[0] != wanted:
            raise _NotFoundYet(wanted)
        return self.found[1]


def with_prepared_draw(event: Event, change: Callable[[PreparedDraw], T]) -> T:
    """`change` locks the event and draws. It is rolled back and run again after each search."""
    prepared = PreparedDraw()
    for searches_left in range(MAX_SEARCHES, -1, -1):
        try:
            return change(prepared)
        except _NotFoundYet as missing:
            (wanted,) = missing.args
        if searches_left:
            prepared.found = wanted, wanted.search(event)
    raise Refusal(
        _("The players kept changing during the draw. Pause the desk, then draw again."),
        "players_keep_changing",
    )
