"""Opening a table's match, and keeping its clock and its draft sheet in step with it."""

from collections.abc import Callable, Collection
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from games.console import store
from games.console.models import StoredMatch
from games.match import Match
from games.match.boxes import Provenance
from games.text import Refusal
from scoring.results import SeatResult, Status
from scoring.states import SheetState
from tournament.boxes.offers import default_key, offered
from tournament.changes import Actor, Change, changing, required_reason
from tournament.floor import clocks
from tournament.models import Event, Game, TableMatch
from tournament.play.games import require_no_sheet
from tournament.privacy.services import ERASED
from tournament.sheets.services import save_draft


def match_at(game: Game) -> TableMatch | None:
    return game.matches.filter(set_aside=False).select_related("match").first()


def lineup_of(game: Game) -> list[int]:
    """The numbers of those present, in playing order."""
    return list(game.seats.filter(absent=False).values_list("player__number", flat=True))


def default_match(event: Event, seats: int | None = None) -> Match:
    """A new match with the event's box and settings."""
    engine, chosen, boxes = event.title.engine, event.game_settings, offered(event)
    return Match(
        engine,
        seats=seats or engine.seats[0],
        settings={s.key: chosen[s.key] for s in engine.settings if s.key in chosen},
        box=boxes[default_key(event, boxes)].data,
    )


def open_match(change: Change, game: Game, match: Match, **fields: Any) -> TableMatch:
    require_no_sheet(change, game)
    if match_at(game):
        raise Refusal(_("This table already has a match."), "match_exists")
    lineup = lineup_of(game)
    _require_seats(match, lineup)
    table_match = TableMatch.objects.create(
        game=game, match=store.save(match, **fields), lineup=lineup
    )
    change.log("match_opened", sheet=game.sheet_number, touched=[game])
    if match.count:
        _follow_match(change, game, match)
    return table_match


def _require_seats(match: Match, lineup: list[int]) -> None:
    if match.seats != len(lineup):
        message = _("The match has %(seats)s seats, but the table has %(players)s present.")
        raise Refusal(message % {"seats": match.seats, "players": len(lineup)}, "wrong_seat_count")


def set_aside(change: Change, game: Game, reason: str) -> None:
    """For a match opened with the wrong players, box or settings."""
    require_no_sheet(change, game)
    reason = required_reason(reason)
    if game.matches.filter(set_aside=False).update(set_aside=True):
        _withdraw_draft(change, game)
        change.log("match_set_aside", reason, sheet=game.sheet_number, touched=[game])


def accept_lineup(change: Change, game: Game) -> None:
    """Gives the match's seats, in order, to the players now at the table."""
    require_no_sheet(change, game)
    if (table_match := match_at(game)) is None:
        raise Refusal(_("This table has no match."), "no_match")
    match, table_match.lineup = store.load(table_match.match), lineup_of(game)
    _require_seats(match, table_match.lineup)
    table_match.save()
    change.log("match_lineup_accepted", sheet=game.sheet_number, touched=[game])
    _update_draft(change, game, match)


def after_action(actor: Actor, table_match: TableMatch, before: Match, after: Match) -> bool:
    """Updates the table at kick-off and at the end. Returns whether it took the event's lock."""
    game = table_match.game
    if not (before.finished or after.finished or _awaits_kick_off(game)):
        return False
    with changing(game.event, actor) as change:
        locked = change.event.games.get(pk=game.pk)
        require_no_sheet(change, locked)
        if match_at(locked) != table_match:
            raise Refusal(_("This table has no match."), "no_match")
        _follow_match(change, locked, after)
    return True


def _awaits_kick_off(game: Game) -> bool:
    return game.on_floor and game.started_at is None


def _follow_match(change: Change, game: Game, match: Match) -> None:
    if _awaits_kick_off(game):
        clocks.start(change, [game])
    _update_draft(change, game, match)


def _update_draft(change: Change, game: Game, match: Match) -> None:
    table_match, outcome = match_at(game), match.outcome()
    ranked = Provenance.of(match.setup["box"]).ranked
    if not (table_match and outcome and ranked and table_match.lineup == lineup_of(game)):
        _withdraw_draft(change, game)
        return
    results = {
        table_match.lineup[r.seat - 1]: SeatResult(Status(r.status), r.figures, r.out_order)
        for r in outcome.results
    }
    absent, seated = SeatResult(Status.ABSENT), game.seats.values_list("player__number", flat=True)
    save_draft(change, game, [results.get(number, absent) for number in seated])


def _withdraw_draft(change: Change, game: Game) -> None:
    """No version is ever erased, so an empty draft takes its place."""
    if game.sheet.state() is SheetState.DRAFT:
        save_draft(change, game, [])


def erase_reasons(
    event: Event, games: Collection[int], mentions: Callable[[str], bool], **others: Any
) -> None:
    """Receives the `erasing` signal. A practice match may be an uploaded copy of a table's."""
    theirs = StoredMatch.objects.filter(at_table__game__in=games)
    store.erase_reasons(theirs, lambda reason: True, ERASED)
    near = StoredMatch.objects.filter(Q(at_table__game__event=event) | Q(at_table=None))
    store.erase_reasons(near, mentions, ERASED)
