"""Checks one sheet of a file against the event and its scoring rules."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from games.sheets import SheetRules
from games.text import Refusal, Text
from scoring.checks import off_total, table_total, unusual_amounts
from scoring.exact import number_text, rounded
from scoring.results import BadSheet, SeatResult, Status
from scoring.scores import Score
from scoring.states import SheetState
from tournament.models import Event, Player
from tournament.play.seats import NOT_AN_ENTRANT
from tournament.rules.rounds import QUALIFYING, ROUND_NAMES
from tournament.rules.wording import allowed_tables
from tournament.spreadsheets.columns import normalise_without_unit
from tournament.spreadsheets.faults import listed, shortened
from tournament.spreadsheets.name_index import NameIndex
from tournament.spreadsheets.result_files import (
    ResultFile,
    SeatRow,
)
from tournament.spreadsheets.stored_games import StoredGame, StoredSeat, stored_games
from tournament.spreadsheets.values import NO, YES
from tournament.state import EventState, fresh

ON_SHEET = Text("Sheet {sheet}: {reason}")
NO_PLAYER = Text("No player has number {number}.")
PLAYER_TWICE = Text("{player} is on row {row} too.")
TABLE_SIZE = Text("{allowed} This one has {count}.")
RETIRED = Text("This number was retired when its table was cancelled or redrawn. {due}")
CLOSED = Text(
    "No table has this number, and a file adds games only while walk-in qualifying is open. {due}"
)
ALL_DRAWN = Text(
    "No table was drawn with this number, and in this format every table is drawn. {due}"
)
SEATED_AT = Text("These players are on sheet {sheet}: write that number.")
DUE = Text("Sheets due: {items}. Their template, “due-sheets”, lists who is on each.")
NONE_DUE = Text("No sheet is due.")
DRAW_FIRST = Text("No sheet is due. Draw the round first: the draw numbers its sheets.")
NOT_SEATED = Text("{player} is not at this table, which seats {seated}.")
LEFT_OUT = Text("There is no row for {players}. List everybody who was seated, the absent too.")
DIFFERS = Text("It is already in, with “{stored}” here. To change it, correct it on its page.")
IS_VOID = Text("It was voided, but the file counts it.")
NOT_VOID = Text("It is confirmed, but void in the file. To void it, use its page.")
DISPUTED = Text("It was disputed, so it must be settled on its page.")
OTHER_ROUND = Text("It belongs to {round}, not “{typed}”.")
NOT_DRAWN = Text(
    "No drawn table has this number, and only qualifying games can be created, not “{typed}”."
)
MOVES_SEATS = Text(
    "The next round is already drawn. Enter it on its page, which shows who gains or loses a seat."
)
NO_STAND_IN = Text("A knock-out round has no stand-ins.")
AMOUNT_AT = Text("{amount} (row {row})")
TOTAL_AT = Text("{total} (sheet {sheet})")
EMPTY = Text("(empty)")
_ABSENT = SeatResult(Status.ABSENT)


class PlannedSeat(NamedTuple):
    player: Player
    stand_in: bool
    exclusion_lifted: bool = False
    score: Score | None = None


class PlannedSheet(NamedTuple):
    sheet_number: int
    # None for a game that the import creates.
    game_id: int | None
    seats: list[PlannedSeat]
    # In the order of the seats. A void sheet may have none.
    results: list[SeatResult]
    void: bool

    @property
    def by_place(self) -> list[PlannedSeat]:
        last = len(self.seats) + 1
        return sorted(self.seats, key=lambda seat: (seat.score and seat.score.place) or last)


class SheetChecker:
    """Reads the event once, then checks sheet after sheet. Faults gather in `report`."""

    def __init__(self, event: Event, file: ResultFile) -> None:
        self.event, self.file, self.report = event, file, file.report.copy()
        self.rules, self.sizes = event.title.sheet, event.queue_stage.rules.sizes
        # No lock is held, so games are read first: their rounds and players then all exist.
        self.games = stored_games(event)
        rounds = list(event.rounds.all())
        # By round id. Walk-in games have None.
        self.round_labels = {None: QUALIFYING} | {r.pk: r.plan.label for r in rounds}
        self.scorings = {None: event.scoring(None)} | {r.pk: event.scoring(r) for r in rounds}
        self.latest_round_id = rounds[-1].pk if rounds else None
        labels = {round_.plan.name: round_.plan.label for round_ in rounds}
        self.by_id = {player.pk: player for player in event.players.all()}
        self.by_number: dict[int | str, Player] = {
            player.number: player for player in self.by_id.values()
        }
        self.round_names = {
            _round_word(word): label
            for key, label in {"qualification": QUALIFYING, **ROUND_NAMES, **labels}.items()
            for word in (key, *label.by_language().values())
        }
        self.merged: dict[str, None] = {}
        self.unusual: list[Text] = []
        self.off_total: list[Text] = []
        self.sheet_number = 0

    def fault(self, row: SeatRow, key: str, reason: Text) -> None:
        worded = ON_SHEET.fill(sheet=self.sheet_number, reason=reason)
        headings = self.file.headings
        self.report.fault(row.row, headings.get(key + row.suffix) or headings.get(key, key), worded)

    @cached_property
    def names(self) -> NameIndex:
        return NameIndex(self.by_id)

    def _numbered(self, row: SeatRow) -> SeatRow:
        try:
            return (
                row._replace(player=self.names.number_of(row.player))
                if isinstance(row.player, str)
                else row
            )
        except Refusal as refusal:
            self.fault(row, "player", refusal.reason)
            return row

    def check(self, number: int, rows: list[SeatRow]) -> PlannedSheet | None:
        """None for a sheet that is skipped, or that has faults."""
        self.sheet_number, game = number, self.games.get(number)
        faults = len(self.report.faults)
        rows = list(map(self._numbered, rows))
        self._check_game(game, rows)
        by_player = self._players(rows) if len(self.report.faults) == faults else {}
        if not game and self.event.queue_stage.position > 1:
            self._check_entrants(by_player)
        if game and len(self.report.faults) == faults:
            self._check_lineup(game, by_player, rows[0])
            is_in = game.counting_version[0].handed_in
            self.report.is_conflict |= is_in and len(self.report.faults) > faults
        if len(self.report.faults) > faults:
            return None

        lineup = game.seats if game else [StoredSeat(pk, False, False) for pk in by_player]
        seat_rows = [by_player.get(seat.player_id) for seat in lineup]
        results = [row.result if row and row.result else _ABSENT for row in seat_rows]
        fault_rows = [row or rows[0] for row in seat_rows]
        void = any(row.void for row in rows)
        if game and self._already_in(game, results, fault_rows, seat_rows, void):
            self.report.is_conflict |= len(self.report.faults) > faults
            return None
        if game and game.round_id != self.latest_round_id:
            # It could change who sits in a later round, which an organiser must see first (C3).
            self.fault(rows[0], "sheet", MOVES_SEATS)
        scores: Sequence[Score | None] = [None] * len(lineup)
        try:
            checked = self.scorings[game.round_id if game else None].check(results)
        except BadSheet as bad:
            # A void sheet does not count, so its faults are not reported.
            for seat, key, reason in () if void else bad.faults:
                self.fault(fault_rows[seat or 0], key, reason)
            results = []
        else:
            scores = scores if void else checked
            if not void and off_total(results, self.rules):
                total = number_text(table_total(results, self.rules))
                self.off_total.append(TOTAL_AT.fill(total=total, sheet=number))
            for seat, key, _ in () if void else unusual_amounts(results, self.rules):
                amount = results[seat or 0].figures[key]
                self.unusual.append(AMOUNT_AT.fill(amount=amount, row=fault_rows[seat or 0].row))
        seats = [
            PlannedSeat(
                self.by_id[pk],
                row.stand_in if row and row.stand_in is not None else stand_in,
                bool(row and row.exclusion_lifted and not game),
                score,
            )
            for (pk, stand_in, _), row, score in zip(lineup, seat_rows, scores, strict=True)
        ]
        complete = all(row.result for row in rows)
        return PlannedSheet(
            number, game.id if game else None, seats, results if complete else [], void
        )

    def _check_game(self, game: StoredGame | None, rows: list[SeatRow]) -> None:
        if game and game.retired:
            return self.fault(rows[0], "sheet", RETIRED.fill(due=self._what_is_due(rows)))
        if not game and not self.event.queue_is_open:
            wording = CLOSED if self.event.format.has_queue else ALL_DRAWN
            return self.fault(rows[0], "sheet", wording.fill(due=self._what_is_due(rows)))
        round_id = game.round_id if game else None
        label, scoring = self.round_labels[round_id], self.scorings[round_id]
        for row in rows:
            # A bare number is the organiser's own count of waves, which walk-in play ignores.
            named = row.round and not row.round.isdecimal()
            if named and self.round_names.get(_round_word(row.round)) != label:
                wording = OTHER_ROUND if game else NOT_DRAWN
                return self.fault(
                    row, "round", wording.fill(round=label, typed=shortened(row.round))
                )
            if row.stand_in and scoring.eliminates:
                return self.fault(row, "stand_in", NO_STAND_IN)
        if not game and len(rows) not in self.sizes:
            self.fault(
                rows[0],
                "sheet",
                TABLE_SIZE.fill(allowed=allowed_tables(self.sizes), count=len(rows)),
            )
        return None

    def _what_is_due(self, rows: list[SeatRow]) -> Text:
        due = {
            number: {self.by_id[pk].number for pk in game.player_ids}
            for number, game in self.games.items()
            if not (game.retired or (game.versions and game.versions[-1][0].decided))
        }
        players = {row.player for row in rows}
        if theirs := next((number for number in due if players <= due[number]), None):
            return SEATED_AT.fill(sheet=theirs)
        if due:
            return DUE.fill(items=listed(list(due)))
        return NONE_DUE if self.event.queue_is_open else DRAW_FIRST

    def _players(self, rows: list[SeatRow]) -> dict[int, SeatRow]:
        by_player: dict[int, SeatRow] = {}
        for row in rows:
            if not (player := self.by_number.get(row.player)):
                self.fault(row, "player", NO_PLAYER.fill(number=row.player))
                continue
            if player.merged_into_id:
                player = self.by_id[player.merged_into_id]
                self.merged[f"#{row.player} → {player}"] = None
            if (first := by_player.setdefault(player.pk, row)) is not row:
                self.fault(row, "player", PLAYER_TWICE.fill(player=player, row=first.row))
        return by_player

    @cached_property
    def state(self) -> EventState:
        return fresh(self.event)

    def _check_entrants(self, by_player: dict[int, SeatRow]) -> None:
        for pk, row in by_player.items():
            if not (row.stand_in or self.state.may_queue(self.state.players[pk])):
                self.fault(row, "player", NOT_AN_ENTRANT.fill(player=self.by_id[pk]))

    def _check_lineup(
        self, game: StoredGame, by_player: dict[int, SeatRow], first: SeatRow
    ) -> None:
        seated = {pk: self.by_id[pk] for pk in game.player_ids}
        strangers = [pk for pk in by_player if pk not in seated]
        for pk in strangers:
            reason = NOT_SEATED.fill(player=self.by_id[pk], seated=listed(list(seated.values())))
            self.fault(by_player[pk], "player", reason)
        missing = [seated[pk] for pk, _, absent in game.seats if not (absent or pk in by_player)]
        if missing and not strangers:
            self.fault(first, "player", LEFT_OUT.fill(players=listed(missing)))

    def _already_in(
        self,
        game: StoredGame,
        results: list[SeatResult],
        fault_rows: list[SeatRow],
        seat_rows: list[SeatRow | None],
        void: bool,
    ) -> bool:
        """True if the sheet is to be skipped: it is already in, or conflicts with what is."""
        state, seats = game.counting_version
        decided = state.decided
        if not decided and any(state is SheetState.DISPUTED for state, _ in game.versions):
            self.fault(fault_rows[0], "sheet", DISPUTED)
            return True
        if void or state is SheetState.VOID:
            if decided and void != (state is SheetState.VOID):
                self.fault(fault_rows[0], "void", NOT_VOID if void else IS_VOID)
            return decided
        if not state.handed_in:
            return False
        for index, (stored, (_, stand_in, _)) in enumerate(zip(seats, game.seats, strict=False)):
            row = seat_rows[index]
            stored_cells, file_cells = (
                _cells(r, self.rules) for r in (SeatResult.from_json(stored), results[index])
            )
            if row and row.stand_in is not None:
                stored_cells["stand_in"], file_cells["stand_in"] = (
                    YES if s else NO for s in (stand_in, row.stand_in)
                )
            for key in stored_cells | file_cells:
                if stored_cells.get(key) != file_cells.get(key):
                    self.fault(
                        fault_rows[index], key, DIFFERS.fill(stored=stored_cells.get(key, EMPTY))
                    )
                    return True
        return decided


def _cells(result: SeatResult, rules: SheetRules) -> dict[str, object]:
    """A result by column, for comparing. It includes amounts that a sheet would refuse."""
    kept = result.normalised()
    figures = {key: amount for key, amount in result.figures.items() if amount} | dict(kept.figures)
    amounts = {key: rounded(amount) for key, amount in figures.items()}
    cells = {"status": kept.status.label_in(rules), **amounts, "out_order": kept.out_order}
    cells |= {"roll": kept.roll, "penalty": rounded(kept.penalty) or None}
    return {key: value for key, value in cells.items() if value is not None}


def _round_word(typed: str) -> str:
    """Without any "s", so that "Semi-final" matches "Semi-finals"."""
    return normalise_without_unit(typed).replace("s", "")
