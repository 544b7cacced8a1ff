"""The one way to make a draw, from values that JSON can hold. Verifying makes it again.

    constraints = knockout_constraints(sizes, former)             # RESHUFFLE
    constraints = knockout_constraints(sizes, former, merit=...)  # SNAKE
    constraints = schedule_constraints(size=4, remaining=3, seated=[...], previous=draw)
    drawn = make_draw(SCHEDULE, seed, entrants, constraints)

Store those four values and `drawn.tables`. None holds a later round, and all may be published but
the constraints in `PRIVATE`.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from games.match.errors import Malformed
from games.match.fields import (
    check_boolean,
    check_integer,
    check_list,
    check_object,
    check_one_of,
    check_text,
)
from games.text import Text
from tournament.rules.draws import RESHUFFLE, SNAKE, DrawnTable, draw_tables, snake_tables
from tournament.rules.seating import Quality, RoundInputs, SeatingConstraints, plan_round
from tournament.rules.seating.constraints import MAX_PLAYERS, MAX_ROUNDS, require_once

__all__ = [
    "ALGORITHMS",
    "RESHUFFLE",
    "SCHEDULE",
    "SNAKE",
    "Drawn",
    "knockout_constraints",
    "make_draw",
    "schedule_constraints",
]

SCHEDULE = "schedule-1"
ALGORITHMS = (RESHUFFLE, SNAKE, SCHEDULE)
MAX_SEED = 200
MAX_TABLE = 6

# Who is in one family, who needs a fixed table, and the secret that stops anybody guessing them.
PRIVATE = ("groups", "fixed", "secret")

Json = dict[str, Any]

_KNOCKOUT_KEYS = ("sizes", "former", "player_banks", "fixed", "secret")
_SCHEDULE_KEYS = ("size", "remaining", "seated", "groups", "fixed", "standings")


class Drawn(NamedTuple):
    # Table 1 first.
    tables: list[DrawnTable]
    # Of a scheduled round only. It names the bye, who is at no table.
    quality: Quality | None = None


class DrawInputs(Protocol):
    """What a draw is made from. The `Draw` model fits it."""

    @property
    def seed(self) -> str: ...
    @property
    def entrants(self) -> Any: ...
    @property
    def constraints(self) -> Any: ...


def knockout_constraints(
    sizes: Sequence[int],
    former: Mapping[int, int],
    *,
    player_banks: bool = True,
    fixed: Mapping[int, int] | None = None,
    merit: Sequence[int] | None = None,
) -> Json:
    """`former` and `fixed` map players to table numbers. `merit`, best first, is for SNAKE."""
    constraints = {"sizes": list(sizes), "former": _rows(former), "player_banks": player_banks}
    if fixed:
        constraints["fixed"] = _rows(fixed)
    if merit is not None:
        constraints["merit"] = list(merit)
    return constraints


def schedule_constraints(
    *,
    size: int,
    remaining: int,
    seated: Iterable[Iterable[Iterable[int]]] = (),
    previous: DrawInputs | None = None,
    groups: Mapping[int, Hashable] | None = None,
    fixed: Mapping[int, int] | None = None,
    standings: Sequence[int] | None = None,
    player_banks: bool = True,
) -> Json:
    """`remaining` includes this round.

    `seated` are the stage's earlier rounds as they were really seated, each table in playing
    order and a bye as a table of one. `previous` is the current draw of the round before, without
    which a tight stage loses its plan. `groups` maps players to a label, which is not stored.
    """
    members = _by_value({player: label for player, label in (groups or {}).items() if label})
    rounds = [[list(table) for table in tables] for tables in seated]
    return {
        "size": size,
        "remaining": remaining,
        "player_banks": player_banks,
        "groups": [group for group in members if len(group) > 1],
        "fixed": _rows(fixed or {}),
        "standings": None if standings is None else list(standings),
        "seated": rounds,
        "earlier": _earlier(previous, rounds) if previous else [],
    }


def _earlier(previous: DrawInputs, seated: list[Any]) -> list[Json]:
    """The inputs of earlier draws. To save space, an unchanged `seated` becomes its length."""
    before = previous.constraints
    last = {"seed": previous.seed, "entrants": list(previous.entrants)}
    last |= {key: before[key] for key in (*_SCHEDULE_KEYS, "secret") if key in before}
    draws = []
    for draw in [*before["earlier"], last]:
        knew = before["seated"][: draw["seated"]] if type(draw["seated"]) is int else draw["seated"]
        draws.append({**draw, "seated": len(knew) if knew == seated[: len(knew)] else knew})
    return draws


def with_secret(constraints: Json, secret: str) -> Json:
    """Adds a secret to private constraints, or they could be guessed by rerunning the draw."""
    needed = secret and any(constraints.get(key) for key in PRIVATE)
    return constraints | {"secret": secret} if needed else constraints


def _seed_with_secret(seed: object, constraints: Json) -> str:
    typed = check_text(seed, "seed", MAX_SEED)
    if "secret" not in constraints:
        return typed
    return f"{typed}:{check_text(constraints['secret'], 'secret', MAX_SEED)}"


def _rows(mapping: Mapping[int, int]) -> list[list[int]]:
    return [list(pair) for pair in sorted(mapping.items())]


def make_draw(
    algorithm: str,
    seed: str,
    entrants: Sequence[int],
    constraints: Mapping[str, Any],
    *,
    accept_rematches: bool = False,
) -> Drawn:
    """Raises a `Refusal` on bad values, or `NoLegalDraw` for a knock-out round (K6)."""
    check_one_of(algorithm, "algorithm", ALGORITHMS)
    entrants = check_players(entrants, "entrants")
    given = check_object(constraints, "constraints")
    seed = _seed_with_secret(seed, given)
    banks = check_boolean(given.get("player_banks"), "player_banks")
    if algorithm == SCHEDULE:
        check_object(given, "constraints", (*_SCHEDULE_KEYS, "player_banks", "earlier", "secret"))
        checked = _read_constraints(entrants, given)
        draws = check_list(given.get("earlier"), "earlier", 0, len(checked.seated))
        earlier = [_read_earlier(draw, checked) for draw in draws]
        seating = plan_round(checked, seed, earlier, player_banks=banks)
        return Drawn(seating.tables, seating.quality)

    check_object(
        given, "constraints", (*_KNOCKOUT_KEYS, *(["merit"] if algorithm == SNAKE else []))
    )
    sizes = check_list(given.get("sizes"), "sizes", 0, MAX_PLAYERS)
    former = _pairs(given.get("former"), "former")
    for tablemates in _by_value(former):
        check_list(tablemates, "former (players of one table)", 1, MAX_TABLE)
    if algorithm == SNAKE:
        merit = check_players(given.get("merit"), "merit")
        if sorted(merit) != sorted(entrants):
            raise Malformed("merit", Text("must list the entrants."))
        entrants = merit
    tables = (snake_tables if algorithm == SNAKE else draw_tables)(
        entrants,
        [check_integer(size, "sizes", 1, MAX_TABLE) for size in sizes],
        former,
        seed,
        player_banks=banks,
        accept_rematches=accept_rematches,
        fixed=_pairs(given.get("fixed", []), "fixed"),
    )
    return Drawn(tables)


def check_players(value: object, field: str, most: int = MAX_PLAYERS) -> list[int]:
    """Checks that it is a list of player numbers, with none twice."""
    players = [check_integer(player, field, 1) for player in check_list(value, field, 0, most)]
    require_once(players)
    return players


def _pairs(value: object, field: str) -> dict[int, int]:
    rows = [check_list(row, field, 2, 2) for row in check_list(value, field, 0, MAX_PLAYERS)]
    players = check_players([row[0] for row in rows], field)
    return {player: check_integer(row[1], field) for player, row in zip(players, rows, strict=True)}


def _by_value(mapping: Mapping[int, Hashable]) -> list[list[int]]:
    members: dict[Hashable, list[int]] = {}
    for player in sorted(mapping):
        members.setdefault(mapping[player], []).append(player)
    return list(members.values())


def _read_constraints(entrants: list[int], given: Json) -> SeatingConstraints:
    standings = given.get("standings")
    return SeatingConstraints.of(
        entrants,
        check_integer(given.get("size"), "size"),
        check_integer(given.get("remaining"), "remaining"),
        [
            [
                check_players(t, "seated", MAX_TABLE)
                for t in check_list(tables, "seated", 0, MAX_PLAYERS)
            ]
            for tables in check_list(given.get("seated"), "seated", 0, MAX_ROUNDS)
        ],
        [
            check_players(g, "groups")
            for g in check_list(given.get("groups"), "groups", 0, MAX_PLAYERS)
        ],
        _pairs(given.get("fixed"), "fixed"),
        None if standings is None else check_players(standings, "standings"),
    )


def _read_earlier(value: object, latest: SeatingConstraints) -> RoundInputs:
    draw = check_object(value, "earlier", (*_SCHEDULE_KEYS, "seed", "entrants", "secret"))
    if not isinstance(draw.get("seated"), list):
        known = check_integer(draw.get("seated"), "seated", 0, len(latest.seated))
        draw = {**draw, "seated": latest.seated[:known]}
    checked = _read_constraints(check_players(draw.get("entrants"), "entrants"), draw)
    return RoundInputs(checked, _seed_with_secret(draw.get("seed"), draw))
