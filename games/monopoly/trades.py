"""Trades between two players (rules 9, 10, 32 and 34)."""

from typing import NamedTuple

from games.match.engine import Action
from games.match.errors import Illegal, Malformed
from games.match.fields import check_integer, check_list, check_object, check_one_of
from games.match.seats import check_playing
from games.monopoly.box import DECKS
from games.monopoly.buildings import check_owner, read_deeds
from games.monopoly.money import pay
from games.monopoly.state import State, Task
from games.monopoly.timing import check_cash, check_timing
from games.text import Text

# Flagged when one side is worth over three times the other, and the gap is not small change.
_LOPSIDED_RATIO, _LOPSIDED_GAP = 3, 100


class TradeSide(NamedTuple):
    """What one player hands over."""

    seat: int
    cash: int
    deeds: tuple[int, ...]
    cards: tuple[str, ...]


def read_cards(value: object, field: str) -> tuple[str, ...]:
    cards = [check_one_of(item, field, DECKS) for item in check_list(value, field, 0, len(DECKS))]
    if len(set(cards)) < len(cards):
        raise Malformed(field, Text("names a card twice."))
    return tuple(sorted(cards))


def _read_side(state: State, seat: int, value: object, field: str) -> TradeSide:
    side = check_object(value, field, ("cash", "deeds", "cards"))
    return TradeSide(
        seat,
        check_integer(side.get("cash", 0), f"{field}.cash"),
        tuple(sorted(read_deeds(state, side.get("deeds", []), f"{field}.deeds"))),
        read_cards(side["cards"], f"{field}.cards") if "cards" in side else (),
    )


def trade(state: State, action: Action) -> None:
    one = _read_side(state, state.seat(action.get("seat")), action.get("give"), "give")
    two = _read_side(state, state.seat(action.get("with"), "with"), action.get("take"), "take")
    if one.seat == two.seat:
        raise Malformed("with", Text("must be another player."))
    if common := min(one.cash, two.cash):
        one, two = one._replace(cash=one.cash - common), two._replace(cash=two.cash - common)
    check_may_trade(state, one.seat, two.seat)
    for side, other in ((one, two), (two, one)):
        _check_side(state, side)
        if not state.waived:
            _check_purpose(state, side, other)

    state.events.append(("trades", one.seat, two.seat, one, two))
    low, high = sorted((list_value(state, one), list_value(state, two)))
    if high > _LOPSIDED_RATIO * low and high - low >= _LOPSIDED_GAP:
        state.events.append(("lopsided", high, low))
    for side, other in ((one, two), (two, one)):
        if side.cash:
            pay(state, "trade_cash", side.seat, other.seat, side.cash)
        hand_over(state, side, other.seat)


def check_may_trade(state: State, one: int, two: int) -> None:
    check_playing(state, one, 9)
    check_playing(state, two, 9)
    if state.waived or (state.task.kind == "debt" and state.task.seat in (one, two)):
        return
    if state.time_called:
        raise Illegal(
            34,
            Text("After time is called, a trade is made only to settle a debt."),
        )
    check_timing(state, two if two == state.current else one)


def _check_side(state: State, side: TradeSide) -> None:
    check_owner(state, side.seat, list(side.deeds), 10)
    check_cash(state, side.seat, side.cash)
    if not set(side.cards) <= set(state.players[side.seat].cards):
        raise Illegal(
            21,
            Text("{seat} does not hold that jail card."),
            seat=side.seat,
        )
    for index in side.deeds:
        name = state.box.squares[index].name
        if state.deeds.built_on(index):
            raise Illegal(
                10,
                Text("{name} cannot be traded while its colour has buildings."),
                name=name,
            )
        if any(task.kind == "mortgages" and index in task.items for task in state.tasks):
            raise Illegal(
                32,
                Text("The mortgage on {name} must first be lifted or kept."),
                name=name,
            )


def _check_purpose(state: State, side: TradeSide, other: TradeSide) -> None:
    if not (side.cash or side.deeds or side.cards):
        raise Illegal(
            10,
            Text("Each side must give something: there are no gifts or loans."),
        )
    in_debt = state.task.kind == "debt" and state.task.seat == side.seat
    if in_debt and not other.cash and all(state.deeds.mortgaged[i] for i in other.deeds):
        raise Illegal(
            34 if state.time_called else 4,
            Text("A debtor trades only to pay: the trade must bring cash, or a deed to mortgage."),
        )


def list_value(state: State, side: TradeSide) -> int:
    return side.cash + state.deeds.value(side.deeds) + state.box.jail_fine * len(side.cards)


def hand_over(state: State, side: TradeSide, receiver: int) -> None:
    """Move deeds and jail cards. The receiver must then lift or keep each mortgage (rule 32)."""
    giver, taker = state.players[side.seat], state.players[receiver]
    giver.cards = tuple(deck for deck in giver.cards if deck not in side.cards)
    taker.cards = tuple(sorted(taker.cards + side.cards))
    for index in side.deeds:
        state.deeds.owner[index] = receiver
    if mortgaged := tuple(index for index in side.deeds if state.deeds.mortgaged[index]):
        state.tasks.append(Task("mortgages", receiver, items=mortgaged))
