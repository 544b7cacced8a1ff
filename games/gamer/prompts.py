"""Who may do what now: the open question, and what else is open to the table."""

from collections.abc import Callable
from itertools import combinations

from games.gamer import deeds, moves, powers, teams
from games.gamer.box import FACES
from games.gamer.effects import effect_text
from games.gamer.rules import RULEBOOK
from games.gamer.state import Pawn, State, Task
from games.gamer.wording import (
    ability,
    boss_text,
    character_name,
    coins_text,
    holder_name,
    mark,
    printed,
    square_name,
)
from games.match.choices import choice, closing_choices
from games.match.engine import Choice, Json, Prompt
from games.match.errors import is_legal
from games.match.names import Names, seat_name
from games.text import Text

_ROLL = Text("Roll", context="gamer")
_FORGOTTEN = {
    "rent": Text("Rent not claimed"),
    "power_up": Text("Power-up not used"),
    "boost": Text("Boost forgotten"),
}
_LEFT_COINS = Text("Coins left on {name}")

# The question, its choices and its details.
Asked = tuple[Text, list[Choice], Json]


def prompt(state: State, names: Names) -> Prompt | None:
    if state.ending:
        return None
    task = state.task
    if not state.tasks:
        task = Task("jail" if moves.prisoners(state) else "roll", state.current)
    elif task.kind == "pick":
        task = Task("pick", teams.unpicked(state)[0])
    kind = "swap" if task.kind in moves.DICE else task.kind
    return Prompt(kind, task.seat or None, *_ASK[kind](state, task, names))


def _ask(task: Task, names: Names, question: Text, **values: object) -> Text:
    return question.fill(seat=seat_name(task.seat, names), **values)


def _pick(state: State, task: Task, names: Names) -> Asked:
    sizes, free, waiting = teams.sizes(state), teams.free_characters(state), teams.unpicked(state)
    details = {"sizes": list(sizes), "free": free, "seats": waiting}
    if sizes == (1,):
        choices = [
            choice(task.seat, mark(card.name, card, "star"), "pick", characters=[card.key])
            for card in map(state.box.characters.__getitem__, free)
        ]
        question = Text("Which character is {seat}?")
        return _ask(task, names, question), choices, details
    if state.duel:
        question = Text("Which two characters has {seat}?")
    else:
        question = Text("Each player’s team, starting character first. The youngest chooses first.")
    label = Text("Choose")
    choices = [choice(seat, label, "pick", "characters") for seat in waiting]
    return _ask(task, names, question), choices, details


def _roll(state: State, task: Task, names: Names) -> Asked:
    text = _ask(task, names, Text("{seat} to roll."))
    details = {"faces": list(dict.fromkeys(state.box.die))}
    return text, [choice(task.seat, _ROLL, "roll", "number", "power")], details


def _jail(state: State, task: Task, names: Names) -> Asked:
    choices, jailed = [], moves.prisoners(state)
    for pawn in jailed:
        who = f" ({state.box.characters[pawn.character].name})" * state.duel
        roll = Text("Roll for a 6{who}").fill(who=who)
        fine = Text("Pay {n}{who}").fill(n=moves.JAIL_FINE, who=who)
        choices.append(choice(task.seat, roll, "jail_roll", "number", character=pawn.character))
        choices += RULEBOOK.legal(
            state, choice(task.seat, fine, "pay_fine", character=pawn.character)
        )
    text = _ask(
        task,
        names,
        Text("{seat} is in jail: pay, or roll for a 6 (try {n} of {most})."),
        n=(jailed[0].tries or 0) + 1,
        most=moves.JAIL_TRIES,
    )
    return text, choices, {}


def _character(state: State, task: Task, names: Names) -> Asked:
    pawns = moves.movers(state)
    stops = [moves.route(state, pawn)[0] for pawn in pawns]
    choices = [
        choice(
            task.seat,
            Text("{who}, to {name}").fill(
                who=character_name(state.box, pawn.character), name=square_name(state.box, stop)
            ),
            "character",
            character=pawn.character,
        )
        for pawn, stop in zip(pawns, stops, strict=True)
    ]
    question = Text("Which character does {seat} move?")
    return _ask(task, names, question), choices, {"squares": stops}


def _order(state: State, task: Task, names: Names) -> Asked:
    landing = moves.route(state, state.pawn)[0]
    move = Text("Move first, to {name}")
    power = Text("{face} first").fill(face=FACES[state.face])
    choices = [
        choice(task.seat, move.fill(name=square_name(state.box, landing)), "order", first="move"),
        choice(task.seat, power, "order", first="power"),
        *_swaps(state, task.seat),
    ]
    question = Text("Which die does {seat} use first?")
    return _ask(task, names, question), choices, {"squares": [landing]}


def _swap(state: State, task: Task, names: Names) -> Asked:
    keep = Text("Keep {who}")
    who = character_name(state.box, state.pawn.character)
    choices = [Choice(task.seat, keep.fill(who=who), {"do": "go_on"}), *_swaps(state, task.seat)]
    character = state.box.characters[state.pawn.character]
    text = _ask(
        task,
        names,
        Text("Does {seat} swap before the second die? With {who}: {effect}."),
        who=who,
        effect=ability(character, state.face if task.kind == "power" else None),
    )
    return text, choices, {}


def _swaps(state: State, seat: int) -> list[Choice]:
    label = Text("Swap to {who}")
    return [
        choice(seat, label.fill(who=character_name(state.box, key)), "swap", character=key)
        for key in teams.bench(state, seat)
    ]


