"""Drawing Chance cards, playing secret ones, and what they do (rules 9 and 10)."""

from games.here_and_now import decks, moves
from games.here_and_now.box import CHANCE, DECK_SIZE, FIRST_CLASS, SECRET
from games.here_and_now.effects import JAIL_CARD, MOVING, Card
from games.here_and_now.passports import charge, hand_over, pay, swap, swap_partners, take_from_bank
from games.here_and_now.state import UNKNOWN, Player, State, Task
from games.here_and_now.timing import answered_task
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.fields import check_list, check_object
from games.match.seats import BANK, check_playing
from games.text import Text


def draw_chance(state: State, action: Action) -> None:
    task, expected = answered_task(state, action, "chance"), decks.expected(state)
    number, card = decks.identify(state, CHANCE, action.get("card"), expected)
    if number != UNKNOWN and number in decks.held(state):
        raise Illegal(10, Text("A player holds that card."))
    state.tasks.pop()
    state.events.append(("draws", task.seat, (CHANCE, number, card)))
    if number != UNKNOWN and number not in expected:
        state.events.append(("card_out_of_order",))
    if card == JAIL_CARD:
        decks.keep_jail_card(state, state.players[task.seat], number)
    else:
        decks.put_under(state, number)
        state.tasks.append(_task(task.seat, card))


def _task(seat: int, card: Card) -> Task:
    rolls = card.roll or card.effect == "collect_roll"
    return Task("card_roll" if rolls else "effect", seat, card=card)


def play(state: State, action: Action) -> None:
    player = state.players[state.seat(action.get("seat"))]
    card = _lay_down(state, player, action.get("card"), "card", alone=True)
    if card == JAIL_CARD:
        moves.release(state, player)
    else:
        state.tasks.append(_task(player.seat, card))


def play_together(state: State, action: Action) -> None:
    given = check_list(action.get("plays"), "plays", 2, DECK_SIZE)
    plays = [check_object(item, "plays", ("seat", "card")) for item in given]
    seats = len(state.players)
    plays.sort(
        key=lambda item: (state.seat(item.get("seat"), "plays.seat") - state.current) % seats
    )
    # One card's place depends on the one before, so all are tried on a copy first.
    for target in (state.copy(), state):
        tasks = []
        for item in plays:
            player = target.players[item["seat"]]
            card = _lay_down(target, player, item.get("card"), "plays.card", alone=False)
            tasks.append(_task(player.seat, card))
        target.tasks += reversed(tasks)


def _lay_down(state: State, player: Player, value: object, field: str, *, alone: bool) -> Card:
    number, card = decks.identify(state, SECRET, value, decks.unseen(state), field)
    check_playing(state, player.seat, 9)
    if not player.hand:
        raise Illegal(
            9,
            Text("{seat} holds no secret card."),
            seat=player.seat,
        )
    if number != UNKNOWN and number in state.discards and not state.waived:
        raise Illegal(9, Text("That card is in the discard pile."))
    if card.effect in MOVING and player.tries is not None:
        raise Illegal(
            12,
            Text("A token leaves jail only by the fine, a jail card or the dice."),
        )
    if card == JAIL_CARD:
        if not alone:
            raise Illegal(12, Text("A jail card is played on its own."))
        # It goes back under its deck, and not to the discards.
        moves.prisoner(state, {"seat": player.seat})
    else:
        state.discards += (number,)
    player.hand -= 1
    state.events.append(("plays", player.seat, (SECRET, number, card)))
    return card


def targets(state: State, task: Task) -> list[int]:
    """Those whom the card is aimed at, and can affect."""
    card, players, others = task.card, state.players, state.others(task.seat)
    aimed = {"left": others[:1], "right": others[-1:]}.get(card.who or "", others)
    match card.effect:
        case "swap":
            return [seat for seat in swap_partners(state, task.seat) if seat in aimed]
        case "take_stamp" | "recall_stamp":
            return [seat for seat in aimed if players[seat].stamps]
        case "give_stamp":
            return aimed if players[task.seat].stamps else []
        case "send_to_jail":
            return [seat for seat in aimed if players[seat].tries is None]
    return aimed


def choose_target(state: State, action: Action) -> None:
    other = state.seat(action.get("target"), "target")
    task = answered_task(state, action, "effect")
    if other not in targets(state, task):
        raise Illegal(
            9,
            Text("The card cannot be aimed at {seat}."),
            seat=other,
        )
    state.tasks.pop()
    _affect(state, task, other)


def resolve(state: State, task: Task) -> bool:
    """Carry the card out, unless its player has a target to choose."""
    card, before = task.card, len(state.events)
    aimed = targets(state, task) if card.who else []
    if card.who == "chosen" and len(aimed) > 1:
        return False
    state.tasks.pop()
    if card.effect == "pass_stamps":
        ring = state.survivors_from(task.seat)
        step = -1 if card.who == "left" else 1
        hand_over(state, "hands", [(ring[(n + step) % len(ring)], s) for n, s in enumerate(ring)])
    elif card.who:
        for other in aimed:
            if not state.winner:
                _affect(state, task, other)
    else:
        _obey(state, task, state.players[task.seat])
    if len(state.events) == before and state.task.kind != "flight":
        state.events.append(("no_effect",))
    return True


def _affect(state: State, task: Task, other: int) -> None:
    seat, amount = task.seat, task.card.amount or 0
    match task.card.effect:
        case "take_cash":
            charge(state, "card_pays", other, seat, amount)
        case "give_cash":
            charge(state, "card_pays", seat, other, amount)
        case "swap":
            swap(state, seat, other)
        case "take_stamp":
            hand_over(state, "hands", [(other, seat)])
        case "give_stamp":
            hand_over(state, "hands", [(seat, other)])
        case "recall_stamp":
            hand_over(state, "returns", [(other, BANK)])
        case "send_to_jail":
            moves.send_to_jail(state, state.players[other])


def _obey(state: State, task: Task, player: Player) -> None:
    card, seat, size = task.card, task.seat, len(state.box.squares)
    amount = card.amount or 0
    if card.effect in MOVING and player.tries is not None:
        return
    match card.effect:
        case "collect":
            pay(state, "card_collects", BANK, seat, amount)
        case "collect_roll":
            pay(state, "card_collects", BANK, seat, amount * task.amount)
        case "pay":
            charge(state, "card_costs", seat, BANK, amount)
        case "return_stamp":
            hand_over(state, "returns", [(seat, BANK)])
        case "first_class" if state.first_class_left():
            take_from_bank(state, "stamped", seat, FIRST_CLASS)
        case "advance":
            moves.advance(state, player, amount)
        case "advance_to" | "advance_to_go":
            square = [0, *state.box.locations][card.location or 0]
            moves.advance(state, player, (square - player.square) % size or size)
        case "fly":
            state.tasks.append(Task("flight", seat))
        case "go_to_jail":
            moves.send_to_jail(state, player)
