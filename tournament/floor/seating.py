"""The queue, and who sits where (Q1, Q2, T1)."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.db.models import Max, Min
from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.checks import NO_BANKRUPTCY
from tournament.changes import Change, Right
from tournament.models import Game, Player, Seat
from tournament.play.games import (
    new_game,
    release,
    require_no_sheet,
    require_queue,
    retire,
    save_games,
)
from tournament.play.seats import (
    check_table_size,
    require_entrants,
    require_free,
)
from tournament.rules.draws import draw_order
from tournament.rules.lots import SeededRandom, new_seed
from tournament.state.queue import next_table, read_queue


def require_open_queue(change: Change) -> None:
    require_queue(change)
    if not change.event.queue_is_open:
        raise Refusal(_("Qualifying is closed."), "qualifying_closed")


def enqueue(change: Change, players: Sequence[Player]) -> None:
    for player in players:
        change.require(Right.QUEUE, player)
    require_open_queue(change)
    joining = [player for player in players if not player.queued_at]
    last = change.event.players.aggregate(last=Max("queued_at"))["last"]
    # They join the end of the queue, even if the computer's clock was put back.
    arrival = max(change.now, last + timedelta(microseconds=1)) if last else change.now
    for player in joining:
        require_free(player)
        player.queued_at, player.passed_over = arrival, False
        player.save(update_fields=["queued_at", "passed_over"])
    require_entrants(change, joining)
    if joining:
        change.log("queued", players=[player.number for player in joining], touched=joining)


def dequeue(change: Change, player: Player) -> None:
    change.require(Right.QUEUE, player)
    if Player.objects.filter(pk=player.pk).exclude(queued_at=None).update(queued_at=None):
        change.log("dequeued", player=player.number, touched=[player])


def seat_next(change: Change, table: int) -> Game:
    change.require(Right.RUN_TABLES)
    require_open_queue(change)
    _require_free_table(change, table)
    size = change.event.format.table_size
    queue = read_queue(change.event)
    if len(queue) < size:
        message = _("It takes %(size)s players in the queue. Choose by hand for a short table.")
        raise Refusal(message % {"size": size}, "queue_too_short")
    called, passed_over = next_table(change.event, queue)
    change.event.players.filter(pk__in=passed_over).update(passed_over=True)
    return seat(change, table, list(change.event.players.filter(pk__in=called)))


def seat(
    change: Change, table: int, players: Sequence[Player], stand_ins: Collection[Player] = ()
) -> Game:
    """Draws the playing order and the banker."""
    change.require(Right.RUN_TABLES)
    require_open_queue(change)
    _require_free_table(change, table)
    check_table_size(change, players)
    for player in players:
        require_free(player)
    require_entrants(change, set(players) - set(stand_ins))
    seed = new_seed()
    by_number = {player.number: player for player in players}
    banks = change.event.title.sheet.has_banker
    order, banker = draw_order(by_number, SeededRandom(seed), player_banks=banks)
    game = new_game(change, table_number=table, on_floor=True)
    game.lot = {"seed": seed, "players": order, "banker": banker}
    game.banker = order.index(banker) + 1 if banker else None
    seats = [Seat(player=by_number[n], stand_in=by_number[n] in stand_ins) for n in order]
    save_games(change, [(game, seats)])
    Player.objects.among(players).update(queued_at=None)
    change.log("seated", table=table, sheet=game.sheet_number, players=list(order), touched=[game])
    return game


def _require_free_table(change: Change, table: int) -> None:
    if not 1 <= table <= change.event.tables:
        raise Refusal(_("There is no table %(table)s.") % {"table": table}, "no_such_table")
    if change.event.games.filter(table_number=table, on_floor=True).exists():
        raise Refusal(_("Table %(table)s is taken.") % {"table": table}, "table_taken")


def cancel(change: Change, game: Game) -> None:
    """For a qualifying game that will not be played. Its players go back to the queue's head."""
    require_no_sheet(change, game)
    if game.round_id:
        raise Refusal(
            _("A drawn table cannot be cancelled. Mark absences, or redraw."), "table_drawn"
        )
    sitting = list(game.seats.filter(occupied=True).values_list("player", flat=True))
    if game.table_number or game.matches.exists() or game.kicked_off():
        retire(game)
    else:
        # It was recorded by mistake, so the number printed on its paper must stay free.
        game.delete()
        game.sheet.delete()
    if not game.started_at:
        players = change.event.players
        head = players.aggregate(head=Min("queued_at"))["head"] or change.now
        players.available().filter(pk__in=sitting).update(queued_at=head - timedelta(seconds=1))
    change.log("seating_cancelled", sheet=game.sheet_number, touched=[game])


def free_table(change: Change, game: Game) -> None:
    """Lets the next game start while this one's sheet is still due."""
    require_no_sheet(change, game)
    if game.round_id:
        raise Refusal(_("A drawn table is freed by its sheet."), "table_drawn")
    if game.on_floor:
        release(game)
        change.log("table_freed", table=game.table_number, sheet=game.sheet_number, touched=[game])


def mark_absent(change: Change, seat: Seat, absent: bool) -> None:
    require_no_sheet(change, seat.game)
    if seat.absent == absent:
        return
    if not absent and seat.game.on_floor:
        require_free(seat.player)
        Player.objects.filter(pk=seat.player_id).update(queued_at=None)
    seat.absent, seat.occupied = absent, seat.game.on_floor and not absent
    seat.save()
    if absent:
        _set_out_order(seat, out=False)
    action = "marked_absent" if absent else "marked_present"
    change.log(action, player=seat.player.number, sheet=seat.game.sheet_number, touched=[seat.game])


def note_bankruptcy(change: Change, seat: Seat, bankrupt: bool) -> None:
    """Noted as it happens, so that nobody has to remember the order out."""
    require_no_sheet(change, seat.game)
    if bool(seat.out_order) == bankrupt:
        return
    if bankrupt and not change.event.title.sheet.bankruptcies:
        raise Refusal(NO_BANKRUPTCY, "no_bankruptcies")
    if bankrupt and seat.absent:
        raise Refusal(_("%(player)s is marked absent.") % {"player": seat.player}, "player_absent")
    if bankrupt and seat.game.seats.filter(absent=False, out_order=None).count() < 2:
        raise Refusal(_("The last player in the game cannot go bankrupt."), "last_player")
    _set_out_order(seat, out=bankrupt)
    action = "bankruptcy_noted" if bankrupt else "bankruptcy_undone"
    change.log(action, player=seat.player.number, sheet=seat.game.sheet_number, touched=[seat.game])


def _set_out_order(seat: Seat, *, out: bool) -> None:
    others = seat.game.seats.exclude(pk=seat.pk).exclude(out_order=None).order_by("out_order")
    Seat.objects.filter(pk=seat.pk).update(out_order=None)
    for order, gone in enumerate([*others, seat] if out else others, 1):
        Seat.objects.filter(pk=gone.pk).update(out_order=order)
