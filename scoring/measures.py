"""The figures that can order players (Q3, F6)."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple, Protocol

from games.sheets import NET_WORTH_PHRASE, Figure, SheetRules
from games.text import Text
from scoring.exact import Exact, mean, ratio, simplest
from scoring.head_to_head import tiers
from scoring.records import Record
from scoring.scores import Score

# Before a key, it makes the other end win.
REVERSED = "-"


class Meeting(NamedTuple):
    own: Score
    opponent: Record
    theirs: Score


class Field(Protocol):
    """The others in a stage, as a measure may ask about them."""

    @property
    def least_rate(self) -> Exact: ...
    @property
    def bye_opponents(self) -> int: ...
    def meetings(self, record: Record) -> Iterator[Meeting]: ...
    def play_off(self, level: Sequence[Record]) -> Sequence[int] | None:
        """Each one's place in the play-off that exactly these players had."""


class Measure(NamedTuple):
    """One figure that orders players. Its label is worded for the middle of a sentence."""

    key: str
    label: Text
    value: Callable[[Record, Field], Exact]
    lower_wins: bool = False
    # To show the working: what one game adds, or what one opponent does. None is a bye's.
    of_game: Callable[[Score], Exact] | None = None
    of_opponent: Callable[[Record | None, Field], Exact] | None = None
    # For a measure that only compares those who are level: each one's value among them.
    among: Callable[[Sequence[Record], Field], Sequence[Exact]] | None = None
    # Over a column of the standings, if the label will not do.
    title: Text | None = None

    @property
    def heading(self) -> Text:
        return self.title or self.label.capitalised()

    @property
    def column(self) -> str:
        """The same whichever end wins."""
        return self.key.removeprefix(REVERSED).removeprefix("fewer_").replace(":", "_")


def over_games(
    key: str,
    label: Text,
    of_game: Callable[[Score], Exact],
    combine: Callable[[Collection[Exact]], Exact] = sum,
) -> Measure:
    def value(record: Record, field: Field) -> Exact:
        if key not in record.remembered:
            values = [of_game(score) for score in record.counted]
            record.remembered[key] = simplest(combine(values)) if values else 0
        return record.remembered[key]

    return Measure(key, label, value, of_game=of_game)


def over_opponents(
    key: str, label: Text, of_opponent: Callable[[Record | None, Field], Exact]
) -> Measure:
    """The mean, with an opponent counted at each meeting."""

    def value(record: Record, field: Field) -> Exact:
        values = [of_opponent(meeting.opponent, field) for meeting in field.meetings(record)]
        return mean(
            values + [of_opponent(None, field)] * (record.extras.byes * field.bye_opponents)
        )

    return Measure(key, label, value, of_opponent=of_opponent)


def _win_rate(record: Record | None, field: Field) -> Exact:
    if not (record and record.games):
        return field.least_rate
    if "win_rate" not in record.remembered:
        record.remembered["win_rate"] = max(ratio(record.wins, record.games), field.least_rate)
    return record.remembered["win_rate"]


def _ratio_to_best(score: Score) -> Exact:
    """A best opponent with nothing counts as having 1, since nothing divides by 0."""
    if not score.result.figures:
        return 0
    others = list(score.table)
    others.remove(score.counted)
    best = max(others, default=0)
    return ratio(score.counted, best if best > 0 else 1)


def _head_to_head(level: Sequence[Record], field: Field) -> list[int]:
    index = {record.lot: at for at, record in enumerate(level)}
    leads: list[dict[int, int]] = [{} for _ in level]
    for lead, record in zip(leads, level, strict=True):
        for own, opponent, theirs in field.meetings(record):
            if (other := index.get(opponent.lot)) is not None:
                gap = (theirs.place or 0) - (own.place or 0)
                lead[other] = lead.get(other, 0) + (gap > 0) - (gap < 0)
    return tiers([[other for other, by in lead.items() if by > 0] for lead in leads])


