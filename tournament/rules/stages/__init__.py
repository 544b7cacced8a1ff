"""The kinds of stage, one class each. docs/developers/extending.md says how to add one."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.text import Text
from tournament.rules.stages.base import StageRules, kind_of
from tournament.rules.stages.finals import Finals
from tournament.rules.stages.knockout import Knockout
from tournament.rules.stages.scheduled import ScheduledRounds
from tournament.rules.stages.walk_in import WalkIn

# In the order in which the format page offers them. Stored events hold these keys.
KINDS: dict[str, type[StageRules]] = {
    "walk_in": WalkIn,
    "rounds": ScheduledRounds,
    "knockout": Knockout,
    "finals": Finals,
}


def stage_rules(key: str, stored: Mapping[str, Any]) -> StageRules:
    return KINDS[kind_of(key)].from_json(key, stored)


def stage_label(key: str) -> Text:
    """For a stage that may no longer be in the format."""
    return KINDS[kind_of(key)].label_of(key)


def stage_keys(kinds: Iterable[str]) -> list[str]:
    """The first stage of a kind is `rounds`, and the next is `rounds-2`."""
    keys: list[str] = []
    for kind in kinds:
        earlier = sum(kind_of(key) == kind for key in keys)
        keys.append(f"{kind}-{earlier + 1}" if earlier else kind)
    return keys
