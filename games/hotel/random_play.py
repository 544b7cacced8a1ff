"""Random actions, legal or not, with which the tests reach odd positions."""

from games.hotel.box import FACES, SITES
from games.hotel.prompts import options, prompt
from games.hotel.rules import RULEBOOK
from games.hotel.state import State
from games.match.chance import SeededChance
from games.match.engine import Action
from games.match.seats import STATUSES, SURVIVOR


def random_action(state: State, chance: SeededChance) -> Action:
    luck, asked = chance.random(), prompt(state, {})
    if not asked or luck > 0.5:
        return _any_action(state, chance)
    choice = chance.pick(asked.choices if luck < 0.42 else options(state))
    # These cut a game short, so most are passed over.
    if choice.action["do"] in ("leave", "call_time") and chance.random() < 0.95:
        return _any_action(state, chance)
    return choice.action | {need: _field(state, chance, need) for need in choice.needs}


def _any_action(state: State, chance: SeededChance) -> Action:
    name = chance.pick([name for name in RULEBOOK.actions if name not in ("leave", "call_time")])
    fields = sorted(RULEBOOK.actions[name][1] - {"do", "seat"})
    if name == "correct":
        fields = ["reason", chance.pick(("players", "players", "sites", "sites", "skip", "turn"))]
    elif name == "ruling":
        fields = ["reason", "stands"]
    return {"do": name} | {field: _field(state, chance, field) for field in fields}


def _field(state: State, chance: SeededChance, field: str) -> object:
    seat, site = 1 + chance.below(len(state.players)), 1 + chance.below(SITES)
    square = 1 + chance.below(len(state.box.squares))
    match field:
        case "stands":
            return _any_action(state, chance)
        case "players":
            changes: tuple[Action, ...] = (
                {"cash": 50 * chance.below(chance.pick((4, 60, 400)))},
                {"square": square},
                {"status": chance.pick((*STATUSES, *[SURVIVOR] * 8)), "cash": 3000},
            )
            return [{"seat": seat, **chance.pick(changes)}]
        case "sites":
            edges = [n for n in state.box.sites[site].edges if chance.random() < 0.3]
            hotel = {"owner": seat, "buildings": chance.below(6), "entrances": edges}
            changes = (hotel, hotel, {"owner": None}, {"base": True})
            return [{"site": site, **chance.pick(changes)}]
    return {
        "turn": seat,
        "winner": seat,
        "site": site,
        "square": square,
        "die": chance.die(),
        "buildings": 1 + chance.below(3),
        "face": chance.pick(list(FACES)),
        "price": 25 * chance.below(chance.pick((8, 200))),
        "what": chance.pick(("bill", "salary")),
        "skip": True,
        "reason": "Random play",
    }[field]
