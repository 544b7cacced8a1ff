"""The one way to make a draw, from values that JSON can hold. Verifying makes it again.

    constraints = knockout_constraints(sizes, former)             # RESHUFFLE
    constraints = knockout_constraints(sizes, former, merit=...)  # SNAKE
    constraints = schedule_constraints(size=4, remaining=3, seated=[...], previous=draw)
    constraints = schedule_constraints(..., standings=[...])      # SWISS
    constraints = {"tables": [[1, 2, 3]], "player_banks": True}   # GIVEN
    drawn = make_draw(SCHEDULE, seed, entrants, constraints)

Store those four values and `drawn.tables`. None holds a later round, and all may be published but
the constraints in `PRIVATE`.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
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
from tournament.rules.draws import (
    RESHUFFLE,
    SNAKE,
    DrawnTable,
    draw_tables,
    renumbered,
    snake_tables,
    with_banker,
)
from tournament.rules.lots import SeededRandom
from tournament.rules.seating import Quality, RoundInputs, SeatingConstraints, plan_round, swiss
from tournament.rules.seating.constraints import MAX_PLAYERS, MAX_ROUNDS, require_once
from tournament.rules.seating.parting import TEAM, Clashes, parted
from tournament.rules.seating.quality import assess, meetings

__all__ = [
    "ALGORITHMS",
    "GIVEN",
    "RESHUFFLE",
    "SCHEDULE",
    "SNAKE",
    "SWISS",
    "Drawn",
    "knockout_constraints",
    "make_draw",
    "schedule_constraints",
]

SCHEDULE = "schedule-1"
SWISS = "swiss-1"
# Tables that were chosen rather than drawn.
GIVEN = "given-1"
ALGORITHMS = (RESHUFFLE, SNAKE, SCHEDULE, SWISS, GIVEN)
MAX_SEED = 200
MAX_TABLE = 6

# Who is in one family, who needs a fixed table, and the secret that stops anybody guessing them.
PRIVATE = ("groups", "fixed", "secret")

Json = dict[str, Any]

_KNOCKOUT_KEYS = ("sizes", "former", "player_banks", "fixed", "secret")
_SCHEDULE_KEYS = (
    "size",
    "remaining",
    "seated",
    "groups",
    "fixed",
    "standings",
    "tables",
    "byes",
    "teams",
)
_ORDER_KEYS = ("order", "ranks")
# Version 2 of the record has none of these.
LATER_KEYS = ("tables", "byes", "teams", "strict", *_ORDER_KEYS)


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
    teams: Mapping[int, Hashable] | None = None,
    **more: object,
) -> Json:
    """`remaining` includes this round.

    `seated` are the stage's earlier rounds as they were really seated, each table in playing
    order and a bye as a table of one. `previous` is the current draw of the round before, without
    which a tight stage loses its plan. `groups` maps players to a label, which is not stored,
    and so does `teams`. Of `more`, only what is set is stored: `tables`, `byes` or `strict`.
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
        **{
            key: value for key, value in (more | {"teams": _by_value(teams or {})}).items() if value
        },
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


def with_order(constraints: Json, order: str, ranks: Sequence[int]) -> Json:
    """Replaces the algorithm's own playing order: by "lot", or by "rank" as in `ranks`."""
    return constraints | (
        {"order": order, "ranks": list(ranks)} if order == "rank" else {"order": order}
    )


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
    whole = check_object(constraints, "constraints")
    seed = _seed_with_secret(seed, whole)
    banks = check_boolean(whole.get("player_banks"), "player_banks")
    given = {key: value for key, value in whole.items() if key not in _ORDER_KEYS}
    if algorithm in (SCHEDULE, SWISS):
        check_object(
            given, "constraints", (*_SCHEDULE_KEYS, "player_banks", "earlier", "secret", "strict")
        )
        drawn = (_scheduled if algorithm == SCHEDULE else _swiss)(entrants, given, seed, banks)
    elif algorithm == GIVEN:
        drawn = _given(entrants, given, seed, banks)
    else:
        drawn = _knockout(algorithm, entrants, given, seed, banks, accept_rematches)
    return _reordered(drawn, whole, seed) if "order" in whole else drawn


def _reordered(drawn: Drawn, given: Json, seed: str) -> Drawn:
    check_one_of(given["order"], "order", ("lot", "rank"))
    ranks = {p: at for at, p in enumerate(check_players(given.get("ranks", []), "ranks"))}
    rng = SeededRandom(f"{seed}:order")

    def in_order(players: Sequence[int]) -> tuple[int, ...]:
        return tuple(sorted(rng.shuffled(sorted(players)), key=lambda p: ranks.get(p, len(ranks))))

    tables = [table._replace(players=in_order(table.players)) for table in drawn.tables]
    return Drawn(tables, drawn.quality and replace(drawn.quality, order_spread=0))


