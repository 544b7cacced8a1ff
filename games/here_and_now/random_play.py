"""Random actions, legal or not, with which the tests reach odd positions."""

from games.here_and_now.box import DECK_SIZE
from games.here_and_now.effects import EFFECTS
from games.here_and_now.moves import FACES
from games.here_and_now.sheet import LOCATIONS
from games.here_and_now.state import State
from games.match.chance import SeededChance
from games.match.engine import Action, Json

_PLAIN = ("buy", "decline", "move", "stay", "claim", "unclaimed", "pay_fine", "use_card", "trade")


def _any_card(chance: SeededChance) -> object:
    if chance.random() < 0.5:
        return chance.below(DECK_SIZE)
    name = chance.pick(list(EFFECTS))
    figures = {
        "amount": chance.pick((3, 12, 400)),
        "who": chance.pick(EFFECTS[name].aims or ("left",)),
        "location": 1 + chance.below(LOCATIONS),
    }
    card: Json = {"effect": name, **{need: figures[need] for need in EFFECTS[name].needs}}
    return card | ({"roll": 7} if chance.random() < 0.2 else {})


def _any_change(state: State, chance: SeededChance, seat: int) -> Json:
    stamps = [*state.box.locations, *["first_class"] * 20]
    changes: Json = {
        "cash": chance.pick((0, 30, 900)),
        "square": chance.below(len(state.box.squares)),
        "jailed": chance.random() < 0.5,
        "hand": chance.below(7),
        "jail_cards": chance.below(3),
        "stamps": [chance.pick(stamps) for _ in range(chance.below(9))],
        "bonuses": [],
        "full": chance.random() < 0.1,
        "status": chance.pick(("survivor", "survivor", "survivor", "left")),
    }
    key = chance.pick(list(changes))
    return {"players": [{"seat": seat, key: changes[key]}]}


def random_action(state: State, chance: SeededChance) -> Action:
    seat, other = (1 + chance.below(len(state.players)) for _ in range(2))
    luck = chance.random()
    if luck < 0.004:
        return chance.pick(({"do": "leave", "seat": seat}, {"do": "call_time"}))
    if luck < 0.08:
        change = _any_change(state, chance, seat)
        more: Json = chance.pick(({}, {}, {"turn": other}, {"skip": True}))
        return {"do": "correct", "reason": "guess", **change, **more}
    if luck < 0.12:
        return {
            "do": "ruling",
            "reason": "guess",
            "rule": seat,
            "stands": random_action(state, chance),
        }
    if luck < 0.4:
        return {"do": chance.pick(_PLAIN)}
    plays = [{"seat": player, "card": _any_card(chance)} for player in (seat, other)]
    actions: list[Action] = [
        {"do": "roll", "dice": [chance.pick(FACES), chance.pick(FACES)]},
        {"do": "auction", "winner": seat, "price": chance.pick((5, 20, 150, 700))},
        {"do": "auction", "winner": None},
        {"do": "swap", "with": seat},
        {"do": "target", "target": seat},
        {"do": "fly", "square": chance.below(len(state.box.squares))},
        {"do": "card", "card": _any_card(chance)},
        {"do": "play", **plays[0]},
        {"do": "play_together", "plays": plays},
    ]
    return chance.pick(actions)
