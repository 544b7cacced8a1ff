"""Bots that weigh everything in points, and play through the same checked actions as a table."""

from games.gamer import moves, powers, teams
from games.gamer.dealer import deal
from games.gamer.effects import Effect
from games.gamer.state import Pawn, State, Task
from games.match.chance import SeededChance
from games.match.engine import Action

# Bots call time here, so that a box whose bosses are out of reach still ends.
LAST_TURN = 300
# A coin scores 2, and also buys deeds and fights.
COIN = 4


class Bots:
    def __init__(self, chance: SeededChance) -> None:
        self.chance = chance

    def __call__(self, state: State) -> Action:
        if state.tasks:
            task = state.tasks[-1]
            action: Action = getattr(self, f"_{task.kind}")(state, task)
            return action
        if state.turn >= LAST_TURN and not state.time_called:
            return {"do": "call_time"}
        if moves.prisoners(state) and state.players[state.current].coins >= 3 * moves.JAIL_FINE:
            return {"do": "pay_fine"}
        return (self.chance.random() < 0.2 and _completing_trade(state)) or self._dice(state)

    def _dice(self, state: State, task: Task | None = None) -> Action:
        action = deal(state, self.chance)
        assert action is not None
        return action

    _die = _dice

    def _pick(self, state: State, task: Task) -> Action:
        """The box's first four are the base game's, so they go first."""
        free = teams.free_characters(state)
        team: list[str] = []
        for _ in range(2 if state.duel else 1):
            team.append(free.pop(self.chance.below(max(1, 4 - len(state.on_board()) - len(team)))))
        while len(team) < teams.sizes(state)[-1]:
            team.append(self.chance.pick([key for key in state.box.characters if key not in team]))
        return {"do": "pick", "characters": team}

    def _character(self, state: State, task: Task) -> Action:
        best = max(moves.movers(state), key=lambda pawn: _landing_worth(state, pawn))
        return {"do": "character", "character": best.character}

    def _order(self, state: State, task: Task) -> Action:
        """Move first only to bring a richer opponent within range of a shell."""
        pawn = state.pawn
        if swap := _better_swap(state, "power"):
            return swap
        effect, (landing, steps) = powers.power_of(state, pawn.character), moves.route(state, pawn)
        first, aimed = "power", effect.target in ("ahead", "either")
        if aimed and state.box.squares[landing] != "go_to_jail":
            now, later = (
                powers.in_range(state, effect, pawn.seat, square % len(state.coins))
                for square in (pawn.square, pawn.square + steps)
            )
            if _lead(state, later) > _lead(state, now) and not moves.on_the_way(state, pawn, now):
                first = "move"
        return {"do": "order", "first": first}

    def _move(self, state: State, task: Task) -> Action:
        return _better_swap(state, task.kind) or {"do": "go_on"}

    _power = _move

    def _target(self, state: State, task: Task) -> Action:
        """Coins that the mover is about to pick up, or else the leader."""
        pawns, moving = powers.targets(state, task), state.tasks[0].kind == "move"

        def gain(pawn: Pawn) -> tuple[bool, int]:
            near = moving and moves.on_the_way(state, state.pawn, [pawn])
            return near == (task.seat == task.other), state.score(pawn.seat)

        return {"do": "target", "character": max(pawns, key=gain).character}

    def _deed(self, state: State, task: Task) -> Action:
        offered = powers.deeds_on_offer(state, task)
        return {
            "do": "deed",
            "square": max(offered, key=lambda n: _deed_worth(state, task.seat, n)),
        }

    def _buy(self, state: State, task: Task) -> Action:
        if state.box.deeds[task.square].price <= _limit(state, task.seat, task.square):
            return {"do": "buy"}
        return self._auction(state, task)

    def _auction(self, state: State, task: Task) -> Action:
        """The keenest bidder pays one more than the next would."""
        bids = sorted((_limit(state, seat, task.square), seat) for seat in state.survivors())
        (second, _), (best, winner) = bids[-2:]
        if best < 1:
            return {"do": "auction", "winner": None}
        return {"do": "auction", "winner": winner, "price": min(best, second + 1)}

    def _debt(self, state: State, task: Task) -> Action:
        least = min(state.deeds(task.seat), key=lambda n: _deed_worth(state, task.seat, n))
        return {"do": "sell", "squares": [least]}

    def _fight(self, state: State, task: Task) -> Action:
        boss = state.boss
        prize = (
            (boss.points + COIN * (state.pot + (boss.bonus.amount or 0))) * (7 - boss.target) / 6
        )
        return self._dice(state) if prize >= COIN * boss.fee else {"do": "pass"}


def _deed_worth(state: State, seat: int, square: int) -> int:
    deed = state.box.deeds[square]
    return deed.points + COIN * deed.rent * (2 if state.owner.get(deed.pair) == seat else 1)


def _limit(state: State, seat: int, square: int) -> int:
    """The most that a bot pays for a deed. It keeps a coin or two against a shell."""
    coins = state.players[seat].coins
    return min(coins - min(2, coins // 3), _deed_worth(state, seat, square) // (2 * COIN) + 1)


def _completing_trade(state: State) -> Action | None:
    """Two players each holding half of two pairs swap, and coins make up the points."""
    seat, deeds = state.current, state.box.deeds
    halves = [(n, state.owner.get(deeds[n].pair, seat)) for n in state.deeds(seat)]
    for kept, other in halves:
        for given, owner in halves:
            if owner == other != seat and given != kept:
                wanted = deeds[kept].pair
                gap = (deeds[wanted].points - deeds[given].points) // COIN
                if 0 <= gap <= state.players[seat].coins - 3:
                    give, take = {"deeds": [given], "coins": gap}, {"deeds": [wanted]}
                    return {"do": "trade", "seat": seat, "with": other, "give": give, "take": take}
    return None


def _lead(state: State, pawns: list[Pawn]) -> int:
    return max((state.score(pawn.seat) for pawn in pawns), default=0)


def _landing_worth(state: State, pawn: Pawn) -> int:
    """In coins, roughly."""
    (landing, steps), lap = moves.route(state, pawn), len(state.coins)
    worth = sum(state.coins[(pawn.square + step) % lap] for step in range(1, steps + 1))
    if landing in state.box.deeds:
        owner = state.owner.get(landing)
        return worth + (4 if owner is None else 0 if owner == pawn.seat else -state.rent(landing))
    squares = {"super_star": 7, "coin_block": 3, "thwomp": -2, "go_to_jail": -5}
    return worth + squares.get(state.box.squares[landing], 0)


def _effect_worth(state: State, effect: Effect) -> int:
    """In coins, roughly, for the player in turn."""
    amount = (effect.amount or 0) * (len(state.players) - 1 if effect.target == "each" else 1)
    if effect.effect == "sweep":
        return sum(state.coins)
    if effect.effect == "rents":
        return sum(map(state.rent, state.deeds(state.current)))
    return amount + {"roll": 3, "jail": 3, "free_deed": 8, "take_deed": 10}.get(effect.effect, 0)


def _better_swap(state: State, die: str) -> Action | None:
    if not moves.swap_matters(state, die):
        return None

    def worth(key: str) -> int:
        star = state.box.characters[key].star
        return _effect_worth(state, star if die == "move" else powers.power_of(state, key))

    best = max([state.pawn.character, *teams.bench(state, state.current)], key=worth)
    return None if best == state.pawn.character else {"do": "swap", "character": best}
