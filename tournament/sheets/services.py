"""Entering, confirming, correcting, disputing and voiding sheets (C2, C4)."""

import hashlib
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from games.text import Refusal
from scoring.models import SheetVersion
from scoring.results import SeatResult, Status
from scoring.states import SheetState
from scoring.versions import next_version, says_the_same
from tournament.changes import Change, FieldRefusal, LinkHolder, NotAllowed, Right, required_reason
from tournament.models import Game, Player, Seat
from tournament.play.games import (
    new_game,
    release,
    require_live,
    require_no_sheet,
    require_queue,
    save_games,
)
from tournament.play.repair import Repair, repair_seats
from tournament.play.seats import check_table_size, require_entrants, why_not_free
from tournament.registration.sanctions import follow_sheet
from tournament.sheets.duplicates import duplicate_of


@dataclass(frozen=True)
class SheetEntry:
    """What an official sends, with what they were looking at when they typed it."""

    results: Sequence[SeatResult]
    based_on: int = 0
    # Player ids in playing order. Results must not land on seats that changed meanwhile.
    lineup: Sequence[int] | None = None
    retry_key: str = ""
    reason: str = ""
    # Why they confirm a table that they played at (C4).
    override: str = ""
    # From an organiser's file, which needs no second official.
    imported: bool = False
    # The sheet with the same players and results, once they have said that it is another game.
    differs_from: int | None = None


@dataclass(frozen=True)
class SavedSheet:
    version: SheetVersion
    repairs: list[Repair] = field(default_factory=list)


class Conflict(Refusal):
    code = "sheet_conflict"

    def __init__(self, current: SheetVersion) -> None:
        super().__init__(_("Somebody else saved this sheet meanwhile. Nothing was overwritten."))
        self.current = current


class Duplicate(Refusal):
    code = "duplicate_sheet"

    def __init__(self, sheet: int) -> None:
        message = _("Sheet %(sheet)s has the same players and the same amounts.")
        super().__init__(message % {"sheet": sheet})
        self.sheet = sheet


class LineupChanged(Refusal):
    code = "lineup_changed"


def played_at(change: Change, game: Game, results: Sequence[SeatResult]) -> bool:
    """Both the floor and the sheet must say absent for an official to count as not playing."""
    user_id = change.actor.user_id
    seats = zip(game.seats.values_list("player__user", "absent"), results, strict=True)
    return bool(user_id) and any(
        user == user_id and not (absent and result.status is Status.ABSENT)
        for (user, absent), result in seats
    )


def enter(change: Change, game: Game, entry: SheetEntry) -> SavedSheet:
    """Confirms the sheet, or leaves it for another official where one is needed."""
    change.require(Right.ENTER_SHEET, game)
    key = _retry_key(game, entry)
    if repeated := key and SheetVersion.objects.filter(retry_key=key).first():
        return SavedSheet(repeated)
    require_live(game)
    seated = list(game.seats.values_list("player", flat=True))
    if len(entry.results) != len(seated) or list(entry.lineup or seated) != seated:
        raise LineupChanged(_("The players of this table have changed. Check each row again."))
    game.scoring.check(entry.results)

    current = game.sheet.current()
    same = bool(current and says_the_same(current, entry.results))
    if current and same and current.state == SheetState.CONFIRMED:
        return SavedSheet(current)
    seconding = bool(current and same and current.state == SheetState.SUBMITTED)
    # The physical count wins over a console's draft, whenever that arrived.
    unseen = current and current.number != entry.based_on and current.sheet_state.handed_in
    if current and unseen and not seconding:
        raise Conflict(current)

    # An import checks its whole file for duplicates, and a submitted sheet was checked already.
    asked = entry.imported or (current and same and current.sheet_state.handed_in)
    if not asked and (twin := duplicate_of(game, entry.results)) and twin != entry.differs_from:
        raise Duplicate(twin)

    counting = game.sheet.counting_version()
    reason = current.reason if current and seconding else ""
    if is_correction(game):
        if refused := obstacle_to_correcting(game, may_overrule=change.may(Right.OVERRULE)):
            raise NotAllowed(refused)
        reason = reason or required_reason(entry.reason)
    state = _state_for(change, game, entry, current if seconding else None, bool(reason))
    if current and seconding and state is SheetState.SUBMITTED:
        return SavedSheet(current)

    version = next_version(
        game.sheet_id, current, state, entry.results, change.actor.signature, reason
    )
    version.retry_key = key
    version.save()
    release(game)
    if state is SheetState.SUBMITTED:
        change.log("sheet_submitted", reason, sheet=game.sheet_number, touched=[game])
        return SavedSheet(version)
    change.log(
        "sheet_corrected" if counting else "sheet_confirmed",
        reason,
        sheet=game.sheet_number,
        touched=[game],
    )
    for seat, result in zip(game.seats.all(), entry.results, strict=True):
        if seat.absent != (absent := result.status is Status.ABSENT):
            Seat.objects.filter(pk=seat.pk).update(absent=absent)
    follow_sheet(change, game, counting.results if counting else (), entry.results)
    return SavedSheet(version, repair_seats(change) if next_draw_is_made(game) else [])


