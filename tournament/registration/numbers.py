"""Players' numbers. One that may be on a card or a paper sheet is never given to a newcomer."""

from collections.abc import Container, Iterator
from itertools import count, islice

from django.utils.translation import gettext as _

from tournament.changes import Change, FieldRefusal
from tournament.models import Event

# The fewest numbers to skip when it is unknown how many registered after a backup.
GAP = 100


def free_numbers(event: Event, taken: Container[int]) -> Iterator[int]:
    return (number for number in count(event.first_player_number) if number not in taken)


def skip_player_numbers(change: Change, lost: set[int] | None) -> int:
    """After a restore. `lost` is None if unknown. Returns the next newcomer's number."""
    event = change.event
    taken = set(event.players.values_list("number", flat=True))
    if lost is None:
        *_skipped, last = islice(free_numbers(event, taken), max(GAP, len(taken)))
        event.first_player_number = last + -last % GAP + 1
    elif lost:
        event.first_player_number = max(event.first_player_number, max(lost) + 1)
    # The lots may have been published since the backup.
    event.lot_seed_is_out = True
    return next(free_numbers(event, taken))


def require_lost(event: Event, number: int) -> None:
    """Only a number that a restore skipped can be asked for."""
    if holder := event.players.filter(number=number).first():
        raise FieldRefusal(
            "number", _("This is the number of %(player)s.") % {"player": holder}, "number_taken"
        )
    if not 1 <= number < event.first_player_number:
        message = _("Nobody can have had this number. Leave it empty for a newcomer.")
        raise FieldRefusal("number", message, "number_never_given")
