"""Saves new games with their sheets and seats, and takes games off the floor."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.models import Sheet
from tournament.changes import Change, Right
from tournament.models import Game, Round, Seat
from tournament.play.sheet_numbers import take_numbers


def new_game(change: Change, round_: Round | None = None, **values: object) -> Game:
    """Unsaved: a game from the queue, or one of `round_`."""
    event = change.event
    stage = round_.stage if round_ else event.queue_stage
    minutes = round_.plan.minutes if round_ else stage.rules.minutes
    return Game(
        event=event, stage=stage, round=round_, minutes=minutes, seated_at=change.now, **values
    )


def save_games(change: Change, games: Sequence[tuple[Game, Sequence[Seat]]]) -> None:
    """Seats are in playing order. A game with no sheet number takes the next."""
    numbers = iter(take_numbers(change, sum(not game.sheet_number for game, _seats in games)))
    sheets = Sheet.objects.bulk_create(Sheet() for _game in games)
    for (game, _seats), sheet in zip(games, sheets, strict=True):
        game.sheet_number, game.sheet = game.sheet_number or next(numbers), sheet
    Game.objects.bulk_create(game for game, _seats in games)
    Seat.objects.bulk_create(seat for game, seats in games for seat in placed(game, seats))


def placed(game: Game, seats: Sequence[Seat]) -> Sequence[Seat]:
    for position, seat in enumerate(seats, 1):
        seat.game, seat.position, seat.occupied = game, position, game.on_floor and not seat.absent
    return seats


def release(game: Game) -> None:
    """Frees the table and its players."""
    game.on_floor = False
    game.save()
    game.seats.update(occupied=False)


def retire(game: Game) -> None:
    game.retired = True
    release(game)


def require_queue(change: Change) -> None:
    if not change.event.format.has_queue:
        raise Refusal(_("This format has no walk-in play: every table is drawn."), "no_queue")


def require_live(game: Game) -> None:
    if game.retired:
        message = _("Sheet %(sheet)s was cancelled with its table. Use the new sheet.")
        raise Refusal(message % {"sheet": game.sheet_number}, "sheet_retired")


def require_no_sheet(change: Change, game: Game) -> None:
    change.require(Right.RUN_TABLES, game)
    require_live(game)
    if game.sheet.state().handed_in:
        message = _("Sheet %(sheet)s is already in. Correct the sheet instead.")
        raise Refusal(message % {"sheet": game.sheet_number}, "sheet_handed_in")
