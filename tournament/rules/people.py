"""Who is the same person across events (S1), and what the public may call them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from sys import intern
from typing import NamedTuple

from tournament.rules.names import Searchable, fold, look_alike, name_in_public, search

# An event's id, and a player's number in it.
Key = tuple[int, int]

# What people type when they have no number.
_NO_NUMBER = re.compile(r"n?a|nc|none?|no|aucune?|sans|encours|x+|tbd|unknown|new|nouveau|keine?")
# A number or a name that more people than this share tells nothing.
_MOST_COMPARED = 30


@dataclass(slots=True)
class Registration:
    event: int
    number: int
    name: str
    first_name: str
    alias: str
    minor: bool
    unnamed: bool
    anonymised: bool
    member: str
    categories: str
    key: Key = field(init=False)
    member_key: str = field(init=False)

    def __post_init__(self) -> None:
        # Shared, since a large season repeats each of them in many events.
        self.name, self.member = intern(self.name), intern(self.member)
        self.key, self.member_key = (self.event, self.number), intern(member_key(self.member))

    @property
    def exposure(self) -> int:
        """How much of their name this event shows, from 0 for none."""
        if not (shown := name_in_public(self)):
            return 0
        if not self.alias:
            return 2 if self.minor else 4
        return 1 if set(fold(shown).split()).isdisjoint(fold(self.name).split()) else 3


class Decision(NamedTuple):
    one: Key
    other: Key
    is_same: bool


@dataclass(eq=False)
class Person:
    # Oldest event first.
    registrations: list[Registration]

    @property
    def key(self) -> Key:
        return self.registrations[0].key

    @property
    def reference(self) -> str:
        """For the staff's forms."""
        return "{}-{}".format(*self.key)

    @property
    def events(self) -> set[int]:
        return {registration.event for registration in self.registrations}

    @property
    def latest(self) -> Registration:
        """One that was anonymised, if any was."""
        return next((r for r in self.registrations if r.anonymised), self.registrations[-1])

    @property
    def name(self) -> str:
        return self.latest.name

    @property
    def member(self) -> str:
        numbers = (r.member for r in reversed(self.registrations) if r.member_key)
        return "" if self.is_erased else next(numbers, "")

    @cached_property
    def strictest(self) -> Registration:
        return min(reversed(self.registrations), key=lambda registration: registration.exposure)

    @cached_property
    def public_name(self) -> str:
        return name_in_public(self.strictest)

    @property
    def is_erased(self) -> bool:
        return any(registration.anonymised for registration in self.registrations)

    @property
    def is_traceable(self) -> bool:
        """Some event shows more of their name, so their ranks would give that away elsewhere."""
        return any(r.exposure > self.strictest.exposure for r in self.registrations)


def member_key(typed: str) -> str:
    """The same whatever its spaces, signs, case and leading zeros. Empty for no number."""
    key = typed if typed.isdecimal() else fold(typed).replace(" ", "")
    return "" if _NO_NUMBER.fullmatch(key) else key.lstrip("0")


def names_agree(one: str, other: str) -> bool:
    """They are not plainly different: each word of the shorter is like one of the other."""
    if one == other or look_alike(one, other):
        return True
    shorter, longer = sorted((fold(name).split() for name in (one, other)), key=len)
    for word in sorted(shorter, key=len, reverse=True):
        closest = max(longer, key=lambda each: _closeness(word, each))
        if _closeness(word, closest) < 0.6:
            return False
        longer.remove(closest)
    return bool(shorter)


def _closeness(one: str, other: str) -> float:
    is_start = one.startswith(other) or other.startswith(one)
    return max(SequenceMatcher(None, one, other).ratio(), 0.6 * is_start)


class Question(NamedTuple):
    one: Person
    other: Person
    # They have one number, rather than alike names.
    shares_number: bool


