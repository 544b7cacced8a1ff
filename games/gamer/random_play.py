"""Random actions, legal or not, with which the tests reach odd positions."""

from games.gamer.coins import CLAIMS
from games.gamer.effects import EFFECTS, TARGETS
from games.gamer.moves import DICE
from games.gamer.rules import RULEBOOK
from games.gamer.sheet import bosses_for
from games.gamer.state import State
from games.match.chance import SeededChance
from games.match.engine import Action, Json

# These soon end a game, so they are seldom picked.
_RARE = ("leave", "call_time")
_PLAIN = [name for name in RULEBOOK.actions if name not in (*_RARE, "correct", "ruling")]


def random_action(state: State, chance: SeededChance) -> Action:
    luck = chance.random()
    if luck < 0.002:
        return _action_named(state, chance, chance.pick(_RARE))
    if luck < 0.06:
        return {"do": "correct", "reason": "guess", **_changes(state, chance)}
    if luck < 0.1:
        stands = _action_named(state, chance, chance.pick(_PLAIN))
        return {"do": "ruling", "reason": "guess", "stands": stands}
    answer = state.task.kind if luck < 0.4 and state.task.kind in _PLAIN else chance.pick(_PLAIN)
    return _action_named(state, chance, answer)


def _action_named(state: State, chance: SeededChance, name: str) -> Action:
    pick, box, seats = chance.pick, state.box, list(state.players)
    seat, other = pick([state.current, state.task.seat or 1, pick(seats)]), pick(seats)
    keys = [*box.characters, *(key for p in state.players.values() for key in p.team * 3)]

    def deeds(owner: int) -> list[int]:
        return [n for n in state.deeds(owner) if chance.random() < 0.4]

    values: Json = {
        "seat": seat,
        "with": other,
        "winner": pick([*seats, None]),
        "price": chance.below(6),
        "number": chance.die(),
        "power": pick(box.die),
        "first": pick(DICE),
        "character": pick(keys),
        "characters": [pick(keys) for _ in range(1 + chance.below(3))],
        "square": pick(list(box.deeds)),
        "squares": deeds(seat),
        "give": {"coins": chance.below(4), "deeds": deeds(seat)},
        "take": {"coins": chance.below(4), "deeds": deeds(other)},
        "what": pick(CLAIMS),
        "excluded": chance.random() < 0.5,
        "card": _card(chance),
    }
    optional = {"roll": ("first", "character"), "unclaimed": ("square",), "auction": ("price",)}
    left_out = [key for key in optional.get(name, ()) if chance.random() < 0.7]
    return {"do": name} | {
        k: v for k, v in values.items() if k in RULEBOOK.actions[name][1] and k not in left_out
    }


def _card(chance: SeededChance) -> Json:
    effect = chance.pick(list(EFFECTS))
    figures = {"amount": chance.below(9), "target": chance.pick(list(TARGETS))}
    return {
        "fee": chance.below(5),
        "fee_to": chance.pick(("bank", "card")),
        "target": chance.die(),
        "points": 10 * chance.die(),
        "bonus": {"effect": effect, **{key: figures[key] for key in EFFECTS[effect].figures}},
    }


def _changes(state: State, chance: SeededChance) -> Json:
    pick, seats, box = chance.pick, list(state.players), state.box
    player, square = state.players[pick(seats)], chance.below(len(box.squares))
    pawn = {"character": pick(player.team or ("",))}
    fields: Json = pick(
        [
            {"coins": chance.below(3)},
            {"coins": chance.below(20)},
            {**pawn, "square": square},
            {**pawn, "jailed": chance.random() < 0.7},
            {**pawn, "face_down": chance.random() < 0.5},
            {"team": [pick(list(box.characters)) for _ in player.team]},
            {"bosses": [1 + chance.below(8)]},
            {"status": pick(["survivor"] * 9 + ["left"])},
        ]
    )
    players = {"players": [{"seat": player.seat, **fields}]}
    changes: list[Json] = [
        *[players] * 4,
        {"deeds": [{"square": pick(list(box.deeds)), "owner": pick([*seats, None])}]},
        {"coins": [{"square": square, "coins": chance.below(6)}]},
        {"stack": [n for n in bosses_for(len(seats)) if chance.random() < 0.7]},
        {"turn": pick(seats)},
        {"skip": True},
    ]
    return pick(changes)
