"""Stamps going in and out of passports, and debts (rules 6, 13 to 15)."""

from collections.abc import Sequence

from games.here_and_now.box import FIRST_CLASS, Box
from games.here_and_now.state import Player, State
from games.match.seats import BANK


def in_left_column(box: Box, stamps: Sequence[int]) -> int:
    """How many stamps are in it. The first that does not fit, and all after it, go right."""
    room = box.left
    for count, stamp in enumerate(stamps):
        room -= box.heights[stamp]
        if room < 0:
            return count
    return len(stamps)


def crosses_line(box: Box, stamps: Sequence[int]) -> bool:
    right = stamps[in_left_column(box, stamps) :]
    return sum(map(box.heights.__getitem__, right)) > box.right


def holds_colour(box: Box, player: Player, square: int) -> bool:
    return box.locations[square].group.issubset(player.stamps)


def take_from_bank(state: State, why: str, seat: int, stamp: int) -> None:
    state.players[seat].stamps += (stamp,)
    state.events.append((why, BANK, seat, stamp))
    _check_new_stamps(state, [seat])


def hand_over(state: State, why: str, moves: Sequence[tuple[int, int]]) -> None:
    """Each giver's last stamp goes to their taker. All come out before any goes in."""
    players = state.players
    lifted = [(a, b, players[a].stamps[-1]) for a, b in moves if players[a].stamps]
    for giver, _, _ in lifted:
        players[giver].stamps = players[giver].stamps[:-1]
    for giver, taker, stamp in lifted:
        state.events.append((why, giver, taker, stamp))
        if taker != BANK:
            players[taker].stamps += (stamp,)
    _check_new_stamps(state, [taker for _, taker, _ in lifted if taker != BANK])


def swap(state: State, seat: int, other: int) -> None:
    state.events.append(("swaps", seat, other))
    hand_over(state, "hands", [(other, seat), (seat, other)])


def swap_partners(state: State, seat: int) -> list[int]:
    players = state.players
    return [other for other in state.others(seat) if players[other].stamps and players[seat].stamps]


def _check_new_stamps(state: State, takers: list[int]) -> None:
    """For each who just got a stamp: checks for a full passport, then for a whole colour."""
    box = state.box
    for seat in takers:
        if not state.winner and crosses_line(box, state.players[seat].stamps):
            state.winner = seat
            state.events.append(("full", seat))
    for seat in takers:
        player = state.players[seat]
        stamp = player.stamps[-1]
        if state.winner or stamp == FIRST_CLASS or not holds_colour(box, player, stamp):
            continue
        colour = box.locations[stamp].colour
        state.events.append(("colour", seat, colour))
        if colour not in player.bonuses and state.first_class_left():
            player.bonuses |= {colour}
            take_from_bank(state, "bonus", seat, FIRST_CLASS)


def pay(state: State, why: str, payer: int, payee: int, amount: int, square: int = 0) -> None:
    if payer != BANK:
        state.players[payer].cash -= amount
    if payee != BANK:
        state.players[payee].cash += amount
    state.events.append((why, payer, payee, amount, square))


def charge(state: State, why: str, payer: int, payee: int, amount: int, square: int = 0) -> None:
    """A payment that cannot be declined. One who is short gives a stamp and keeps their cash."""
    player = state.players[payer]
    if player.cash >= amount:
        pay(state, why, payer, payee, amount, square)
    else:
        state.events.append(("short" if player.stamps else "let_off", payer))
        hand_over(state, "returns" if payee == BANK else "hands", [(payer, payee)])
