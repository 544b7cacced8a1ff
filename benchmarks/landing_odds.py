"""Where rolls end in the real engine, against the published table."""

import argparse
import sys

from games.match import Match
from games.match.chance import SeededChance
from games.monopoly.box import box_data

# Truman Collins, "Probabilities in the Game of Monopoly" (1997), short jail stay: the percentage
# of rolls that end on each square. Square 10 is just visiting, and the last figure is in jail.
PUBLISHED = (
    *(3.0961, 2.1314, 1.8849, 2.1624, 2.3285, 2.9631, 2.2621, 0.8650, 2.3210, 2.3003),
    *(2.2695, 2.7017, 2.6040, 2.3721, 2.4649, 2.9200, 2.7924, 2.5945, 2.9356, 3.0852),
    *(2.8836, 2.8358, 1.0480, 2.7357, 3.1858, 3.0659, 2.7072, 2.6789, 2.8074, 2.5861),
    *(0.0000, 2.6774, 2.6252, 2.3661, 2.5006, 2.4326, 0.8669, 2.1864, 2.1799, 2.6260),
    3.9499,
)
IN_JAIL = 40


def landing_percentages(rolls: int, seed: object) -> list[float]:
    """The table's assumptions: two dice, independent cards, and a prisoner who pays at once."""
    match = Match("monopoly", settings={"speed_die": "off", "starting_cash": 1_000_000_000})
    # Past a match's limit of actions, so the rules are driven without the log.
    state, apply = match.state, match.engine.apply
    chance, box, counts = SeededChance(seed), box_data("paris"), [0] * len(PUBLISHED)
    for _ in range(rolls):
        player = state.players[state.current]
        if player.tries is not None:
            apply(state, {"do": "pay_fine"})
        apply(state, {"do": "roll", "dice": [chance.die(), chance.die()]})
        while state.tasks:
            if state.task.kind == "buy":
                apply(state, {"do": "auction", "winner": None})
                continue
            card = chance.pick(box[state.task.what])
            if card["effect"] == "jail_card":
                # The table's decks never lose a card, so this one must not be kept.
                card = {"effect": "collect", "amount": 0}
            apply(state, {"do": "card", "card": card})
        counts[player.square if player.tries is None else IN_JAIL] += 1
    return [100 * count / rolls for count in counts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=int, default=3_000_000)
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    measured = landing_percentages(options.rolls, options.seed)
    gaps = [abs(ours - theirs) for ours, theirs in zip(measured, PUBLISHED, strict=True)]
    print("Square  Engine  Published")
    for index, theirs in enumerate(PUBLISHED):
        print(f"{index:>6}  {measured[index]:6.3f}  {theirs:9.3f}")
    print(f"Widest gap in {options.rolls:,} rolls: {max(gaps):.3f} point (limit 0.05)")
    sys.exit(max(gaps) > 0.05)


if __name__ == "__main__":
    main()
