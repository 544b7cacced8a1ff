"""Effects at work: power-ups, Super Star abilities and bonuses (rules 4, 5, 10 and 22)."""

from games.gamer.coins import charge, pay, pick_up
from games.gamer.effects import Effect
from games.gamer.state import Pawn, State, Task, square_holder
from games.gamer.timing import answered_task
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.fields import check_integer
from games.match.seats import BANK
from games.match.sentences import join_with_and
from games.text import Text


def power_of(state: State, character: str) -> Effect:
    return state.box.characters[character].power_ups[state.face]


def use_power_up(state: State) -> None:
    pawn, plain = state.pawn, state.box.power_ups[state.face]
    effect = power_of(state, pawn.character)
    if effect.effect == plain.effect != "roll" and (effect.amount or 0) > (plain.amount or 0):
        state.unboosted = plain.amount
    state.events.append(("power_up", pawn.seat, pawn.character, state.face))
    carry_out(state, effect, pawn.seat, pawn.square, "power_up")


def carry_out(state: State, effect: Effect, seat: int, square: int, what: str) -> None:
    """`square` is where the acting character stands, and `what` is where the effect came from."""
    kind, amount = effect.effect, effect.amount or 0
    if effect.target == "each":
        # Tasks are taken from the end, and the opponents are hit clockwise.
        for other in reversed(state.others(seat)):
            state.tasks.append(Task("target", other, square, 0, seat, what, effect))
    elif effect.target:
        state.tasks.append(Task("target", seat, square, 0, seat, what, effect))
    elif kind == "collect":
        pay(state, what, BANK, seat, amount)
    elif kind == "roll":
        state.tasks.append(Task("die", seat, amount=amount, what=what))
    elif kind == "rents":
        pay(state, what, BANK, seat, sum(map(state.rent, state.deeds(seat))))
    elif kind == "sweep":
        for index in range(len(state.coins)):
            pick_up(state, seat, index, what)
    elif kind != "nothing":
        state.tasks.append(Task("deed", seat, what=what, effect=effect))


def in_range(state: State, effect: Effect, seat: int, square: int) -> list[Pawn]:
    """The opposing characters that an effect aimed from `square` can hit."""
    pawns = [pawn for other in state.others(seat) for pawn in state.players[other].pawns]
    if effect.effect == "jail":
        pawns = [pawn for pawn in pawns if pawn.tries is None]
    if effect.target in ("any", "each") or not pawns:
        return pawns
    lap = len(state.coins)
    ahead = [(pawn.square - square) % lap or lap for pawn in pawns]
    behind = [(square - pawn.square) % lap or lap for pawn in pawns]
    nearest, nearest_behind = min(ahead), min(behind) if effect.target == "either" else 0
    return [
        pawn
        for pawn, front, back in zip(pawns, ahead, behind, strict=True)
        if front == nearest or back == nearest_behind
    ]


def targets(state: State, task: Task) -> list[Pawn]:
    pawns = in_range(state, task.effect, task.other, task.square)
    # An effect on everyone leaves each opponent to choose among their own characters.
    return pawns if task.seat == task.other else [p for p in pawns if p.seat == task.seat]


def distinct_targets(state: State, task: Task) -> list[Pawn]:
    """Drops targets that would give the same result, since two characters share one purse."""
    pawns = targets(state, task)
    if len(pawns) < 2 or task.effect.effect == "jail":
        return pawns
    dropped = task.effect.effect == "drop"
    return list({(pawn.seat, pawn.square * dropped): pawn for pawn in pawns}.values())


def aim(state: State, task: Task) -> bool:
    """Hit the target if there is no choice of one, and say whether that was so."""
    pawns = distinct_targets(state, task)
    if len(pawns) > 1:
        return False
    state.tasks.pop()
    if pawns:
        _hit(state, task, pawns[0])
    return True


def choose_target(state: State, action: Action) -> None:
    task = answered_task(state, action, "target")
    key = state.box.character(action.get("character"), "character")
    allowed = targets(state, task)
    if state.waived:
        allowed = [pawn for pawn in state.on_board() if pawn.seat != task.other]
    for pawn in allowed:
        if pawn.character == key:
            state.tasks.pop()
            _hit(state, task, pawn)
            return
    own = key in state.players[task.other].team
    raise Illegal(
        22 if state.duel and own else 4 if task.effect.effect == "take" else 5,
        Text("{name} cannot be the target. The choice is between {names}."),
        name=state.box.characters[key].name,
        names=join_with_and(state.box.characters[pawn.character].name for pawn in allowed),
    )


def _hit(state: State, task: Task, pawn: Pawn) -> None:
    kind, amount = task.effect.effect, task.effect.amount or 0
    if kind == "jail":
        send_to_jail(state, pawn)
    else:
        payee = task.other if kind == "take" else square_holder(pawn.square)
        charge(state, task.what, pawn.seat, payee, amount)


def send_to_jail(state: State, pawn: Pawn) -> None:
    pawn.square, pawn.tries = state.box.jail, 0
    state.events.append(("jailed", pawn.seat, pawn.character))


def roll_for_coins(state: State, action: Action) -> None:
    number = check_integer(action.get("number"), "number", 1, 6)
    task = answered_task(state, action, "die")
    state.tasks.pop()
    state.events.append(("rolls_die", task.seat, number))
    pay(state, task.what, BANK, task.seat, number + task.amount)


def deeds_on_offer(state: State, task: Task) -> list[int]:
    if task.effect.effect == "free_deed":
        return [square for square in state.box.deeds if square not in state.owner]
    return sorted(square for square, owner in state.owner.items() if owner != task.seat)


def offer_deed(state: State, task: Task) -> bool:
    """Hand the deed over if there is no choice of one, and say whether that was so."""
    squares = deeds_on_offer(state, task)
    if len(squares) > 1:
        return False
    state.tasks.pop()
    if squares:
        _give_deed(state, task.seat, squares[0])
    return True


def choose_deed(state: State, action: Action) -> None:
    deed = state.box.deed(action.get("square"), "square")
    task = answered_task(state, action, "deed")
    if deed.square not in deeds_on_offer(state, task):
        raise Illegal(
            15,
            Text("This effect cannot take {name}."),
            name=deed.name,
        )
    state.tasks.pop()
    _give_deed(state, task.seat, deed.square)


def _give_deed(state: State, seat: int, square: int) -> None:
    state.events.append(("takes_deed", seat, square, state.owner.get(square, BANK)))
    state.owner[square] = seat