def _target(state: State, task: Task, names: Names) -> Asked:
    def label(pawn: Pawn) -> Text:
        return Text("{seat} ({who})").fill(
            seat=seat_name(pawn.seat, names), who=character_name(state.box, pawn.character)
        )

    pawns = powers.distinct_targets(state, task)
    choices = [choice(task.seat, label(p), "target", character=p.character) for p in pawns]
    if task.seat == task.other:
        question = Text("Whom does {seat} hit? Effect: {effect}.")
    else:
        question = Text("{seat} chooses which of their own characters is hit.")
    text = _ask(task, names, question, effect=effect_text(task.effect))
    return text, choices, {"squares": [pawn.square for pawn in pawns]}


def _die(state: State, task: Task, names: Names) -> Asked:
    question = Text("{seat} rolls the number die for coins.")
    return _ask(task, names, question), [choice(task.seat, _ROLL, "die", "number")], {}


def _deed(state: State, task: Task, names: Names) -> Asked:
    squares = powers.deeds_on_offer(state, task)
    choices = [choice(task.seat, square_name(state.box, n), "deed", square=n) for n in squares]
    question = Text("Which deed does {seat} take?")
    return _ask(task, names, question), choices, {"squares": squares}


def _auction(state: State, task: Task, names: Names) -> Asked:
    opener = task.seat or task.other
    order = [seat for seat in (opener, *state.others(opener)) if seat not in state.out]
    choices = [
        Choice(
            None,
            Text("Winner and price"),
            {"do": "auction"},
            ("winner", "price"),
        ),
        Choice(None, Text("No bid"), {"do": "auction", "winner": None}),
    ]
    text = Text("{name} is up for auction. {seat} bids first, from 1.").fill(
        name=square_name(state.box, task.square), seat=seat_name(order[0], names)
    )
    return (
        text,
        choices,
        {
            "square": task.square,
            "price": state.box.deeds[task.square].price,
            "bidders": [{"seat": seat, "limit": state.players[seat].coins} for seat in order],
        },
    )


def _buy(state: State, task: Task, names: Names) -> Asked:
    _, bids, details = _auction(state, task, names)
    deed = state.box.deeds[task.square]
    buy = Text("Buy for {n}").fill(n=printed(deed, "price"))
    decline = choice(task.seat, Text("Auction it"), "decline")
    question = Text("Does {seat} buy {name}?")
    text = _ask(task, names, question, name=printed(deed, "name"))
    return text, [*RULEBOOK.legal(state, choice(task.seat, buy, "buy")), decline, *bids], details


def _debt(state: State, task: Task, names: Names) -> Asked:
    seat, label = task.seat, Text("Sell {name} for {n}")
    choices = [
        choice(
            seat,
            label.fill(name=printed(deed, "name"), n=printed(deed, "price")),
            "sell",
            squares=[deed.square],
        )
        for deed in map(state.box.deeds.__getitem__, state.deeds(seat))
    ]
    short = task.amount - state.players[seat].coins
    if task.other > 0:
        question = Text(
            "{seat} owes {payee} {coins} and is {short} short: sell to the bank, or trade."
        )
    else:
        question = Text(
            "{seat} must drop {coins} on {payee} and is {short} short: sell to the bank, or trade."
        )
    text = _ask(
        task,
        names,
        question,
        coins=coins_text(task.amount),
        payee=holder_name(state.box, task.other, names),
        short=short,
    )
    return text, choices, {"owed": task.amount, "short": short, "squares": state.deeds(seat)}


def _fight(state: State, task: Task, names: Names) -> Asked:
    choices = [
        choice(task.seat, Text("Fight"), "fight", "number"),
        choice(task.seat, Text("Pass"), "pass"),
    ]
    question = Text("Does {seat} fight? {card}")
    text = _ask(task, names, question, card=boss_text(state.boss))
    return text, choices, {"boss": state.stack[0], "passed": sorted(task.items)}


_ASK: dict[str, Callable[[State, Task, Names], Asked]] = {
    "pick": _pick,
    "roll": _roll,
    "jail": _jail,
    "character": _character,
    "order": _order,
    "swap": _swap,
    "target": _target,
    "die": _die,
    "deed": _deed,
    "buy": _buy,
    "auction": _auction,
    "debt": _debt,
    "fight": _fight,
}


def options(state: State) -> list[Choice]:
    choices, survivors = _unclaimed(state), state.survivors()
    if state.ending:
        return choices
    starts = Text("Rolled highest, and starts")
    choices += RULEBOOK.legal(
        state,
        *(swap for seat in survivors for swap in _swaps(state, seat)),
        *(choice(seat, starts, "start") for seat in survivors if seat != state.current),
    )
    for one, two in combinations(survivors, 2):
        if is_legal(deeds.check_may_trade, state, one, two):
            action = {"do": "trade", "seat": one, "with": two}
            choices.append(Choice(one, Text("Trade"), action, ("give", "take")))
    if state.stack and not (state.task.kind == "fight" and state.task.amount):
        label = Text("Enter the boss’s card")
        choices.append(Choice(None, label, {"do": "boss_card"}, ("card",)))
    return choices + closing_choices(state.time_called, survivors)


def _unclaimed(state: State) -> list[Choice]:
    choices = [
        Choice(None, label, {"do": "unclaimed", "what": what}) for what, label in _FORGOTTEN.items()
    ]
    for square in dict.fromkeys(c.square for c in state.claims if c.what == "coins"):
        label = _LEFT_COINS.fill(name=square_name(state.box, square))
        choices.append(Choice(None, label, {"do": "unclaimed", "what": "coins", "square": square}))
    return RULEBOOK.legal(state, *choices)
