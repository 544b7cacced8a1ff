"""What each public page of a season is given, on the live site and in a static copy."""

from collections.abc import Iterable
from typing import Any

from scoring.exact import exact
from tournament.models import Season
from tournament.rules.people import Person
from tournament.seasons import listings
from tournament.seasons.state import SeasonState, Standing, code_of, season_state

Context = dict[str, Any]


def frame(state: SeasonState) -> Context:
    return {
        "season": state.season,
        "gives_places": state.gives_places,
        "site_name": state.season.name,
        "made_up": state.made_up,
    }


def standings(state: SeasonState, shown: Iterable[Standing], category: str = "") -> Context:
    return frame(state) | {
        "lines": list(listings.public_lines(state, list(shown))),
        "categories": state.categories,
        "category": category,
        "rules": list(listings.rules_in_words(state)),
    }


def events(state: SeasonState) -> Context:
    pairs = zip(state.entries, state.events, strict=True)
    return frame(state) | {
        "events": [(e, exact(e.weight), len(ranked.ranks)) for e, ranked in pairs]
    }


def places(state: SeasonState) -> Context:
    return frame(state) | {
        "places": [
            (listings.public_name(p.who), code_of(p.who), listings.why(state, p, public=True))
            for p in state.places
            if not p.is_declined
        ],
        "is_settled": not state.unfinished,
    }


def history(state: SeasonState, person: Person, others: Iterable[SeasonState]) -> Context:
    """Their results in this season and in `others`, and in each one's final."""
    seasons = []
    for each in (state, *others):
        if standing := each.standing_of.get(each.people.get(*person.key)):
            final = None if person.is_traceable else each.final_ranks.get(standing.who)
            seasons.append((each.season, listings.public_line(each, standing), final))
    return frame(state) | {"name": listings.public_name(person), "seasons": seasons}


def other_seasons(state: SeasonState, event_ids: Iterable[int]) -> list[SeasonState]:
    seasons = Season.objects.filter(entries__event__in=event_ids).exclude(pk=state.season.pk)
    return [season_state(season) for season in seasons.distinct().order_by("-id")]
