"""The open question, and what else may be done now. None of it depends on a stamp's height."""

from games.here_and_now import cards, decks, sales
from games.here_and_now.box import CHANCE
from games.here_and_now.passports import swap_partners
from games.here_and_now.state import FARE, FINE, OPENING_BID, State, Task
from games.here_and_now.wording import card_labels, figure_text, stamp_name
from games.match.choices import choice, closing_choices
from games.match.engine import Choice, Json, Prompt
from games.match.names import Names, seat_name
from games.text import Text

_Asked = tuple[Text, list[Choice], Json]
ROLL = Text("Roll", context="verb")
VISITING = Text("Just Visiting")


def prompt(state: State, names: Names) -> Prompt | None:
    if state.ending:
        return None
    task = state.task if state.tasks else Task("roll", state.current)
    text, choices, details = _QUESTIONS[task.kind](state, task, names)
    tries = state.players[state.current].tries or 0
    filled = text.fill(
        seat=seat_name(task.seat, names), square=state.box.name(task.square), n=tries + 1
    )
    kind = "target" if task.kind == "effect" else task.kind
    return Prompt(kind, None if kind == "auction" else task.seat, filled, choices, details)


def _roll(state: State, task: Task, names: Names) -> _Asked:
    seat, player = task.seat, state.players[task.seat]
    choices = [choice(seat, ROLL, "roll", "dice")]
    if player.tries is None:
        if state.doubles:
            return Text("{seat} rolls again."), choices, {}
        return Text("{seat} to roll."), choices, {}
    if player.cash >= FINE:
        choices.append(choice(seat, Text("Pay {n}").fill(n=FINE), "pay_fine"))
    if player.jail_cards:
        choices.append(choice(seat, Text("Chance jail card"), "use_card"))
    if player.hand and (secret := decks.secret_jail_cards(state)):
        label = Text("Secret jail card")
        choices.append(choice(seat, label, "play", card=secret[0]))
    return (
        Text("{seat} is in jail: try {n} of 3."),
        choices,
        {},
    )


def _card_roll(state: State, task: Task, names: Names) -> _Asked:
    text = Text("{seat} rolls for the card.")
    return text, [choice(task.seat, ROLL, "roll", "dice")], {"at_least": task.card.roll}


def _with_last_stamp(state: State, seat: int, names: Names) -> Text:
    if not (stamps := state.players[seat].stamps):
        return seat_name(seat, names)
    last = stamp_name(state.box, stamps[-1])
    return Text("{seat} ({last})").fill(seat=seat_name(seat, names), last=last)


def _swap(state: State, task: Task, names: Names) -> _Asked:
    seat, steps = task.seat, task.amount
    square = (state.players[seat].square + steps) % len(state.box.squares)
    move = Text("Move {n}, to {square}")
    name = VISITING if square == state.box.jail else state.box.name(square)
    choices = [choice(seat, move.fill(n=steps, square=name), "move")]
    for other in sorted(swap_partners(state, seat)):
        label = Text("Swap with {other}")
        label = label.fill(other=_with_last_stamp(state, other, names))
        choices.append(Choice(seat, label, {"do": "swap", "seat": seat, "with": other}))
    text = Text("Does {seat} swap or move?")
    return text, choices, {"square": square, "steps": steps}


def _sale(state: State, task: Task, names: Names) -> _Asked:
    box, square = state.box, task.square
    price = box.prices[box.stamp_at(square)]
    details = {
        "square": square,
        "price": price,
        "opening_bid": OPENING_BID,
        "bidders": [{"seat": player.seat, "limit": player.cash} for player in sales.bidders(state)],
    }
    bids = [
        choice(None, Text("Sold at auction"), "auction", "winner", "price"),
        choice(None, Text("No bid"), "auction", winner=None),
    ]
    if task.kind == "auction":
        return Text("Auction: {square}"), bids, details
    shown = figure_text(box, square, "price", price)
    answers = [
        choice(task.seat, Text("Buy for {n}").fill(n=shown), "buy"),
        choice(task.seat, Text("Do not buy"), "decline"),
    ]
    return Text("Does {seat} buy {square}?"), answers + bids, details


def _fee(state: State, task: Task, names: Names) -> _Asked:
    owner = state.owner(task.square)
    claimed = Text("Claimed: {stamp} goes to {owner}").fill(
        stamp=stamp_name(state.box, state.players[task.seat].stamps[-1]),
        owner=seat_name(owner, names),
    )
    choices = [
        choice(task.seat, claimed, "claim"),
        choice(None, Text("Not claimed"), "unclaimed"),
    ]
    text = Text("{seat} cannot pay the fee.")
    return (
        text,
        choices,
        {"square": task.square, "owner": owner, "fee": sales.fee(state, task.square)},
    )


def _flight(state: State, task: Task, names: Names) -> _Asked:
    fare = FARE if task.kind == "airport" else 0
    fly = Text("Fly for {n}").fill(n=fare) if fare else Text("Fly")
    choices = [
        choice(task.seat, Text("Stay"), "stay"),
        choice(task.seat, fly, "fly", "square"),
    ]
    text = Text("Does {seat} fly?")
    return text, choices, {"fare": fare, "squares": list(state.box.destinations)}


def _chance(state: State, task: Task, names: Names) -> _Asked:
    held = decks.held(state)
    labels = {label: n for n, label in enumerate(card_labels(state.box, CHANCE)) if n not in held}
    choices = [choice(task.seat, label, "card", card=n) for label, n in labels.items()]
    choices.append(choice(task.seat, Text("Another card"), "card", "card"))
    text = Text("Which Chance card does {seat} draw?")
    return text, choices, {"expected": decks.expected(state)}


def _target(state: State, task: Task, names: Names) -> _Asked:
    choices = [
        choice(task.seat, _with_last_stamp(state, other, names), "target", target=other)
        for other in sorted(cards.targets(state, task))
    ]
    text = Text("Whom does {seat} choose?")
    return text, choices, {"effect": task.card.effect}


_QUESTIONS = {
    "roll": _roll,
    "card_roll": _card_roll,
    "swap": _swap,
    "buy": _sale,
    "auction": _sale,
    "fee": _fee,
    "airport": _flight,
    "flight": _flight,
    "chance": _chance,
    "effect": _target,
}


def options(state: State) -> list[Choice]:
    lapse = Text("Fee not claimed: {square}")
    found = [
        choice(None, lapse.fill(square=state.box.name(c.square)), "unclaimed", square=c.square)
        for c in reversed(state.claims)
        if c.amount <= state.players[c.owner].cash
    ]
    if state.ending:
        return found
    seats = sorted(state.survivors_from(state.current))
    play = Text("Play a secret card")
    found += [choice(seat, play, "play", "card") for seat in seats if state.players[seat].hand]
    if sum(player.hand for player in state.players.values()) > 1:
        together = Text("Cards played at once")
        found.append(choice(None, together, "play_together", "plays"))
    return found + closing_choices(state.time_called, seats)
