"""The games that an event already has, read in three queries to compare a file with."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from scoring.models import SheetVersion
from scoring.states import SheetState
from tournament.models import Event, Seat


class StoredSeat(NamedTuple):
    player_id: int
    stand_in: bool
    absent: bool


@dataclass
class StoredGame:
    """A game that the event already has."""

    id: int
    round_id: int | None
    retired: bool
    # Oldest first: the state, and the seats as JSON.
    versions: list[tuple[SheetState, list[dict[str, object]]]]
    # In playing order.
    seats: list[StoredSeat] = field(default_factory=list)

    @property
    def player_ids(self) -> list[int]:
        return [seat.player_id for seat in self.seats]

    @property
    def counting_version(self) -> tuple[SheetState, list[dict[str, object]]]:
        """The last that was confirmed or voided, or else the latest."""
        decided = [version for version in self.versions if version[0].decided]
        return (decided or self.versions or [(SheetState.BLANK, [])])[-1]


def stored_games(event: Event) -> dict[int, StoredGame]:
    versions = defaultdict(list)
    own = SheetVersion.objects.filter(sheet__in=event.games.values("sheet")).order_by("number")
    for sheet_id, state, seats in own.values_list("sheet", "state", "seats"):
        versions[sheet_id].append((SheetState(state), seats))
    rows = event.games.values_list("sheet_number", "id", "round", "retired", "sheet")
    games = {
        number: StoredGame(pk, round_id, retired, versions[sheet_id])
        for number, pk, round_id, retired, sheet_id in rows
    }
    seated = Seat.objects.filter(game__event=event)
    for number, *seat in seated.values_list("game__sheet_number", "player", "stand_in", "absent"):
        if number in games:
            games[number].seats.append(StoredSeat(seat[0], bool(seat[1]), bool(seat[2])))
    return games
