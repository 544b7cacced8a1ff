"""What the head referee judges a match by, worded for the page and the PDF alike."""

from itertools import groupby
from typing import NamedTuple

from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from games.console.host import Host
from games.console.models import StoredMatch
from games.console.store import load
from games.match import Match, pace
from games.match.log import Trade
from games.match.names import seat_name
from games.text import Text

_NO_TIME = "–"


class TimeRow(NamedTuple):
    name: str
    # Under `time_labels`.
    figures: list[str]
    # Says which waits near the end were slow, if they call for a warning.
    slow: str


class ShareRow(NamedTuple):
    name: str
    gave: str
    value: str
    completed: str


class TradeRow(NamedTuple):
    when: str
    # How long the table spent on it.
    took: str
    shares: list[ShareRow]
    flag: str


class Intervention(NamedTuple):
    when: str
    text: str


class Evidence(NamedTuple):
    # Empty if no console timed the match.
    times: list[TimeRow]
    # None in a game without trades.
    trades: list[TradeRow] | None
    # The rulings, then the corrections, each under its title.
    interventions: list[tuple[str, list[Intervention]]]


def gather(stored: StoredMatch, host: Host) -> Evidence:
    match = load(stored)
    timed = _waits(stored, host)
    paces = pace.paces(timed, match.seats, stored.last_minutes_from) if timed else []
    took = {wait.number: wait.seconds for wait in timed}
    trades = [_trade_row(trade, took.get(trade.number), host) for trade in match.trades()]
    return Evidence(
        times=[_time_row(own, host) for own in paces],
        trades=trades if match.engine.trade_shares else None,
        interventions=[
            (_("Rulings"), _interventions(match, host, "ruling")),
            (_("Corrections"), _interventions(match, host, "correct", "undo")),
        ],
    )


def time_labels() -> list[str]:
    return [_("Moves"), _("Usual"), _("Near the end"), _("Longest"), pgettext("time", "Total")]


def times_note() -> str:
    return _(
        "Minutes and seconds before each move. Auctions, trades, corrections and pauses"
        " count for nobody."
    )


def is_slow_near_end(stored: StoredMatch, host: Host) -> bool:
    if stored.last_minutes_from is None:
        return False
    paces = pace.paces(_waits(stored, host), load(stored).seats, stored.last_minutes_from)
    return any(own.slow for own in paces)


def _waits(stored: StoredMatch, host: Host) -> list[pace.Wait]:
    rows = stored.actions.values_list("number", "waited_on", "pressed_at", "at")
    presses = (
        pace.Press(number, seat, pressed.timestamp() if pressed else None, arrived.timestamp())
        for number, seat, pressed, arrived in rows
    )
    return pace.waits(presses, set(load(stored).standing), host.pauses)


def _say(text: Text) -> str:
    return text.say(get_language())


def _duration(seconds: float | None) -> str:
    return _NO_TIME if seconds is None else "{}:{:02}".format(*divmod(round(seconds), 60))


def _time_row(own: pace.Pace, host: Host) -> TimeRow:
    name = name_at(own.seat, host)
    slow = _("%(name)s was slow near the end: %(waits)s.") % {
        "name": name,
        "waits": ", ".join(map(_wait_text, own.slow)),
    }
    times = own.usual, own.usual_near_end, own.longest, own.total
    return TimeRow(name, [str(own.moves), *map(_duration, times)], slow if own.slow else "")


def _wait_text(wait: pace.Wait) -> str:
    said = _("%(time)s before action %(number)s")
    return said % {"time": _duration(wait.seconds), "number": wait.number}


def _trade_row(trade: Trade, seconds: float | None, host: Host) -> TradeRow:
    shares = [
        ShareRow(
            name_at(share.seat, host),
            _say(share.gave),
            _say(Text.number(share.value)),
            _completed(share.completed),
        )
        for share in trade.shares
    ]
    took = "" if seconds is None else _("Took %(time)s") % {"time": _duration(seconds)}
    flag = _say(trade.flag) if trade.flag else ""
    return TradeRow(_when(trade.number, trade.turn), took, shares, flag)


def _completed(sets: tuple[Text, ...]) -> str:
    names = ", ".join(map(_say, sets))
    return _("Completed a set: %(sets)s") % {"sets": names} if sets else ""


def _when(number: int, turn: int) -> str:
    return _("Turn %(turn)s, action %(number)s") % {"turn": turn, "number": number}


def name_at(seat: int, host: Host) -> str:
    return _say(seat_name(seat, host.names))


def _interventions(match: Match, host: Host, *kinds: str) -> list[Intervention]:
    wanted = {n for n, action in enumerate(match.actions, 1) if action["do"] in kinds}
    lines = (line for line in match.lines(host.names) if line.number in wanted)
    return [
        Intervention(
            _when(number, turn),
            " ".join([*(_say(line.text) for line in own), *[_("Later undone.")] * undone]),
        )
        for (number, turn, undone), own in groupby(lines, lambda x: (x.number, x.turn, x.undone))
    ]
