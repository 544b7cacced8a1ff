"""Going out of the game, calling time, and the places (rules 30 to 34, T3 to T6)."""

from games.match.engine import Action, Outcome
from games.match.errors import Illegal
from games.match.leaving import LAST_SURVIVOR, TIME_IS_UP, announce_leaver
from games.match.seats import BANK, BANKRUPT, results, ruin_in_sight
from games.monopoly.buildings import refund
from games.monopoly.decks import return_jail_card
from games.monopoly.money import pay
from games.monopoly.state import Player, State, Task
from games.monopoly.timing import answered_task
from games.monopoly.trades import TradeSide, hand_over
from games.text import Text

ENDINGS = {
    "last_survivor": LAST_SURVIVOR,
    "time": TIME_IS_UP,
}


def go_bankrupt(state: State, action: Action) -> None:
    debt = answered_task(state, action, "debt")
    player, means = state.players[debt.seat], state.can_raise(debt.seat)
    if means >= debt.owed and not state.waived:
        raise Illegal(
            4,
            Text(
                "This player can raise {means} by selling and mortgaging, so must pay the {owed}."
            ),
            means=means,
            owed=debt.owed,
        )
    if debt.what == "rent":
        _yield_to_player(state, player, debt.items[0])
    else:
        state.events.append(("bankrupt_to_bank", player.seat))
        _pay_what_there_is(state, player, debt)
        _yield_to_bank(state, player)
    put_out(state, player, BANKRUPT)


def leave(state: State, action: Action) -> None:
    """As a bankruptcy to the bank, except that what they own first covers what they owe."""
    seat, status = announce_leaver(state, action, 34)
    player = state.players[seat]
    debts = [task for task in state.tasks if task.kind == "debt" and task.seat == player.seat]
    if debts and (raised := state.deeds.raisable(player.seat)):
        pay(state, "remainder", BANK, player.seat, raised)
    for debt in debts:
        _pay_what_there_is(state, player, debt)
    _yield_to_bank(state, player)
    put_out(state, player, status)


def _pay_what_there_is(state: State, player: Player, debt: Task) -> None:
    for creditor in debt.items:
        if creditor != BANK and creditor not in state.out and player.cash:
            pay(state, "remainder", player.seat, creditor, min(player.cash, debt.amount))


def _yield_to_player(state: State, player: Player, creditor: int) -> None:
    seat, held = player.seat, tuple(state.deeds.of(player.seat))
    state.events.append(("bankrupt_to_player", seat, creditor))
    for index in held:
        refund(state, seat, index, state.deeds.level[index], 0)
        state.deeds.level[index] = 0
    if player.cash:
        pay(state, "remainder", seat, creditor, player.cash)
    hand_over(state, TradeSide(seat, 0, held, player.cards), creditor)


def _yield_to_bank(state: State, player: Player) -> None:
    deeds = state.deeds
    if player.cash:
        pay(state, "remainder", player.seat, BANK, player.cash)
    for deck in player.cards:
        return_jail_card(state, player, deck)
    # Tasks are taken from the end, and the deeds sell in board order.
    for index in reversed(deeds.of(player.seat)):
        deeds.owner[index], deeds.level[index], deeds.mortgaged[index] = BANK, 0, False
        state.tasks.append(Task("auction", square=index))


def put_out(state: State, player: Player, status: str) -> None:
    seat = player.seat
    player.status, player.tries = status, None
    if seat not in state.out:
        state.out += (seat,)
    state.claims = tuple(c for c in state.claims if seat not in (c.payer, c.owner))
    if seat == state.current:
        state.again = False


def in_sight(state: State) -> bool:
    return ruin_in_sight({seat: p.status for seat, p in state.players.items()}, state.net_worth)


def outcome(state: State) -> Outcome | None:
    if not state.ending:
        return None
    statuses = {seat: player.status for seat, player in state.players.items()}

    def figures(seat: int) -> dict[str, int]:
        return {"net_worth": state.net_worth(seat), "cash": state.players[seat].cash}

    return Outcome(state.ending, ENDINGS[state.ending], results(statuses, state.out, figures))
