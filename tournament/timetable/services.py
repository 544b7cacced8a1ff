"""Changing the timetable, and announcing."""

from collections.abc import Iterable
from datetime import datetime, time, timedelta
from typing import Any

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Change, FieldRefusal, Right
from tournament.models import Event
from tournament.presets import presets
from tournament.rules.timetable import Slot, shifted, stored_timetable

MAX_SLOTS = 100
MAX_ANNOUNCEMENTS = 3


def offered_timetable(event: Event) -> list[dict[str, Any]]:
    lines: list[dict[str, Any]] = presets().get(event.preset, {}).get("timetable", [])
    return lines


def adopt_offered(change: Change) -> None:
    change.require(Right.SET_UP)
    event = change.event
    if not (first_day := event.starts_on):
        raise Refusal(_("Set the event’s first day first, under Settings."), "no_first_day")
    if event.timetable:
        raise Refusal(_("This event already has a timetable."), "has_timetable")
    slots = []
    for number, line in enumerate(offered_timetable(event), _next_number(event)):
        day = first_day + timedelta(days=line["day"] - 1)
        starts = datetime.combine(day, time.fromisoformat(line["starts"]), event.zone)
        ends = line.get("ends") and datetime.combine(
            day, time.fromisoformat(line["ends"]), event.zone
        )
        slots.append(Slot(number, line["what"], "", starts, ends, starts))
    _save(change, slots)


def save_slot(
    change: Change,
    number: int | None,
    *,
    what: str,
    title: str,
    starts: datetime,
    ends: datetime | None,
) -> None:
    """With no number, adds a line."""
    change.require(Right.SET_UP)
    others = [slot for slot in change.event.slots if slot.number != number]
    if len(others) >= MAX_SLOTS:
        message = _("A timetable is limited to %(limit)s lines.") % {"limit": MAX_SLOTS}
        raise Refusal(message, "too_many_slots")
    slot = Slot(number or _next_number(change.event), what, title, starts, ends, starts)
    if number:
        was = _find(change.event, number)
        planned = was.planned if was.starts == starts else starts
        slot = slot._replace(planned=planned, revision=was.revision + 1)
    _save(change, [*others, slot])


def remove_slot(change: Change, number: int) -> None:
    change.require(Right.SET_UP)
    _save(change, (slot for slot in change.event.slots if slot.number != number))


def shift(change: Change, number: int, minutes: int) -> None:
    change.require(Right.RUN_ROUNDS)
    slots, first = change.event.slots, _find(change.event, number)
    by = timedelta(minutes=minutes)
    if any(first.starts + by <= slot.starts < first.starts for slot in slots):
        message = _("That would put it before the line above it.")
        raise FieldRefusal("minutes", message, "slot_out_of_order")
    change.event.timetable = stored_timetable(shifted(slots, first, by))
    change.log("timetable_shifted", minutes=minutes, start=f"{first.starts:%H:%M}", touched=())


def _find(event: Event, number: int) -> Slot:
    for slot in event.slots:
        if slot.number == number:
            return slot
    raise Refusal(_("This line is no longer in the timetable."), "no_such_slot")


def _next_number(event: Event) -> int:
    """Above any that a removed line had, which a phone's calendar may still hold."""
    used = event.audit.filter(action="timetable_changed").values_list("details", flat=True)
    return 1 + max([0, *(slot.number for slot in event.slots), *(d["highest"] for d in used)])


def _save(change: Change, slots: Iterable[Slot]) -> None:
    stored, before = stored_timetable(slots), change.event.timetable
    if stored != before:
        change.event.timetable = stored
        highest = max(line["number"] for line in (*before, *stored))
        change.log("timetable_changed", highest=highest, touched=())


def announce(change: Change, text: str) -> None:
    change.require(Right.RUN_ROUNDS)
    shown = change.event.announcements
    if text in shown:
        return
    if len(shown) >= MAX_ANNOUNCEMENTS:
        message = _("The screens have room for %(limit)s announcements. Take one down first.")
        raise FieldRefusal("text", message % {"limit": MAX_ANNOUNCEMENTS}, "too_many_announcements")
    change.event.announcements = [text, *shown]
    change.log("announced", text, touched=())


def take_down(change: Change, text: str) -> None:
    change.require(Right.RUN_ROUNDS)
    if text in change.event.announcements:
        change.event.announcements.remove(text)
        change.log("announcement_taken_down", text, touched=())
