"""Who may act when (rules 4 and 9), and why not."""

from games.match.engine import Action
from games.match.errors import Illegal, illegal
from games.match.questions import check_answer, refusal
from games.match.seats import check_seat
from games.monopoly.state import Player, State, Task

_FIRST = {
    "buy": (
        3,
        "The deed must first be bought or auctioned.",
        "Il faut d’abord acheter la propriété ou la mettre aux enchères.",
    ),
    "auction": (3, "The auction must be settled first.", "Il faut d’abord conclure les enchères."),
    "card": (21, "The card must be drawn first.", "Il faut d’abord tirer la carte."),
    "pay_or_chance": (21, "The card must be obeyed first.", "Il faut d’abord obéir à la carte."),
    "rent_roll": (
        7,
        "The dice must first be rolled for the rent.",
        "Il faut d’abord lancer les dés pour le loyer.",
    ),
    "bus": (
        27,
        "The Bus move must be chosen first.",
        "Il faut d’abord choisir où descendre du bus.",
    ),
    "triple": (
        24,
        "The triple’s square must be chosen first.",
        "Il faut d’abord choisir la case du triple.",
    ),
    "debt": (
        4,
        "A debt is open, and must be paid at once.",
        "Une dette est en cours, à payer immédiatement.",
    ),
    "mortgages": (
        32,
        "The mortgages received must first be lifted or kept.",
        "Il faut d’abord lever ou garder les hypothèques reçues.",
    ),
    "shortage": (
        15,
        "The buildings in short supply must be auctioned first.",
        "Il faut d’abord vendre aux enchères les constructions en pénurie.",
    ),
}
_NOT_NOW = {
    "buy": (3, "No deed is on offer now.", "Aucune propriété n’est à vendre en ce moment."),
    "card": (21, "No card is to be drawn now.", "Aucune carte n’est à tirer en ce moment."),
    "pay_or_chance": (
        21,
        "No card offers a choice now.",
        "Aucune carte n’offre de choix en ce moment.",
    ),
    "bus": (27, "No Bus was rolled.", "Le dé rapide n’a pas donné l’Autobus."),
    "triple": (24, "No triple was rolled.", "Les dés n’ont pas donné de triple."),
    "debt": (
        31,
        "Only a player who cannot pay a debt goes bankrupt.",
        "Seul un joueur qui ne peut pas payer une dette fait faillite.",
    ),
    "mortgages": (
        32,
        "No mortgaged deed has just changed hands.",
        "Aucune propriété hypothéquée ne vient de changer de mains.",
    ),
}
# While one of these is open, nobody does anything else but raise the money for it.
_URGENT = ("debt", "mortgages", "shortage", "rent_roll")


def unfinished(task: Task) -> Illegal:
    return refusal(_FIRST, task.kind)


def answered(state: State, action: Action, kind: str) -> Task:
    return check_answer(state, action, state.task, kind, _NOT_NOW)


def roller(state: State, action: Action, rule: int) -> Player:
    """The player about to roll, provided that nothing else is open."""
    if state.tasks:
        raise unfinished(state.tasks[-1])
    if "seat" in action:
        check_seat(state, action, state.current, rule)
    return state.players[state.current]


def check_moment(state: State, seat: int, *, raising: bool = False) -> None:
    """Refuse a player's dealings with the bank out of turn. Raising money has more leeway."""
    if state.waived or not (state.tasks or state.in_turn):
        return
    task = state.task
    if raising and task.kind in ("debt", "mortgages") and seat == task.seat:
        return
    if raising and task.kind == "shortage" and seat in task.items:
        return
    if state.in_turn and seat != state.current and seat != task.seat:
        raise illegal(
            9,
            "Not during another player’s turn, even between their doubles.",
            "Pas pendant le tour d’un autre joueur, même entre deux jets après un double.",
        )
    if task.kind in _URGENT:
        raise unfinished(task)


def check_cash(state: State, seat: int, amount: int) -> None:
    if amount > (cash := state.players[seat].cash):
        raise illegal(
            4,
            "That takes {amount}, and {seat} has {cash} in cash. There is no credit.",
            "Il faut {amount}, et {seat} a {cash} en liquide. Il n’y a pas de crédit.",
            amount=amount,
            seat=seat,
            cash=cash,
        )


def check_means(state: State, seat: int, amount: int, rule: int) -> None:
    if amount > state.players[seat].cash or len(state.tasks) > 1:
        limit = state.bid_limit(seat)
        if amount > limit:
            raise illegal(
                rule,
                "That takes {amount}, and {seat} can raise only {limit}.",
                "Il faut {amount}, et {seat} ne peut réunir que {limit}.",
                amount=amount,
                seat=seat,
                limit=limit,
            )
