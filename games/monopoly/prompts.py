"""Who may do what now: the open question, and the dealings open to each player."""

from collections.abc import Callable, Iterator
from itertools import combinations

from games.match.choices import choice, closing_choices
from games.match.engine import Choice, Json, Prompt
from games.match.errors import is_legal
from games.match.names import Names, seat_name
from games.match.sentences import join_with_and, seat_or_bank
from games.monopoly import auctions, decks, trades
from games.monopoly.box import EFFECTS, HOTEL, JAIL_CARD, SQUARES
from games.monopoly.dice import FACES
from games.monopoly.money import open_rent
from games.monopoly.rules import RULEBOOK
from games.monopoly.state import State, Task
from games.monopoly.wording import BUILDING_NAMES, DECK_NAMES, card_text
from games.text import Text

_ROLL = Text("Roll", context="verb")
_WON = Text("Winner and price")
_DEALINGS = {
    "build": Text("Build on {name} for {n}"),
    "sell": Text("Sell a building on {name} for {n}"),
    "mortgage": Text("Mortgage {name} for {n}"),
    "unmortgage": Text("Lift the mortgage on {name} for {n}"),
}
_QUESTIONS = {
    "roll": Text("{seat} to roll."),
    "jail": Text("{seat} is in jail: try {n} of 3 for a double, or leave first."),
    "rent_roll": Text("{seat} rolls two dice for the rent of {name}."),
    "buy": Text("Does {seat} buy {name}?"),
    "auction": Text("{name} is up for auction."),
    "card": Text("Which {what} card does {seat} draw?"),
    "pay_or_chance": Text("Does {seat} pay or draw a Chance card?"),
    "bus": Text("Where does {seat} get off the Bus?"),
    "triple": Text("Triple: where does {seat} go?"),
    "debt": Text("{seat} owes {n} to {what}."),
    "mortgages": Text("{seat} lifts each mortgage received, or pays 10% to keep it."),
    "shortage": Text("Shortage of {what}: the next one is up for auction."),
}

Answers = tuple[list[Choice], Json]


def prompt(state: State, names: Names) -> Prompt | None:
    if state.ending:
        return None
    task = state.task if state.tasks else Task("roll", state.current)
    question, n, what = task.kind, task.owed, (DECK_NAMES | BUILDING_NAMES).get(task.what)
    if task.kind == "roll" and (tries := state.players[task.seat].tries) is not None:
        question, n = "jail", tries + 1
    if task.kind == "debt":
        what = join_with_and(seat_or_bank(seat, names) for seat in task.items)
    name = state.box.squares[task.square].name
    text = _QUESTIONS[question].fill(seat=seat_name(task.seat, names), name=name, n=n, what=what)
    return Prompt(task.kind, task.seat or None, text, *_ANSWERS[task.kind](state, task))


def _roll(state: State, task: Task) -> Answers:
    player, seat = state.players[task.seat], task.seat
    if task.kind == "roll" and state.uses_speed_die(player):
        faces = list(FACES[state.settings.speed_die])
        return [choice(seat, _ROLL, "roll", "dice", "speed")], {"speed_faces": faces}
    choices = [choice(seat, _ROLL, "roll", "dice")]
    if player.tries is not None:
        fine = Text("Pay {n}").fill(n=state.box.jail_fine)
        card = Text("Play the {deck} jail card")
        choices += RULEBOOK.legal(state, choice(seat, fine, "pay_fine"))
        for deck in player.cards:
            choices.append(choice(seat, card.fill(deck=DECK_NAMES[deck]), "use_card", deck=deck))
    return choices + _unclaimed(state, open_only=True), {"speed_faces": []}


def _auction(state: State, task: Task) -> Answers:
    bidders = [{"seat": seat, "limit": state.bid_limit(seat)} for seat in state.survivors()]
    price = state.box.squares[task.square].price
    choices = [Choice(None, _WON, {"do": "auction"}, ("winner", "price")), _no_bid()]
    return choices, {"square": task.square, "price": price, "bidders": bidders}


def _no_bid() -> Choice:
    return Choice(None, Text("No bid"), {"do": "auction", "winner": None})


def _buy(state: State, task: Task) -> Answers:
    bids, details = _auction(state, task)
    buy = Text("Buy for {n}").fill(n=details["price"])
    decline = choice(task.seat, Text("Auction it"), "decline")
    return [*RULEBOOK.legal(state, choice(task.seat, buy, "buy")), decline, *bids], details


def _card(state: State, task: Task) -> Answers:
    cards, held = state.box.decks[task.what], decks.jail_card_held(state, task.what)
    choices = [
        choice(task.seat, card_text(state.box, card), "card", card=index)
        for index, card in enumerate(cards)
        if cards.index(card) == index and not (held and card == JAIL_CARD)
    ]
    choices.append(choice(task.seat, Text("Another card"), "card", "card"))
    expected = sorted({cards.index(cards[index]) for index in decks.expected(state, task.what)})
    effects = {effect: list(figures) for effect, figures in EFFECTS.items()}
    return choices, {"deck": task.what, "expected": expected, "effects": effects}


def _pay_or_chance(state: State, task: Task) -> Answers:
    pay = Text("Pay {n}").fill(n=task.amount)
    draw = Text("Draw a Chance card")
    return [
        choice(task.seat, pay, "choose", option="pay"),
        choice(task.seat, draw, "choose", option="chance"),
    ], {}


