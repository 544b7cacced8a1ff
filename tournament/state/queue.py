"""The queue alone, for use under the event's lock, where the whole state would take too long."""

from collections import Counter

from django.db.models import OuterRef, Subquery

from scoring.models import SheetVersion
from scoring.states import SheetState
from tournament.models import Event, Seat
from tournament.rules.queue import calling_order


def read_queue(event: Event) -> list[int]:
    """The ids of `EventState.queue`."""
    waiting = event.players.listed().exclude(queued_at=None)
    decided = SheetVersion.objects.filter(
        sheet=OuterRef("game__sheet"), state__in=[state for state in SheetState if state.decided]
    )
    # Confirming a sheet writes its absences to the seats.
    seats = Seat.objects.filter(
        player__in=waiting, game__retired=False, stand_in=False, absent=False
    ).values_list("player", Subquery(decided.order_by("-number").values("state")[:1]))
    games = Counter(player for player, decision in seats if decision != SheetState.VOID)
    taken = set(event.games.live().filter(on_floor=True).values_list("table_number", flat=True))
    free = set(range(1, max([event.tables, *filter(None, taken)]) + 1)) - taken
    arrivals = list(waiting.order_by("queued_at", "id").values_list("id", flat=True))
    return calling_order(arrivals, games, len(free) * event.format.table_size)
