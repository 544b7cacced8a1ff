"""The standings, the ranking and a draw as plain values, for commands, exports and the API."""

from collections.abc import Iterable
from typing import Any

from scoring.exact import for_json
from tournament.rules.values import RoundState, Standing
from tournament.state.event import EventState

STANDINGS_KEYS = ("rank", "number", "name", "points", "net_worth", "wins", "games")
TEAM_KEYS = ("rank", "team", "points", "members")
RANKING_KEYS = ("rank", "number", "name", "champion", "reached")


def standings_rows(standings: Iterable[Standing]) -> list[tuple[float | str, ...]]:
    return [
        (
            s.rank,
            s.player.number,
            s.player.name,
            for_json(r.points),
            for_json(r.net_worth),
            for_json(r.wins),
            r.games,
        )
        for s in standings
        for r in [s.record]
    ]


def team_rows(state: EventState) -> list[tuple[int, str, float, list[int]]]:
    return [
        (standing.rank, name, for_json(standing.record.points), [p.number for p in members])
        for name, members, standing in state.teams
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
    byes = [player.number for player in round_.byes]
    return {
        "round": round_.plan.name,
        "seed": round_.draws[-1].seed,
        "tables": tables,
        "byes": byes,
    }


def ranking_rows(state: EventState) -> list[tuple[int, int, str, bool, str | None]]:
    return [
        (rank, p.number, p.name, p is state.champion, reached.plan.name if reached else None)
        for rank, p, reached in state.ranking
    ]
