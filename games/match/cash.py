"""Correcting a player's cash, in the games that have a bank."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from games.match.fields import check_integer
from games.match.rulebook import RulebookState
from games.match.seats import BANK

S = TypeVar("S", bound=RulebookState)


class CashHolder(Protocol):
    seat: int
    cash: int


def set_cash(
    state: S, player: CashHolder, value: object, pay: Callable[[S, str, int, int, int], None]
) -> None:
    """The difference is paid to or by the bank, so that the log still accounts for all money."""
    seat, cash = player.seat, check_integer(value, "players.cash")
    state.events.append(("set_cash", seat, cash, player.cash))
    if gain := cash - player.cash:
        payer, payee = (BANK, seat) if gain > 0 else (seat, BANK)
        pay(state, "adjustment", payer, payee, abs(gain))
