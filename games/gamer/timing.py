"""Who may act when, and why not."""

from games.gamer.state import State, Task
from games.match.engine import Action
from games.match.errors import Illegal, illegal
from games.match.questions import check_answer, refusal
from games.match.seats import check_seat

_DICE = (2, "Both dice must first be used.", "Il faut d’abord jouer les deux dés.")
_FIRST = {
    "pick": (
        1,
        "Every player must first choose a character.",
        "Chaque joueur doit d’abord choisir son personnage.",
    ),
    "character": (
        21,
        "The character that moves must first be chosen.",
        "Il faut d’abord choisir le personnage qui avance.",
    ),
    "order": _DICE,
    "move": _DICE,
    "power": _DICE,
    "target": (5, "The target must first be chosen.", "Il faut d’abord choisir la cible."),
    "die": (
        9,
        "The die must first be rolled for the coins.",
        "Il faut d’abord lancer le dé pour les pièces.",
    ),
    "deed": (15, "The deed must first be chosen.", "Il faut d’abord choisir le titre."),
    "buy": (
        7,
        "The deed must first be bought or auctioned.",
        "Il faut d’abord acheter la propriété ou la mettre aux enchères.",
    ),
    "auction": (7, "The auction must be settled first.", "Il faut d’abord conclure les enchères."),
    "debt": (
        17,
        "Coins are owed: deeds must first be sold to pay them.",
        "Des pièces sont dues : il faut d’abord vendre des titres pour les payer.",
    ),
    "fight": (14, "The boss fight must end first.", "Il faut d’abord finir le combat de boss."),
}
_NOT_NOW = {
    "character": (
        21,
        "There is no choice of character now.",
        "Il n’y a pas de personnage à choisir en ce moment.",
    ),
    "order": (
        2,
        "No dice are waiting to be put in order.",
        "Aucun dé n’attend d’être joué dans un ordre ou l’autre.",
    ),
    "target": (5, "There is no target to choose now.", "Il n’y a pas de cible à choisir."),
    "die": (9, "No roll for coins is due now.", "Aucun jet pour des pièces n’est attendu."),
    "deed": (15, "There is no deed to choose now.", "Il n’y a pas de titre à choisir."),
    "buy": (7, "No deed is on offer now.", "Aucune propriété n’est à vendre en ce moment."),
    "fight": (14, "No boss is being fought now.", "Aucun combat de boss n’est en cours."),
}


def unfinished(task: Task) -> Illegal:
    return refusal(_FIRST, task.kind)


def answered(state: State, action: Action, kind: str) -> Task:
    return check_answer(state, action, state.task, kind, _NOT_NOW)


def check_roller(state: State, action: Action, rule: int) -> None:
    if state.tasks:
        raise unfinished(state.tasks[-1])
    check_seat(state, action, state.current, rule)


def own_turn(state: State, seat: int) -> bool:
    """A turn has no action to end it, so it lasts until the next player acts."""
    return state.waived or seat in (state.current, state.last)


def check_coins(state: State, seat: int, amount: int, rule: int) -> None:
    if amount > (coins := state.players[seat].coins):
        raise illegal(
            rule,
            "That costs {amount}, and {seat} has {coins} in coins.",
            "Cela coûte {amount}, et {seat} a {coins} en pièces.",
            amount=amount,
            seat=seat,
            coins=coins,
        )
