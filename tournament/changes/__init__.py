"""The one way to write to an event: locked, allowed, logged and stamped, or not at all."""

from tournament.changes.actors import TERMINAL, VISITOR, Actor
from tournament.changes.change import Change, changing
from tournament.changes.refusals import MAX_REASON, FieldRefusal, NotAllowed, required_reason
from tournament.changes.rights import Right

__all__ = [
    "MAX_REASON",
    "TERMINAL",
    "VISITOR",
    "Actor",
    "Change",
    "FieldRefusal",
    "NotAllowed",
    "Right",
    "changing",
    "required_reason",
]
