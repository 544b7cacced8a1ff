"""The audit log in words. Entries hold numbers, so names are looked up when it is read."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, NamedTuple

from django.contrib.auth import get_user_model
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.text import Text
from tournament.changes.actors import signed_as
from tournament.formats.editing import setting_labels
from tournament.models import AuditEntry, Event, Role
from tournament.play.blanks import in_brief
from tournament.rules.rounds import round_label
from tournament.rules.stages import stage_label
from tournament.words import and_more, say

SENTENCES = {
    "event_created": _("Created the event from the preset %(preset)s"),
    "event_created_from_file": _("Created the event from a format file"),
    "sheet_format_changed": _("Changed the score sheet"),
    "event_copied": _("Created the event as a copy of %(slug)s"),
    "stage_added": _("%(stage)s: added to the format"),
    "stage_removed": _("%(stage)s: taken out of the format"),
    "stage_changed": _("%(stage)s: %(settings)s"),
    "stages_reordered": _("Changed the order of the stages"),
    "event_changed": _("Changed settings: %(settings)s"),
    "identity_changed": _("Changed the event’s look, words or prizes"),
    "timetable_changed": _("Changed the timetable"),
    "timetable_shifted": _("Moved the timetable by %(minutes)s min, from %(start)s on"),
    "announced": _("Made an announcement"),
    "announcement_taken_down": _("Took an announcement down"),
    "box_copied": _("Made box %(box)s as a copy"),
    "box_uploaded": _("Made box %(box)s from a file"),
    "box_edited": _("Edited box %(box)s"),
    "box_drafted": _("Saved unfinished changes to box %(box)s"),
    "box_draft_discarded": _("Discarded the unfinished changes to box %(box)s"),
    "box_checked": _("Marked box %(box)s as checked. Stand-in values accepted: %(count)s"),
    "box_unchecked": _("Unchecked box %(box)s by changing it"),
    "box_deleted": _("Deleted box %(box)s"),
    "box_restored": _("Brought back box %(box)s by saving it"),
    "staff_added": _("Added %(user)s to the staff: %(role)s"),
    "staff_removed": _("Took %(user)s off the staff"),
    "role_changed": _("Changed the role of %(user)s: %(role)s"),
    "password_set": _("Set a new password for %(user)s"),
    "join_link_made": _("Made a joining link for %(user)s"),
    "login_renamed": _("Renamed the login of %(user)s"),
    "login_deleted": _("Deleted a login"),
    "join_link_used": _("Logged in with the joining link"),
    "join_link_revoked": _("Revoked the joining link of %(user)s"),
    "restored": _("Restored the backup of %(since)s. New sheets start at %(next_sheet)s"),
    "event_imported": _("Imported the event from a file made on %(made)s"),
    "season_joined": _("Added the event to the season %(slug)s"),
    "season_left": _("Took the event out of the season %(slug)s"),
    "season_terms_changed": _("Changed the event’s weight or places in the season %(slug)s"),
    "season_final": _("Made this the final of the season %(slug)s"),
    "season_same_person": _("Recognised %(player)s from another event"),
    "season_other_person": _("Told %(player)s apart from a player of another event"),
    "season_decision_undone": _("Undid a decision about who %(player)s is"),
    "season_place_declined": _("Noted that %(player)s declines a place in the season %(slug)s"),
    "season_place_wanted": _("Noted that %(player)s wants a place in the season %(slug)s"),
    "token_made": _("Made the token “%(name)s”: %(role)s"),
    "token_revoked": _("Revoked the token “%(name)s”"),
    "registered": _("Registered %(player)s"),
    "put_on_waiting_list": _("Put %(player)s on the waiting list"),
    "promoted": _("Gave a place from the waiting list to %(players)s"),
    "participation_changed": _("Changed the terms of sign-up, or what players may do"),
    "link_replaced": _("Replaced the link of %(player)s"),
    "links_mailed": _("Emailed links: %(count)s"),
    "message_sent": _("Wrote to %(players)s"),
    "message_read": _("Read a message to %(player)s"),
    "erasure_asked": _("Asked to erase the data of %(player)s"),
    "erasure_cancelled": _("Took back the request to erase %(player)s"),
    "referee_called": _("Called a referee for sheet %(sheet)s"),
    "call_ended": _("Ended the call for sheet %(sheet)s"),
    "report_agreed": _("Agreed with the report of sheet %(sheet)s"),
    "players_imported": _("Imported players: %(count)s"),
    "lots_imported": _("Took the tie-break lots from the imported file"),
    "player_edited": _("Edited %(player)s: %(fields)s"),
    "withdrawn": _("Withdrew %(players)s"),
    "withdrawn_together": _("Withdrew, for not checking in, %(players)s"),
    "reinstated": _("Reinstated %(players)s"),
    "checked_in": _("Checked in %(player)s"),
    "check_in_undone": _("Undid the check-in of %(player)s"),
    "warned": _("Warned %(player)s"),
    "penalised": _("Points taken from %(player)s: %(points)s"),
    "excluded": _("Excluded %(player)s"),
    "sanction_lifted": _("Lifted a sanction on %(player)s"),
    "merged": _("Merged %(duplicate)s into %(player)s"),
    "contacts_erased": _("Erased all contacts"),
    "anonymised": _("Anonymised %(player)s"),
    "queued": _("Queued %(players)s"),
    "dequeued": _("Took %(player)s out of the queue"),
    "seated": _("Seated table %(table)s, sheet %(sheet)s: %(players)s"),
    "seating_cancelled": _("Cancelled the game of sheet %(sheet)s"),
    "table_freed": _("Freed table %(table)s with sheet %(sheet)s still due"),
    "marked_absent": _("Marked %(player)s absent on sheet %(sheet)s"),
    "marked_present": _("Marked %(player)s present on sheet %(sheet)s"),
    "bankruptcy_noted": _("Noted the bankruptcy of %(player)s on sheet %(sheet)s"),
    "bankruptcy_undone": _("Took back the bankruptcy of %(player)s on sheet %(sheet)s"),
    "seat_changed": _("Put %(player)s in the seat of %(former)s on sheet %(sheet)s"),
    "chair_taken": _("Gave %(player)s an empty chair at table %(table)s, sheet %(sheet)s"),
    "stand_in_marked": _("Marked %(player)s as a stand-in on sheet %(sheet)s"),
    "stand_in_unmarked": _("Marked %(player)s as playing for real on sheet %(sheet)s"),
    "clock_started": _("Started the clock at %(tables)s"),
    "clock_paused": _("Paused the clock at %(tables)s"),
    "clock_extended": _("Added %(minutes)s min at %(tables)s"),
    "clock_reset": _("Reset the clock at %(tables)s"),
    "clocks_carried": _("Kept the clocks’ time left when the computer’s time was changed"),
    "match_set_aside": _("Set aside the match of sheet %(sheet)s"),
    "match_lineup_accepted": _("Accepted new players in the match of sheet %(sheet)s"),
    "match_opened": _("Opened a match for sheet %(sheet)s"),
    "game_recorded": _("Recorded a game played off the floor, sheet %(sheet)s: %(players)s"),
    "sheet_drafted": _("Drafted sheet %(sheet)s"),
    "sheet_submitted": _("Submitted sheet %(sheet)s"),
    "sheet_confirmed": _("Confirmed sheet %(sheet)s"),
    "sheet_corrected": _("Corrected sheet %(sheet)s"),
    "sheet_disputed": _("Disputed sheet %(sheet)s"),
    "sheet_voided": _("Voided sheet %(sheet)s"),
    "own_table_confirmed": _("Confirmed sheet %(sheet)s, of a table they played at"),
    "replay_ordered": _("Ordered table %(table)s to replay, on sheet %(sheet)s"),
    "results_imported": _("Imported sheets: %(count)s"),
    "blanks_numbered": _("Numbered blank sheets %(first)s to %(last)s"),
    "blanks_unused": _("Marked blank sheets as unused: %(blanks)s"),
    "font_added": _("Added a font for printing"),
    "font_removed": _("Removed a font for printing"),
    "qualifying_closed": _("Closed qualifying"),
    "qualifying_reopened": _("Reopened qualifying"),
    "drawn": _("%(round)s: drawn"),
    "redrawn": _("%(round)s: redrawn"),
    "draw_taken_back": _("%(round)s: draw taken back"),
    "seated_without_draw": _("%(round)s: seated by hand, with no draw"),
    "play_off_entered": _("Entered a play-off, the winner first: %(players)s"),
    "seated_by_hand": _("%(round)s: seated by hand at %(tables)s"),
    "seats_repaired": _("%(round)s: a correction seats %(gained)s and unseats %(lost)s"),
    "seats_stand": _("%(round)s: too late to seat %(gained)s and unseat %(lost)s"),
    "draw_published": _("%(round)s: draw published"),
    "draw_hidden": _("%(round)s: draw hidden"),
    "results_published": _("%(round)s: results published"),
    "results_hidden": _("%(round)s: results hidden"),
}

FIELD_NAMES = {
    "name": _("Name"),
    "first_name": _("First name"),
    "alias": _("Public name"),
    "minor": _("Minor"),
    "unnamed": _("Show by number only"),
    "email": _("Email"),
    "phone": _("Phone"),
    "group": _("Family or club"),
    "team": _("Team"),
    "is_reserve": _("Team reserve"),
    "categories": _("Categories"),
    "pair_names": _("Members of the pair"),
    "member": _("Licence number"),
    "paid": _("Paid"),
    "answers": _("Answers"),
    "guardian": _("Guardian"),
    "consented_at": _("Consent"),
    "user": _("Staff login"),
    "venue": _("Venue"),
    "starts_on": _("First day"),
    "ends_on": _("Last day"),
    "time_zone": _("Time zone"),
    "tables": _("Tables"),
    "sign_up_open": _("Players may sign themselves up"),
    "second_official": _("A second official confirms each sheet"),
    "ineligible": _("Ineligible for the title"),
    "fixed_table": _("Fixed table"),
    "game_settings": _("Game settings"),
}


# The details that hold a player's number, or a list of them.
PLAYER_DETAILS = frozenset({"player", "players", "duplicate", "former", "gained", "lost"})


class LogLine(NamedTuple):
    at: datetime
    who: str
    action: str
    sentence: str
    reason: str
    sheet: int | None


def players_in(entry: AuditEntry) -> set[int]:
    return {
        number
        for key in PLAYER_DETAILS & entry.details.keys()
        for number in _many(entry.details[key])
    }


def _many(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def read(event: Event, entries: Iterable[AuditEntry], most: int | None = None) -> list[LogLine]:
    """A line lists at `most` so many players or tables, and counts the others."""
    entries = list(entries)
    named = (_many(e.details[k])[:most] for e in entries for k in PLAYER_DETAILS & e.details.keys())
    found = event.players.only("event", "name", "number")
    players = {player.number: player for player in found.filter(number__in=set().union(*named))}
    users = dict(get_user_model().objects.values_list("pk", "name"))

    def listed(value: Any, word: Callable[[Any], str]) -> str:
        first = _many(value)[:most]
        return ", ".join(map(word, first)) + and_more(len(_many(value)) - len(first))

    def worded(key: str, value: Any) -> str:
        if key in PLAYER_DETAILS:
            return listed(value, lambda number: str(players[number])) or gettext("nobody")
        if key == "tables":
            wording = ngettext("table %(numbers)s", "tables %(numbers)s", len(value))
            return wording % {"numbers": listed(value, str)}
        if key == "blanks":
            return in_brief(value)
        if key == "user":
            # An imported entry has the name itself.
            return value if isinstance(value, str) else users[value]
        if key == "role":
            return str(Role(value).label)
        if key == "round":
            return say(round_label(value))
        if key == "stage":
            return say(stage_label(value))
        if key == "settings":
            return ", ".join(f"{_field(name)} → {_value(set_to)}" for name, set_to in value.items())
        return ", ".join(map(_field if key == "fields" else str, _many(value)))

    def line(entry: AuditEntry) -> LogLine:
        details = {key: worded(key, value) for key, value in entry.details.items()}
        sentence = gettext(SENTENCES[entry.action]) % details
        who = signed_as(entry.signature, users.get(entry.user_id or 0, ""))
        return LogLine(
            entry.at, who, entry.action, sentence, entry.reason, entry.details.get("sheet")
        )

    return [line(entry) for entry in entries]


def _field(name: str) -> str:
    if name in FIELD_NAMES:
        return gettext(FIELD_NAMES[name])
    return say(setting_labels().get(name, Text.verbatim(name)))


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key} {_value(part)}" for key, part in value.items())
    if isinstance(value, list):
        return (" / " if value and isinstance(value[0], list) else " ").join(map(_value, value))
    if isinstance(value, bool):
        return gettext("yes") if value else gettext("no")
    return gettext("none") if value in (None, "") else str(value)
