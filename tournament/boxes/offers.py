"""The boxes that an event's matches can be played with."""

from django.db.models import QuerySet

from games.console.boxes import BoxOption, on_offer
from games.match.editing import as_played
from games.text import Text
from tournament.models import Box, Event


def own_boxes(event: Event) -> QuerySet[Box]:
    return event.boxes.filter(deleted=False)


def offered(event: Event) -> dict[str, BoxOption]:
    """By key: the boxes that ship with the game, then the event's own."""
    offers = on_offer(event.title)
    for box in own_boxes(event):
        label = f"{box.name} #{box.number}"
        offers[box.key] = BoxOption(Text.verbatim(label), as_played(box.data))
    return offers


def default_key(event: Event, offers: dict[str, BoxOption]) -> str:
    chosen: str = event.game_settings.get("box", "")
    return chosen if chosen in offers else next(iter(offers))
