"""What the desk must still ask of the players that it lists."""

from collections.abc import Iterable

from tournament.models import Event
from tournament.state import PlayerState


def still_owed(event: Event, listed: Iterable[PlayerState]) -> dict[str, set[int]]:
    """Player numbers, for `registration/owed.html`."""
    terms = event.terms
    ids = [player.id for player in listed if player.available]
    numbers = event.players.filter(pk__in=ids, anonymised=False).values_list("number", flat=True)
    return {
        "unpaid": set(numbers.filter(paid=False) if terms.fee else ()),
        "unconsented": set(
            numbers.filter(minor=True, consented_at=None) if terms.asks_guardian else ()
        ),
    }
