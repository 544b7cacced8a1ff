"""Recomputes a record of `tournament.rules.records`, and names whatever differs."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from games.match.errors import Malformed
from games.match.fields import check_integer, check_list, check_object, check_one_of, check_text
from games.match.json_files import FileKind, open_file
from games.text import Refusal, Text
from tournament.rules.algorithms import GIVEN, MAX_SEED, MAX_TABLE, Json, check_players, make_draw
from tournament.rules.draws import DrawnTable, draw_order
from tournament.rules.lots import SeededRandom, player_lot
from tournament.rules.records import FORMAT, VERSION
from tournament.rules.sealing import public_part, seal
from tournament.rules.seating.constraints import MAX_PLAYERS, MAX_SEATS

MAX_BYTES = 100 * 1024 * 1024
MAX_DRAWS = 1000

Tables = dict[int, DrawnTable]

_KIND = FileKind(FORMAT, VERSION, Text("draw record"), MAX_BYTES)
_HEAD = ("format", "version", "kind", "event")
_DRAW = ("algorithm", "seed", "reason", "entrants", "constraints", "tables", "changes")
_SEALED = ("seal", "salt")
_EMPTY = DrawnTable((), None)


@dataclass
class Verdict:
    """The record is true if there are no `faults`. Sentences are in English, as commands are."""

    # What was recomputed, and what could only be read.
    checked: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def verify(data: bytes, public: bytes | None = None) -> Verdict:
    """Raises a `Refusal` if this is no record, or a damaged one.

    With `public`, `data` is the staff's copy of that record.
    """
    file = open_file(data, _KIND)
    verdict = Verdict()
    event = _quoted(file.get("event"), "event")
    if check_one_of(file.get("kind"), "kind", ("round", "lots")) == "round":
        check_object(file, "record", (*_HEAD, "round", "draws", "seats"))
        verdict.checked.append(f"Event {event}, round {_quoted(file.get('round'), 'round')}.")
        _check_round(file, verdict)
    else:
        check_object(file, "record", (*_HEAD, "seed", "lots", "games"))
        verdict.checked.append(f"Event {event}.")
        _check_lots(file, verdict)
        _check_games(file, verdict)
    if public is not None:
        with _within("The public record"):
            if _as_published(file) == open_file(public, _KIND):
                verdict.checked.append("The public record is this one, less what is private.")
            else:
                verdict.faults.append("The public record differs from the staff's copy.")
    return verdict


def _as_published(file: Json) -> Json:
    def sealed(draw: Json) -> Json:
        kept = {key: value for key, value in draw.items() if key != "salt"}
        return kept | {"constraints": public_part(draw["constraints"])} if "salt" in draw else draw

    return file | {"draws": list(map(sealed, file["draws"]))} if "draws" in file else file


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        reason = Text("{place}: {why}").fill(place=place, why=refusal.reason)
        raise Refusal(reason, refusal.code) from refusal


def _quoted(value: object, name: str) -> str:
    """Quotes a record's text without control characters, so that it cannot fake a verdict."""
    if not isinstance(value, str):
        raise Malformed(name, Text("must be a text."))
    return "“" + "".join(c if c.isprintable() else " " for c in value[:500]) + "”"


def _check_round(file: Json, verdict: Verdict) -> None:
    tables: Tables = {}
    for number, value in enumerate(check_list(file.get("draws"), "draws", 1, MAX_DRAWS), 1):
        with _within(f"Draw {number}"):
            tables = _check_draw(
                check_object(value, "draw", _DRAW + _SEALED), f"Draw {number}", verdict
            )
    seats = _tables(file.get("seats"), "seats")
    verdict.faults += _differences("Seats now", seats, tables, "the last draw and its changes give")


def _check_draw(draw: Json, name: str, verdict: Verdict) -> Tables:
    if "seal" in draw and "salt" not in draw:
        raise Refusal(
            "It keeps families apart or has fixed tables, which are private. Ask an organiser "
            "for the staff's copy, then run: fourtop verify-draw STAFF_COPY --public THIS_FILE",
            "record_too_new",
        )
    inputs: list[Any] = [draw.get(key) for key in ("algorithm", "seed", "entrants", "constraints")]
    stated = _tables(draw.get("tables"), "tables")
    tables = dict(enumerate(make_draw(*inputs, accept_rematches=True).tables, 1))
    verdict.faults += _differences(name, stated, tables)
    verdict.checked.append(
        f"{name}: {len(draw['entrants'])} entrants at {len(tables)} table(s), "
        f"by {draw['algorithm']} from the seed {_quoted(draw['seed'], 'seed')}.{_reason(draw)}"
    )
    if draw["algorithm"] == GIVEN:
        verdict.checked.append(f"{name}: its tables were declared, and not drawn.")
    if "salt" in draw:
        found = seal(draw["constraints"], check_text(draw["salt"], "salt", MAX_SEED))
        if found != draw.get("seal"):
            verdict.faults.append(f"{name}: its constraints are not those that were sealed.")
        verdict.checked.append(f"{name}: its private constraints have the seal {found}.")
    banks = draw["constraints"]["player_banks"]
    for number, value in enumerate(check_list(draw.get("changes"), "changes", 0, MAX_PLAYERS), 1):
        with _within(f"change {number}"):
            change = check_object(value, "change")
            _check_change(change, f"{name}, change {number}", tables, banks, verdict)
    return tables


