"""The rules for who enters a stage (Q4)."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from tournament.rules.values import PlayerState


@dataclass(frozen=True)
class EntryRule(ABC):
    key: ClassVar[str]

    @abstractmethod
    def choose(self, ranked: Iterable["PlayerState"]) -> list["PlayerState"]:
        """From those who may go on, best first."""

    @property
    def cut(self) -> int | None:
        """The most who can enter; None for any number."""
        return None

    def to_json(self) -> dict[str, Any]:
        return {"rule": self.key, **asdict(self)}


@dataclass(frozen=True)
class Everybody(EntryRule):
    key = "everybody"

    def choose(self, ranked: Iterable["PlayerState"]) -> list["PlayerState"]:
        return list(ranked)


@dataclass(frozen=True)
class Best(EntryRule):
    key = "best"
    count: int

    def choose(self, ranked: Iterable["PlayerState"]) -> list["PlayerState"]:
        return list(islice(ranked, self.count))

    @property
    def cut(self) -> int:
        return self.count


ENTRY_RULES: dict[str, type[EntryRule]] = {rule.key: rule for rule in (Everybody, Best)}


def entry_rule(stored: Mapping[str, Any]) -> EntryRule:
    return ENTRY_RULES[stored["rule"]](**{key: v for key, v in stored.items() if key != "rule"})
