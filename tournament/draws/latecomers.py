"""Gives a latecomer, or somebody reinstated, an empty chair in the round that is drawn."""

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament import state as states
from tournament.changes import Change
from tournament.models import Game, Player, Role, Seat
from tournament.play.drawn_seats import put_on_record, table_size
from tournament.rules.causes import Cause
from tournament.state.empty_chairs import table_for


def take_empty_chair(change: Change, player: Player) -> int:
    """They play last. Returns the table's number."""
    change.require(Role.REFEREE)
    state = states.fresh(change.event)
    entrant, round_ = state.players[player.pk], state.round
    if already := state.seated.get(entrant):
        return already.number or 0
    if not (round_ and (table := table_for(state, entrant))):
        raise Refusal(_("No table that is still to start has an empty chair for this player."))
    given_up = list(player.seats.filter(game__round=round_.id, game__retired=False))
    if len(table.seats) == table_size(change.event, round_):
        gone = next(seat.player for seat in table.seats if not seat.player.available)
        given_up.append(Seat.objects.get(game=table.id, player=gone.id))
    for seat in given_up:
        _remove(seat)
    position = Seat.objects.filter(game=table.id).count() + 1
    Seat.objects.create(game_id=table.id, player=player, position=position, occupied=True)

    games = Game.objects.filter(pk__in=[table.id, *(seat.game_id for seat in given_up)])
    tables = {game.table or 0: game.as_drawn() for game in games}
    put_on_record(change, round_.id, tables, kind="correction", cause=Cause.PLAYERS)
    if entrant not in round_.entrants:
        entrants = [*(other.id for other in round_.entrants), player.pk]
        change.event.rounds.filter(pk=round_.id).update(entrants=entrants)
    change.log("chair_taken", player=player.pk, table=table.number, sheet=table.sheet)
    return table.number or 0


def _remove(seat: Seat) -> None:
    """The others close up. If it was the banker's, the next in order banks."""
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
