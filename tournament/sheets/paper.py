"""Entering a whole paper sheet at once: its newcomers, its game and its results."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.results import SeatResult
from tournament.changes import Change, FieldRefusal
from tournament.models import Game, Player
from tournament.play.games import require_live
from tournament.play.repair import Repair
from tournament.registration.services import register
from tournament.sheets import services
from tournament.sheets.seat_changes import change_seat


class Newcomer(NamedTuple):
    name: str
    first_name: str
    minor: bool


class PaperSeat(NamedTuple):
    # A player's number, or somebody to register.
    player: int | Newcomer
    stand_in: bool
    result: SeatResult


class PaperSheet(NamedTuple):
    # None for plain paper.
    number: int | None
    # In the paper's order, which need not be the playing order.
    seats: Sequence[PaperSeat]
    # What the typist was shown: the sheet's version, and its players' numbers.
    based_on: int
    lineup: Sequence[int]
    reason: str


class EnteredPaper(NamedTuple):
    game: Game
    saved: services.SavedSheet
    # Another sheet with the same players and amounts.
    duplicate: int | None


def enter_paper(change: Change, paper: PaperSheet) -> EnteredPaper:
    seats = {_player(change, seat.player): seat for seat in paper.seats}
    if len(seats) < len(paper.seats):
        raise FieldRefusal("players", _("A player is listed twice."), "player_listed_twice")
    game, repairs = change.event.games.filter(sheet_number=paper.number or 0).first(), []
    if game:
        repairs = _follow_paper(change, game, paper, seats)
    else:
        stand_ins = [player for player, seat in seats.items() if seat.stand_in]
        game = services.record_game(change, list(seats), number=paper.number, stand_ins=stand_ins)
    results = [seats[seat.player].result for seat in game.seats.select_related("player")]
    entry = services.SheetEntry(results, paper.based_on, reason=paper.reason)
    saved, duplicate = services.enter_despite_duplicate(change, game, entry)
    return EnteredPaper(game, replace(saved, repairs=[*repairs, *saved.repairs]), duplicate)


def _player(change: Change, player: int | Newcomer) -> Player:
    if isinstance(player, Newcomer):
        return register(change, Player(**player._asdict()))
    return change.event.players.get(number=player)


def _follow_paper(
    change: Change, game: Game, paper: PaperSheet, typed: dict[Player, PaperSeat]
) -> list[Repair]:
    """Gives the seats of a walk-in game to those whom the paper names."""
    require_live(game)
    seats = list(game.seats.select_related("player"))
    seated = [seat.player for seat in seats]
    arriving = [player for player in typed if player not in seated]
    is_as_shown = [player.number for player in seated] == list(paper.lineup)
    if not is_as_shown and (arriving or len(typed) != len(seats)):
        message = _("The players of this sheet have changed. Press Escape, and open it again.")
        raise services.LineupChanged(message)
    if len(typed) != len(seats) or (arriving and game.round_id):
        message = _("This sheet is for %(players)s. Give each of them a result, even if absent.")
        raise services.LineupChanged(message % {"players": ", ".join(map(str, seated))})
    repairs = []
    for seat in seats:
        player = seat.player if seat.player in typed else arriving.pop(0)
        if (player, stand_in := typed[player].stand_in) != (seat.player, seat.stand_in):
            repairs += change_seat(change, seat, player, stand_in=stand_in, reason=paper.reason)
    return repairs
