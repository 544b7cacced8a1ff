"""What a table tells its console and its audience: names, clock, and how the sheet stands."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import timedelta
from functools import partial

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.console.host import Countdown, Host, Link, Notice
from games.console.models import StoredMatch
from games.console.parts import template_part
from games.match.names import Names
from games.text import Text
from scoring.states import SheetState
from tournament.changes import Actor
from tournament.matches.services import after_action, lineup_of
from tournament.models import Event, Game, TableMatch
from tournament.rules.clocks import Clock
from tournament.rules.rounds import QUALIFYING
from tournament.state import EventState, GameState
from tournament.words import Named, name_of, say

_SETTING = Text("{label}: {value}.")


def for_scribe(actor: Actor, pk: int) -> Host:
    """Reads this table alone: the whole event's state is too slow to build at each action."""
    table_match = TableMatch.objects.select_related("match", "game__event", "game__round").get(
        pk=pk
    )
    game, event = table_match.game, table_match.game.event
    state = game.sheet.state()
    lineup = (
        seated_now(table_match.lineup, lineup_of(game)) if state.handed_in else table_match.lineup
    )

    def link(label: str, route: str) -> Link:
        return Link(label, reverse(route, args=[event.slug, game.sheet_number]))

    review = link(_("Match review"), "match-review")
    links = [link(_("Audience view"), "watch"), link(_("Score sheet"), "sheet"), review]
    if template_part(event.game, "aids.html"):
        aids = reverse("aids", args=[event.slug])
        links.append(Link(_("Referee’s aids"), f"{aids}?sheet={game.sheet_number}"))
    links.append(link(_("Download the match"), "match-file"))
    if not state.handed_in:
        links.append(link(_("Start again"), "match-again"))
    closed, notices = "", []
    if game.retired:
        closed = _("This game was cancelled. Nothing more can be logged.")
    elif table_match.set_aside:
        closed = _("This match was set aside. Nothing more can be logged.")
        said = _("The table is starting again.")
        notices = [Notice(said, link=link(_("Open the console"), "console"))]
    elif state.handed_in:
        closed = _("The sheet is in, so the match is closed.")
        notices = [_sheet_decides(link(_("Open the sheet"), "sheet"))]
    else:
        notices = list(_notices(table_match, game, state))
    return Host(
        title=_title(game.table_number, game.sheet_number),
        subtitle=say(game.round.plan.label if game.round else QUALIFYING),
        back=link(_("Back to the table"), "table"),
        names=_names(lineup, {p.number: p for p in event.players.filter(number__in=lineup)}),
        clock=_countdown(game.clock) if game.on_floor else None,
        links=links,
        notices=notices,
        stamp=event.stamp,
        closed=closed,
        last_minutes=_in_last_minutes(game.clock),
        pauses=_pauses(table_match, game.clock),
        review_url=review.url,
        on_action=partial(after_action, actor, table_match),
    )


def _notices(table_match: TableMatch, game: Game, state: SheetState) -> Iterator[Notice]:
    route = partial(reverse, args=[game.event.slug, game.sheet_number])
    sheet = Link(_("Open the sheet"), route("sheet"))
    if table_match.lineup != lineup_of(game):
        said = _("The players have changed since this match began, so it cannot fill in the sheet.")
        yield Notice(said, "bad", Link(_("Sort it out"), route("match-again")))
    elif (
        table_match.match.finished
        and state is SheetState.DRAFT
        and table_match.match.provenance.ranked
    ):
        yield Notice(_("The draft sheet is filled in. Count, then confirm it."), "good", sheet)
    elif table_match.match.finished:
        yield Notice(_("Enter the sheet from the count at the table."), "warn", sheet)
    if table_match.match.finished and (
        own := " ".join(_differing_settings(table_match.match, game.event))
    ):
        said = _("This match was not played with the event’s settings.")
        yield Notice(f"{said} {own}")


def _differing_settings(match: StoredMatch, event: Event) -> Iterator[str]:
    """The match's settings that differ from the event's, since they can change a net worth."""
    for setting in match.title.engine.settings:
        value = match.setup["settings"].get(setting.key, setting.default)
        if value != event.game_settings.get(setting.key, setting.default):
            yield say(_SETTING.fill(label=setting.label, value=setting.options.get(value, value)))


def for_audience(
    event: Event, state: EventState, table: GameState, table_match: TableMatch
) -> Host:
    """`state` is the published one."""
    lineup = seated_now(table_match.lineup, [seat.player.number for seat in table.present])
    return Host(
        title=_title(table.table_number, table.sheet_number),
        subtitle=f"{say(table.label)} · {event.name}",
        back=Link(_("Public page"), reverse("public", args=[event.slug])),
        names=_names(lineup, state.by_number),
        clock=_countdown(table.clock) if table.on_floor else None,
        notices=[_sheet_decides()] if table.scored else [],
        stamp=event.stamp,
        revealed=table.scored,
        suspense=table.scoring.eliminates,
    )


def _sheet_decides(sheet: Link | None = None) -> Notice:
    return Notice(_("The result is the score sheet’s, counted at the table."), "plain", sheet)


def seated_now(lineup: list[int], present: list[int]) -> list[int]:
    """Who holds the match's seats, once seats have changed hands or players were merged."""
    if len(present) == len(lineup):
        return present
    newcomers = (number for number in present if number not in lineup)
    return [number if number in present else next(newcomers, number) for number in lineup]


def _names(lineup: list[int], players: Mapping[int, Named]) -> Names:
    """By seat. Players with the same name get their numbers, to tell them apart in the log."""
    seated = {seat: players[number] for seat, number in enumerate(lineup, 1) if number in players}
    name_counts = Counter(map(name_of, seated.values()))
    return {
        seat: name_of(player) + (f" #{player.number}" if name_counts[name_of(player)] > 1 else "")
        for seat, player in seated.items()
    }


def _title(table_number: int | None, sheet_number: int) -> str:
    if table_number:
        return _("Table %(table)s") % {"table": table_number}
    return _("Sheet %(sheet)s") % {"sheet": sheet_number}


def _in_last_minutes(clock: Clock) -> bool:
    """The last ten minutes, or the last fifth of a short game."""
    return clock.left(timezone.now()) <= timedelta(minutes=min(10, clock.minutes / 5))


def _pauses(table_match: TableMatch, clock: Clock) -> list[list[float]]:
    ongoing = [[clock.paused_at.timestamp(), math.inf]] if clock.paused_at else []
    return [*table_match.pauses, *ongoing]


def _countdown(clock: Clock) -> Countdown:
    if clock.running and clock.ends_at:
        return Countdown(round(clock.ends_at.timestamp() * 1000), 0)
    return Countdown(None, max(0, round(clock.left(timezone.now()).total_seconds())))
