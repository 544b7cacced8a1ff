"""The public records of draws and lots, which `tournament.rules.verifying` checks.

    data = write_record(round_record(event.slug, "Semi-finals", round_.draws, seats))
    data = write_record(lots_record(event.slug, event.lot_seed, lots, games))

docs/organisers/draws.md gives the format. Records hold numbers, never names.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from tournament.rules.algorithms import LATER_KEYS, SWISS, DrawInputs, Json
from tournament.rules.causes import Cause
from tournament.rules.draws import DrawnTable

FORMAT = "fourtop-draws"
# A record gives the lowest version that can hold it, so that earlier releases still verify it.
VERSION = 3


class StoredDraw(DrawInputs, Protocol):
    """A state's `DrawRecord` fits it. Only a draw with private constraints has a `seal`.

    `tables` is `[{"players", "banker"}]`. A change is `{"kind", "tables": [{"table", "players",
    "banker"}]}` with an optional `cause` and `at`. If it has a `seed`, one `SeededRandom` of it
    gave `draw_order` for each of its tables in turn.
    """

    @property
    def algorithm(self) -> str: ...
    @property
    def tables(self) -> Any: ...
    @property
    def changes(self) -> Any: ...
    @property
    def cause(self) -> str: ...
    @property
    def seal(self) -> str: ...
    @property
    def salt(self) -> str: ...


class WalkInDraw(NamedTuple):
    """A game whose playing order and banker were drawn from `seed`."""

    sheet_number: int
    seed: str
    # In playing order.
    players: tuple[int, ...]
    banker: int | None


def round_record(
    event: str, name: str, draws: Iterable[StoredDraw], seats: Mapping[int, DrawnTable]
) -> Json:
    """`draws` are the round's, oldest first. `seats` are its tables now, by their numbers."""
    entries = [_entry(draw) for draw in draws]
    return {
        **_head("round", event, max(map(_version, entries), default=1)),
        "round": name,
        "draws": entries,
        "seats": [
            {"table": number, "players": list(players), "banker": banker}
            for number, (players, banker) in sorted(seats.items())
            if players
        ],
    }


def _version(entry: Json) -> int:
    rounds = [entry["constraints"], *entry["constraints"].get("earlier", ())]
    is_later = any(key in given for given in rounds for key in LATER_KEYS)
    if is_later or entry["algorithm"] == SWISS or any("byes" in made for made in entry["changes"]):
        return 3
    return 2 if "seal" in entry else 1


def _entry(draw: StoredDraw) -> Json:
    private = {"seal": draw.seal, "salt": draw.salt}
    return {
        "algorithm": draw.algorithm,
        "seed": draw.seed,
        "reason": Cause(draw.cause).label.en if draw.cause else "",
        "entrants": draw.entrants,
        "constraints": draw.constraints,
        **{key: value for key, value in private.items() if value},
        "tables": [{"table": n, **table} for n, table in enumerate(draw.tables, 1)],
        "changes": [_change(change) for change in draw.changes],
    }


def _change(stored: Json) -> Json:
    """Leaves out the reason that staff typed, since even the staff's copy is shown to others."""
    reason = {"reason": Cause(stored["cause"]).label.en} if stored.get("cause") else {}
    return {key: value for key, value in stored.items() if key not in ("cause", "reason")} | reason


def lots_record(
    event: str, seed: str, lots: Iterable[tuple[int, int, str]], games: Iterable[WalkInDraw] = ()
) -> Json:
    """`lots` are (number, lot, own seed if any) in order of registration."""
    rows: list[Json] = [
        {"player": number, "lot": lot, **({"seed": own} if own else {})}
        for number, lot, own in lots
    ]
    return {
        **_head("lots", event, 2 if any("seed" in row for row in rows) else 1),
        "seed": seed,
        "lots": rows,
        "games": [
            {"sheet": sheet_number, "seed": own, "players": list(players), "banker": banker}
            for sheet_number, own, players, banker in games
        ],
    }


def _head(kind: str, event: str, version: int) -> Json:
    return {"format": FORMAT, "version": version, "kind": kind, "event": event}


def write_record(record: Json) -> bytes:
    """UTF-8 JSON with one table a line, so that it can be read and compared."""
    return f"{_laid_out(record, '')}\n".encode()


def _laid_out(value: Any, margin: str) -> str:
    inner = margin + " "
    if isinstance(value, dict) and (not margin or "tables" in value or "player_banks" in value):
        lines = [f"{inner}{json.dumps(k)}: {_laid_out(v, inner)}" for k, v in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{margin}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + _laid_out(v, inner) for v in value) + f"\n{margin}]"
    return json.dumps(value, ensure_ascii=False)
