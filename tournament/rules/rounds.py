"""What a round is, and what it is called."""

from dataclasses import dataclass

from games.text import Text

QUALIFYING = Text("Qualifying")
ROUND_NAMES = {
    "quarter-finals": Text("Quarter-finals"),
    "semi-finals": Text("Semi-finals"),
    "final": Text("Final"),
    "unopposed": Text("No opponent left"),
    "standings": Text("Final ranking"),
}


def round_label(name: str) -> Text:
    stem, _, number = name.rpartition("-")
    if stem == "round":
        return Text("Round {number}").fill(number=number)
    if stem == "round-of":
        return Text("Round of {number}").fill(number=number)
    return ROUND_NAMES[name]


@dataclass(frozen=True)
class RoundPlan:
    """Stored with its round, so that a later change of format leaves the round as it was."""

    name: str
    # It is played when at least this many are left.
    from_players: int
    # From each table. 0 where nobody is knocked out.
    advance: int
    minutes: int
    # None: as few as seat everybody.
    tables: int | None = None
    no_rematch: bool = False
    official_banker: bool = False
    # Its games count in the standings, so their results are public at once.
    for_points: bool = False
    # Such as the game that it is of.
    title: str = ""
    # How many seeds go on without playing.
    skipping: int = 0
    # Its tables are finals for ranks 1 to 4, 5 to 8 and so on.
    is_parallel: bool = False

    @property
    def label(self) -> Text:
        label = Text("Finals") if self.is_parallel else round_label(self.name)
        return Text.join(" · ", [label, self.title]) if self.title else label

    @property
    def eliminates(self) -> bool:
        return self.advance > 0

    @property
    def is_last(self) -> bool:
        going_on = None if self.tables is None else self.tables * self.advance + self.skipping
        return self.is_parallel or going_on in (0, 1)


# These two end an event with nothing to play: too few are left, or the standings decide.
UNOPPOSED = RoundPlan("unopposed", from_players=0, advance=1, minutes=0, tables=0)
BY_STANDINGS = RoundPlan("standings", from_players=0, advance=1, minutes=0, tables=0)
