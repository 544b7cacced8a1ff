"""Random actions, legal or not, with which the tests reach odd positions."""

from games.match.chance import SeededChance
from games.match.engine import Action
from games.match.seats import STATUSES
from games.monopoly.box import DECKS, EFFECTS, HOTEL, SQUARES
from games.monopoly.prompts import options, prompt
from games.monopoly.state import State


def random_action(state: State, chance: SeededChance) -> Action:
    luck = chance.random()
    if luck < 0.4 and (asked := prompt(state, {})):
        choice = chance.pick(asked.choices)
    elif luck < 0.45:
        choice = chance.pick(options(state))
    else:
        return _any_action(state, chance)
    # These cut a game short, so most are passed over.
    if choice.action["do"] in ("leave", "call_time") and chance.random() < 0.9:
        return _any_action(state, chance)
    return choice.action | {need: _field(state, chance, need) for need in choice.needs}


_FIELDS = {
    "build": ("squares",),
    "sell": ("squares",),
    "mortgage": ("squares",),
    "unmortgage": ("squares",),
    "trade": ("seat", "with", "give", "take"),
    "auction": ("winner", "price", "square"),
    "roll": ("seat", "dice"),
    "bankrupt": (),
    "unclaimed": (),
    "shortage": ("wants",),
    "correct": ("reason", "players", "deeds"),
    "ruling": ("reason", "stands"),
}


def _any_action(state: State, chance: SeededChance) -> Action:
    name = chance.pick(list(_FIELDS))
    action = {"do": name} | {field: _field(state, chance, field) for field in _FIELDS[name]}
    if name == "trade":
        for side, seat in (("give", action["seat"]), ("take", action["with"])):
            action[side] = _side(state, chance, state.seat(seat))
    if name == "correct" and chance.random() < 0.2:
        action |= chance.pick(({"skip": True}, {"turn": _field(state, chance, "seat")}))
    return action


def _field(state: State, chance: SeededChance, field: str) -> object:
    seat, colour = 1 + chance.below(len(state.players)), chance.pick(state.box.colours)
    match field:
        case "seat" | "with" | "winner":
            return seat
        case "dice":
            return [chance.die(), chance.die()]
        case "speed":
            return chance.pick((1, 2, 3, 6, "bus", "mr_monopoly"))
        case "price":
            return chance.below(chance.pick((10, 400, 3000)))
        case "square":
            return chance.pick(colour)
        case "squares":
            return list(chance.pick((colour, colour * 3, (chance.pick(state.box.deeds),))))
        case "give" | "take":
            return _side(state, chance, seat)
        case "card":
            effect = chance.pick(list(EFFECTS))
            return {"effect": effect} | {key: 1 + chance.below(39) for key in EFFECTS[effect]}
        case "wants":
            return [{"seat": s, "count": 1 + chance.below(6)} for s in (seat, state.current)]
        case "players":
            changes: tuple[Action, ...] = (
                {"cash": chance.below(chance.pick((20, 200, 3000)))},
                {"square": chance.below(SQUARES)},
                {"jailed": chance.random() < 0.5},
                {"cards": [chance.pick(DECKS)]},
                {"status": chance.pick(STATUSES)},
            )
            return [{"seat": seat, **chance.pick(changes)}]
        case "deeds":
            deed = {"owner": seat, "buildings": chance.below(HOTEL + 1), "mortgaged": False}
            return [{"square": index, **deed} for index in colour] if chance.below(2) else []
        case "stands":
            return _any_action(state, chance)
    return "Random play"


def _side(state: State, chance: SeededChance, seat: int) -> Action:
    player = state.players[seat]
    return {
        "cash": chance.below(player.cash + 2) * chance.below(2),
        "deeds": [index for index in state.deeds.of(seat) if chance.random() < 0.25],
        "cards": list(player.cards[: chance.below(2)]),
    }
