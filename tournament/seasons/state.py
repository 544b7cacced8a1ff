"""A whole season as plain values. It is shared between requests: never change it."""

import hashlib
import threading
from dataclasses import dataclass, replace
from functools import cached_property

from cachetools import LRUCache
from django.conf import settings
from django.db.models import F

from scoring.exact import exact
from tournament.models import Season, SeasonEvent
from tournament.people.directory import People, known_people
from tournament.rules.groupings import by_key, categories_of, category_code, label_key
from tournament.rules.people import Person, Question
from tournament.rules.seasons import (
    Place,
    RankedEvent,
    SeasonRules,
    SeasonStanding,
    event_points,
    final_places,
    season_standings,
    shared_ranks,
)
from tournament.seasons.summaries import Summary, summary_of

Standing = SeasonStanding[Person]


@dataclass(eq=False)
class SeasonState:
    season: Season
    rules: SeasonRules
    # Oldest first. `events` follows the same order.
    entries: list[SeasonEvent]
    events: list[RankedEvent[Person]]
    people: People
    declining: set[Person]
    # With those who have too few events, last.
    everybody: list[Standing]
    # Empty until the final is finished.
    final_ranks: dict[Person, int]

    @cached_property
    def standings(self) -> list[Standing]:
        return [standing for standing in self.everybody if standing.rank]

    @cached_property
    def standing_of(self) -> dict[Person, Standing]:
        return {standing.who: standing for standing in self.everybody}

    @property
    def made_up(self) -> bool:
        return any(entry.event.made_up for entry in self.entries)

    @property
    def unfinished(self) -> list[SeasonEvent]:
        pairs = zip(self.entries, self.events, strict=True)
        return [entry for entry, event in pairs if not event.ranks]

    @property
    def gives_places(self) -> bool:
        return bool(self.rules.places or any(entry.places for entry in self.entries))

    @cached_property
    def places(self) -> list[Place[Person]]:
        """In the order of the season's standings, which is that of the seeds."""
        offered = final_places(self.rules, self.events, self.standings, _Unwilling(self.declining))
        by_person = {place.who: place for place in offered}
        return [by_person[s.who] for s in self.everybody if s.who in by_person]

    @cached_property
    def _categorised(self) -> tuple[dict[str, str], dict[str, dict[Person, None]]]:
        own = {entry.event_id for entry in self.entries}
        names: dict[str, str] = {}
        members: dict[str, dict[Person, None]] = {}
        for standing in self.standings:
            for registration in standing.who.registrations:
                if registration.categories and registration.event in own:
                    for key, name in by_key(categories_of(registration.categories)).items():
                        names.setdefault(key, name)
                        members.setdefault(key, {})[standing.who] = None
        return names, members

    @property
    def categories(self) -> dict[str, str]:
        """Their names, by the code in their address."""
        return {category_code(name): name for _, name in sorted(self._categorised[0].items())}

    def of_category(self, name: str) -> list[Standing]:
        """Whoever was in it at any of the season's events, ranked from 1."""
        own = [self.standing_of[who] for who in self._categorised[1].get(label_key(name), ())]
        ranks = shared_ranks(standing.merit for standing in own)
        return [replace(standing, rank=rank) for standing, rank in zip(own, ranks, strict=True)]

    @cached_property
    def by_code(self) -> dict[str, Person]:
        return {code_of(standing.who): standing.who for standing in self.everybody}

    @cached_property
    def event_ids(self) -> set[int | None]:
        """With the final's."""
        return {self.season.final_id, *(entry.event_id for entry in self.entries)}

    @cached_property
    def members(self) -> list[Person]:
        """Everybody who is registered in one of its events, ranked or not."""
        return [p for p in self.people.directory.people if not self.event_ids.isdisjoint(p.events)]

    def among_members(self, questions: list[Question]) -> list[Question]:
        members = set(self.members) if questions else set()
        return [question for question in questions if {question.one, question.other} <= members]


@dataclass
class _Unwilling:
    declining: set[Person]

    def __contains__(self, person: object) -> bool:
        """Somebody who was erased cannot be invited."""
        return person in self.declining or (isinstance(person, Person) and person.is_erased)


def code_of(person: Person) -> str:
    """For their page's address, which must not tell which player they were."""
    secret = settings.SECRET_KEY.encode()[:64]
    return hashlib.blake2b(person.reference.encode(), digest_size=6, key=secret).hexdigest()


_states: LRUCache[int, tuple[object, SeasonState]] = LRUCache(8)
_lock = threading.Lock()


def season_state(season: Season) -> SeasonState:
    """From published results alone. Never call it under a lock."""
    by_date = F("event__starts_on").asc(nulls_last=True), "event"
    entries = list(season.entries.select_related("event").order_by(*by_date))
    with _lock:
        people = known_people()
        stamps = [event.stamp for event in (season.final, *(e.event for e in entries)) if event]
        facts = season.stamp, stamps, people.directory
        if _states.get(season.pk, (None,))[0] != facts:
            _states[season.pk] = facts, _build(season, entries, people)
        return _states[season.pk][1]


def _build(season: Season, entries: list[SeasonEvent], people: People) -> SeasonState:
    rules, events = SeasonRules(**season.rules), []
    for entry in entries:
        numbers, ranks, own = summary_of(entry.event)
        points = event_points(rules, ranks, own, exact(entry.weight))
        ranked = [people.get(entry.event_id, number) for number in numbers]
        events.append(RankedEvent(ranked, ranks, points, entry.places))
    declines = (people.of(*key) for key in season.declines.values_list("event", "number"))
    everybody = season_standings(rules, events)
    numbers, ranks, _ = summary_of(season.final) if season.final else Summary()
    finalists = (people.get(season.final_id or 0, number) for number in numbers)
    declining, final_ranks = set(filter(None, declines)), dict(zip(finalists, ranks, strict=True))
    return SeasonState(season, rules, entries, events, people, declining, everybody, final_ranks)
