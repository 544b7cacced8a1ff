"""Gives a latecomer, or somebody reinstated, an empty chair in the round that is drawn."""

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament import state as states
from tournament.changes import Change, Right
from tournament.models import Game, Player, Seat
from tournament.play.drawn_seats import put_on_record
from tournament.rules.causes import Cause
from tournament.state.empty_chairs import table_for


def take_empty_chair(change: Change, player: Player) -> int:
    """They play last. Returns the table's number."""
    change.require(Right.RUN_TABLES)
    state = states.fresh(change.event)
    entrant, round_ = state.players[player.pk], state.round
    if already := state.seated.get(entrant):
        return already.table_number or 0
    if not (round_ and (table := table_for(state, entrant))):
        raise Refusal(
            _("No table that is still to start has an empty chair for this player."),
            "no_empty_chair",
        )
    given_up = list(player.seats.filter(game__round=round_.id, game__retired=False))
    if len(table.seats) >= state.stage_of(round_).rules.table_size:
        gone = next(seat.player for seat in table.seats if not seat.player.available)
        given_up.append(Seat.objects.get(game=table.id, player=gone.id))
    for seat in given_up:
        _remove(seat)
    position = Seat.objects.filter(game=table.id).count() + 1
    Seat.objects.create(game_id=table.id, player=player, position=position, occupied=True)
    player.byes.filter(round=round_.id).delete()

    games = Game.objects.filter(pk__in=[table.id, *(seat.game_id for seat in given_up)])
    tables = {game.table_number or 0: game.as_drawn() for game in games}
    put_on_record(change, round_.id, tables, kind="correction", cause=Cause.PLAYERS)
    if entrant not in round_.entrants:
        entrants = [*(other.number for other in round_.entrants), player.number]
        change.event.rounds.filter(pk=round_.id).update(entrants=entrants)
    change.log(
        "chair_taken", player=player.number, table=table.table_number, sheet=table.sheet_number
    )
    return table.table_number or 0


def _remove(seat: Seat) -> None:
    """The later seats move up. If it was the banker's, the next in order banks."""
    game, position = seat.game, seat.position
    seat.delete()
    for later in game.seats.filter(position__gt=position):
        later.position -= 1
        later.save()
    if game.banker and game.banker > position:
        game.banker -= 1
    elif game.banker and game.banker > game.seats.count():
        game.banker = 1
    game.save()
