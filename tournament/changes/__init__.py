"""The one way to write to an event: locked, allowed, logged and stamped, or not at all."""

from tournament.changes.actors import TABLE, TERMINAL, VISITOR, Actor, LinkHolder
from tournament.changes.change import Change, changing
from tournament.changes.refusals import MAX_REASON, FieldRefusal, NotAllowed, required_reason
from tournament.changes.rights import Right

__all__ = [
    "MAX_REASON",
    "TABLE",
    "TERMINAL",
    "VISITOR",
    "Actor",
    "Change",
    "FieldRefusal",
    "LinkHolder",
    "NotAllowed",
    "Right",
    "changing",
    "required_reason",
]
