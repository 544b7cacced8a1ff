"""The timetable as an iCalendar file."""

from datetime import UTC

from django.utils import timezone

from tournament.models import Event
from tournament.rules.timetable import end_of
from tournament.words import say


def calendar_file(event: Event) -> bytes:
    # Imported here to spare the memory of a server that never needs it.
    import icalendar

    calendar, slots = icalendar.Calendar(), event.slots
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Fourtop//Timetable//EN")
    calendar.add("x-wr-calname", event.name)
    for slot in slots:
        entry, ends = icalendar.Event(), end_of(slot, slots)
        properties = {
            "uid": f"{event.uuid}-{slot.number}",
            "sequence": slot.revision,
            "dtstamp": timezone.now(),
            "dtstart": slot.starts.astimezone(UTC),
            "dtend": ends and ends.astimezone(UTC),
            "summary": f"{say(slot.label)} · {event.name}",
            "location": event.venue or None,
        }
        for name, value in properties.items():
            if value is not None:
                entry.add(name, value)
        calendar.add_component(entry)
    return bytes(calendar.to_ical())
