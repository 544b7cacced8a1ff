"""Which question is open, and why an action is not its answer (rule 3)."""

from games.hotel.state import State, Task
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.questions import check_answer, refusal_for
from games.text import Text

# The next roll passes over these.
OPTIONAL = ("entrances", "land", "permit")
# Nothing else is bought while one of these is open.
URGENT = ("permit_die", "debt")

_SQUARE = (3, Text("The square must be resolved first."))
_FIRST = {
    "entrances": (
        11,
        Text("Entrances are bought, or passed up, before the square is resolved."),
    ),
    **dict.fromkeys(("land", "permit", "free_building", "free_entrance"), _SQUARE),
    "permit_die": (
        7,
        Text("The permit die must be rolled first."),
    ),
    "nights": (
        3,
        Text("The stay must first be paid, or marked as not claimed."),
    ),
    "debt": (
        18,
        Text("A debt is open, and must be paid at once."),
    ),
}
_NOT_NOW = {
    "land": (
        4,
        Text("No site is on offer now: it takes a purchase square, and gives one site."),
    ),
    "permit": (
        6,
        Text("No permit is on offer now: it takes a permit square, and a site with room to build."),
    ),
    "permit_die": (
        6,
        Text("The buildings are declared before the permit die is rolled."),
    ),
    "free_building": (
        8,
        Text("No free construction is due now."),
    ),
    "free_entrance": (
        13,
        Text("No free entrance is due now: it takes that square, and a built site with room."),
    ),
    "nights": (
        14,
        Text("No stay is due: nobody has just landed at a rival’s entrance."),
    ),
    "debt": (
        18,
        Text("A property is sold only to pay a debt. There are no voluntary sales or trades."),
    ),
}


def must_come_first(task: Task) -> Illegal:
    return refusal_for(_FIRST, task.kind)


def answered_task(state: State, action: Action, kind: str) -> Task:
    """The open task. Answering a later one is refused with what must come first."""
    task = state.task
    if (
        task.kind != kind
        and any(waiting.kind == kind for waiting in state.tasks)
        and (kind != "nights" or state.players[task.seat].square in state.entrances)
    ):
        raise must_come_first(task)
    return check_answer(state, action, task, kind, _NOT_NOW)


def check_nothing_urgent(state: State) -> None:
    if state.task.kind in URGENT:
        raise must_come_first(state.task)
