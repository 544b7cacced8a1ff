"""The standings, the ranking and a draw as plain values, for commands, exports and the API."""

from typing import Any

from scoring.exact import for_json
from tournament.rules.values import RoundState
from tournament.state.event import EventState

STANDINGS_KEYS = ("rank", "number", "name", "points", "net_worth", "wins", "games")
RANKING_KEYS = ("rank", "number", "name", "champion", "reached")


def standings_rows(state: EventState) -> list[tuple[float | str, ...]]:
    return [
        (
            s.rank,
            s.player.number,
            s.player.name,
            for_json(r.points),
            for_json(r.net_worth),
            r.wins,
            r.games,
        )
        for s in state.standings
        for r in [s.record]
    ]


def drawn_round(round_: RoundState) -> dict[str, Any]:
    tables = [
        {
            "table": table.table_number,
            "sheet": table.sheet_number,
            "banker": table.banker.number if table.banker else None,
            "players": [seat.player.number for seat in table.seats],
        }
        for table in round_.tables
    ]
    return {"round": round_.plan.name, "seed": round_.draws[-1].seed, "tables": tables}


def ranking_rows(state: EventState) -> list[tuple[int, int, str, bool, str | None]]:
    return [
        (rank, p.number, p.name, p is state.champion, reached.plan.name if reached else None)
        for rank, p, reached in state.ranking
    ]