def _bus(state: State, task: Task) -> Answers:
    here, label = state.players[task.seat].square, Text("{n}: {name}")
    stops = {n: state.box.squares[(here + n) % SQUARES] for n in task.items}
    choices = [
        choice(task.seat, label.fill(n=n, name=stop.name), "bus", steps=n)
        for n, stop in stops.items()
    ]
    return choices, {"squares": [stop.index for stop in stops.values()]}


def _triple(state: State, task: Task) -> Answers:
    here = state.players[task.seat].square
    ahead = state.box.squares[here + 1 :] + state.box.squares[:here]
    choices = [choice(task.seat, Text.verbatim(s.name), "triple", square=s.index) for s in ahead]
    return choices, {"squares": [square.index for square in ahead]}


def _debt(state: State, task: Task) -> Answers:
    seat = task.seat
    bankrupt = choice(seat, Text("Bankrupt"), "bankrupt")
    choices = [
        *_dealings(state, seat),
        *RULEBOOK.legal(state, bankrupt),
        *_unclaimed(state, open_only=True),
    ]
    return choices, {
        "owed": task.owed,
        "short": task.owed - state.players[seat].cash,
        "can_raise": state.can_raise(seat),
        "creditors": [creditor or None for creditor in task.items],
    }


def _mortgages(state: State, task: Task) -> Answers:
    interest = sum(state.box.squares[index].interest for index in task.items)
    keep = Text("Keep them mortgaged for {n}").fill(n=interest)
    lifts = RULEBOOK.legal(
        state, *(_dealing(state, task.seat, "unmortgage", i) for i in task.items)
    )
    details = {"squares": list(task.items), "interest": interest}
    return [choice(task.seat, keep, "keep_mortgages"), *lifts], details


def _shortage(state: State, task: Task) -> Answers:
    bidders = [
        {
            "seat": seat,
            "wants": task.items.count(seat),
            "limit": state.players[seat].cash,
            "squares": auctions.next_plots(state.deeds, seat, task.what),
        }
        for seat in sorted(set(task.items))
    ]
    won = Choice(None, _WON, {"do": "auction"}, ("winner", "price", "square"))
    stock = auctions.stock(state.deeds, task.what)
    return [won, _no_bid()], {"building": task.what, "stock": stock, "bidders": bidders}


_ANSWERS: dict[str, Callable[[State, Task], Answers]] = {
    "roll": _roll,
    "rent_roll": _roll,
    "buy": _buy,
    "auction": _auction,
    "card": _card,
    "pay_or_chance": _pay_or_chance,
    "bus": _bus,
    "triple": _triple,
    "debt": _debt,
    "mortgages": _mortgages,
    "shortage": _shortage,
}


def options(state: State) -> list[Choice]:
    choices = _unclaimed(state)
    if state.ending:
        return choices
    for seat in state.survivors():
        choices += _dealings(state, seat)
    for one, two in combinations(state.survivors(), 2):
        if is_legal(trades.check_may_trade, state, one, two):
            action = {"do": "trade", "seat": one, "with": two}
            choices.append(Choice(one, Text("Trade"), action, ("give", "take")))
    choices += _shortages(state)
    return choices + closing_choices(state.time_called, state.survivors())


def _unclaimed(state: State, *, open_only: bool = False) -> list[Choice]:
    squares = [] if open_only else [claim.square for claim in state.claims]
    if task := open_rent(state):
        squares.append(task.square)
    label = Text("Rent not claimed: {name}")
    return RULEBOOK.legal(
        state,
        *(
            Choice(
                None, label.fill(name=state.box.squares[i].name), {"do": "unclaimed", "square": i}
            )
            for i in reversed(squares)
        ),
    )


def _dealings(state: State, seat: int) -> list[Choice]:
    deeds, choices = state.deeds, []
    for index in deeds.of(seat):
        square = state.box.squares[index]
        kinds = [
            "unmortgage" if deeds.mortgaged[index] else "sell" if deeds.level[index] else "mortgage"
        ]
        if deeds.held(seat, square.group) == len(square.group) and deeds.level[index] < HOTEL:
            kinds.append("build")
        choices += [_dealing(state, seat, kind, index) for kind in kinds]
    return RULEBOOK.legal(state, *choices)


def _dealing(state: State, seat: int, kind: str, index: int) -> Choice:
    square = state.box.squares[index]
    amount = {
        "build": square.house_cost,
        "sell": square.house_cost // 2,
        "mortgage": square.mortgage,
        "unmortgage": square.mortgage + square.interest,
    }[kind]
    return choice(seat, _DEALINGS[kind].fill(name=square.name, n=amount), kind, squares=[index])


def _shortages(state: State) -> Iterator[Choice]:
    """Offered with the most that each player could want. The table lowers the counts."""
    label = Text("Shortage of {what}: auction them")
    for building in auctions.BUILDINGS:
        room = {s: len(auctions.plots(state.deeds, s, building)) for s in state.survivors()}
        wants = [{"seat": seat, "count": count} for seat, count in room.items() if count]
        if len(wants) > 1:
            action = {"do": "shortage", "building": building, "wants": wants}
            yield from RULEBOOK.legal(
                state, Choice(None, label.fill(what=BUILDING_NAMES[building]), action)
            )
