"""The kinds of setting that only stages have, and the settings that all stages share."""

from dataclasses import dataclass
from typing import Any

from games.match.fields import check_integer, check_list, check_text, one_line
from games.text import Text
from scoring.settings import MAX_TABLE, MAX_WORDS, Lines, Number, Setting
from tournament.rules.seating.constraints import MAX_PLAYERS

MAX_MEASURES = 12
MAX_ROUNDS = 20
MAX_CUTS = 10
MAX_SCHEDULED_TABLES = 100


@dataclass(frozen=True)
class Points(Lines):
    """The rows of a `PointsGrid`. A file may give one line of points by place instead."""

    def check(self, value: Any, field: str) -> list[list[int | str]]:
        line = check_list(value, field, 0, MAX_TABLE)
        if line and not isinstance(line[0], list):
            value = [line[:places] for places in range(1, len(line) + 1)]
        return super().check(value, field)


@dataclass(frozen=True)
class Measures(Setting):
    """Keys of `scoring.measures`, in order."""

    def check(self, value: Any, field: str) -> list[str]:
        return [check_text(key, field, 50) for key in check_list(value, field, 1, MAX_MEASURES)]


@dataclass(frozen=True)
class Sizes(Setting):
    def check(self, value: Any, field: str) -> list[int]:
        return [
            check_integer(n, field, 2, MAX_TABLE) for n in check_list(value, field, 0, MAX_TABLE)
        ]


@dataclass(frozen=True)
class Titles(Setting):
    """A few words for each round."""

    def check(self, value: Any, field: str) -> list[str]:
        titles = check_list(value, field, 0, MAX_ROUNDS)
        return [one_line(check_text(title, field, MAX_WORDS)) for title in titles]


@dataclass(frozen=True)
class Schedule(Setting):
    """For each round its tables, each a list of numbers."""

    def check(self, value: Any, field: str) -> list[list[list[int]]]:
        return [
            [
                [check_integer(n, field, 1) for n in check_list(table, field, 1, MAX_TABLE)]
                for table in check_list(tables, field, 1, MAX_SCHEDULED_TABLES)
            ]
            for tables in check_list(value, field, 0, MAX_ROUNDS)
        ]


@dataclass(frozen=True)
class Cuts(Setting):
    """Each row is the largest turnout that it is for, how many enter, and how many skip a round."""

    def check(self, value: Any, field: str) -> list[list[int]]:
        rows = [check_list(row, field, 2, 3) for row in check_list(value, field, 0, MAX_CUTS)]
        return sorted(
            [check_integer(n, field, 0, MAX_PLAYERS) for n in (*row, 0)[:3]] for row in rows
        )


TABLE_SIZE = Number("table_size", Text("Players a table"), 4, 2, MAX_TABLE)
MINUTES = Number("minutes", Text("Minutes a game"), 60, 1, 1440)
