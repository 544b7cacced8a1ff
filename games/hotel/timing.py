"""Which question is open, and why an action is not its answer (rule 3)."""

from games.hotel.state import State, Task
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.questions import check_answer, refusal

# The next roll passes over these.
OPTIONAL = ("entrances", "land", "permit")
# Nothing else is bought while one of these is open.
URGENT = ("permit_die", "debt")

_SQUARE = (3, "The square must be resolved first.", "Il faut d’abord résoudre la case.")
_FIRST = {
    "entrances": (
        11,
        "Entrances are bought, or passed up, before the square is resolved.",
        "On achète ses entrées, ou on y renonce, avant de résoudre la case.",
    ),
    **dict.fromkeys(("land", "permit", "free_building", "free_entrance"), _SQUARE),
    "permit_die": (
        7,
        "The permit die must be rolled first.",
        "Il faut d’abord lancer le dé des permis.",
    ),
    "nights": (
        3,
        "The stay must first be paid, or marked as not claimed.",
        "Il faut d’abord payer le séjour, ou le noter comme non réclamé.",
    ),
    "debt": (
        18,
        "A debt is open, and must be paid at once.",
        "Une dette est en cours, à payer immédiatement.",
    ),
}
_NOT_NOW = {
    "land": (
        4,
        "No site is on offer now: it takes a purchase square, and gives one site.",
        "Aucun terrain n’est à vendre : il faut une case d’achat, et elle n’en donne qu’un.",
    ),
    "permit": (
        6,
        "No permit is on offer now: it takes a permit square, and a site with room to build.",
        "Aucun permis n’est possible : il faut une case de permis et un terrain où bâtir.",
    ),
    "permit_die": (
        6,
        "The buildings are declared before the permit die is rolled.",
        "On déclare les bâtiments avant de lancer le dé des permis.",
    ),
    "free_building": (
        8,
        "No free construction is due now.",
        "Aucune construction gratuite n’est due en ce moment.",
    ),
    "free_entrance": (
        13,
        "No free entrance is due now: it takes that square, and a built site with room.",
        "Aucune entrée gratuite n’est due : il faut cette case, et un hôtel où la poser.",
    ),
    "nights": (
        14,
        "No stay is due: nobody has just landed at a rival’s entrance.",
        "Aucun séjour n’est dû : personne ne vient d’arriver devant l’entrée d’un adversaire.",
    ),
    "debt": (
        18,
        "A property is sold only to pay a debt. There are no voluntary sales or trades.",
        "Une propriété ne se vend que pour payer une dette. Ni vente libre, ni échange.",
    ),
}


def comes_first(task: Task) -> Illegal:
    return refusal(_FIRST, task.kind)


def answered(state: State, action: Action, kind: str) -> Task:
    """The open task. An answer to one that waits beneath it is told what comes first."""
    task = state.task
    if (
        task.kind != kind
        and any(waiting.kind == kind for waiting in state.tasks)
        and (kind != "nights" or state.players[task.seat].square in state.entrances)
    ):
        raise comes_first(task)
    return check_answer(state, action, task, kind, _NOT_NOW)


def check_calm(state: State) -> None:
    if state.task.kind in URGENT:
        raise comes_first(state.task)
