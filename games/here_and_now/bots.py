"""The seeded dealer, and bots that play as people may: without measuring a stamp (rule 16)."""

from games.here_and_now import cards, decks, sales
from games.here_and_now.box import FIRST_CLASS, SECRET
from games.here_and_now.effects import MOVING, Card
from games.here_and_now.passports import swap_partners
from games.here_and_now.state import FARE, FINE, OPENING_BID, SWAP, Player, State, Task
from games.match.chance import SeededChance
from games.match.engine import Action

LAST_TURN = 300
# Cash kept in hand for fees, since one who is short pays with a stamp.
RESERVE = 120
_HARMFUL = ("pay", "give_cash", "give_stamp", "return_stamp", "go_to_jail", "jail_card", "nothing")


def deal(state: State, chance: SeededChance) -> Action | None:
    kind = state.task.kind
    if state.ending or kind not in ("", "card_roll", "chance"):
        return None
    if kind == "chance":
        expected = decks.expected(state)
        return {"do": "card", "card": chance.pick(expected) if expected else {"effect": "nothing"}}
    plain, other = chance.die(), chance.die()
    return {"do": "roll", "dice": [plain, SWAP if other == 1 else other]}


class Bots:
    """They hold their own secret cards, which the match learns only as they are played."""

    def __init__(self, chance: SeededChance) -> None:
        self.chance = chance
        self.hands: dict[int, list[int]] = {}

    def __call__(self, state: State) -> Action:
        task = state.task
        if not task.kind:
            action = self._before_rolling(state, state.players[state.current])
        elif task.kind in ("buy", "auction"):
            action = self._sale(state, task)
        else:
            action = _answer(state, task)
        return action or deal(state, self.chance) or {"do": "call_time"}

    def _hand(self, state: State, player: Player) -> list[int]:
        """Brought up to date when looked at, so that it follows undos and corrections too."""
        hands, hand = self.hands, self.hands.get(player.seat, [])
        if len(hand) == player.hand and set(hand).isdisjoint(state.discards):
            return hand
        unseen = decks.unseen(state)
        for seat, held in hands.items():
            hands[seat] = [n for n in held if n in unseen][: state.players[seat].hand]
        hand = hands.setdefault(player.seat, [])
        while len(hand) < player.hand:
            dealt = {n for held in hands.values() for n in held}
            pile = [n for n in unseen if n not in dealt]
            hand.append(self.chance.pick(pile))
        return hand

    def _before_rolling(self, state: State, player: Player) -> Action | None:
        if state.turn >= LAST_TURN and not state.time_called:
            return {"do": "call_time"}
        # Now and then it is another player who looks at their cards.
        holder = player
        if self.chance.random() < 0.1:
            holder = state.players[self.chance.pick(state.others(player.seat))]
        if holder.hand:
            hand = self._hand(state, holder)
            for number in hand:
                if _worth_playing(state, holder, state.box.decks[SECRET][number]):
                    hand.remove(number)
                    return {"do": "play", "seat": holder.seat, "card": number}
        if player.tries is not None and player.jail_cards:
            return {"do": "use_card"}
        if player.tries is not None and player.cash >= FINE + RESERVE:
            return {"do": "pay_fine"}
        return None

    def _sale(self, state: State, task: Task) -> Action:
        stamp = state.box.stamp_at(task.square)
        price = state.box.prices[stamp]
        if task.kind == "buy":
            player = state.players[task.seat]
            if player.cash - price >= RESERVE or _appeal(state, player, stamp) > 2 * price:
                return {"do": "buy"}
        limits = []
        for player in sales.bidders(state):
            wish = int(_appeal(state, player, stamp) * (0.6 + 0.5 * self.chance.random()))
            limits.append((min(wish, player.cash - RESERVE // 2), player.seat))
        *rest, (limit, winner) = sorted([(0, 0), *limits])
        if limit < OPENING_BID:
            return {"do": "auction", "winner": None}
        bid = max(OPENING_BID, min(limit, rest[-1][0] + 10) // 10 * 10)
        return {"do": "auction", "winner": winner, "price": bid}


def _appeal(state: State, player: Player, stamp: int) -> int:
    """Its price, and more if it helps towards a colour."""
    price = state.box.prices[stamp]
    if stamp == FIRST_CLASS:
        return price + 40
    group = state.box.locations[stamp].group - {stamp}
    held = len(group.intersection(player.stamps))
    return 2 * price + 100 if held == len(group) else price + 40 * held


def _gain(state: State, player: Player, other: int) -> int:
    theirs = state.players[other].stamps[-1]
    return _appeal(state, player, theirs) - _appeal(state, player, player.stamps[-1])


def _worth_playing(state: State, player: Player, card: Card) -> bool:
    if card.effect == "jail_card":
        return player.tries is not None and player.seat == state.current
    if card.effect in _HARMFUL:
        return False
    if card.effect in MOVING:
        return player.tries is None and player.cash > 3 * RESERVE
    if not card.who or card.effect == "take_cash":
        return True
    aimed = cards.targets(state, Task("effect", player.seat, card=card))
    if card.effect == "swap":
        return any(_gain(state, player, other) > 60 for other in aimed)
    # Cards against others are kept until somebody is well on the way.
    return any(len(state.players[other].stamps) > 5 for other in aimed)


def _answer(state: State, task: Task) -> Action | None:
    player = state.players[task.seat]
    if task.kind == "fee":
        return {"do": "claim"}
    if task.kind == "swap":
        gain, other = max((_gain(state, player, n), n) for n in swap_partners(state, task.seat))
        return {"do": "swap", "with": other} if gain > 80 else {"do": "move"}
    if task.kind == "effect":
        aimed = cards.targets(state, task)
        if task.card.effect == "swap":
            return {"do": "target", "target": max(aimed, key=lambda n: _gain(state, player, n))}
        pick = min if task.card.effect in _HARMFUL else max
        return {"do": "target", "target": pick(aimed, key=lambda n: len(state.players[n].stamps))}
    if task.kind in ("airport", "flight"):
        box, spare = state.box, player.cash - RESERVE - FARE * (task.kind == "airport")
        wanted = [
            (_appeal(state, player, stamp), square)
            for square in box.destinations
            if box.prices[stamp := box.stamp_at(square)] <= spare and state.for_sale(stamp)
        ]
        return {"do": "fly", "square": max(wanted)[1]} if wanted else {"do": "stay"}
    return None
