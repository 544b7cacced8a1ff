"""The files that `fourtop verify-draw` checks. They hold numbers, never names."""

from tournament.models import Event
from tournament.rules.draws import DrawnTable
from tournament.rules.records import WalkInDraw, lots_record, round_record, write_record
from tournament.state import RoundState


def of_round(event: Event, round_: RoundState) -> bytes:
    """Made from the state alone, since the database may already hold a hidden redraw."""
    # A voided game was seated by this draw too. Its replay, which comes later, takes its place.
    now = {
        table.table_number or 0: DrawnTable.with_banker_at(
            [seat.drawn_as or seat.player.number for seat in table.seats], table.banker_position
        )
        for table in round_.games
    }
    return write_record(round_record(event.slug, round_.plan.name, round_.draws, now))


def of_lots(event: Event) -> bytes:
    lots = event.players.order_by("id").values_list("number", "lot", "lot_seed")
    seated = event.games.values_list("sheet_number", "lot")
    games = [
        WalkInDraw(n, lot["seed"], tuple(lot["players"]), lot["banker"]) for n, lot in seated if lot
    ]
    return write_record(lots_record(event.slug, event.lot_seed, lots, games))
