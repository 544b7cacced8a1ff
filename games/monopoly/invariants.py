"""What no action may break, counted afresh without the checks that the rules use."""

from collections.abc import Sequence

from games.match.engine import Event
from games.match.seats import BANK, SURVIVOR
from games.monopoly.box import HOTEL
from games.monopoly.state import State
from games.monopoly.wording import PAYMENTS


def broken_invariants(before: State, after: State, events: Sequence[Event]) -> list[str]:
    cash = {BANK: 0} | {seat: player.cash for seat, player in before.players.items()}
    for kind, *values in events:
        if kind in PAYMENTS:
            payer, payee, amount, _ = values
            cash[payer] -= amount
            cash[payee] += amount
    players, box = after.players.values(), after.box
    owner, level, mortgaged = after.deeds.owner, after.deeds.level, after.deeds.mortgaged
    playing = {player.seat for player in players if player.status == SURVIVOR}
    built = [colour for colour in box.colours if any(level[i] for i in colour)]
    cards = [deck for player in players for deck in player.cards]
    holds = {
        "cash matches the payments logged": all(p.cash == cash[p.seat] for p in players),
        "no cash is negative": all(p.cash >= 0 for p in players),
        "the houses suffice": sum(n for n in level if n < HOTEL) <= box.houses,
        "the hotels suffice": level.count(HOTEL) <= box.hotels,
        "a deed is the bank's or one survivor's": set(owner) <= playing | {BANK},
        "only deeds are owned": all(s.price or not owner[s.index] for s in box.squares),
        "the bank's deeds are clear": all(owner[i] for i in box.deeds if mortgaged[i]),
        "building is even": sum(level) == sum(level[i] for c in built for i in c)
        and all(abs(level[i] - level[j]) <= 1 for c in built for i in c for j in c),
        "a built colour is whole and unmortgaged": all(
            owner[i] == owner[c[0]] != BANK and not mortgaged[i] for c in built for i in c
        ),
        "each jail card has one holder": len(set(cards)) == len(cards),
        "prisoners are in jail": all(p.tries is None or p.square == box.jail for p in players),
        "those who are out hold nothing": all(
            p.seat in playing or (p.seat in after.out and not p.cash and not p.cards)
            for p in players
        ),
        "the next to roll is in the game": bool(after.tasks) or after.current in playing,
    }
    return [f"not true: {claim}" for claim, true in holds.items() if not true]