def _count_of(key: str, label: Text, place: int) -> Measure:
    return over_games(
        key, label, lambda score: int(score.place == place and bool(score.result.figures))
    )


def _no_value(record: Record, field: Field) -> Exact:
    return 0


POINTS = Measure("points", Text("points"), lambda record, _: record.points)
NET_WORTH = Measure("net_worth", NET_WORTH_PHRASE, lambda record, _: record.net_worth)
WINS = Measure("wins", Text("wins"), lambda record, _: record.wins)
GAMES = Measure("games", Text("more games"), lambda record, _: record.games, title=Text("Games"))
PLAY_OFF = Measure(
    "play_off",
    Text("a play-off"),
    _no_value,
    lower_wins=True,
    among=lambda level, field: field.play_off(level) or [0] * len(level),
)
# These two are columns of the standings, and no format lists them.
PENALTY = Measure("penalty", Text("penalties"), lambda record, _: -record.extras.penalty)
LOT = Measure("lot", Text("lot"), lambda record, _: record.lot)

# Stored formats hold these keys, so none may change.
MEASURES = {
    measure.key: measure
    for measure in (
        POINTS,
        NET_WORTH,
        WINS,
        GAMES._replace(key="fewer_games", label=Text("fewer games"), lower_wins=True),
        GAMES,
        over_games("mean_points", Text("mean points"), lambda score: score.points, mean),
        _count_of("firsts", Text("first places"), 1),
        _count_of("seconds", Text("second places"), 2),
        _count_of("thirds", Text("third places"), 3),
        _count_of("fourths", Text("fourth places"), 4),
        _count_of("fifths", Text("fifth places"), 5),
        over_games("ratio", Text("ratio to the best opponent"), _ratio_to_best),
        over_opponents(
            "opponents_points", Text("opponents’ points"), lambda r, _: r.points if r else 0
        ),
        over_opponents("opponents_win_rate", Text("opponents’ win rate"), _win_rate),
        Measure(
            "head_to_head", Text("head to head"), _no_value, lower_wins=True, among=_head_to_head
        ),
        PLAY_OFF,
    )
}


def offered(sheet: SheetRules) -> dict[str, Measure]:
    """All that a format can list for this game, by key."""

    def share(score: Score) -> Exact:
        total = sum(score.table)
        if (lacking := (sheet.full_table or 0) - len(score.table)) > 0 and score.table:
            total += lacking * floor(mean(score.table) + Fraction(1, 2))
        return ratio(score.counted, total) if total > 0 else 0

    def total_of(figure: Figure) -> Measure:
        label = Text("total of “{figure}”").fill(figure=figure.label)
        total = over_games(
            f"total:{figure.key}", label, lambda s: s.result.figures.get(figure.key, 0)
        )
        return total._replace(title=figure.label)

    of_scores = (
        NET_WORTH._replace(label=sheet.worth_phrase, title=sheet.worth_label),
        over_games("mean_score", Text("mean score"), lambda score: score.counted, mean),
        over_games(
            "best_score", Text("best score"), lambda s: s.counted, min if sheet.lowest_wins else max
        ),
        over_games("share", Text("share of the tables’ scores"), share),
        MEASURES["ratio"],
    )
    return {
        **MEASURES,
        **{m.key: m._replace(lower_wins=sheet.lowest_wins) for m in of_scores},
        **{m.key: m for m in map(total_of, sheet.figures)},
    }


def reverse(measure: Measure) -> Measure:
    wording = Text("highest {measure}") if measure.lower_wins else Text("lowest {measure}")
    return measure._replace(
        key=REVERSED + measure.key,
        label=wording.fill(measure=measure.label),
        lower_wins=not measure.lower_wins,
        title=measure.heading,
    )


def measures(keys: Iterable[str], sheet: SheetRules) -> list[Measure]:
    """The lot comes last, since no two players share one."""
    known = offered(sheet)
    return [*(known.get(key) or reverse(known[key.removeprefix(REVERSED)]) for key in keys), LOT]
