"""Creates a season's final, with its players and their seeds (S4)."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Actor, changing
from tournament.events.services import create_event, free_slug
from tournament.models import Event
from tournament.people.services import newcomer, record
from tournament.registration.services import add_players
from tournament.seasons.services import changing_season
from tournament.seasons.state import SeasonState
from tournament.words import listed


def obstacle_to_the_final(state: SeasonState) -> str:
    """Empty if there is none."""
    if unfinished := state.unfinished:
        names = listed([entry.event.name for entry in unfinished])
        return _("These events are not finished: %(events)s.") % {"events": names}
    if state.among_members(state.people.directory.clashes):
        return _("One licence number has different names. Answer that under People first.")
    if sum(not place.is_declined for place in state.places) < 2:
        return _("Give places to the season’s best, or to each event’s, first.")
    return ""


def create_final(
    state: SeasonState, actor: Actor, name: str, starts_on: date | None, **format_: Any
) -> Event:
    """`format_` is as `create_event` takes it."""
    with changing_season(state.season, actor) as season:
        if season.final:
            return season.final
        if refused := obstacle_to_the_final(state):
            raise Refusal(refused, "season_not_ready")
        stamps = dict(season.entries.values_list("event", "event__stamp"))
        known = {entry.event_id: entry.event.stamp for entry in state.entries}
        if (season.stamp, stamps) != (state.season.stamp, known):
            raise Refusal(
                _("The season has just changed. Check its places again."), "season_changed"
            )
        options = {"name": name, "starts_on": starts_on, "made_up": state.made_up, **format_}
        final = season.final = create_event(actor, free_slug(name), **options)
        people = [place.who for place in state.places if not place.is_declined]
        players = [newcomer(person) for person in people]
        for seed, player in enumerate(players, 1):
            player.seed = seed
        with changing(final, actor) as change:
            add_players(change.event, players)
            for person, player in zip(people, players, strict=True):
                record((final.pk, player.number), [person.key], is_same=True)
            change.log("season_final", slug=season.slug)
            change.log("players_imported", count=len(players))
    return final