def enter_despite_duplicate(
    change: Change, game: Game, entry: SheetEntry
) -> tuple[SavedSheet, int | None]:
    """Also gives the sheet that the official must still be asked about, before this is kept."""
    try:
        return enter(change, game, entry), None
    except Duplicate as found:
        return enter(change, game, replace(entry, differs_from=found.sheet)), found.sheet


def _retry_key(game: Game, entry: SheetEntry) -> str | None:
    """It covers the content, so that a sheet edited after a lost reply is no repeat."""
    if not entry.retry_key:
        return None
    content = [result.to_json() for result in entry.results]
    sent = [game.pk, entry.retry_key, entry.based_on, entry.override, content]
    return hashlib.sha256(json.dumps(sent, sort_keys=True).encode()).hexdigest()


def is_correction(game: Game) -> bool:
    """The next version needs a reason."""
    states = SheetState.CONFIRMED, SheetState.DISPUTED, SheetState.VOID
    return game.sheet.versions.filter(state__in=states).exists()


def next_draw_is_made(game: Game) -> bool:
    """Whether the players who went on from this game's round or stage have been drawn."""
    later = game.event.rounds.filter(number__gt=game.round.number if game.round else 0)
    own = next(stage for stage in game.event.stage_by_key.values() if stage.pk == game.stage_id)
    return (later if game.eliminates else later.filter(stage__position__gt=own.position)).exists()


def obstacle_to_correcting(game: Game, *, may_overrule: bool) -> str:
    """Empty if there is none."""
    if game.eliminates and game.sheet.state() is SheetState.VOID:
        return _("This game was voided and is replayed on a new sheet.")
    if may_overrule:
        return ""
    published = game.event.rounds.filter(results_published=True)
    announced = next_draw_is_made(game) or any(
        round_.plan.is_last or (round_ == game.round and game.eliminates) for round_ in published
    )
    # Players who disagree over a sheet that no official has seen need only a referee.
    is_among_players = (
        not game.sheet.versions.exclude(state=SheetState.DRAFT)
        .exclude(submitter_kind=LinkHolder.kind)
        .exists()
        and not game.sheet.counting_version()
    )
    contested = (
        game.sheet.state() in (SheetState.DISPUTED, SheetState.VOID) and not is_among_players
    )
    if contested or (announced and game.sheet.counting_version()):
        return _("Only an organiser can change this sheet now.")
    return ""


def _state_for(
    change: Change, game: Game, entry: SheetEntry, seconded: SheetVersion | None, correction: bool
) -> SheetState:
    if not change.may(Right.CONFIRM_SHEET, game):
        return SheetState.SUBMITTED
    alone = seconded is None or seconded.submitted_by == change.actor.signature
    # An organiser's correction or import needs no second official.
    is_ruling = (correction or entry.imported) and change.may(Right.OVERRULE)
    final_word = is_ruling or change.may(Right.CONFIRM_ALONE)
    if change.event.second_official and alone and not final_word:
        return SheetState.SUBMITTED
    if played_at(change, game, entry.results):
        if not entry.override.strip():
            return SheetState.SUBMITTED
        override = required_reason(entry.override, "override")
        change.log("own_table_confirmed", override, sheet=game.sheet_number, touched=[game])
    return SheetState.CONFIRMED


