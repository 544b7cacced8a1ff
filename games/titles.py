"""What makes a package a game: a `title.py` that holds a `TITLE`."""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from games.sheets import SheetRules
from games.text import Refusal, Text

if TYPE_CHECKING:
    from games.match.engine import Engine


@dataclass(frozen=True)
class Title:
    key: str
    name: Text
    sheet: SheetRules
    # The module that holds its ENGINE, loaded on first use. A game may have a sheet alone.
    engine_module: str = ""
    # How many players a championship table may seat.
    table_sizes: range = range(2, 5)
    # Lower comes first in lists.
    position: int = 50

    @property
    def engine(self) -> "Engine[Any]":
        if not self.engine_module:
            raise Refusal(
                Text("{name} has a score sheet but no rules engine.").fill(name=self.name),
                code="no_engine",
            )
        engine: Engine[Any] = import_module(self.engine_module).ENGINE
        return engine
