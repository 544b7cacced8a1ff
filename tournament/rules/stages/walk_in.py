"""Walk-in play: a table starts whenever the queue can fill one (Q1, Q2)."""

from dataclasses import dataclass

from games.text import Text
from scoring.settings import Switch
from tournament.rules.rounds import RoundPlan
from tournament.rules.stages.base import EventFacts
from tournament.rules.stages.points import POINTS_SETTINGS, PointsStage


@dataclass(frozen=True)
class WalkIn(PointsStage):
    name = Text("Walk-in play")
    summary = Text("A table starts whenever enough players are in the queue. Points add up.")
    settings = (
        *POINTS_SETTINGS,
        Switch(
            "strict_order",
            Text("Seat the queue in strict order"),
            False,
            hint=Text("Otherwise tables are mixed, to part families and last opponents."),
            is_rare=True,
        ),
    )
    has_queue = True

    strict_order: bool

    @property
    def mixes_queue(self) -> bool:
        return not self.strict_order

    def preview(
        self, players: int, first_round: int, skipping: int = 0
    ) -> list[tuple[RoundPlan, list[int]]]:
        return []

    def describe_play(self, facts: EventFacts) -> list[Text]:
        mixing = Text(
            "The first in the queue always sits. Their tablemates come from the next seven, "
            "avoiding last opponents, family and club where possible. Nobody is passed over twice."
        )
        return [
            Text(
                "A game lasts {minutes} minutes and starts when a table is full. Play as often "
                "as you like: your points add up. Tables in the hall: {tables}."
            ).fill(minutes=self.minutes, tables=facts.tables),
            Text(
                "The queue is called in order of arrival. When seats are short, those with the "
                "fewest games go first."
            ),
            *[mixing] * self.mixes_queue,
        ]
