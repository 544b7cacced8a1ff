"""Chance and Community Chest cards, obeyed (rule 21)."""

from games.match.engine import Action
from games.match.errors import Illegal, Malformed
from games.match.fields import check_integer, check_one_of
from games.match.seats import BANK
from games.monopoly import decks
from games.monopoly.box import HOTEL, JAIL_CARD, SQUARES, Card, read_card
from games.monopoly.money import charge, pay
from games.monopoly.moves import advance, send_to_jail
from games.monopoly.state import Player, State, Task
from games.monopoly.timing import answered_task
from games.text import Text


def draw_card(state: State, action: Action) -> None:
    """`card` is a number in the deck's list, or an effect, which the list may lack."""
    given = action.get("card")
    if not isinstance(given, (dict, int)):
        raise Malformed(
            "card",
            Text("must be a card’s number in its deck, or an effect."),
        )
    entered = read_card(given, "card") if isinstance(given, dict) else None
    task = answered_task(state, action, "card")
    deck, cards = task.what, state.box.decks[task.what]
    card = entered or cards[check_integer(given, "card", 0, len(cards) - 1)]
    if card == JAIL_CARD and decks.jail_card_held(state, deck):
        raise Illegal(
            21,
            Text("This deck’s jail card is in a player’s hand."),
        )
    state.tasks.pop()
    state.events.append(("draws", task.seat, deck, card))
    # The card on the table is the truth, so one out of order is flagged and not refused.
    index = given if isinstance(given, int) else cards.index(card) if card in cards else None
    if index is not None and not decks.draw(state, deck, index):
        state.events.append(("card_out_of_order", deck))
    _obey(state, state.players[task.seat], deck, card)


def _obey(state: State, player: Player, deck: str, card: Card) -> None:
    seat, here = player.seat, player.square
    figure = card.figures[0] if card.figures else 0
    match card.effect:
        case "advance_to":
            advance(state, player, (figure - here) % SQUARES or SQUARES)
        case "back_to":
            advance(state, player, -((here - figure) % SQUARES))
        case "move_back":
            advance(state, player, -figure)
        case "next_station" | "next_utility":
            kind, squares = card.effect.removeprefix("next_"), state.box.squares
            steps = next(
                n for n in range(1, SQUARES + 1) if squares[(here + n) % SQUARES].kind == kind
            )
            advance(state, player, steps, card_times=figure)
        case "go_to_jail":
            send_to_jail(state, player)
        case "jail_card":
            decks.take_jail_card(state, player, deck)
        case "collect":
            pay(state, "card", BANK, seat, figure)
        case "pay":
            charge(state, "card", seat, (BANK,), figure)
        case "pay_each":
            charge(state, "card", seat, tuple(state.others(seat)), figure)
        case "collect_each":
            first = len(state.tasks)
            for other in state.others(seat):
                charge(state, "card", other, (seat,), figure)
            # Tasks are taken from the end, and debts are settled clockwise.
            state.tasks[first:] = reversed(state.tasks[first:])
        case "repairs":
            levels = [state.deeds.level[index] for index in state.deeds.of(seat)]
            bill = sum(card.figures[1] if level == HOTEL else figure * level for level in levels)
            if bill:
                charge(state, "card", seat, (BANK,), bill)
        case "pay_or_chance":
            state.tasks.append(Task("pay_or_chance", seat, amount=figure))


def choose(state: State, action: Action) -> None:
    option = check_one_of(action.get("option"), "option", ("pay", "chance"))
    task = answered_task(state, action, "pay_or_chance")
    state.tasks.pop()
    if option == "pay":
        charge(state, "card", task.seat, (BANK,), task.amount)
    else:
        state.events.append(("prefers_chance", task.seat))
        state.tasks.append(Task("card", task.seat, what="chance"))
