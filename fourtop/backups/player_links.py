"""A restore must not bring back a link that was replaced, nor kill one that was handed out."""

from datetime import datetime

from tournament.models import Player

# By the event's creation time, the player's number and when they registered.
Links = dict[tuple[datetime, int, datetime], tuple[str, datetime | None]]


def in_use() -> Links:
    fields = "event__created_at", "number", "registered_at", "link", "link_replaced_at"
    return {row[:3]: row[3:] for row in Player.objects.values_list(*fields)}


def keep(live: Links) -> None:
    """The later replacement wins. A backup older than links has just been given new ones."""
    for key, (restored, restored_at) in in_use().items():
        link, replaced_at = live.get(key, (restored, None))
        if link != restored and not (restored_at and restored_at > (replaced_at or key[2])):
            Player.objects.filter(link=restored).update(link=link, link_replaced_at=replaced_at)
