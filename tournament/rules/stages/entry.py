"""The rule for who enters a stage (Q4, F8)."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from games.text import Text
from scoring.records import Record
from scoring.results import Status
from scoring.settings import Choice, Number
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.rules.stages.settings import Cuts

if TYPE_CHECKING:
    from tournament.rules.values import PlayerState, StageState

EVERYBODY, BEST, WINNERS, WINNERS_FIRST = "everybody", "best", "winners", "winners_first"

COUNT = Number("count", Text("Players who go on"), None, 2, MAX_PLAYERS)
RULE = Choice(
    "rule",
    Text("Who goes on"),
    BEST,
    {
        BEST: Text("The best"),
        WINNERS: Text("Only those who won a table"),
        WINNERS_FIRST: Text("Those who won a table, then the best"),
        EVERYBODY: Text("Everybody"),
    },
    is_rare=True,
)
SKIP = Number(
    "skip", Text("Seeds who skip the first knock-out round"), None, 1, MAX_PLAYERS, is_rare=True
)
SMALLER = Cuts(
    "smaller",
    Text("With fewer players"),
    [],
    hint=Text("“28: 4” takes 4 if up to 28 played. “64: 10, 2” takes 10, of whom 2 skip a round."),
    is_rare=True,
)
PLACES = Number("places", Text("Places that count as winning a table"), None, 2, 5, is_rare=True)
ENTRY_SETTINGS = COUNT, RULE, PLACES, SKIP, SMALLER


class Cut(NamedTuple):
    # None for any number.
    most: int | None
    skipping: int


@dataclass(frozen=True)
class EntryRule:
    rule: str = EVERYBODY
    cut: int | None = None
    skip: int = 0
    # Smallest turnout first.
    smaller: tuple[tuple[int, ...], ...] = ()
    # Besides a win.
    places: int = 0

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "EntryRule":
        if stored["rule"] == EVERYBODY:
            return cls()
        smaller = tuple(map(tuple, stored.get("smaller", ())))
        return cls(
            stored["rule"],
            stored.get("count"),
            stored.get("skip") or 0,
            smaller,
            stored.get("places") or 0,
        )

    @property
    def goes_by_rank(self) -> bool:
        return self.rule not in (WINNERS, WINNERS_FIRST)

    def cut_for(self, turnout: int) -> Cut:
        fitting = (Cut(most, skip) for up_to, most, skip in self.smaller if turnout <= up_to)
        return next(fitting, Cut(self.cut, self.skip))

    def choose(self, ranked: Iterable["PlayerState"], before: "StageState") -> list["PlayerState"]:
        """From those who may go on, best first."""
        players, most = list(ranked), self.cut_for(before.turnout if self.smaller else 0).most
        if self.goes_by_rank:
            return players[:most]
        won = {player for player in players if self._has_won(before.records[player])}
        eligible = sorted(players, key=lambda player: player not in won)
        chosen = set(eligible[: len(won) if self.rule == WINNERS else None][:most])
        return [player for player in players if player in chosen]

    def _has_won(self, record: Record) -> bool:
        stayed = (
            s for s in record.counted if s.result.status in (Status.SURVIVOR, Status.BANKRUPT)
        )
        return bool(record.wins) or any((score.place or 0) <= self.places for score in stayed)

    def describe(self) -> Iterator[Text]:
        skipping = Text("The best {count} skip the first round.")
        sentences = {
            EVERYBODY: Text("Everybody with at least one confirmed game goes on."),
            BEST: Text(
                "The best {cut} with at least one confirmed game qualify. If one withdraws "
                "before the draw, the next moves up."
            ),
            WINNERS: Text("Only those who won a table qualify, up to the best {cut}."),
            WINNERS_FIRST: Text("Those who won a table qualify first, then the best, up to {cut}."),
        }
        yield Text.join(
            " ",
            [
                sentences[self.rule].fill(cut=self.cut),
                *[skipping.fill(count=self.skip)] * bool(self.skip),
            ],
        )
        if self.places and not self.goes_by_rank:
            yield Text("The first {count} of a table count as its winners.").fill(count=self.places)
        for up_to, most, skip in self.smaller:
            fewer = Text("If no more than {turnout} played, {cut} qualify.").fill(
                turnout=up_to, cut=most
            )
            yield Text.join(" ", [fewer, *[skipping.fill(count=skip)] * bool(skip)])
