"""The standings, the ranking and a draw as plain values, for commands, exports and the API."""

from typing import Any

from tournament.rules.values import RoundState
from tournament.state.event import EventState

STANDINGS_KEYS = ("rank", "number", "name", "points", "net_worth", "wins", "games")
RANKING_KEYS = ("rank", "number", "name")


def standings_rows(state: EventState) -> list[tuple[int | str, ...]]:
    return [
        (s.rank, s.player.number, s.player.name, r.points, r.net_worth, r.wins, r.games)
        for s in state.standings
        for r in [s.record]
    ]


def drawn_round(round_: RoundState) -> dict[str, Any]:
    tables = [
        {
            "table": table.number,
            "sheet": table.sheet,
            "banker": table.banker.number if table.banker else None,
            "players": [seat.player.number for seat in table.seats],
        }
        for table in round_.tables
    ]
    return {"round": round_.rung.name, "seed": round_.draws[-1].seed, "tables": tables}


def ranking_rows(state: EventState) -> list[tuple[int | str, ...]]:
    return [(rank, player.number, player.name) for rank, player, _ in state.ranking]
