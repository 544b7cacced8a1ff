"""Where an event stands, for page headers, without working out its whole state."""

from functools import lru_cache

from games.text import Text
from tournament.models import Event
from tournament.rules.rounds import QUALIFYING

CLOSED = Text("Qualifying closed")
REGISTRATION = Text("Registration")
NOT_STARTED = Text("Not started")
FINISHED = Text("Finished")


def header_label(event: Event, *, public: bool) -> Text:
    """Cached by stamp, so never call it under the event's lock."""
    return _label(event, event.stamp, public, event.is_ahead)


@lru_cache(maxsize=64)
def _label(event: Event, stamp: str, public: bool, ahead: bool) -> Text:
    round_ = (event.rounds.filter(draw_published=True) if public else event.rounds).last()
    if round_ and round_.plan.is_last and round_.results_published:
        return FINISHED
    is_in_play = round_ and (event.open_stage or not round_.plan.for_points)
    if round_ and is_in_play and not event.queue_is_open:
        return round_.plan.label
    if ahead and not event.games.exists():
        return NOT_STARTED
    if not event.format.has_standings:
        return REGISTRATION
    return QUALIFYING if event.open_stage else CLOSED
