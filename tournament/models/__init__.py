"""What is stored. Places, points and ranks are not: `tournament.state` derives them."""

from tournament.models.boxes import Box
from tournament.models.events import AuditEntry, Event, Role, Staff, Stage
from tournament.models.fonts import Font
from tournament.models.jobs import Job, JobChunk, JobUpload
from tournament.models.logos import LogoImage
from tournament.models.matches import TableMatch
from tournament.models.messages import Mail, Message
from tournament.models.play import BlankSheet, Bye, Draw, Game, Notice, Round, Seat
from tournament.models.players import Player, Sanction
from tournament.models.receipts import Receipt
from tournament.models.seasons import Decline, EventSummary, Likeness, Season, SeasonEvent
from tournament.models.tokens import Token

__all__ = [
    "AuditEntry",
    "BlankSheet",
    "Box",
    "Bye",
    "Decline",
    "Draw",
    "Event",
    "EventSummary",
    "Font",
    "Game",
    "Job",
    "JobChunk",
    "JobUpload",
    "Likeness",
    "LogoImage",
    "Mail",
    "Message",
    "Notice",
    "Player",
    "Receipt",
    "Role",
    "Round",
    "Sanction",
    "Season",
    "SeasonEvent",
    "Seat",
    "Staff",
    "Stage",
    "TableMatch",
    "Token",
]
