"""The queue alone, for use under the event's lock, where the whole state would take too long."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from django.db.models import OuterRef, Subquery

from scoring.models import SheetVersion
from scoring.states import SheetState
from tournament.models import Event, Seat
from tournament.rules.names import fold
from tournament.rules.queue import LOOK_AHEAD, NextTable, Waiting, calling_order, mixed_table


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


def next_table(event: Event, queue: Sequence[int]) -> NextTable:
    """`queue` holds ids in calling order, and can fill a table."""
    rules, window = event.queue_stage.rules, list(queue[: 1 + LOOK_AHEAD])
    if not rules.mixes_queue or len(window) == rules.table_size:
        return NextTable(window[: rules.table_size], [])
    seats = Seat.objects.filter(player__in=window, game__retired=False, absent=False)
    facts = seats.order_by("game__seated_at", "game").values_list("player", "game")
    last_game, at_game = {}, defaultdict(set)
    for player, game in facts:
        last_game[player] = game
        at_game[game].add(player)
    players = event.players.filter(pk__in=window).values_list("pk", "team", "group", "passed_over")
    waiting = {
        pk: Waiting(pk, fold(team or group), at_game[last_game.get(pk, 0)] - {pk}, passed_over)
        for pk, team, group, passed_over in players
    }
    return mixed_table([waiting[pk] for pk in window], rules.table_size)
