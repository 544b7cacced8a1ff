"""An event's data as rows. Players and sheets come out in the shape that the imports read."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from games.text import Text
from scoring.exact import for_json
from scoring.results import Status
from tournament import state
from tournament.address import site_address
from tournament.events import audit
from tournament.models import Event, Sanction
from tournament.play.blanks import unused_numbers
from tournament.rules.names import family_name
from tournament.rules.rounds import round_label
from tournament.rules.values import SeatState
from tournament.spreadsheets import player_columns, result_files
from tournament.spreadsheets.columns import Column
from tournament.spreadsheets.values import NO, YES
from tournament.spreadsheets.writing import Value, write_csv, write_xlsx
from tournament.state.listings import (
    RANKING_KEYS,
    STANDINGS_KEYS,
    TEAM_KEYS,
    ranking_rows,
    standings_rows,
    team_rows,
)

FORMATS = ("csv", "xlsx")

# A cell that is a `Column` is written as its key for scripts, and as its label for people.
_Cell = Value | Text | Column
_Listing = tuple[Sequence[Column], Sequence[Sequence[_Cell]]]

_LABELS = {
    "rank": Text("Rank"),
    "number": Text("Number"),
    "name": Text("Name"),
    "points": Text("Points"),
    "wins": Text("Wins"),
    "games": Text("Games"),
    "team": Text("Team"),
    "members": Text("Members"),
    "champion": Text("Champion"),
    "reached": Text("Reached"),
    "table": Text("Table"),
    "place": Text("Place"),
    "time": Text("Time"),
    "who": Text("Who"),
    "action": Text("Action"),
    "what": Text("What"),
    "sheet": result_files.SHEET.label,
    "reason": Text("Reason"),
    "link": Text("Link"),
    "waiting": Text("Waiting list"),
    "paid": Text("Paid"),
    "guardian": Text("Guardian"),
    "consent": Text("Consent"),
}
_PLAYER_KEYS = (
    *("number", "name", "first_name", "last_name", "email", "phone", "minor", "public_name"),
    *("group", "unnamed", "withdrawn", "excluded", "anonymised", "tie_break_lot"),
)
# By column, the field of a player that most events leave empty.
_IF_USED = {
    "team": "team",
    "reserve": "is_reserve",
    "category": "categories",
    "member": "member",
    "pair_names": "pair_names",
}


def _columns(*keys: str) -> list[Column]:
    return [Column(key, _LABELS[key]) for key in keys]


def _players(event: Event) -> _Listing:
    exclusions = Sanction.objects.exclusions().filter(player__event=event)
    excluded = set(exclusions.values_list("player", flat=True))
    players = list(event.players.listed())
    used = [key for key, field in _IF_USED.items() if any(getattr(p, field) for p in players)]
    columns = [player_columns.LAYOUT.by_key[key] for key in (*_PLAYER_KEYS, *used)]
    rows = []
    for player in players:
        flags = {
            "minor": player.minor,
            "unnamed": player.unnamed,
            "withdrawn": player.withdrawn_at,
            "excluded": player.pk in excluded,
            "anonymised": player.anonymised,
            "reserve": player.is_reserve,
        }
        family = family_name(player.name, player.first_name)
        cells: dict[str, _Cell] = {
            **{key: YES if value else NO for key, value in flags.items()},
            "last_name": family,
            "public_name": player.alias,
            "tie_break_lot": player.lot,
            "category": player.categories,
        }
        rows.append([cells[c.key] if c.key in cells else getattr(player, c.key) for c in columns])
    return columns, rows


def _links(event: Event) -> _Listing:
    players, site = event.players.listed().filter(anonymised=False), site_address()
    rows = [(player.number, player.name, site + player.own_page) for player in players]
    return _columns("number", "name", "link"), rows


def _answers(event: Event) -> _Listing:
    questions = event.terms.questions
    positions = {p.id: place for p, place in state.current(event).waiting_position.items()}
    columns = _columns("number", "name", "waiting", "paid", "guardian", "consent")
    columns += [Column(question.label, Text.verbatim(question.label)) for question in questions]
    return columns, [
        (
            *(player.number, player.name, positions.get(player.pk), YES if player.paid else NO),
            *(player.guardian, YES if player.consented_at else None),
            *(YES if (a := player.answers.get(q.key)) is True else a for q in questions),
        )
        for player in event.players.listed()
    ]


def _sheet_columns(event: Event) -> list[Column]:
    sheet, player, *rest, penalty = result_files.columns(event.title.sheet)
    scores = (seat.score for table in state.current(event).tables for seat in table.seats)
    if event.format.has_penalties or any(score and score.result.penalty for score in scores):
        rest.append(penalty)
    return [sheet, player, *_columns("name"), *rest, *_columns("table")]


def _sheets(event: Event, *, knockout: bool) -> _Listing:
    """The versions that count. A sheet that is still due has none, and is left out."""
    columns = [*_sheet_columns(event), *_columns("place", "points")]
    tables = [t for t in state.current(event).tables if knockout or not t.scoring.eliminates]
    rows = [cells for table in tables if table.scored or table.void for cells in _seats(table)]
    rows += [{"sheet": number, "status": result_files.UNUSED} for number in unused_numbers(event)]
    return columns, [[cells.get(column.key) for column in columns] for cells in rows]


def _seat(table: state.GameState, seat: SeatState) -> dict[str, _Cell]:
    return {
        "sheet": table.sheet_number,
        "player": seat.player.number,
        "name": seat.player.name,
        "stand_in": YES if seat.stand_in else None,
        "void": YES if table.void else None,
        "round": table.label,
        "table": table.table_number,
    }


def _seats(table: state.GameState) -> Iterator[dict[str, _Cell]]:
    for seat in table.seats:
        cells = _seat(table, seat)
        if seat.score:
            status, figures, cells["out_order"], cells["roll"], penalty = seat.score.result
            cells |= {key: for_json(value) for key, value in figures.items()}
            cells["status"] = Column(status.value, status.label_in(table.scoring.rules))
            cells["penalty"] = for_json(penalty) or None
            cells["place"] = seat.score.place
            if table.scoring.grid and not seat.stand_in:
                cells["points"] = for_json(seat.score.points)
            if status is Status.EXCLUDED and not seat.player.excluded:
                cells["exclusion_lifted"] = YES
        yield cells


def _due_sheets(event: Event) -> _Listing:
    """A row to fill in for each player who is at a table."""
    columns = [c for c in _sheet_columns(event) if c.key not in ("void", "exclusion_lifted")]
    rows = [
        [cells.get(column.key) for column in columns]
        for table in state.current(event).due
        if not table.scored
        for cells in (_seat(table, seat) for seat in table.present)
    ]
    return columns, rows


def _standings(event: Event) -> _Listing:
    labels = _LABELS | {"net_worth": event.title.sheet.worth_label}
    now = state.current(event)
    more = [measure for measure in now.columns[:-1] if measure.column not in STANDINGS_KEYS]
    columns = [Column(key, labels[key]) for key in STANDINGS_KEYS]
    return columns + [Column(measure.column, measure.heading) for measure in more], [
        (*row, *(for_json(standing.value(measure)) for measure in more))
        for standing, row in zip(now.standings, standings_rows(now.standings), strict=True)
    ]


def _teams(event: Event) -> _Listing:
    rows = team_rows(state.current(event))
    return _columns(*TEAM_KEYS), [(*row[:3], " ".join(map(str, row[3]))) for row in rows]


def _ranking(event: Event) -> _Listing:
    title = {True: Column("true", YES), False: Column("false", NO)}
    return _columns(*RANKING_KEYS), [
        (rank, number, name, title[champion], reached and Column(reached, round_label(reached)))
        for rank, number, name, champion, reached in ranking_rows(state.current(event))
    ]


def _audit(event: Event) -> _Listing:
    zone = event.zone
    rows = [
        [at.astimezone(zone).replace(tzinfo=None, microsecond=0), who, action, what, sheet, reason]
        for at, who, action, what, reason, sheet in audit.read(
            event, list(event.audit.order_by("id"))
        )
    ]
    return _columns("time", "who", "action", "what", "sheet", "reason"), rows


class Export(NamedTuple):
    label: Text
    listing: Callable[[Event], _Listing]


EXPORTS = {
    "players": Export(Text("Players"), _players),
    "answers": Export(Text("Sign-up answers"), _answers),
    "links": Export(Text("Players’ links"), _links),
    "qualifying-sheets": Export(Text("Qualifying sheets"), partial(_sheets, knockout=False)),
    "sheets": Export(Text("All sheets"), partial(_sheets, knockout=True)),
    "due-sheets": Export(Text("Sheets to fill in"), _due_sheets),
    "standings": Export(Text("Standings"), _standings),
    "teams": Export(Text("Teams"), _teams),
    "ranking": Export(Text("Final ranking"), _ranking),
    "audit": Export(Text("Audit log", context="worksheet"), _audit),
}


def export(event: Event, what: str, format_: str, language: str | None = None) -> bytes:
    return as_file(*EXPORTS[what].listing(event), EXPORTS[what].label, format_, language)


def as_file(
    columns: Sequence[Column],
    cells: Sequence[Sequence[_Cell]],
    title: Text,
    format_: str,
    language: str | None,
) -> bytes:
    """With a language, it suits that language's Excel. Without, headings are keys, for scripts."""

    def worded(cell: _Cell) -> Value:
        if isinstance(cell, Column):
            return cell.label.say(language) if language else cell.key
        return cell.say(language) if isinstance(cell, Text) else cell

    rows = [[worded(cell) for cell in row] for row in (columns, *cells)]
    if format_ == "xlsx":
        return write_xlsx(rows, title.say(language))
    return write_csv(
        rows,
        separator=Text(",", context="CSV separator").say(language),
        decimal_mark=Text(".", context="decimal mark").say(language),
        for_excel=bool(language),
    )
