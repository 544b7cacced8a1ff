"""What an event file holds. docs/organisers/event-files.md describes it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.db import models
from django.db.models import Q

from games.console.models import StoredAction, StoredMatch
from games.match.json_files import MEGABYTE, FileKind
from games.text import Text
from scoring.models import Sheet, SheetVersion
from tournament import models as stored
from tournament.models import Event

KIND = FileKind("fourtop-event", 1, Text("event file"), 100 * MEGABYTE)
LABEL = "fourtop-event.json"
MAX_UNPACKED = 400 * MEGABYTE
MAX_LINE = 4 * MEGABYTE
CONTACTS = ("email", "phone", "guardian", "answers")


class Part(NamedTuple):
    """One kind of row. Rows refer to those of an earlier part by position, from 1."""

    name: str
    model: type[models.Model]
    of: Callable[[Event], Q]
    most: int
    left_behind: tuple[str, ...] = ()

    @property
    def file(self) -> str:
        return f"{self.name}.jsonl"

    @property
    def fields(self) -> list["models.Field[Any, Any]"]:
        all_of_them = self.model._meta.concrete_fields
        return [f for f in all_of_them if not f.primary_key and f.name not in self.left_behind]

    def rows(self, event: Event) -> "models.QuerySet[Any]":
        return self.model._base_manager.filter(self.of(event)).order_by("pk")


def _by(path: str) -> Callable[[Event], Q]:
    return lambda event: Q(**{path: event.pk})


def _by_sheet(path: str) -> Callable[[Event], Q]:
    return lambda event: Q(**{f"{path}__in": event.games.values("sheet")})


def _draws(event: Event) -> Q:
    return Q(round__event=event) | Q(taken_back_in=event)


_OWN, _GAMES = _by("event"), 200_000
EVENT = Part("event", Event, _by("pk"), 1, ("uuid", "copy_of", "slug", "stamp", "created_at"))
PLAYERS = Part("players", stored.Player, _OWN, 10_000, ("user", "link", "link_replaced_at"))
GAMES = Part("games", stored.Game, _OWN, _GAMES)
VERSIONS = Part(
    "versions",
    SheetVersion,
    _by_sheet("sheet"),
    3 * _GAMES,
    ("submitter", "confirmer", "retry_key"),
)
LOG = Part("log", stored.AuditEntry, _OWN, 1_000_000, ("user",))
PARTS = (
    EVENT,
    Part("stages", stored.Stage, _OWN, 20),
    PLAYERS,
    Part("rounds", stored.Round, _OWN, 1000),
    Part("draws", stored.Draw, _draws, 10_000),
    Part("byes", stored.Bye, _by("round__event"), _GAMES),
    Part("notices", stored.Notice, _by("round__event"), 10_000),
    Part("sheets", Sheet, _by_sheet("pk"), _GAMES),
    GAMES,
    Part("seats", stored.Seat, _by("game__event"), 6 * _GAMES),
    VERSIONS,
    Part("blanks", stored.BlankSheet, _OWN, _GAMES),
    Part("sanctions", stored.Sanction, _by("player__event"), _GAMES),
    Part("boxes", stored.Box, _OWN, 1000, ("stamp",)),
    Part("fonts", stored.Font, _OWN, 5),
    Part("logos", stored.LogoImage, _OWN, 50),
    Part(
        "matches", StoredMatch, _by("at_table__game__event"), 10_000, ("scribe", "stamp", "creator")
    ),
    Part("actions", StoredAction, _by("match__at_table__game__event"), 2_000_000, ("key",)),
    Part("table-matches", stored.TableMatch, _by("game__event"), 10_000),
    LOG,
)
PART_OF = {part.model: part for part in PARTS}