def _scheduled(entrants: list[int], given: Json, seed: str, banks: bool) -> Drawn:
    checked = _read_constraints(entrants, given, seed)
    draws = check_list(given.get("earlier"), "earlier", 0, len(checked.seated))
    earlier = [_read_earlier(draw, checked) for draw in draws]
    seating = plan_round(checked, seed, earlier, player_banks=banks)
    # The plan parts a team only as far as it costs nothing else, so what is left is mended here.
    clashes = Clashes(meetings(checked.seated), _parties(given, "teams"), checked.groups)
    tables = [table.players for table in seating.tables]
    if not clashes.team or clashes.at(tables) < TEAM:
        return Drawn(seating.tables, seating.quality)
    rng = SeededRandom(f"{seed}:teams")
    return _finished(checked, parted(tables, clashes, rng), rng, banks)


def _swiss(entrants: list[int], given: Json, seed: str, banks: bool) -> Drawn:
    checked, rng = _read_constraints(entrants, given, seed), SeededRandom(f"{seed}:swiss")
    strict = check_boolean(given.get("strict", False), "strict")
    ranked = swiss.by_rank(checked.entrants, checked.standings or (), rng)
    tables = swiss.swiss_tables(checked, ranked, _parties(given, "teams"), rng, strict=strict)
    return _finished(checked, tables, rng, banks)


def _finished(
    checked: SeatingConstraints, tables: Sequence[Sequence[int]], rng: SeededRandom, banks: bool
) -> Drawn:
    """Only this round is planned, so nothing is said of the whole stage."""
    ordered = renumbered(swiss.in_balanced_order(tables, checked.seated, rng), dict(checked.fixed))
    quality = replace(
        assess(checked, [tuple(ordered)]), expected_repeats=0, short_spread=0, order_spread=0
    )
    return Drawn([with_banker(table, rng, banks) for table in ordered], quality)


def _given(entrants: list[int], given: Json, seed: str, banks: bool) -> Drawn:
    check_object(given, "constraints", ("tables", "player_banks"))
    listed = check_list(given.get("tables"), "tables", 0, MAX_PLAYERS)
    tables = [check_players(check_list(t, "tables", 1, MAX_TABLE), "tables") for t in listed]
    if not set(check_players([p for table in tables for p in table], "tables")) <= set(entrants):
        raise Malformed("tables", Text("must seat only entrants."))
    rng = SeededRandom(seed)
    return Drawn([with_banker(table, rng, banks) for table in tables])


def _knockout(
    algorithm: str, entrants: list[int], given: Json, seed: str, banks: bool, accept_rematches: bool
) -> Drawn:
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


def _parties(given: Json, key: str) -> list[list[int]]:
    return [
        check_players(party, key) for party in check_list(given.get(key, []), key, 0, MAX_PLAYERS)
    ]


def _read_constraints(entrants: list[int], given: Json, seed: str) -> SeatingConstraints:
    """Without those who get one of the round's `byes`."""
    teams = _parties(given, "teams")
    in_teams = {player for team in teams for player in team}
    standings = given.get("standings")
    checked = SeatingConstraints.of(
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
        [*teams, *([p for p in group if p not in in_teams] for group in _parties(given, "groups"))],
        _pairs(given.get("fixed"), "fixed"),
        None if standings is None else check_players(standings, "standings"),
    )
    if "byes" not in given and "tables" not in given:
        return checked
    byes = check_integer(given.get("byes", 0), "byes", 0, len(entrants) - 2)
    ranked = swiss.by_rank(entrants, checked.standings or (), SeededRandom(f"{seed}:byes"))
    playing = swiss.without_byes(ranked, checked.seated, byes)
    fewest = -(-len(playing) // checked.size)
    tables = check_integer(
        given.get("tables", fewest), "tables", fewest, max(fewest, len(playing) // 2)
    )
    rest = checked.seated, checked.groups, dict(checked.fixed), checked.standings
    return SeatingConstraints.of(playing, checked.size, checked.remaining, *rest, tables)


def _read_earlier(value: object, latest: SeatingConstraints) -> RoundInputs:
    draw = check_object(value, "earlier", (*_SCHEDULE_KEYS, "seed", "entrants", "secret"))
    if not isinstance(draw.get("seated"), list):
        known = check_integer(draw.get("seated"), "seated", 0, len(latest.seated))
        draw = {**draw, "seated": latest.seated[:known]}
    seed = _seed_with_secret(draw.get("seed"), draw)
    return RoundInputs(
        _read_constraints(check_players(draw.get("entrants"), "entrants"), draw, seed), seed
    )
