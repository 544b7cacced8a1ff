"""One paper sheet entered under two numbers, which would count twice."""

from collections.abc import Hashable, Sequence

from django.db.models import Count

from scoring.results import SeatResult
from scoring.states import SheetState
from tournament.models import Game, Seat


def content(player_ids: Sequence[int], results: Sequence[SeatResult]) -> Hashable | None:
    """Equal for equal sheets in any playing order. None if the sheet has no amount."""
    essentials = [result.normalised() for result in results]
    if not any(any(result.figures.values()) for result in essentials):
        return None
    return frozenset(
        (player, result.status, frozenset(item for item in result.figures.items() if item[1]))
        for player, result in zip(player_ids, essentials, strict=True)
    )


def duplicate_of(game: Game, results: Sequence[SeatResult]) -> int | None:
    """The number of another sheet with these players and results, in a game scored in money."""
    players = list(game.seats.values_list("player", flat=True))
    if not game.event.title.sheet.counts_money or not (typed := content(players, results)):
        return None
    seats = Seat.objects.filter(player__in=players, game__retired=False).exclude(game=game)
    together = seats.order_by().values("game").annotate(met=Count("pk")).filter(met=len(players))
    for other in Game.objects.filter(pk__in=together.values("game")):
        version = other.sheet.current()
        if version and version.sheet_state.handed_in and version.state != SheetState.VOID:
            seated = list(other.seats.values_list("player", flat=True))
            if len(seated) == len(version.results) and content(seated, version.results) == typed:
                return other.sheet_number
    return None
