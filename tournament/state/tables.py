"""An event's games with their scores, and each player's games."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from games.text import Refusal, Text
from scoring.results import Status
from scoring.scores import Scoring
from scoring.states import SheetState
from tournament.rules.values import GameState, PlayerGames, PlayerState, SeatState
from tournament.state.rows import GameRow
from tournament.state.scorer import ScoreSheet

_DAMAGED = Text(
    "Sheet {sheet} is damaged in the database, so no standings can be given. "
    "Open that sheet and enter it again from the paper, or restore a backup."
)


class DamagedSheet(Refusal):
    """Leaving the sheet out would give wrong ranks."""

    code = "damaged_sheet"

    def __init__(self, sheet: int) -> None:
        super().__init__(_DAMAGED.fill(sheet=str(sheet)))
        self.sheet = sheet


class RoundTerms(NamedTuple):
    """What the games of one round, or of walk-in play, have in common."""

    stage_key: str
    label: Text
    scoring: Scoring
    score: ScoreSheet
    withheld: bool


def table_of(game: GameRow, terms: RoundTerms, players: Mapping[int, PlayerState]) -> GameState:
    chairs = [
        SeatState(
            players[pk], position, stand_in, absent, None if terms.withheld else out, drawn_as
        )
        for pk, position, stand_in, absent, out, drawn_as in game.seats
    ]
    scored = game.decision is SheetState.CONFIRMED and not terms.withheld
    if scored:
        try:
            for chair, score in zip(chairs, terms.score(game.results), strict=True):
                chair.score, chair.absent = score, score.result.status is Status.ABSENT
        except (ValueError, LookupError, Refusal) as error:
            raise DamagedSheet(game.sheet_number) from error
    return GameState(
        id=game.id,
        sheet_number=game.sheet_number,
        table_number=game.table_number,
        stage_key=terms.stage_key,
        round_id=game.round_id,
        label=terms.label,
        scoring=terms.scoring,
        seats=chairs,
        state=game.state,
        scored=scored,
        void=game.decision is SheetState.VOID,
        on_floor=game.on_floor,
        banker_position=game.banker,
        seated_at=game.seated_at,
        clock=game.clock,
    )


def games_by_player(
    players: Mapping[int, PlayerState],
    former: Mapping[PlayerState, PlayerGames],
    dropped: set[GameState],
    made: list[GameState],
) -> dict[PlayerState, PlayerGames]:
    """A player whose games did not change keeps the same list, so their record can be reused."""
    added: dict[PlayerState, PlayerGames] = defaultdict(list)
    for table in made:
        for seat in table.seats:
            added[seat.player].append((table, seat))
    lost_one = {seat.player for table in dropped for seat in table.seats}
    games = {}
    for player in players.values():
        if player not in former:
            games[player] = added[player]
        elif player in added or player in lost_one:
            kept = [game for game in former[player] if game[0] not in dropped]
            games[player] = sorted(kept + added[player], key=lambda game: game[0].sheet_number)
        else:
            games[player] = former[player]
    return games
