"""Changes to a season. Each is also logged in the event that it concerns."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.exact import Exact, storable
from tournament.changes import Actor, FieldRefusal, NotAllowed, Right, changing
from tournament.events.services import check_slug
from tournament.models import Decline, Event, Role, Season, Staff
from tournament.models.events import new_stamp
from tournament.rules.names import clean_name
from tournament.rules.people import Person
from tournament.rules.seasons import MAX_EVENTS, SeasonRules

MAX_WEIGHT = 1000


def organised_by(actor: Actor) -> QuerySet[Event]:
    posts = Staff.objects.filter(user=actor.user_id or 0, role=Role.ORGANISER)
    return (
        Event.objects.all()
        if actor.runs_site
        else Event.objects.filter(pk__in=posts.values("event"))
    )


def runs(actor: Actor, season: Season) -> bool:
    """It shows the real names of all its events, so it takes an organiser of them all."""
    if actor.runs_site or not actor.user_id:
        return actor.runs_site
    events = Event.objects.filter(Q(season_entries__season=season) | Q(final_of=season))
    if not events.exists():
        return season.creator_id == actor.user_id
    return not events.exclude(pk__in=organised_by(actor)).exists()


@contextmanager
def changing_season(season: Season, actor: Actor) -> Iterator[Season]:
    """Gives the season as read under its lock. Take any event's lock after it."""
    with transaction.atomic():
        locked = Season.objects.select_for_update().get(pk=season.pk)
        if not runs(actor, locked):
            raise NotAllowed(_("Only an organiser of all its events can change a season."))
        yield locked
        locked.stamp = new_stamp()
        locked.save()


def log_in(event: Event, actor: Actor, action: str, **details: object) -> None:
    with changing(event, actor) as change:
        change.require(Right.SET_UP)
        change.log(action, touched=(), **details)


@transaction.atomic
def create_season(actor: Actor, slug: str, name: str, rules: SeasonRules) -> Season:
    if not actor.may_create_events():
        raise NotAllowed(_("Only an organiser can do this."))
    check_slug(Season, slug)
    name = clean_name(name, required=False) or slug
    return Season.objects.create(
        slug=slug, name=name, rules=asdict(rules), creator_id=actor.user_id
    )


def set_rules(season: Season, actor: Actor, name: str, rules: SeasonRules) -> None:
    with changing_season(season, actor) as locked:
        locked.name, locked.rules = clean_name(name), asdict(rules)


def put_event(season: Season, actor: Actor, event: Event, weight: Exact, places: int) -> None:
    """Adds it, or changes its terms."""
    if not 0 < weight <= MAX_WEIGHT:
        message = _("A weight is above 0, and at most %(limit)s.") % {"limit": MAX_WEIGHT}
        raise FieldRefusal("weight", message, "bad_weight")
    with changing_season(season, actor) as locked:
        others, uuid = locked.entries.exclude(event=event), event.copy_of or event.uuid
        if twin := others.filter(Q(event__uuid=uuid) | Q(event__copy_of=uuid)).first():
            message = _("“%(slug)s” is a copy of the same event, and is in the season already.")
            raise Refusal(message % {"slug": twin.event.slug}, "event_counted_twice")
        if event.pk == locked.final_id:
            raise Refusal(_("A season’s final gives it no points."), "event_is_final")
        if others.count() >= MAX_EVENTS:
            message = _("A season is limited to %(limit)s events.") % {"limit": MAX_EVENTS}
            raise Refusal(message, "too_many_events")
        terms = {"weight": str(storable(weight)), "places": places}
        if not locked.entries.filter(event=event, **terms).exists():
            is_new = locked.entries.update_or_create(event=event, defaults=terms)[1]
            log_in(
                event,
                actor,
                "season_joined" if is_new else "season_terms_changed",
                slug=season.slug,
            )


def remove_event(season: Season, actor: Actor, event: Event) -> None:
    with changing_season(season, actor) as locked:
        if locked.entries.filter(event=event).delete()[0]:
            locked.creator_id = actor.user_id
            log_in(event, actor, "season_left", slug=season.slug)


def set_declined(season: Season, actor: Actor, person: Person, *, declined: bool) -> None:
    """It is noted on each of their players, so that it outlasts any one event's leaving."""
    with changing_season(season, actor) as locked:
        ids = set(locked.entries.values_list("event", flat=True))
        own = [registration for registration in person.registrations if registration.event in ids]
        had = [
            locked.declines.filter(event=r.event, number=r.number).delete()[0]
            for r in person.registrations
        ]
        if declined:
            Decline.objects.bulk_create(
                Decline(season=locked, event_id=r.event, number=r.number) for r in own
            )
        if own and any(had) != declined:
            action = "season_place_declined" if declined else "season_place_wanted"
            log_in(
                Event.objects.get(pk=own[0].event),
                actor,
                action,
                player=own[0].number,
                slug=season.slug,
            )
