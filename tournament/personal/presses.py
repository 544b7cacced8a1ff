"""What each button of a player's card does. Pressing one twice does it once."""

from collections.abc import Callable, Mapping

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Change
from tournament.floor import calls, seating
from tournament.models import Player
from tournament.participation import reaching
from tournament.registration import services
from tournament.web.lookups import is_number

Sent = Mapping[str, str]


def _require_the_day(change: Change) -> None:
    if change.event.is_ahead and not change.event.games.exists():
        raise Refusal(_("The event has not started."), "not_started")


def _check_in(change: Change, player: Player, sent: Sent) -> None:
    _require_the_day(change)
    services.check_in(change, player, True)


def _queue(change: Change, player: Player, sent: Sent) -> None:
    _require_the_day(change)
    seating.enqueue(change, [player])


def _call(change: Change, player: Player, *, calling: bool) -> None:
    seats = player.seats.filter(occupied=True).exclude(game__round__draw_published=False)
    if not (seat := seats.first()):
        raise Refusal(_("You are not at a table."), "not_seated")
    calls.set_call(change, seat.game, calling=calling)


def _read(change: Change, player: Player, sent: Sent) -> None:
    if is_number(last := sent.get("last", "")):
        reaching.mark_read(change, player, int(last))


PRESSES: dict[str, Callable[[Change, Player, Sent], None]] = {
    "check-in": _check_in,
    "queue": _queue,
    "dequeue": lambda change, player, sent: seating.dequeue(change, player),
    "call": lambda change, player, sent: _call(change, player, calling=True),
    "end-call": lambda change, player, sent: _call(change, player, calling=False),
    "sign-up-again": lambda change, player, sent: services.sign_up_again(change, player),
    "read": _read,
}