class Directory:
    """Nobody is joined by name alone, and nobody is two players of one event."""

    def __init__(
        self, registrations: Iterable[Registration], decisions: Sequence[Decision]
    ) -> None:
        listed = list(registrations)
        self._order = {event: at for at, event in enumerate(dict.fromkeys(r.event for r in listed))}
        self.person_of: dict[Key, Person] = {}
        by_number = defaultdict(list)
        for registration in listed:
            by_number[registration.member_key].append(registration)
        for registration in by_number.pop("", ()):
            self.person_of[registration.key] = Person([registration])
        decided = {key for decision in decisions for key in decision[:2]}
        doubtful = [holders for holders in by_number.values() if not self._take(holders, decided)]
        known = [d for d in decisions if d.one in self.person_of and d.other in self.person_of]
        self._apart: dict[Key, list[Key]] = defaultdict(list)
        for one, other, _ in (decision for decision in known if not decision.is_same):
            self._apart[one].append(other)
            self._apart[other].append(one)
        for one, other, _ in (decision for decision in known if decision.is_same):
            self._join(self.person_of[one], self.person_of[other])
        self._clashes: list[tuple[Key, Key]] = []
        for holders in doubtful:
            self._join_holders(holders)

    def _take(self, holders: list[Registration], decided: AbstractSet[object]) -> bool:
        """True if they are plainly one person, as nearly all holders of one number are."""
        keys, name = [holder.key for holder in holders], holders[0].name
        has_one_name = all(holder.name == name for holder in holders)
        if has_one_name and len(dict(keys)) == len(keys) and decided.isdisjoint(keys):
            self.person_of.update(dict.fromkeys(keys, Person(holders)))
            return True
        self.person_of.update({holder.key: Person([holder]) for holder in holders})
        return False

    def may_be_one(self, one: Person, other: Person) -> bool:
        if one is other or not one.events.isdisjoint(other.events):
            return False
        apart = (key for r in other.registrations for key in self._apart.get(r.key, ()))
        return not any(self.person_of[key] is one for key in apart)

    def _join(self, one: Person, other: Person) -> bool:
        if self.may_be_one(one, other):
            one.registrations += other.registrations
            one.registrations.sort(key=lambda registration: self._order[registration.event])
            for registration in other.registrations:
                self.person_of[registration.key] = one
        return self.person_of[other.key] is one

    def _join_holders(self, holders: list[Registration]) -> None:
        firsts = holders[:1]
        for holder in holders[1:]:
            alike = (first for first in firsts if names_agree(first.name, holder.name))
            own = self.person_of[holder.key]
            if not any(self._join(self.person_of[first.key], own) for first in alike):
                self._clashes += [(first.key, holder.key) for first in firsts]
                if len(firsts) < _MOST_COMPARED:
                    firsts.append(holder)

    @cached_property
    def people(self) -> list[Person]:
        """In order of their first registration."""
        return sorted(set(self.person_of.values()), key=lambda p: (self._order[p.key[0]], p.key[1]))

    @cached_property
    def clashes(self) -> list[Question]:
        """One number with plainly different names."""
        pairs = dict.fromkeys((self.person_of[a], self.person_of[b]) for a, b in self._clashes)
        return [Question(one, other, True) for one, other in pairs if self.may_be_one(one, other)]

    @cached_property
    def likely(self) -> list[Question]:
        """Alike names, where a number is lacking. Each person is asked about one earlier person."""
        blocks: dict[tuple[str, ...], list[Person]] = defaultdict(list)
        questions = []
        for person in (person for person in self.people if not person.is_erased):
            own = [blocks[key] for key in _block_keys(person.name)]
            near = dict.fromkeys(other for block in own for other in block[-_MOST_COMPARED:])
            has_number = bool(person.member)
            for other in (other for other in near if not (has_number and other.member)):
                if look_alike(other.name, person.name) and self.may_be_one(other, person):
                    questions.append(Question(other, person, False))
                    break
            for block in own:
                block.append(person)
        return questions


def _block_keys(name: str) -> Iterator[tuple[str, ...]]:
    """Two names with a slip in one word share one of these, so that few pairs are compared."""
    words = sorted(fold(name).split())
    yield tuple(words)
    for index, word in enumerate(words[:4]):
        others = words[:index] + words[index + 1 :]
        yield (*others, f"{word[:2]}-")
        yield (*others, f"-{word[-2:]}")


def found_by(query: str, people: Sequence[Person], *, public: bool) -> list[Person]:
    """By name, and for the staff by member number too."""
    number = "" if public else member_key(query)
    if number and (holders := [p for p in people if member_key(p.member) == number]):
        return holders
    # Below zero, so that no typed number is taken for one of these positions.
    names = [Searchable.of(~at, p.public_name if public else p.name) for at, p in enumerate(people)]
    return [people[~found.number] for found in search(query, names)]
