"""Stores who is the same person, and carries a person's details from one event to the next."""

from collections.abc import Collection, Iterable
from typing import Any

from django.db.models import Q
from django.utils import timezone

from tournament.models import Event, Likeness, Player, Season, SeasonEvent
from tournament.people.directory import fresh_people, is_in_a_season, known_people
from tournament.rules.people import Key, Person, found_by

FOUND = 8


def record(one: Key, others: Iterable[Key], *, is_same: bool) -> None:
    """They share one time, by which they are undone together."""
    own = {"event_id": one[0], "number": one[1], "is_same": is_same, "at": timezone.now()}
    Likeness.objects.bulk_create(
        Likeness(other_event_id=event, other_number=number, **own) for event, number in others
    )


def about(key: Key) -> Q:
    return Q(event=key[0], number=key[1]) | Q(other_event=key[0], other_number=key[1])


def elsewhere(player: Player) -> list[Player]:
    """The same person in other events."""
    person = is_in_a_season(player.event) and fresh_people().of(player.event_id, player.number)
    others = (r for r in person.registrations if r.event != player.event_id) if person else ()
    rows = Player.objects.select_related("event")
    return [rows.get(event=other.event, number=other.number) for other in others]


def keep_together(players: Collection[int], **signal: Any) -> None:
    """Receives `erasing`. Without their number, a person would fall apart and ranks move."""
    for player in Player.objects.listed().filter(pk__in=players):
        key = player.event_id, player.number
        record(key, ((p.event_id, p.number) for p in elsewhere(player)), is_same=True)


def returning(event: Event, query: str) -> list[Person]:
    """Those of the event's seasons whom this name or member number finds, and who are not in it."""
    seasons = Season.objects.filter(Q(entries__event=event) | Q(final=event))
    entries = SeasonEvent.objects.filter(season__in=seasons)
    if not query.strip() or not (ids := set(entries.values_list("event", flat=True))):
        return []
    people = [
        person
        for person in known_people().directory.people
        if ids & (events := person.events) and event.pk not in events and not person.is_erased
    ]
    return found_by(query, people, public=False)[:FOUND]


def newcomer(person: Person) -> Player:
    """Unsaved, with their strictest choice of privacy and no contacts."""
    strictest = person.strictest
    return Player(
        name=strictest.name,
        first_name=strictest.first_name,
        alias=strictest.alias,
        unnamed=any(registration.unnamed for registration in person.registrations),
        minor=any(registration.minor for registration in person.registrations),
        member=person.member,
        categories=person.latest.categories,
    )
