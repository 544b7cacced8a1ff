"""Checks a file's sheets against the event and the rules, without writing anything."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.text import Text
from scoring.checks import doubts
from scoring.models import SheetVersion
from scoring.results import BadSheet, SeatResult, Status
from scoring.scores import Score
from scoring.states import SheetState
from tournament.jobs.progress import counted
from tournament.models import Event, Player, Seat
from tournament.play import blanks
from tournament.rules.rounds import QUALIFYING, ROUND_NAMES
from tournament.sheets.duplicates import content
from tournament.spreadsheets.columns import NO_CHOICES, Choices, normalise_without_unit
from tournament.spreadsheets.faults import listed, shortened
from tournament.spreadsheets.reading import Spreadsheet
from tournament.spreadsheets.result_files import (
    NO_STATUS,
    ResultFile,
    SeatRow,
    layout,
    read_results,
)
from tournament.spreadsheets.values import NO, YES

ON_SHEET = Text("Sheet {sheet}: {reason}")
NO_PLAYER = Text("No player has number {number}.")
PLAYER_TWICE = Text("{player} is on row {row} too.")
TABLE_SIZE = Text("A game has 2 to {size} players; this one has {count}.")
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
LEFT_BLANK = Text("Sheets not filled in, and left as they are: {items}.")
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
UNAVAILABLE = Text("Withdrawn or excluded by now, and counted as having played: {items}.")
MERGED = Text("Merged players, whose games go to the registration that was kept: {items}.")
EXCLUDES = Text("Excluded from the championship by these sheets: {items}.")
UNUSUAL = Text("Unusual amounts, to check for a digit too many: {items}.")
AMOUNT_AT = Text("{amount} (row {row})")
DUPLICATES = Text("Same players and results under two numbers, both counted: {items}.")
HAS_GAME = Text("Sheet {sheet} has a game, so it is not unused.")
NOT_PRINTED = Text("Unused sheets that this event never printed, and that need no mark: {items}.")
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


@dataclass(frozen=True)
class ResultPlan:
    file: ResultFile
    # The event's, before anything was read from it.
    stamp: str
    new: list[PlannedSheet]
    skipped: int
    # Printed blank sheets to mark.
    unused: list[int]
    # Sheets that are alike, as "3 = 7", where that must be confirmed.
    duplicates: list[str]
    notes: list[Text]

    @property
    def changes_anything(self) -> bool:
        return bool(self.new or self.unused)

    def played_by(self, user_id: int | None) -> list[int]:
        """The sheets that this official may not confirm without a reason (C4)."""
        return [
            sheet.sheet_number
            for sheet in self.new
            if user_id and not sheet.void
            for seat, result in zip(sheet.seats, sheet.results, strict=True)
            if seat.player.user_id == user_id
            # Whoever was seated at the table is not the one to say that they were absent.
            and (sheet.game_id or result.status is not Status.ABSENT)
        ]


@dataclass
class _Stored:
    """A game that the event already has."""

    id: int
    round_id: int | None
    retired: bool
    # Oldest first: the state, and the seats as JSON.
    versions: list[tuple[SheetState, list[dict[str, object]]]]
    # In playing order: player id, stand-in, absent.
    seats: list[tuple[int, bool, bool]] = field(default_factory=list)

    @property
    def counting_version(self) -> tuple[SheetState, list[dict[str, object]]]:
        """The last that was confirmed or voided, or else the latest."""
        decided = [version for version in self.versions if version[0].decided]
        return (decided or self.versions or [(SheetState.BLANK, [])])[-1]


def plan_results(event: Event, data: bytes, choices: Choices = NO_CHOICES) -> ResultPlan:
    """Takes no lock. Raises a Refusal for a file that cannot be imported."""
    return plan_spreadsheet(event, Spreadsheet(data, layout(event.title.sheet), choices))


def plan_spreadsheet(event: Event, spreadsheet: Spreadsheet) -> ResultPlan:
    return plan_file(event, read_results(spreadsheet, event.title.sheet))


def plan_file(event: Event, file: ResultFile) -> ResultPlan:
    planner = _Planner(event, file)
    filled, blank = [], []
    for number, rows in sorted(file.sheets.items()):
        if not all(row.blank for row in rows):
            filled.append((number, rows))
        elif number in planner.games:
            blank.append(number)
        else:
            planner.report.fault(rows[0].row, file.headings["status"], NO_STATUS)
    planner.report.note(LEFT_BLANK, blank)
    in_order = counted(filled, 30, 80)
    planned = [planner.sheet(number, rows) for number, rows in in_order]
    unused = planner.unused()
    planner.report.refuse_faults()
    new = [sheet for sheet in planned if sheet]
    planner.take_notes(new)
    duplicates = _duplicates(planner.games, new)
    if not event.title.sheet.counts_money:
        # Low scores really do repeat.
        planner.report.note(DUPLICATES, duplicates)
        duplicates = []
    skipped = len(planned) - len(new)
    return ResultPlan(file, event.stamp, new, skipped, unused, duplicates, planner.report.notes)


def _duplicates(games: Mapping[int, _Stored], new: Sequence[PlannedSheet]) -> list[str]:
    """Each new sheet that is like a stored one, or like an earlier one of the file."""
    counting = [(sheet, [s.player.pk for s in sheet.seats]) for sheet in new if not sheet.void]
    lineups, numbers = (
        {frozenset(ids) for _, ids in counting},
        {sheet.sheet_number for sheet in new},
    )
    first_with: dict[Hashable, int] = {}
    for number, game in sorted(games.items()):
        ids = [pk for pk, _, _ in game.seats]
        if frozenset(ids) in lineups and not game.retired and number not in numbers:
            state, seats = game.counting_version
            if state.handed_in and state is not SheetState.VOID and len(seats) == len(ids):
                results = [SeatResult.from_json(seat) for seat in seats]
                first_with.setdefault(content(ids, results), number)
    return [
        f"{first} = {sheet.sheet_number}"
        for sheet, ids in counting
        if (same := content(ids, sheet.results))
        and (first := first_with.setdefault(same, sheet.sheet_number)) != sheet.sheet_number
    ]


def _stored_games(event: Event) -> dict[int, _Stored]:
    versions = defaultdict(list)
    own = SheetVersion.objects.filter(sheet__in=event.games.values("sheet")).order_by("number")
    for sheet_id, state, seats in own.values_list("sheet", "state", "seats"):
        versions[sheet_id].append((SheetState(state), seats))
    rows = event.games.values_list("sheet_number", "id", "round", "retired", "sheet")
    games = {
        number: _Stored(pk, round_id, retired, versions[sheet_id])
        for number, pk, round_id, retired, sheet_id in rows
    }
    seated = Seat.objects.filter(game__event=event)
    for number, *seat in seated.values_list("game__sheet_number", "player", "stand_in", "absent"):
        if number in games:
            games[number].seats.append((seat[0], bool(seat[1]), bool(seat[2])))
    return games


class _Planner:
    def __init__(self, event: Event, file: ResultFile) -> None:
        self.event, self.file, self.report = event, file, file.report.copy()
        self.rules, self.size = event.title.sheet, event.format.table_size
        # In this order, so that a write meanwhile leaves no seat without its round or player.
        self.games = _stored_games(event)
        rounds = list(event.rounds.all())
        self.kinds = {None: (QUALIFYING, event.scoring(None))} | {
            round_.pk: (round_.plan.label, event.scoring(round_)) for round_ in rounds
        }
        labels = {round_.plan.name: round_.plan.label for round_ in rounds}
        self.by_id = {player.pk: player for player in event.players.all()}
        self.by_number = {player.number: player for player in self.by_id.values()}
        self.round_names = {
            _round_word(word): label
            for key, label in {"qualification": QUALIFYING, **ROUND_NAMES, **labels}.items()
            for word in (key, *label.by_language().values())
        }
        self.merged: dict[str, None] = {}
        self.unusual: list[Text] = []
        self.number = 0

    def fault(self, row: SeatRow, key: str, reason: Text) -> None:
        worded = ON_SHEET.fill(sheet=self.number, reason=reason)
        self.report.fault(row.row, self.file.headings.get(key, key), worded)

    def sheet(self, number: int, rows: list[SeatRow]) -> PlannedSheet | None:
        """None for a sheet that is skipped, or that has faults."""
        self.number, game = number, self.games.get(number)
        faults = len(self.report.faults)
        self._check_game(game, rows)
        by_player = self._players(rows) if len(self.report.faults) == faults else {}
        if game and len(self.report.faults) == faults:
            self._check_lineup(game, by_player, rows[0])
        if len(self.report.faults) > faults:
            return None

        lineup = game.seats if game else [(pk, False, False) for pk in by_player]
        ordered = [by_player.get(pk) for pk, _, _ in lineup]
        results = [row.result if row and row.result else _ABSENT for row in ordered]
        blamed = [row or rows[0] for row in ordered]
        void = any(row.void for row in rows)
        if game and self._already_in(game, results, blamed, ordered, void):
            return None
        if game and game.round_id != list(self.kinds)[-1]:
            # C3: seats are never repaired without first showing who gains and who loses.
            self.fault(rows[0], "sheet", MOVES_SEATS)
        scores: Sequence[Score | None] = [None] * len(lineup)
        try:
            checked = self.kinds[game.round_id if game else None][1].check(results)
        except BadSheet as bad:
            # A void sheet counts for nothing, so nothing on it is wrong.
            for seat, key, reason in () if void else bad.faults:
                self.fault(blamed[seat or 0], key, reason)
            results = []
        else:
            scores = scores if void else checked
            for seat, key, _ in () if void else doubts(results, self.rules):
                amount = results[seat or 0].figures[key]
                self.unusual.append(AMOUNT_AT.fill(amount=amount, row=blamed[seat or 0].row))
        seats = [
            PlannedSeat(
                self.by_id[pk],
                row.stand_in if row and row.stand_in is not None else stand_in,
                bool(row and row.exclusion_lifted and not game),
                score,
            )
            for (pk, stand_in, _), row, score in zip(lineup, ordered, scores, strict=True)
        ]
        complete = all(row.result for row in rows)
        return PlannedSheet(number, game.id if game else None, seats, results * complete, void)

    def _check_game(self, game: _Stored | None, rows: list[SeatRow]) -> None:
        if game and game.retired:
            return self.fault(rows[0], "sheet", RETIRED.fill(due=self._what_is_due(rows)))
        if not game and not self.event.queue_is_open:
            wording = CLOSED if self.event.format.has_queue else ALL_DRAWN
            return self.fault(rows[0], "sheet", wording.fill(due=self._what_is_due(rows)))
        label, scoring = self.kinds[game.round_id if game else None]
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
        if not game and not 2 <= len(rows) <= self.size:
            self.fault(rows[0], "sheet", TABLE_SIZE.fill(size=self.size, count=len(rows)))
        return None

    def _what_is_due(self, rows: list[SeatRow]) -> Text:
        due = {
            number: {self.by_id[pk].number for pk, _, _ in game.seats}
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

    def _check_lineup(self, game: _Stored, by_player: dict[int, SeatRow], first: SeatRow) -> None:
        seated = {pk: self.by_id[pk] for pk, _, _ in game.seats}
        strangers = [pk for pk in by_player if pk not in seated]
        for pk in strangers:
            reason = NOT_SEATED.fill(player=self.by_id[pk], seated=listed(list(seated.values())))
            self.fault(by_player[pk], "player", reason)
        missing = [seated[pk] for pk, _, absent in game.seats if not (absent or pk in by_player)]
        if missing and not strangers:
            self.fault(first, "player", LEFT_OUT.fill(players=listed(missing)))

    def _already_in(
        self,
        game: _Stored,
        results: list[SeatResult],
        blamed: list[SeatRow],
        ordered: list[SeatRow | None],
        void: bool,
    ) -> bool:
        """True if there is nothing to enter: the event holds this very sheet, or another."""
        state, seats = game.counting_version
        decided = state.decided
        if not decided and any(state is SheetState.DISPUTED for state, _ in game.versions):
            self.fault(blamed[0], "sheet", DISPUTED)
            return True
        if void or state is SheetState.VOID:
            if decided and void != (state is SheetState.VOID):
                self.fault(blamed[0], "void", NOT_VOID if void else IS_VOID)
            return decided
        if not state.handed_in:
            return False
        for index, (stored, (_, stand_in, _)) in enumerate(zip(seats, game.seats, strict=False)):
            row = ordered[index]
            held, given = _cells(SeatResult.from_json(stored)), _cells(results[index])
            if row and row.stand_in is not None:
                held["stand_in"], given["stand_in"] = (
                    YES if s else NO for s in (stand_in, row.stand_in)
                )
            for key in held | given:
                if held.get(key) != given.get(key):
                    self.fault(blamed[index], key, DIFFERS.fill(stored=held.get(key, EMPTY)))
                    return True
        return decided

    def unused(self) -> list[int]:
        """The numbers that are not marked yet."""
        if not self.file.unused:
            return []
        for number, row in self.file.unused.items():
            if number in self.games:
                self.report.fault(row, self.file.headings["status"], HAS_GAME.fill(sheet=number))
        missing = blanks.missing_numbers(self.event)
        printed = {*missing, *blanks.unused_numbers(self.event)}
        self.report.note(NOT_PRINTED, sorted(self.file.unused.keys() - printed))
        return [number for number in missing if number in self.file.unused]

    def take_notes(self, new: list[PlannedSheet]) -> None:
        available = set(self.event.players.available().values_list("pk", flat=True))
        unavailable: dict[Player, None] = {}
        excluded: dict[Player, None] = {}
        for sheet in (sheet for sheet in new if not sheet.void):
            for seat, result in zip(sheet.seats, sheet.results, strict=True):
                if result.status is Status.EXCLUDED and not seat.exclusion_lifted:
                    excluded[seat.player] = None
                elif seat.player.pk not in available and result.status is not Status.ABSENT:
                    unavailable[seat.player] = None
        self.report.note(EXCLUDES, list(excluded))
        self.report.note(UNAVAILABLE, list(unavailable))
        self.report.note(MERGED, list(self.merged))
        self.report.note(UNUSUAL, self.unusual)


def _cells(result: SeatResult) -> dict[str, object]:
    """What a sheet keeps of a result, by column. An amount that it would refuse is kept too."""
    kept = result.essentials()
    figures = {key: amount for key, amount in result.figures.items() if amount} | dict(kept.figures)
    cells = {"status": kept.status.label, **figures, "out_order": kept.out_order, "roll": kept.roll}
    return {key: value for key, value in cells.items() if value is not None}


def _round_word(typed: str) -> str:
    """Singular or plural."""
    return normalise_without_unit(typed).replace("s", "")
