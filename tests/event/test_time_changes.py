"""The laptop's time is changed in the middle of the day."""

from datetime import timedelta

import pytest
from django.utils import timezone

from fourtop.server import time_changes
from tournament.changes import TERMINAL, changing
from tournament.floor import clocks, seating
from tournament.jobs import queue
from tournament.models import Job

HOUR, MINUTE = timedelta(hours=1), timedelta(minutes=1)


class Laptop:
    def __init__(self, hall):
        self.hall, self.now, self.uptime = hall, timezone.now(), 1000.0

    def wait(self, span):
        self.now += span
        self.uptime += span.total_seconds()

    def do(self, service, *arguments):
        with changing(self.hall.event, TERMINAL) as change:
            service(change, *arguments)

    def minutes_left(self, sheet):
        return self.hall.game(sheet).clock.left(self.now) / MINUTE


@pytest.fixture
def laptop(hall, monkeypatch):
    laptop = Laptop(hall)
    monkeypatch.setattr(timezone, "now", lambda: laptop.now)
    monkeypatch.setattr(time_changes, "uptime", lambda: laptop.uptime)
    hall.crowd(12)
    for table in (1, 2, 3):
        hall.seat(table, 2 * table - 1, 2 * table)
    laptop.do(clocks.start, [hall.game(1), hall.game(2)])
    laptop.wait(10 * MINUTE)
    laptop.do(clocks.pause, [hall.game(2)])
    return laptop


@pytest.mark.parametrize("moved", [-HOUR, HOUR, -24 * HOUR, -5 * MINUTE])
def test_every_table_keeps_its_time_left(hall, laptop, moved):
    watches, stamp = [time_changes.Watch(), time_changes.Watch()], hall.event.stamp
    laptop.wait(5 * MINUTE)
    laptop.now += moved
    for watch in (*watches, *watches):
        watch.look()
    assert [laptop.minutes_left(sheet) for sheet in (1, 2, 3)] == [45, 50, 60]
    assert hall.event.stamp != stamp


def test_a_clock_started_just_after_the_change_is_left_alone(hall, laptop):
    watch = time_changes.Watch()
    laptop.now -= HOUR
    laptop.do(clocks.start, [hall.game(3)])
    watch.look()
    assert [laptop.minutes_left(sheet) for sheet in (1, 3)] == [50, 60]


def test_time_that_really_passes_is_no_change(laptop):
    watch = time_changes.Watch()
    laptop.wait(40 * MINUTE)
    watch.look()
    assert laptop.minutes_left(1) == 10


def test_after_a_change_with_the_server_off_clocks_go_on_from_the_last_entry(laptop):
    laptop.now -= HOUR
    for _ in range(2):
        time_changes.Watch().look()
        assert laptop.minutes_left(1) == 50


def test_a_later_arrival_stays_behind(hall, laptop):
    laptop.do(seating.enqueue, hall.players(12))
    laptop.now -= HOUR
    laptop.do(seating.enqueue, hall.players(11))
    laptop.do(seating.enqueue, hall.players(10))
    assert [player.number for player in hall.state.queue] == [12, 11, 10]


def test_an_interrupted_job_is_taken_up_again(laptop):
    job = Job.objects.create(state=Job.State.RUNNING, seen_at=laptop.now, asked_at=laptop.now)
    laptop.now -= HOUR
    queue.tidy()
    assert list(queue.waiting()) == [job]
