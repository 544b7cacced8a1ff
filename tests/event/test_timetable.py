"""The timetable and announcements. The times are those of the 2016 regulations."""

from datetime import UTC, date, datetime

import icalendar
import pytest

from tests.hall import Hall
from tests.pages import text
from tests.printing import reading
from tournament.draws import services as draws
from tournament.events.services import copy_event, update_event
from tournament.privacy.services import anonymise
from tournament.timetable import services


@pytest.fixture
def timed(hall, organiser):
    hall.do(update_event, {"starts_on": date(2016, 12, 3)})
    organiser.post(hall.url("adopt-timetable"))
    return hall


def times(hall):
    return [f"{slot.starts:%a %H:%M}" for slot in hall.event.slots]


def number_of(hall, what):
    return next(slot.number for slot in hall.event.slots if slot.what == what)


def test_france_2016_offers_its_timetable_once_the_event_has_a_first_day(hall, organiser, outsider):
    assert "Timetable" not in text(outsider.get(hall.url("public")))
    assert outsider.get(hall.url("calendar")).status_code == 404
    assert "first day" in text(organiser.post(hall.url("adopt-timetable"), follow=True))
    hall.do(update_event, {"starts_on": date(2016, 12, 3)})
    organiser.post(hall.url("adopt-timetable"))
    sunday = ["11:00", "12:15", "14:00", "15:15", "16:15", "18:00"]
    assert times(hall) == ["Sat 10:00", *(f"Sun {time}" for time in sunday)]
    for route in ("public", "screen"):
        assert "11:00 Quarter-finals" in text(outsider.get(hall.url(route)))
    assert "Sunday 4 December 2016 11:00 Quarter-finals" in reading.text(
        reading.printed(hall, "timetable")
    )


def test_a_player_is_told_when_they_play_next_and_nothing_that_is_hidden(timed, outsider):
    def told(number):
        return text(outsider.get(timed.url("public-player", number)))

    timed.qualify(33)
    assert "If you go through: Quarter-finals, Sunday 4 December at 11:00." in told(1)
    timed.do(draws.close_qualifying)
    assert "Next game: Quarter-finals, Sunday 4 December at 11:00." in told(32)
    assert "December at" not in told(33)
    timed.advance()
    assert "Next game: Quarter-finals" in told(32)
    timed.play_round()
    for number in (1, 32):
        assert "If you go through: Semi-finals, Sunday 4 December at 14:00." in told(number)
    timed.do(draws.publish_results, timed.event.rounds.last())
    assert "Next game: Semi-finals" in told(1) and "December at" not in told(32)


def test_a_late_day_shifts_together_once_and_the_calendar_follows(timed, organiser, outsider):
    def calendar():
        entries = icalendar.Calendar.from_ical(outsider.get(timed.url("calendar")).content).events
        return {str(entry["uid"]): (entry.start, entry["sequence"]) for entry in entries}

    before = calendar()
    late = {"first": number_of(timed, "semi-finals"), "minutes": 20, "csrfmiddlewaretoken": "t"}
    for _ in range(2):
        organiser.post(timed.url("timetable"), late)
    assert times(timed)[2:] == ["Sun 12:15", "Sun 14:20", "Sun 15:35", "Sun 16:35", "Sun 18:20"]
    assert "14:20 Semi-finals was 14:00" in text(outsider.get(timed.url("public")))
    after = calendar()
    assert after.keys() == before.keys()
    assert [*after.values()][3] == (datetime(2016, 12, 4, 13, 20, tzinfo=UTC), 1)
    timed.do(services.shift, number_of(timed, "qualifying"), 30)
    assert times(timed)[:2] == ["Sat 10:30", "Sun 11:00"]
    assert "before the line above" in text(
        organiser.post(timed.url("timetable"), late | {"minutes": -200})
    )
    copy = Hall(timed.do(copy_event, "Next year", date(2017, 12, 2), None))
    assert [f"{s.starts:%d %H:%M}" for s in copy.event.slots][::3] == [
        "02 10:00",
        "03 14:00",
        "03 18:00",
    ]


def test_a_line_is_added_changed_and_removed_and_a_break_stretches_to_what_follows(
    timed, organiser
):
    lunch = {"what": "break", "title": "Lunch; buffet", "day": "2016-12-04", "starts": "12:30"}
    for bad, field in (
        ({"ends": "12:00"}, "ends"),
        ({"what": "other", "title": ""}, "title"),
        ({"day": "0016-12-04"}, "day"),
    ):
        assert field in organiser.post(timed.url("add-slot"), lunch | bad).context["form"].errors
    organiser.post(timed.url("add-slot"), lunch)
    number = number_of(timed, "break")
    organiser.post(timed.url("edit-slot", number), lunch | {"ends": "14:00"})
    timed.do(services.shift, number_of(timed, "semi-finals"), 15)
    assert f"{timed.event.slots[3].ends:%H:%M}" == "14:15"
    organiser.post(timed.url("remove-slot", number))
    organiser.post(timed.url("add-slot"), lunch)
    assert len(timed.event.slots) == 8 and number_of(timed, "break") != number


def test_an_announcement_reaches_the_screens_as_text_until_it_is_taken_down(
    hall, organiser, outsider
):
    hall.register("Zoé Martin")
    for said in ("<i>Lunch</i> is served", "<i>Lunch</i> is served", "Zoé to the desk"):
        organiser.post(hall.url("timetable"), {"text": said})
    for address in (hall.url("public"), hall.url("screen"), hall.url("public-player", 1)):
        assert outsider.get(address).text.count("&lt;i&gt;Lunch") == 1
    hall.do(anonymise, hall.player(1))
    assert hall.event.announcements == ["<i>Lunch</i> is served"]
    organiser.post(hall.url("take-down"), {"text": "<i>Lunch</i> is served"})
    assert "Lunch" not in outsider.get(hall.url("screen")).text
