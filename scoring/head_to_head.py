"""Orders level players by who beat whom (F6)."""

from collections.abc import Sequence


def tiers(beaten: Sequence[Sequence[int]]) -> list[int]:
    """Each player's tier, from 1, given the indexes of those whom each has beaten.

    A tier is above the next only if each of its players leads all below, directly or through
    others. So a circle settles nothing, and neither does a player who met none of the rest.
    """
    count = len(beaten)
    # Bit n is set for each player n whom they lead, and for themselves.
    reach = [1 << player for player in range(count)]
    is_growing = True
    while is_growing:
        is_growing = False
        for player, others in enumerate(beaten):
            for other in others:
                if reach[other] & ~reach[player]:
                    reach[player] |= reach[other]
                    is_growing = True
    order = sorted(range(count), key=lambda player: -reach[player].bit_count())
    # For each position: all whom those from there on lead.
    led_from = [0] * (count + 1)
    for at in reversed(range(count)):
        led_from[at] = led_from[at + 1] | reach[order[at]]
    found, tier = [0] * count, 1
    above, led_by_all, everybody = 0, -1, (1 << count) - 1
    for at, player in enumerate(order):
        found[player] = tier
        above, led_by_all = above | 1 << player, led_by_all & reach[player]
        tier += (above | led_by_all) & everybody == everybody and not led_from[at + 1] & above
    return found
