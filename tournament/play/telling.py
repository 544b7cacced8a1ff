"""Tells players what has changed for them, on their own pages and by email."""

from collections.abc import Mapping

from django.conf import settings
from django.db.models import QuerySet

from tournament.changes import Change
from tournament.models import Draw, Mail, Message, Player, Round, Seat
from tournament.rules.draws import DrawnTable

BYE = 0


def post_mail(players: QuerySet[Player], kind: Mail.Kind) -> int:
    """Gives the number of emails, which leave once the change is committed."""
    if not settings.SENDS_EMAIL:
        return 0
    pending = Mail.objects.filter(kind=kind, state=Mail.State.WAITING, attempts=0)
    reached = players.exclude(email="").exclude(pk__in=pending.values("player"))
    mails = (Mail(player_id=pk, kind=kind) for pk in reached.values_list("pk", flat=True))
    return len(Mail.objects.bulk_create(mails))


def announce_draw(change: Change, round_: Round) -> None:
    """Call it on publishing a draw. If it replaces a published one, those who moved are told."""
    seats = Seat.objects.filter(game__round=round_, game__retired=False)
    tables: dict[int, int | None] = dict.fromkeys(
        round_.byes.values_list("player__number", flat=True), BYE
    )
    tables |= seats.values_list("player__number", "game__table_number")
    before = round_.draws.exclude(announced={}).values_list("announced", flat=True).last()
    now = {str(number): table for number, table in tables.items()}
    round_.draws.filter(is_current=True).update(announced=now)
    if before:
        _tell_moved(change, round_, before, now)


def announce_changes(change: Change, draw: Draw, tables: Mapping[int, DrawnTable]) -> None:
    """For new seats at some tables of a published draw, which the caller then saves."""
    before = draw.announced
    if not (draw.round and draw.round.draw_published):
        return
    draw.announced = {player: table for player, table in before.items() if table not in tables} | {
        str(player): number for number, table in tables.items() for player in table.players
    }
    _tell_moved(change, draw.round, before, draw.announced)


def _tell_moved(
    change: Change, round_: Round, before: Mapping[str, int], now: Mapping[str, int | None]
) -> None:
    numbers = [number for number in {*before, *now} if before.get(number) != now.get(number)]
    # A correction of a sheet can change the seats of a round that is over.
    if not numbers or not round_.games.filter(on_floor=True).exists():
        return
    moved = change.event.players.available().filter(number__in=numbers)
    Message.objects.filter(player__in=moved).exclude(corrected_round=None).delete()
    Message.objects.bulk_create(
        Message(player_id=pk, corrected_round=round_.number, sent_at=change.now)
        for pk in moved.values_list("pk", flat=True)
    )
    post_mail(moved, Mail.Kind.TABLE)
