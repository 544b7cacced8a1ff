"""An organiser says who is the same person (S1). Every decision can be undone."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Actor
from tournament.models import Event, Likeness, Season
from tournament.people.directory import known_people
from tournament.people.services import about, record
from tournament.rules.people import Key, Person
from tournament.seasons.services import changing_season, log_in


def _event_ids(season: Season) -> set[int]:
    return {*season.entries.values_list("event", flat=True), season.final_id or 0}


def _log(actor: Actor, action: str, key: Key) -> None:
    log_in(Event.objects.get(pk=key[0]), actor, action, player=key[1])


def decide(season: Season, actor: Actor, answers: list[tuple[Person, Person, bool]]) -> int:
    """Gives how many could not be the same, given the answers before them."""
    with changing_season(season, actor) as locked:
        own, people = _event_ids(locked), known_people()
        # The people joined so far, each with all those whom they now are.
        joined: dict[Person, list[Person]] = {}
        impossible = 0
        for one, other, is_same in answers:
            ones, others = joined.get(one, [one]), joined.get(other, [other])
            if ones is others or not people.directory.may_be_one(one, other):
                impossible += is_same and one is not other and ones is not others
                continue
            if is_same and not all(people.directory.may_be_one(a, b) for a in ones for b in others):
                impossible += 1
                continue
            first, second = (
                next(r.key for r in p.registrations if r.event in own) for p in (one, other)
            )
            record(second, [first], is_same=is_same)
            _log(actor, "season_same_person" if is_same else "season_other_person", second)
            if is_same:
                joined |= dict.fromkeys(ones + others, ones + others)
        return impossible


def split_off(season: Season, actor: Actor, person: Person, key: Key) -> None:
    """This player is not the person who played the other events."""
    if person.is_erased:
        raise Refusal(_("This player was anonymised."), "player_anonymised")
    with changing_season(season, actor):
        if others := [r.key for r in person.registrations if r.key != key]:
            _keep_the_rest_together(key, others)
            record(key, others, is_same=False)
            _log(actor, "season_other_person", key)


def _keep_the_rest_together(key: Key, others: list[Key]) -> None:
    """They may have been joined only through this player."""
    if Likeness.objects.filter(about(key), is_same=True).delete()[0]:
        record(others[0], others[1:], is_same=True)


def decisions_in(season: Season) -> QuerySet[Likeness]:
    own = _event_ids(season)
    return Likeness.objects.filter(event__in=own, other_event__in=own)


def undo(season: Season, actor: Actor, decision: int) -> None:
    with changing_season(season, actor) as locked:
        if not (row := decisions_in(locked).filter(pk=decision).first()):
            return
        key = row.event_id, row.number
        if (person := known_people().of(*key)) and person.is_erased:
            raise Refusal(_("This player was anonymised."), "player_anonymised")
        Likeness.objects.filter(
            event=key[0], number=key[1], at=row.at, is_same=row.is_same
        ).delete()
        _log(actor, "season_decision_undone", key)
