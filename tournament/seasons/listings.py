"""A season as the public may see it, and as rows for commands, exports and the API."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.exact import decimals_to_tell, exact, for_json, rounded
from tournament.models import Event
from tournament.rules.people import Person
from tournament.rules.seasons import TOP_POINTS, Place, Points
from tournament.seasons.state import SeasonState, Standing, code_of
from tournament.words import amount

KEYS = ("rank", "member", "name", "points", "events")
# With three, 909.091 would be read as thousands.
DECIMALS = 2


class Contribution(NamedTuple):
    event: Event
    rank: int
    points: str
    counts: bool


class Line(NamedTuple):
    rank: int | None
    name: str
    code: str
    points: str
    events: int
    # Empty where they would lead to a name that is hidden elsewhere.
    contributions: list[Contribution]


def public_name(person: Person) -> str:
    return person.public_name or _("Unnamed player")


def contributions(state: SeasonState, standing: Standing) -> list[Contribution]:
    return [
        Contribution(state.entries[event].event, rank, amount(points, DECIMALS), counts)
        for points, event, rank, counts in standing.results
    ]


def public_lines(state: SeasonState, standings: Sequence[Standing]) -> Iterator[Line]:
    """With more decimals where two neighbours would look level and are not."""
    totals = [standing.points for standing in standings]
    for index, (standing, own) in enumerate(zip(standings, totals, strict=True)):
        near = (t for t in totals[max(0, index - 1) : index + 2] if t != own)
        close = (
            decimals_to_tell(t, own) for t in near if rounded(t, DECIMALS) == rounded(own, DECIMALS)
        )
        yield public_line(state, standing, max(close, default=DECIMALS))


def public_line(state: SeasonState, standing: Standing, decimals: int = DECIMALS) -> Line:
    person = standing.who
    shown = [] if person.is_traceable else contributions(state, standing)
    name, played = public_name(person), len(standing.scored)
    return Line(
        standing.rank, name, code_of(person), amount(standing.points, decimals), played, shown
    )


def staff_rows(
    standings: Iterable[Standing],
) -> list[tuple[int | None, str | None, str, float, int]]:
    return [
        (s.rank, s.who.member or None, s.who.name, for_json(s.points), len(s.scored))
        for s in standings
    ]


def why(state: SeasonState, place: Place[Person], *, public: bool) -> str:
    if place.event is None:
        words = _("Rank %(rank)s of the season") % {"rank": place.rank}
    elif public and place.who.is_traceable:
        return _("From one of the events")
    else:
        event = state.entries[place.event].event
        words = _("Rank %(rank)s at %(event)s") % {"rank": place.rank, "event": event.name}
    return words + " · " + _("passed down") if place.is_passed_down else words


def rules_in_words(state: SeasonState) -> Iterator[str]:
    rules = state.rules
    if rules.points == Points.BY_FIELD:
        words = _("An event’s winner gets %(top)s points and its last none, in even steps.")
        yield words % {"top": amount(TOP_POINTS)}
    elif rules.points == Points.BY_LIST:
        listed = " / ".join(amount(exact(points)) for points in rules.by_rank)
        yield _("Points by final rank: %(points)s.") % {"points": listed}
    else:
        yield _("The points scored in each event add up.")
    if any(entry.weight != "1" for entry in state.entries):
        yield _("They are multiplied by the event’s weight.")
    if rules.best:
        words = ngettext("The best result counts.", "The best %(count)s results count.", rules.best)
        yield words % {"count": rules.best}
    if rules.minimum > 1:
        yield _("It takes %(count)s events to be ranked.") % {"count": rules.minimum}
    yield _("Level totals go by the best single result, then share the rank.")
