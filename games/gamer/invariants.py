"""What no action may break, counted afresh without the checks that the rules use."""

from collections import Counter
from collections.abc import Sequence

from games.gamer.sheet import bosses_for
from games.gamer.state import CARD, State, square_holder
from games.match.engine import Event


def broken_invariants(before: State, after: State, events: Sequence[Event]) -> list[str]:
    moved: Counter[int] = Counter()
    for event in events:
        if event[0] == "pays":
            moved[event[2]] -= event[4]
            moved[event[3]] += event[4]
    holders = [*after.players, CARD, *map(square_holder, range(len(after.coins)))]
    players, pawns = after.players.values(), after.on_board()
    bosses = [*after.stack, *(n for player in players for n in player.bosses)]
    ruled = any(event[0] == "reason" for event in events)
    invariants = {
        "the log accounts for every coin": all(
            after.held(holder) - before.held(holder) == moved[holder] for holder in holders
        ),
        "no purse or pile is below 0": all(after.held(holder) >= 0 for holder in holders),
        "coins lie on a boss only in a fight": after.fighting or not after.pot,
        "each owned deed is a survivor's": all(
            square in after.box.deeds and owner in after.survivors()
            for square, owner in after.owner.items()
        ),
        "each boss of the variant is in one place at most": len(set(bosses)) == len(bosses)
        and set(bosses) <= set(bosses_for(len(players))),
        "bosses come in order, and stay with who beat them": ruled
        or (
            before.stack[len(before.stack) - len(after.stack) :] == after.stack
            and all(
                set(before.players[seat].bosses) <= set(after.players[seat].bosses)
                for seat in after.survivors()
            )
        ),
        "no character is on the board twice": len({p.character for p in pawns}) == len(pawns),
        "a character on the board is of its team": all(
            pawn.character in after.players[pawn.seat].team for pawn in pawns
        ),
        "a prisoner is in jail": all(p.tries is None or p.square == after.box.jail for p in pawns),
        "everybody has a character face up": not any(
            player.pawns and all(pawn.face_down for pawn in player.pawns) for player in players
        ),
        "nobody is eliminated": ruled
        or after.out == before.out
        or any(event[0] == "leaves" for event in events),
        "the game ends with its last boss": bool(after.stack or after.tasks or after.ending),
    }
    return [f"not true: {name}" for name, holds in invariants.items() if not holds]
