"""What can be done to an event, and which role may do it."""

from enum import Enum, auto

from tournament.models import Role


class Right(Enum):
    REGISTER = auto()
    EDIT_PLAYER = auto()
    CHECK_IN = auto()
    WITHDRAW = auto()
    WARN = auto()
    QUEUE = auto()
    # Seating, clocks, absences and matches.
    RUN_TABLES = auto()
    ENTER_SHEET = auto()
    # Without it, a sheet that is entered waits for somebody who has it.
    CONFIRM_SHEET = auto()
    DISPUTE = auto()
    ACCOUNT_FOR_BLANKS = auto()
    CHOOSE_NAME = auto()
    # Raising a table's call for a referee, and taking it down.
    CALL_REFEREE = auto()
    # Replacing links, and writing to players.
    REACH_PLAYERS = auto()
    # Reading one's messages, and asking to be erased.
    OWN_AFFAIRS = auto()

    # Settings, format, boxes and fonts.
    SET_UP = auto()
    MANAGE_STAFF = auto()
    # Closing, drawing, reseating and publishing.
    RUN_ROUNDS = auto()
    # Changing what is drawn, contested, published or closed.
    OVERRULE = auto()
    EXCLUDE = auto()
    WITHDRAW_MANY = auto()
    MERGE = auto()
    IMPORT = auto()
    ERASE = auto()

    # Even where the event asks for a second official.
    CONFIRM_ALONE = auto()


_REFEREE = frozenset(
    {
        *(Right.REGISTER, Right.EDIT_PLAYER, Right.CHECK_IN, Right.WITHDRAW, Right.WARN),
        *(Right.QUEUE, Right.RUN_TABLES, Right.ENTER_SHEET, Right.CONFIRM_SHEET, Right.DISPUTE),
        *(Right.ACCOUNT_FOR_BLANKS, Right.CHOOSE_NAME, Right.CALL_REFEREE, Right.REACH_PLAYERS),
    }
)
RIGHTS: dict[Role | None, frozenset[Right]] = {
    None: frozenset(),
    Role.REFEREE: _REFEREE,
    Role.ORGANISER: frozenset(Right) - {Right.CONFIRM_ALONE},
}


def covers(held: Role | None, needed: Role) -> bool:
    """Pages and jobs are open to a role rather than to a right."""
    return RIGHTS[held] >= RIGHTS[needed]
