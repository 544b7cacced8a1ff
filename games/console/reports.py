"""A match as the browser receives it: whole for the scribe, and a turn behind for the audience."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.console.evidence import is_slow_near_end
from games.console.host import Host, Link, Notice
from games.console.models import StoredMatch
from games.console.store import load
from games.match import Match
from games.match.boxes import Provenance
from games.match.engine import Json
from games.match.names import seat_name
from games.text import Text

CONSOLE_ACTIONS = 40
AUDIENCE_ACTIONS = 12
CHART_POINTS = 400


def localised(value: Any) -> Any:
    """Ready for JSON: a `Text` in the reader's language, and a named tuple as an object."""
    language = get_language()

    def convert(item: Any) -> Any:
        if item is None or isinstance(item, str | int):
            return item
        if isinstance(item, Text):
            return item.say(language)
        if hasattr(item, "_asdict"):
            item = item._asdict()
        if isinstance(item, Mapping):
            return {key: convert(inner) for key, inner in item.items()}
        return [convert(inner) for inner in item] if isinstance(item, list | tuple) else item

    return convert(value)


def box_notices(provenance: Provenance) -> list[Notice]:
    notices = []
    if not provenance.ranked:
        message = _("Practice box: it holds stand-in values, and cannot fill in a ranked sheet.")
        notices.append(Notice(message))
    if provenance.caveat:
        notices.append(Notice(localised(provenance.caveat), "busy"))
    return notices


def _common(stored: StoredMatch, host: Host, match: Match) -> Json:
    notices = [*host.notices, *box_notices(stored.provenance)]
    if stored.origin == StoredMatch.Origin.BOTS:
        notices.append(Notice(_("This match was played by bots."), "busy"))
    return {
        "names": {seat: seat_name(seat, host.names) for seat in range(1, match.seats + 1)},
        "clock": host.clock,
        "notices": notices,
        "turn": match.turn,
        "steps": match.steps,
        "worths": match.engine.worths(match.state),
    }


def log(match: Match, host: Host, last: int | None = None) -> list[Json]:
    """`back` is how many steps an undo takes to reach the line's action, or 0."""
    back = {number: steps for steps, number in enumerate(reversed(match.standing), 1)}
    lines = match.lines(host.names, last=last)
    return [{**line._asdict(), "back": back.get(line.number, 0)} for line in lines]


def for_scribe(stored: StoredMatch, host: Host, device: str) -> Json:
    match = load(stored)
    common = _common(stored, host, match)
    if host.review_url and not host.closed and is_slow_near_end(stored, host):
        # It names nobody, since the players can see the console.
        review = Link(_("See the times"), host.review_url)
        common["notices"].append(Notice(_("Play has slowed near the end."), "plain", review))
    return {
        **common,
        "count": match.count,
        "writing": stored.scribe in ("", device),
        "closed": host.closed,
        "view": match.view(),
        "prompt": match.prompt(host.names),
        "options": match.options(),
        "outcome": match.outcome(),
        "lines": log(match, host, CONSOLE_ACTIONS),
    }


def _frozen_at(stored: StoredMatch, match: Match) -> int | None:
    """The step at which the end came in sight, on the table or on the clock."""
    steps = match.end_came_in_sight()
    if (first := stored.last_minutes_from) is None:
        return steps
    in_time = sum(number < first for number in match.standing)
    return in_time if steps is None else min(steps, in_time)


def for_audience(stored: StoredMatch, host: Host, step: int | None) -> Json:
    """Built from the delayed match alone, so nothing of the turn in play can reach it."""
    shown = load(stored)
    frozen = _frozen_at(stored, shown) if host.suspense and not host.revealed else None
    if not host.revealed:
        shown = (shown if frozen is None else shown.at(frozen)).behind()
    match = shown if step is None else shown.at(min(step, shown.steps))
    outcome = match.outcome() if host.revealed else None
    # Flags are for the referee, so only `turn` and `text` are sent.
    lines = match.lines(host.names, last=AUDIENCE_ACTIONS, public=True)
    report = {
        **_common(stored, host, match),
        "match": stored.pk,
        "revealed": host.revealed,
        "frozen": frozen is not None,
        "last_step": shown.steps,
        "view": match.view(public=True),
        "ending": outcome and outcome.text,
        "lines": [{"turn": line.turn, "text": line.text} for line in lines],
    }
    if frozen is not None:
        message = _("The end is in sight. The rest will be shown with the results.")
        report["notices"].insert(0, Notice(message, "busy"))
    if step is None:
        points = list(enumerate(shown.worth_history()))
        every = -(-len(points) // CHART_POINTS)
        report["history"] = [*points[:-1:every], points[-1]]
        report["turn_ends"] = shown.turn_ends() if host.revealed else []
    return report
