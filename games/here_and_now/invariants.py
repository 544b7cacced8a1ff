"""What no action may break, counted afresh without the checks that the rules use."""

from collections import Counter
from collections.abc import Sequence

from games.here_and_now.box import FIRST_CLASS
from games.here_and_now.passports import crosses_line
from games.here_and_now.sheet import FIRST_CLASS_STAMPS, SHEET
from games.here_and_now.state import UNKNOWN, State
from games.here_and_now.wording import PAYMENTS, STAMPINGS
from games.match.engine import Event
from games.match.seats import BANK


def broken_invariants(before: State, after: State, events: Sequence[Event]) -> list[str]:
    players = after.players.values()
    stamps = Counter(stamp for player in players for stamp in player.stamps)
    first_class = stamps.pop(FIRST_CLASS, 0)
    chance = [*after.under, *(n for player in players for n in player.jail_cards if n != UNKNOWN)]
    corrected = any(event[0] in ("corrected", "ruled", "ruled_on") for event in events)
    filled = [
        player.seat
        for player in players
        if crosses_line(after.box, player.stamps)
        and not crosses_line(after.box, before.players[player.seat].stamps)
    ]
    rows = [after.figures(seat) for seat in after.players if seat not in after.out]
    holds = {
        "money balances against the bank": _cash(before, events) == [p.cash for p in players],
        "nobody is overdrawn": all(player.cash >= 0 for player in players),
        "stamps leave last in, first out": _passports(before, events)
        == [p.stamps for p in players],
        "one stamp a location": all(n == 1 and s in after.box.locations for s, n in stamps.items()),
        "at most 20 First Class stamps": first_class <= FIRST_CLASS_STAMPS,
        "14 secret cards": after.draw_pile() >= 0 and all(player.hand >= 0 for player in players),
        "a Chance card is in one place": len(set(chance)) == len(chance),
        "crossing the line ends the game": corrected or not filled or bool(after.ending),
        "the winner is over the line": corrected
        or after.winner == before.winner
        or crosses_line(after.box, after.players[after.winner].stamps),
        "a prisoner is in jail": all(
            p.tries is None or p.square == after.box.jail for p in players
        ),
        "one who left holds nothing": not any(
            p.cash or p.stamps or p.hand for p in players if p.seat in after.out
        ),
        "the sheet accepts the figures": not SHEET.table_faults(rows, {})
        and not any(map(SHEET.faults, rows)),
    }
    return [f"not true: {claim}" for claim, true in holds.items() if not true]


def _cash(before: State, events: Sequence[Event]) -> list[int]:
    cash = Counter({seat: player.cash for seat, player in before.players.items()})
    for _, payer, payee, amount, _ in (event for event in events if event[0] in PAYMENTS):
        cash[payer] -= amount
        cash[payee] += amount
    return [cash[seat] for seat in before.players]


def _passports(before: State, events: Sequence[Event]) -> list[tuple[int, ...]] | None:
    """As the log tells it, or None if a stamp came from deep in a passport."""
    passports = {seat: [*player.stamps] for seat, player in before.players.items()}
    passports[BANK] = []
    just_got: set[int] = set()
    for kind, *values in events:
        if kind == "set_stamps":
            passports[values[0]] = [*values[1]]
        if kind not in STAMPINGS:
            just_got.clear()
            continue
        giver, taker, stamp = values
        if giver != BANK:
            # In an exchange, the log may name the stamp received before the one given.
            held = passports[giver]
            depth = 2 if giver in just_got and held[-2:-1] == [stamp] else 1
            if not held or held.pop(-depth) != stamp:
                return None
        passports[taker].append(stamp)
        just_got.add(taker)
    return [tuple(passports[seat]) for seat in before.players]