def save_draft(change: Change, game: Game, results: Sequence[SeatResult]) -> SheetVersion:
    """Prefills the sheet, for instance from a match. A draft counts for nothing."""
    require_no_sheet(change, game)
    current = game.sheet.current()
    if current and says_the_same(current, results):
        return current
    change.log("sheet_drafted", sheet=game.sheet_number, touched=[game])
    return _add(change, game, current, SheetState.DRAFT, results, "")


def record_game(
    change: Change,
    players: Sequence[Player],
    *,
    number: int | None = None,
    stand_ins: Collection[Player] = (),
) -> Game:
    """A qualifying game that was played without being seated. Its sheet is then due."""
    change.require(Right.RUN_TABLES)
    require_queue(change)
    if not change.event.queue_is_open:
        change.require(Right.OVERRULE)
    check_table_size(change, players)
    if merged := next((player for player in players if player.merged_into_id), None):
        raise FieldRefusal("players", why_not_free(merged), "player_not_free")
    require_entrants(change, set(players) - set(stand_ins))
    if number is not None and number < 1:
        raise FieldRefusal("number", _("Sheet numbers start at 1."), "bad_sheet_number")
    if number and change.event.games.filter(sheet_number=number).exists():
        raise FieldRefusal(
            "number", _("Sheet %(sheet)s is already in use.") % {"sheet": number}, "sheet_in_use"
        )
    game = new_game(change, sheet_number=number)
    save_games(change, [(game, [Seat(player=p, stand_in=p in stand_ins) for p in players])])
    change.log(
        "game_recorded",
        sheet=game.sheet_number,
        players=[p.number for p in players],
        touched=[game],
    )
    return game


def dispute(change: Change, game: Game, reason: str, claimed: Sequence[SeatResult] = ()) -> None:
    """The result goes on counting, but no draw is made until an organiser settles it (K6)."""
    change.require(Right.DISPUTE, game)
    reason = required_reason(reason)
    current = game.sheet.current()
    if not current or current.state not in (SheetState.SUBMITTED, SheetState.CONFIRMED):
        raise Refusal(
            _("Only a submitted or confirmed sheet can be disputed."), "nothing_to_dispute"
        )
    _add(change, game, current, SheetState.DISPUTED, claimed or current.results, reason)
    change.log("sheet_disputed", reason, sheet=game.sheet_number, touched=[game])


def void(change: Change, game: Game, reason: str) -> SavedSheet:
    """The game counts for nobody. In the knock-out it is replayed, on a new sheet."""
    change.require(Right.OVERRULE)
    reason = required_reason(reason)
    require_live(game)
    current = game.sheet.current()
    if current and current.state == SheetState.VOID:
        raise Refusal(_("This game is already void."), "game_void")
    # It keeps the last confirmed results, against which a later correction is compared.
    counting = game.sheet.counting_version()
    version = _add(
        change, game, current, SheetState.VOID, counting.results if counting else (), reason
    )
    release(game)
    change.log("sheet_voided", reason, sheet=game.sheet_number, touched=[game])
    if game.eliminates:
        _replay(change, game)
    return SavedSheet(version, repair_seats(change))


def _replay(change: Change, game: Game) -> None:
    # Once the next round is drawn, the replay cannot take its table back.
    on_floor = not next_draw_is_made(game)
    replay = new_game(
        change, game.round, table_number=game.table_number, banker=game.banker, on_floor=on_floor
    )
    available = change.event.players.available()
    seats = [
        Seat(player=seat.player, absent=seat.absent or not available.contains(seat.player))
        for seat in game.seats.all()
    ]
    save_games(change, [(replay, seats)])
    if game.round and on_floor:
        game.round.results_published = False
        game.round.save()
    change.log("replay_ordered", sheet=replay.sheet_number, table=game.table_number)


def _add(
    change: Change,
    game: Game,
    current: SheetVersion | None,
    state: SheetState,
    results: Sequence[SeatResult],
    reason: str,
) -> SheetVersion:
    version = next_version(game.sheet_id, current, state, results, change.actor.signature, reason)
    version.save()
    return version
