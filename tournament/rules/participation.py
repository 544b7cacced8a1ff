"""The terms on which players sign up, and what they may do with their links."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any
from zoneinfo import ZoneInfo

MAX_QUESTIONS = 10
MAX_CHOICES = 30
MAX_ANSWER = 300


class QuestionKind(StrEnum):
    TEXT = "text"
    CHOICE = "choice"
    TICK = "tick"


class SelfService(StrEnum):
    CHECK_IN = "check_in"
    QUEUE = "queue"
    WITHDRAW = "withdraw"
    CALL = "call"
    NAME = "name"


@dataclass(frozen=True)
class Question:
    # Answers are stored under it, so it is never used again.
    key: str
    label: str
    kind: str
    choices: list[str]
    required: bool
    # No longer asked, but kept to head its answers in an export.
    retired: bool = False


@dataclass(frozen=True)
class Reporting:
    """What it takes for the players' own sheet to count."""

    # The reporter is one of them. A smaller table needs all of its players.
    agreeing: int
    needs_referee: bool


@dataclass(frozen=True)
class Participation:
    # The hall's times, with no zone, as in the timetable.
    opens: str = ""
    closes: str = ""
    capacity: int | None = None
    # As shown, such as "5 €". Fourtop takes no payment.
    fee: str = ""
    asks_guardian: bool = False
    questions: list[Question] = field(default_factory=list)
    self_service: list[str] = field(default_factory=lambda: list(map(str, SelfService)))
    # By stage key. A stage that is not here takes no reports.
    reports: dict[str, Reporting] = field(default_factory=dict)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Participation":
        parts: dict[str, Any] = {
            "questions": [Question(**question) for question in stored.get("questions", ())],
            "reports": {key: Reporting(**one) for key, one in stored.get("reports", {}).items()},
        }
        return cls(**{**stored, **parts})

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def asked(self) -> list[Question]:
        return [question for question in self.questions if not question.retired]

    @property
    def asks_more(self) -> bool:
        """There is something to note for a player besides their name and contacts."""
        return bool(self.fee or self.asks_guardian or self.questions)

    def window(self, zone: ZoneInfo) -> tuple[datetime | None, datetime | None]:
        """When sign-up opens and closes."""
        opens, closes = (
            datetime.fromisoformat(time).replace(tzinfo=zone) if time else None
            for time in (self.opens, self.closes)
        )
        return opens, closes
