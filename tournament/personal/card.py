"""The card that tells a player what to do now. Its template is given nothing else."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.states import SheetState
from tournament.personal.bulletin import Bulletin
from tournament.rules.clocks import Clock
from tournament.rules.participation import SelfService
from tournament.rules.timetable import Slot
from tournament.state import EventState, GameState, PlayerState, header_label
from tournament.timetable.next_game import NextGame, next_game
from tournament.web.progress import progress
from tournament.words import say


class Press(NamedTuple):
    action: str
    label: str
    is_quiet: bool = False


class Now(NamedTuple):
    headline: str
    detail: str = ""
    presses: tuple[Press, ...] = ()
    # A page sounds when it first meets this name. Empty for what can wait.
    call: str = ""


class Chair(NamedTuple):
    position: int
    name: str
    number: int
    is_banker: bool


class SheetTask(NamedTuple):
    sheet: int
    label: str
    is_theirs_to_do: bool
    call: str = ""


class Card(NamedTuple):
    name: str
    number: int
    stage: str
    announcements: list[str]
    messages: list[tuple[int, str]]
    now: Now
    chairs: list[Chair]
    clock: Clock | None
    sheets: list[SheetTask]
    game: NextGame | None
    slot: Slot | None

    @property
    def calls(self) -> dict[str, str]:
        """By name, the words for the page's title."""
        calls = {self.now.call: self.now.headline}
        calls |= {task.call: task.label for task in self.sheets}
        calls |= {f"message-{pk}": text for pk, text in self.messages}
        return {name: words for name, words in calls.items() if name}


def card_of(bulletin: Bulletin, state: EventState, player: PlayerState) -> Card:
    table, event = state.seated.get(player), bulletin.event
    game = next_game(state, player) if bulletin.slots else None
    corrected = _("Correction: the draw has changed, and so has your table.")
    seats = table.present if table else []
    banker = table and table.banker
    return Card(
        player.name,
        player.number,
        say(header_label(event, public=True)),
        event.announcements,
        [(pk, text or corrected) for pk, text, _round in bulletin.messages.get(player.id, ())],
        _at_table(bulletin, table) if table else _between_games(bulletin, state, player),
        [Chair(s.position, s.player.name, s.player.number, s.player is banker) for s in seats],
        table.clock if table and table.clock.started_at else None,
        list(_sheet_tasks(bulletin, state, player)),
        game,
        next((slot for slot in bulletin.slots if game and slot.what == game.round.name), None),
    )


def _offered(bulletin: Bulletin, service: SelfService, press: Press) -> tuple[Press, ...]:
    return (press,) if service in bulletin.terms.self_service else ()


def _at_table(bulletin: Bulletin, table: GameState) -> Now:
    words = _("You play at table %(table)s") if table.kicked_off else _("Go to table %(table)s")
    detail, press = say(table.label), Press("call", _("Call a referee"), is_quiet=True)
    if table.sheet_number in bulletin.calls:
        detail = _("A referee has been called to your table.")
        press = Press("end-call", _("Cancel the call"), is_quiet=True)
    # A redraw gives everybody a new sheet, but calls only those who moved.
    game = f"round-{table.round_id}" if table.round_id else f"sheet-{table.sheet_number}"
    return Now(
        words % {"table": table.table_number},
        detail,
        _offered(bulletin, SelfService.CALL, press),
        f"{game}-{table.table_number}",
    )


def _between_games(bulletin: Bulletin, state: EventState, player: PlayerState) -> Now:
    if player.excluded:
        return Now(_("You are excluded"), _("An organiser can tell you why."))
    if final := state.final_rank_of.get(player):
        rank = _("Final rank: %(rank)s") % {"rank": final.rank}
        return Now(_("Champion") if player is state.champion else rank)
    if position := state.waiting_position.get(player):
        return Now(
            _("Waiting list: place %(position)s") % {"position": position},
            _("If a place comes free, this page will say so."),
        )
    if player.withdrawn:
        again = Press("sign-up-again", _("Sign up again"))
        if bulletin.event.takes_sign_ups:
            return Now(_("You have withdrawn"), presses=(again,))
        return Now(_("You have withdrawn"), _("To come back, go to the desk."))
    if bulletin.event.is_ahead and not state.tables:
        return Now(_("You have a place"), _("On the day, this page gives your table."), call="in")
    if state.queue_is_open and state.may_queue(player):
        return _in_walk_in_play(bulletin, state, player)
    return _before_a_draw(bulletin, state, player)


def _in_walk_in_play(bulletin: Bulletin, state: EventState, player: PlayerState) -> Now:
    if position := state.queue_position.get(player):
        return Now(
            _("Place in the queue: %(position)s") % {"position": position},
            _("Keep this page open: it will give your table."),
            _offered(bulletin, SelfService.QUEUE, Press("dequeue", _("Leave the queue"), True)),
        )
    join = _offered(bulletin, SelfService.QUEUE, Press("queue", _("Queue for a game")))
    return Now(_("Ready for a game?"), "" if join else _("Join the queue at the desk."), join)


def _before_a_draw(bulletin: Bulletin, state: EventState, player: PlayerState) -> Now:
    told = progress(state, player)
    if not state.between_stages:
        return Now(told.sentence) if told else Now(_("Wait for the next draw"))
    headline = told.sentence if told else _("Wait for the next draw")
    if player.checked_in:
        return Now(headline, _("You are checked in."))
    check_in = _offered(bulletin, SelfService.CHECK_IN, Press("check-in", _("I am here")))
    return Now(headline, _("Check in once you are in the hall.") if check_in else "", check_in)


def _sheet_tasks(bulletin: Bulletin, state: EventState, player: PlayerState) -> Iterator[SheetTask]:
    for table, seat in state.games_of[player]:
        if table.state.decided or seat.absent or table.stage_key not in bulletin.terms.reports:
            continue
        sheet, report = table.sheet_number, bulletin.reports.get(table.sheet_number)
        if not table.state.handed_in:
            yield SheetTask(sheet, _("Enter the result"), True)
        elif table.state is SheetState.DISPUTED:
            yield SheetTask(sheet, _("This sheet is disputed. An official will settle it."), False)
        elif report and report.lacking and player.number not in report.agreeing:
            yield SheetTask(sheet, _("Check the result"), True, f"report-{sheet}-{report.version}")
        else:
            yield SheetTask(sheet, waits_for(report.lacking if report else 0), False)


def waits_for(lacking: int) -> str:
    if not lacking:
        return _("The result waits for a referee.")
    return ngettext(
        "%(count)s more player must agree.", "%(count)s more players must agree.", lacking
    ) % {"count": lacking}
