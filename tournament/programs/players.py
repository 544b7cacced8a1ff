"""Registers a player whom a program sends, once however often it sends them."""

from django.utils import timezone

from games.text import Refusal, Text
from tournament.changes import Change
from tournament.models import Event, Player
from tournament.programs.records import Record, as_spreadsheet, faults_by_field
from tournament.registration import sanctions, services
from tournament.rules.people import member_key, names_agree
from tournament.spreadsheets.player_columns import LAYOUT
from tournament.spreadsheets.player_files import PlayerRow, read_players
from tournament.spreadsheets.player_plans import DETAILS, PHONES, privacy_updates

# These have a meaning only in a whole list.
FIELDS = [
    column.key
    for column in LAYOUT.columns
    if column.key not in ("anonymised", "tie_break_lot", "ticket_status")
]
TAKEN = Text("Number {number} is another player’s.")
A_PHONE = Text("Numbers are public, and this one looks like a phone number.")
NO_NAME = Text("A name is required.")


def read_player(event: Event, record: Record) -> PlayerRow:
    day = event.starts_on or timezone.localdate(timezone=event.zone)
    given = {key: value for key, value in record.items() if value is not None}
    is_named = given.keys() & {"full_name", "last_name"}
    with faults_by_field("{field}"):
        file = read_players(
            as_spreadsheet([given], LAYOUT, FIELDS, [] if is_named else ["name"]), day, 1
        )
        file.report.refuse_faults()
    if not file.rows:
        raise Refusal(NO_NAME, "name_required")
    if (file.rows[0].number or 0) in PHONES:
        raise Refusal(A_PHONE, "number_is_phone")
    return file.rows[0]


def register(change: Change, row: PlayerRow, *, is_newcomer: bool) -> tuple[int, bool]:
    """Gives their number, and whether they are new. A name alone never finds an `is_newcomer`."""
    if known := _already_registered(change.event, row, is_newcomer):
        kept = known.merged_into or known
        services.edit(change, kept, privacy_updates(row, kept))
        return kept.number, False
    details = {field: getattr(row, field) for field in (*DETAILS, "first_name", "number")}
    player = services.admit(change, Player(**details), any_number=True)
    if row.withdrawn:
        services.withdraw(change, [player])
    if row.excluded:
        sanctions.exclude(change, player, change.actor.signature.label)
    return player.number, True


def _already_registered(event: Event, row: PlayerRow, is_newcomer: bool) -> Player | None:
    if row.number:
        holder = event.players.filter(number=row.number).first()
        if holder and not names_agree(holder.name, row.name):
            raise Refusal(TAKEN.fill(number=row.number), "number_taken")
        return holder
    number = member_key(row.member)
    for pk, name, member, email in event.players.values_list("pk", "name", "member", "email"):
        if number and member_key(member):
            is_them = member_key(member) == number and names_agree(name, row.name)
        else:
            differs = email and row.email and email.casefold() != row.email.casefold()
            is_them = not (is_newcomer or differs) and name.casefold() == row.name.casefold()
        if is_them:
            return event.players.get(pk=pk)
    return None