def _reason(entry: Json) -> str:
    return f" Reason: {_quoted(entry['reason'], 'reason')}" if entry.get("reason") else ""


def _check_change(change: Json, name: str, tables: Tables, banks: bool, verdict: Verdict) -> None:
    """A staff decision cannot be recomputed, so it is applied to `tables` and described."""
    kind, changed = _quoted(change.get("kind"), "kind"), _tables(change.get("tables"), "tables")
    before = {p: n for n in changed for p in tables.get(n, _EMPTY).players}
    after = {p: n for n, table in changed.items() for p in table.players}
    if "seed" in change:
        rng = SeededRandom(check_text(change["seed"], "seed", MAX_SEED))
        drawn = {
            number: draw_order(table.players, rng, player_banks=banks)
            for number, table in changed.items()
            if table.players
        }
        verdict.faults += _differences(name, changed, drawn)
    moves = []
    for player in sorted(before | after):
        if player not in after:
            moves.append(f"{player} leaves table {before[player]}")
        elif before.get(player) != after[player]:
            moves.append(f"{player} goes to table {after[player]}")
    unseated = before.keys() ^ after.keys()
    if "byes" in change:
        byes = check_players(change["byes"], "byes")
        moves += [f"{player} has a bye" for player in byes]
        unseated = unseated - after.keys() - set(byes)
    if change["kind"] == "by_hand" and unseated:
        strangers = ", ".join(map(str, sorted(unseated)))
        verdict.faults.append(f"{name}: seating by hand adds or drops player(s) {strangers}.")
    tables.update(changed)
    seats = Counter(player for table in tables.values() for player in table.players)
    verdict.faults += [f"{name}: player {p} has two seats." for p in after if seats[p] > 1]
    said = "; ".join(moves) or "nobody changes table"
    verdict.checked.append(f"{name}, {kind}, declared and not drawn: {said}.{_reason(change)}")


def _check_lots(file: Json, verdict: Verdict) -> None:
    seed = check_text(file.get("seed"), "seed", MAX_SEED)
    keys = ("player", "lot", "seed")
    rows = [
        check_object(row, "lots", keys)
        for row in check_list(file.get("lots"), "lots", 0, MAX_PLAYERS)
    ]
    taken: set[int] = set()
    for player, row in zip(
        check_players([r.get("player") for r in rows], "player"), rows, strict=True
    ):
        own = check_text(row.get("seed", seed), "seed", MAX_SEED)
        taken.add(lot := player_lot(own, player, taken))
        if check_integer(row.get("lot"), "lot") != lot:
            verdict.faults.append(
                f"Lot of player {player}: the record has {row['lot']}, but the seed gives {lot}."
            )
    verdict.checked.append(f"{len(rows)} lot(s), from the seed {_quoted(seed, 'seed')}.")


def _check_games(file: Json, verdict: Verdict) -> None:
    games = check_list(file.get("games"), "games", 0, MAX_SEATS)
    for value in games:
        game = check_object(value, "games", ("sheet", "seed", "players", "banker"))
        name = f"Sheet {check_integer(game.get('sheet'), 'sheet', 1)}"
        with _within(name):
            stated, rng = _table(game), SeededRandom(check_text(game.get("seed"), "seed", MAX_SEED))
            check_list(stated.players, "players", 1, MAX_TABLE)
        verdict.faults += _seat_by_seat(
            name, stated, draw_order(stated.players, rng, player_banks=stated.banker is not None)
        )
    verdict.checked.append(f"Playing order and banker of {len(games)} walk-in game(s).")


def _tables(value: object, name: str) -> Tables:
    tables = {}
    for item in check_list(value, name, 0, MAX_PLAYERS):
        row = check_object(item, name, ("table", "players", "banker"))
        if (number := check_integer(row.get("table"), "table", 1)) in tables:
            raise Refusal(f"“{name}” lists table {number} twice.", "table_listed_twice")
        with _within(f"“{name}”, table {number}"):
            tables[number] = _table(row)
    return tables


def _table(row: Json) -> DrawnTable:
    players = check_list(row.get("players"), "players", 0, MAX_TABLE)
    banker = None if row.get("banker") is None else check_integer(row["banker"], "banker", 1)
    return DrawnTable(tuple(check_integer(player, "players", 1) for player in players), banker)


def _differences(
    name: str,
    stated: Mapping[int, DrawnTable],
    right: Mapping[int, DrawnTable],
    source: str = "the seed gives",
) -> Iterator[str]:
    for number in sorted({*stated, *right}):
        tables = stated.get(number, _EMPTY), right.get(number, _EMPTY)
        yield from _seat_by_seat(f"{name}, table {number}", *tables, source)


def _seat_by_seat(
    name: str, stated: DrawnTable, right: DrawnTable, source: str = "the seed gives"
) -> Iterator[str]:
    seats = enumerate(zip_longest(stated.players, right.players), 1)
    places = [(f"seat {n}", *pair) for n, pair in seats] + [("banker", stated.banker, right.banker)]
    for place, found, expected in places:
        if found != expected:
            has, gives = (f"player {p}" if p else "nobody" for p in (found, expected))
            yield f"{name}, {place}: the record has {has}, but {source} {gives}."
