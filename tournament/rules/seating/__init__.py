"""Seating for scheduled rounds. Players are their numbers.

docs/organisers/draws.md gives the method.

An event draws its rounds through `tournament.rules.algorithms`, which calls `plan_round`.
"""

from tournament.rules.seating.constraints import SeatingConstraints, check_limits, table_sizes
from tournament.rules.seating.planner import RoundInputs, Seating, plan_round, plan_schedule
from tournament.rules.seating.quality import Quality, repeat_pairs

__all__ = [
    "Quality",
    "RoundInputs",
    "Seating",
    "SeatingConstraints",
    "check_limits",
    "plan_round",
    "plan_schedule",
    "repeat_pairs",
    "table_sizes",
]
