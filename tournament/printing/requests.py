"""A request to print: its options, and how much of the event its copy may show."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.dateformat import format as date_format
from django.utils.translation import gettext as _

from games.catalogue import TITLES
from games.text import Refusal, Text
from scoring.sheet_formats import ANY_GAME
from tournament.models import Event
from tournament.rules.colours import BRAND, no_lighter_than
from tournament.rules.identity import Signatory, last_prize_rank
from tournament.state import EventState, GameState, current, published
from tournament.state.build import about_to_be_announced
from tournament.words import say

# One item of a list such as "3, 7-12". The print page's field uses it too.
TABLE_RANGE = r"\s*(\d{1,9})\s*(?:[\-–]\s*(\d{1,9})\s*)?"

_FULL_DATE = Text("{day} {month} {year}", context="date")
_DAY_AND_MONTH = Text("{day} {month}", context="date")
_DAY_ALONE = Text("{day}", context="date")


class Copy(StrEnum):
    # Public names, and only what is published.
    PUBLIC = "public"
    # Public names, with what is about to be announced.
    ADVANCE = "advance"
    # Real names, and everything.
    STAFF = "staff"


@dataclass
class PrintRequest:
    event: Event
    # The site's address, for QR codes.
    address: str
    copy: Copy = Copy.PUBLIC
    sheet_number: int | None = None
    count: int | None = None
    from_player: int | None = None
    # As typed, such as "3, 7-12". Empty for all.
    tables: str = ""
    # The numbers taken for blank sheets. 0 leaves one to be written in.
    blanks: list[int] = field(default_factory=list)
    now: datetime = field(default_factory=timezone.now)

    @classmethod
    def from_options(cls, event: Event, options: Mapping[str, Any]) -> "PrintRequest":
        """`options` are named as in a PDF's address, the command's flags and a stored job."""
        values = {**options, "copy": Copy(options["copy"])}
        return cls(event, sheet_number=values.pop("sheet", None), **values)

    @cached_property
    def state(self) -> EventState:
        readers = {Copy.PUBLIC: published, Copy.ADVANCE: about_to_be_announced, Copy.STAFF: current}
        return readers[self.copy](self.event)

    @cached_property
    def logo_images(self) -> dict[str, bytes]:
        return {d: bytes(png) for d, png in self.event.logo_images.values_list("digest", "png")}

    @property
    def accent(self) -> str | None:
        """Dark enough for white text. None keeps the page black and white."""
        accent = self.event.identity.get("accent")
        return no_lighter_than(BRAND, accent) if accent else None

    @property
    def signatories(self) -> list[Signatory]:
        named: list[Signatory] = self.event.identity.get("signatories", [])
        usual = _("The organiser"), _("The head referee")
        return named or [{"name": "", "role": role} for role in usual]

    @property
    def prize_count(self) -> int:
        return self.count or last_prize_rank(self.event.identity) or self.state.prizes

    @property
    def in_play(self) -> list[GameState]:
        """The current round's games or, before any round, the games now on the floor."""
        state = self.state
        return state.round.tables if state.round else [t for t in state.floor.values() if t]

    def chosen_tables(self, numbers: Iterable[int]) -> set[int]:
        """Those of these table numbers that were asked for."""
        if not self.tables:
            return set(numbers)
        ranges = []
        for item in self.tables.split(","):
            if not (match := re.fullmatch(TABLE_RANGE, item)):
                raise Refusal(_("Give table numbers, such as 7 or 1-40."), "bad_table_list")
            ranges.append(sorted((int(match[1]), int(match[2] or match[1]))))
        found = {n for n in numbers if any(first <= n <= last for first, last in ranges)}
        if not found:
            raise Refusal(
                _("None of these tables is in play: %(tables)s.") % {"tables": self.tables},
                "none_in_play",
            )
        return found

    @cached_property
    def shows_hidden_draw(self) -> bool:
        return self.copy is not Copy.PUBLIC and has_hidden_draw(self.event)

    @cached_property
    def shows_hidden_results(self) -> bool:
        return self.copy is not Copy.PUBLIC and has_hidden_results(self.event)

    @cached_property
    def shows_private_names(self) -> bool:
        return self.copy is Copy.STAFF and any(
            player.name != player.public_name for player in self.event.players.listed()
        )

    @property
    def game_name(self) -> str:
        """Empty for "Another game", which would look odd on a certificate."""
        name = self.event.title.name
        return "" if name.en == TITLES[ANY_GAME].name.en else say(name)

    def link(self, route: str, *arguments: object) -> str:
        return self.address + reverse(route, args=[self.event.slug, *arguments])

    def time(self, moment: datetime | None) -> str:
        return f"{moment.astimezone(self.event.zone):%H:%M}" if moment else ""

    @cached_property
    def printed_on(self) -> str:
        return _("Printed on %(day)s at %(time)s (%(zone)s)") % {
            "day": date_in_words(self.now.astimezone(self.event.zone)),
            "time": self.time(self.now),
            "zone": self.event.time_zone,
        }

    @cached_property
    def days(self) -> str:
        first, last = self.event.starts_on, self.event.ends_on
        if not first or not last or first == last:
            return date_in_words(day) if (day := first or last) else ""
        if first.year != last.year:
            wording = _FULL_DATE
        else:
            wording = _DAY_AND_MONTH if first.month != last.month else _DAY_ALONE
        return f"{date_in_words(first, wording)} – {date_in_words(last)}"


def date_in_words(day: date, wording: Text = _FULL_DATE) -> str:
    number = Text("1", context="first day of a month") if day.day == 1 else day.day
    return say(wording.fill(day=number, month=date_format(day, "F"), year=day.year))


def has_hidden_draw(event: Event) -> bool:
    return any(not round_.draw_published for round_ in current(event).rounds)


def has_hidden_results(event: Event) -> bool:
    return any(
        not round_.results_published and (round_.scored or any(t.scored for t in round_.tables))
        for round_ in current(event).rounds
        if not round_.plan.for_points
    )
