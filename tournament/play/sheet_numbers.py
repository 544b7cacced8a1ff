"""One counter numbers all of an event's sheets, printed blanks included."""

from itertools import count, islice

from tournament.changes import Change


def take_numbers(change: Change, wanted: int) -> list[int]:
    """Skips the numbers that imports and late entries have used."""
    event = change.event
    used = set(
        event.games.filter(sheet_number__gt=event.last_sheet_number).values_list(
            "sheet_number", flat=True
        )
    )
    free = (number for number in count(event.last_sheet_number + 1) if number not in used)
    numbers = list(islice(free, wanted))
    event.last_sheet_number = max(numbers, default=event.last_sheet_number)
    return numbers
