"""How a kind of stage describes its settings, from which the format page makes its form."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from games.text import Text


@dataclass(frozen=True)
class StageSetting:
    key: str
    label: Text
    # For a stage that is added to a format.
    default: Any
    _: KW_ONLY
    hint: Text | None = None


@dataclass(frozen=True)
class Number(StageSetting):
    """One whose default is None may be left empty."""

    least: int
    most: int


@dataclass(frozen=True)
class Switch(StageSetting):
    pass


@dataclass(frozen=True)
class Choice(StageSetting):
    options: Mapping[str, Text]


@dataclass(frozen=True)
class Points(StageSetting):
    """The rows of a `PointsGrid`."""


@dataclass(frozen=True)
class Measures(StageSetting):
    """Keys of `scoring.measures.MEASURES`, in order."""


TABLE_SIZE = Number("table_size", Text("Players a table"), 4, 2, 6)
MINUTES = Number("minutes", Text("Minutes a game"), 60, 1, 1440)
