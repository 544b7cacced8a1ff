"""Reads who is who. Nothing is stored but the organisers' decisions, so nothing goes stale."""

import threading
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from tournament.models import Event, Likeness, Player, Season, SeasonEvent
from tournament.rules.people import Decision, Directory, Key, Person, Registration

_FIELDS = (
    *("event", "number", "name", "first_name", "alias", "minor", "unnamed", "anonymised"),
    *("member", "categories"),
)


class _Roster(NamedTuple):
    stamp: str
    registrations: list[Registration]
    # For each merged duplicate, the player who was kept.
    merged: dict[Key, Key]


class People(NamedTuple):
    directory: Directory
    merged: dict[Key, Key]

    def of(self, event_id: int, number: int) -> Person | None:
        key = event_id, number
        return self.directory.person_of.get(self.merged.get(key, key))

    def registration(self, event_id: int, number: int) -> Registration | None:
        person = self.of(event_id, number)
        return next(r for r in person.registrations if r.event == event_id) if person else None

    def get(self, event_id: int, number: int) -> Person:
        """Nameless for a player who registered just after the directory was read."""
        return self.directory.person_of.get((event_id, number)) or Person(
            [Registration(event_id, number, "", "", "", False, True, False, "", "")]
        )


_lock = threading.Lock()
_rosters: dict[int, _Roster] = {}
_latest: list[tuple[object, People]] = []


def season_events() -> QuerySet[Event]:
    """Oldest first, finals included."""
    finals = Season.objects.exclude(final=None).values("final")
    members = Q(pk__in=SeasonEvent.objects.values("event")) | Q(pk__in=finals)
    return Event.objects.filter(members).order_by(F("starts_on").asc(nulls_last=True), "id")


def is_in_a_season(event: Event) -> bool:
    return season_events().filter(pk=event.pk).exists()


def known_people() -> People:
    """Shared between requests, so never change it, nor call it after a write under a lock."""
    stamps = dict(season_events().values_list("pk", "stamp"))
    with _lock:
        for pk in _rosters.keys() - stamps:
            del _rosters[pk]
        for pk, stamp in stamps.items():
            if pk not in _rosters or _rosters[pk].stamp != stamp:
                _rosters[pk] = _read_roster(pk, stamp)
        rosters, decisions = [_rosters[pk] for pk in stamps], _decisions()
        # Most changes are sheets, which leave every roster equal to what it was.
        facts = [roster[1:] for roster in rosters], decisions
        is_known = _latest and _latest[0][0] == facts
        _latest[:] = [(facts, _latest[0][1] if is_known else _people(rosters, decisions))]
        return _latest[0][1]


def fresh_people() -> People:
    """Never cached, so it serves under a lock and in a backup."""
    ids = season_events().values_list("pk", flat=True)
    return _people([_read_roster(pk, "") for pk in ids], _decisions())


def _read_roster(event_id: int, stamp: str) -> _Roster:
    players = Player.objects.filter(event=event_id)
    merged = players.exclude(merged_into=None).values_list("number", "merged_into__number")
    return _Roster(
        stamp,
        [Registration(*row) for row in players.listed().values_list(*_FIELDS)],
        {(event_id, number): (event_id, kept or 0) for number, kept in merged},
    )


def _decisions() -> list[Decision]:
    rows = Likeness.objects.values_list("event", "number", "other_event", "other_number", "is_same")
    return [Decision(row[:2], row[2:4], row[4]) for row in rows]


def _people(rosters: list[_Roster], decisions: list[Decision]) -> People:
    merged = {key: kept for roster in rosters for key, kept in roster.merged.items()}
    decisions = [Decision(merged.get(a, a), merged.get(b, b), same) for a, b, same in decisions]
    registrations = (each for roster in rosters for each in roster.registrations)
    return People(Directory(registrations, decisions), merged)
