"""Leaving, calling time, and the places (rules 18 and 19, T2 to T6)."""

from games.gamer.coins import pay
from games.gamer.sheet import SHEET
from games.gamer.state import Player, State
from games.match.engine import Action, Outcome
from games.match.leaving import TIME_IS_UP, announce_leaver
from games.match.seats import BANK, results
from games.text import Text

ENDINGS = {
    "last_boss": Text("The last boss fight is over."),
    "last_survivor": Text("One player is left at the table."),
    "time": TIME_IS_UP,
}


def leave(state: State, action: Action) -> None:
    """What they own first covers what they owe, and the rest goes to the bank."""
    seat, status = announce_leaver(state, action, 17)
    player = state.players[seat]
    for debt in state.tasks:
        if debt.kind == "debt" and debt.seat == player.seat and debt.other not in state.out:
            for square in state.deeds(player.seat):
                del state.owner[square]
                pay(state, "sale", BANK, player.seat, state.box.deeds[square].price, square)
            pay(
                state, debt.what, debt.seat, debt.other, min(debt.amount, player.coins), debt.square
            )
    put_out(state, player, status)


def put_out(state: State, player: Player, status: str) -> None:
    seat = player.seat
    pay(state, "remainder", seat, BANK, player.coins)
    for square in state.deeds(seat):
        del state.owner[square]
    player.status, player.bosses = status, ()
    if seat not in state.out:
        state.out += (seat,)
    state.claims = tuple(c for c in state.claims if seat not in (c.payer, c.payee))
    if seat == state.current and state.in_turn:
        state.rolled = True


def in_sight(state: State) -> bool:
    return len(state.stack) <= 1


def outcome(state: State) -> Outcome | None:
    if not state.ending:
        return None

    def measure(seat: int) -> list[int]:
        return [int(criterion.measure(state.figures(seat))) for criterion in SHEET.criteria]

    statuses = {seat: player.status for seat, player in state.players.items()}
    placed = results(statuses, state.out, state.figures, measure)
    return Outcome(state.ending, ENDINGS[state.ending], placed)
