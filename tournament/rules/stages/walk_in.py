"""Walk-in play: a table starts whenever the queue can fill one (Q1, Q2)."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.text import Text
from games.titles import Title
from tournament.rules.rounds import RoundPlan
from tournament.rules.stages.base import EventFacts, SettingFault
from tournament.rules.stages.points import POINTS_SETTINGS, PointsStage
from tournament.rules.stages.settings import Switch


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
        ),
    )
    has_queue = True

    strict_order: bool

    @property
    def mixes_queue(self) -> bool:
        return not self.strict_order

    def preview(self, players: int, first_round: int) -> list[tuple[RoundPlan, list[int]]]:
        return []

    def faults(self, title: Title) -> Iterator[SettingFault]:
        if self.entry.cut:
            yield "", Text("Anybody can join its queue, so this stage must come first.")
        yield from super().faults(title)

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
