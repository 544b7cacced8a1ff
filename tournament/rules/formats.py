"""A format is data: a list of stages with their settings. This is its typed reading."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.text import Text
from tournament.rules.stages import stage_rules
from tournament.rules.stages.base import StageRules

# Each stage's settings by its key, in order of play.
StoredFormat = Mapping[str, Mapping[str, Any]]


class PreviewStep(NamedTuple):
    # The round's name; empty where tables are not drawn.
    name: str
    label: Text
    players: int
    # Empty where tables are not drawn.
    sizes: list[int]
    byes: int


@dataclass(frozen=True)
class Format:
    stages: tuple[StageRules, ...]

    @classmethod
    def from_json(cls, stored: StoredFormat) -> "Format":
        return cls(tuple(stage_rules(key, settings) for key, settings in stored.items()))

    @property
    def queue_stage(self) -> StageRules:
        """The one that a game outside any round is of: with no queue, the first."""
        return next((stage for stage in self.stages if stage.has_queue), self.stages[0])

    @property
    def table_size(self) -> int:
        return self.queue_stage.table_size

    @property
    def largest_table(self) -> int:
        return max(max(stage.sizes) for stage in self.stages)

    @property
    def has_queue(self) -> bool:
        return any(stage.has_queue for stage in self.stages)

    @property
    def has_penalties(self) -> bool:
        return any(stage.has_penalties for stage in self.stages)

    @property
    def fields_teams(self) -> bool:
        return any(stage.fields_teams for stage in self.stages)

    @property
    def has_standings(self) -> bool:
        return any(stage.ranking for stage in self.stages)

    @property
    def bracket(self) -> StageRules | None:
        """The last stage, if it knocks players out."""
        return self.stages[-1] if self.stages[-1].eliminates else None

    @property
    def cut(self) -> int | None:
        """The most who can reach the bracket; None if there is none, or all enter it."""
        return self.bracket.entry.cut if self.bracket else None

    def after(self, key: str) -> StageRules | None:
        keys = [stage.key for stage in self.stages]
        return next(iter(self.stages[keys.index(key) + 1 :]), None)

    def preview(self, turnout: int) -> list[PreviewStep]:
        """If nobody drops out."""
        steps, number = [], 1
        for stage in self.stages:
            most, skipping = stage.entry.cut_for(turnout)
            turnout = min(turnout, most or turnout)
            if stage.has_queue:
                steps.append(PreviewStep("", stage.label, turnout, [], 0))
            for plan, sizes in stage.preview(turnout, number, skipping):
                byes = turnout - sum(sizes) if plan.for_points else plan.skipping
                steps.append(PreviewStep(plan.name, plan.label, sum(sizes) + byes, sizes, byes))
                number += 1
        return steps
