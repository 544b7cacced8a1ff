"""What no action may break, counted afresh without the checks that the rules use."""

from collections import Counter
from collections.abc import Sequence

from games.hotel.state import State
from games.hotel.wording import PAYMENTS
from games.match.engine import Event
from games.match.seats import BANK, SURVIVOR


def broken_invariants(before: State, after: State, events: Sequence[Event]) -> list[str]:
    gained: Counter[int] = Counter()
    for kind, *values in events:
        if kind in PAYMENTS:
            gained.update({values[0]: -values[2]})
            gained.update({values[1]: values[2]})
    players, box, owner, level = after.players.values(), after.box, after.owner, after.level
    playing = {player.seat for player in players if player.status == SURVIVOR}
    planes = [player.square for player in players if player.seat in playing and player.square]
    doors = [(box.squares[square], site) for square, site in after.entrances.items()]
    holds = {
        "cash matches the payments logged": all(
            p.cash == before.players[p.seat].cash + gained[p.seat] for p in players
        ),
        "no cash is negative": all(p.cash >= 0 for p in players),
        "a site is the bank's or one survivor's": set(owner.values()) <= playing | {BANK},
        "the bank's sites are bare": all(owner[site] for site in box.sites if level[site]),
        "a hotel is within its deed": all(
            0 <= level[number] <= site.buildings + 1 for number, site in box.sites.items()
        ),
        "the entrances suffice": len(doors) <= box.entrances,
        "an entrance leads to a building": all(level[site] for _, site in doors),
        "an entrance is on a clear edge of its site": all(
            (square.outside == site and square.hatched in (None, "inside"))
            or (square.inside == site and square.hatched in (None, "outside"))
            for square, site in doors
        ),
        "one plane a square": len(set(planes)) == len(planes),
        "a player is in exactly while they hold something": all(
            (p.seat in playing) == bool(p.cash or p.seat in owner.values()) for p in players
        ),
        "the order out lists those who are out": sorted(after.out)
        == [p.seat for p in players if p.seat not in playing],
        "the next to roll is in the game": bool(after.tasks) or after.current in playing,
    }
    return [f"not true: {claim}" for claim, true in holds.items() if not true]
