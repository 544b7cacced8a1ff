"""Starting, pausing and extending clocks. They are kept here, and browsers only count them down."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta

from django.db.models import F
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Change, FieldRefusal, Right
from tournament.models import Game, TableMatch
from tournament.rules.clocks import Clock

MAX_EXTENSION = 120


def start(change: Change, games: Iterable[Game]) -> None:
    _set(change, games, "clock_started", lambda c: c if c.running else c.started(change.now))


def pause(change: Change, games: Iterable[Game]) -> None:
    _set(change, games, "clock_paused", lambda clock: clock.paused(change.now))


def pause_all(change: Change) -> None:
    """A table that was paused already has its own reason, and is not resumed with the others."""
    games = list(change.event.games.filter(on_floor=True, paused_at=None).exclude(started_at=None))
    pause(change, games)
    Game.objects.filter(pk__in=[game.pk for game in games]).update(paused_with_all=True)


def extend(change: Change, games: Iterable[Game], minutes: int) -> None:
    if not 1 <= minutes <= MAX_EXTENSION:
        message = _("Add 1 to %(limit)s minutes.") % {"limit": MAX_EXTENSION}
        raise FieldRefusal("minutes", message, "bad_minutes")
    _set(change, games, "clock_extended", lambda clock: clock.extended(minutes), minutes=minutes)


def reset(change: Change, games: Iterable[Game]) -> None:
    """For a clock started by a slip, which would otherwise count as the kick-off (K7)."""
    games = list(games)
    if TableMatch.objects.filter(game__in=games, set_aside=False, match__count__gt=0).exists():
        raise Refusal(
            _("This table’s match has begun, so its clock cannot be reset."), "match_begun"
        )
    _set(change, games, "clock_reset", lambda clock: Clock(clock.minutes))


def shift(change: Change, moved: timedelta, since: datetime) -> None:
    """Shifts the running clocks when the computer's time was `moved`, some time after `since`."""
    # Another process that saw the same change may have been quicker.
    if change.event.audit.filter(action="clocks_carried", at__range=(since, change.now)).exists():
        return
    running = change.event.games.filter(on_floor=True, paused_at=None).exclude(ends_at=None)
    older = running.exclude(started_at__range=(since, change.now))
    if moved > timedelta():
        _note_pauses(dict.fromkeys(older.values_list("pk", flat=True), change.now - moved), change)
    if older.update(ends_at=F("ends_at") + moved):
        change.log("clocks_carried")


def _note_pauses(began: Mapping[int, datetime], change: Change) -> None:
    """Tells the matches of these games, so that the time counts against no player."""
    for table_match in TableMatch.objects.filter(game__in=began, set_aside=False):
        table_match.pauses.append([began[table_match.game_id].timestamp(), change.now.timestamp()])
        table_match.save(update_fields=["pauses"])


def _set(
    change: Change,
    games: Iterable[Game],
    action: str,
    move: Callable[[Clock], Clock],
    **details: int,
) -> None:
    change.require(Right.RUN_TABLES)
    # Clocks that were started together stay alike, so a whole round takes one query.
    moved: dict[Clock, list[Game]] = defaultdict(list)
    hidden = set(change.event.rounds.filter(draw_published=False).values_list("pk", flat=True))
    changed, resumed = [], {}
    for game in games:
        if not game.on_floor:
            raise Refusal(
                _("Sheet %(sheet)s is no longer at a table.") % {"sheet": game.sheet_number},
                "not_on_floor",
            )
        clock = move(game.clock)
        if clock.running and game.round_id in hidden:
            raise Refusal(_("Publish the draw before starting the clocks."), "draw_hidden")
        if clock.running and game.paused_at:
            resumed[game.pk] = game.paused_at
        if clock != game.clock:
            game.clock = clock
            moved[clock].append(game)
            changed.append(game)
    for clock, alike in moved.items():
        values = clock._asdict() | ({} if clock.paused_at else {"paused_with_all": False})
        Game.objects.filter(pk__in=[game.pk for game in alike]).update(**values)
    _note_pauses(resumed, change)
    if changed:
        change.log(
            action, tables=[game.table_number for game in changed], touched=changed, **details
        )
