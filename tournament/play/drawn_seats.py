"""Changes the seats of a drawn round, on the draw's record."""

from collections.abc import Mapping

from tournament.changes import Change
from tournament.models import Round, Seat
from tournament.play.games import placed, retire
from tournament.play.telling import announce_changes
from tournament.rules.draws import DrawnTable
from tournament.state import EventState, RoundState


def rewrite_tables(
    change: Change,
    state: EventState,
    round_: RoundState,
    tables: Mapping[int, DrawnTable],
    **why: object,
) -> None:
    """Gives tables that have not kicked off new players. `why` goes on the draw's record."""
    ids = {table.table_number: table.id for table in round_.tables}
    games = {number: change.event.games.get(pk=ids[number]) for number in tables}
    absent = {seat.player for seat in round_.seats if seat.absent}
    Seat.objects.filter(game__in=games.values()).delete()
    for number, (players, banker) in tables.items():
        game = games[number]
        game.banker = players.index(banker) + 1 if banker in players else None
        game.save()
        entrants = [state.by_number[player] for player in players]
        seats = [Seat(player_id=player.id, absent=player in absent) for player in entrants]
        Seat.objects.bulk_create(placed(game, seats))
        if not players:
            retire(game)
    put_on_record(change, round_.id, tables, **why)


def put_on_record(
    change: Change, round_id: int, tables: Mapping[int, DrawnTable], **why: object
) -> None:
    draw = Round.objects.get(pk=round_id).draws.get(is_current=True)
    listed = [{"table": number, **table._asdict()} for number, table in sorted(tables.items())]
    draw.changes.append({**why, "at": change.now.isoformat(), "tables": listed})
    announce_changes(change, draw, tables)
    draw.save()
