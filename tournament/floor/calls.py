"""A table's call for a referee."""

from tournament.changes import Change, Right
from tournament.models import Game


def set_call(change: Change, game: Game, *, calling: bool) -> None:
    change.require(Right.CALL_REFEREE, game)
    if bool(game.called_at) != calling:
        game.called_at = change.now if calling else None
        game.save(update_fields=["called_at"])
        change.log(
            "referee_called" if calling else "call_ended", sheet=game.sheet_number, touched=()
        )
