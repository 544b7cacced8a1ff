"""Why a format cannot be played."""

from collections.abc import Iterator
from itertools import pairwise

from games.text import Refusal, Text
from games.titles import Title
from tournament.rules.formats import Format, Kind, Knockout, Qualifying

NO_STAGE = Text("A format needs at least one stage.")
TABLE_SIZE = Text("{game} is played at tables of {least} to {most}.")
GRID_SHAPE = Text(
    "For tables of {size}, give one line of {size} numbers (points by place), or {size} lines of "
    "1 to {size} numbers (one line for each number of survivors)."
)
GRID_ORDER = Text("A place cannot pay more than the one above it.")
BY_PLACE_ONLY = Text("Nobody goes bankrupt in {game}, so its points go by place: give one line.")
BEST_OF = Text("There are only {rounds} rounds, so nobody has more games than that.")
NO_CUT = Text("Another stage follows, so say how many go on: at least 2.")
WIDER_CUT = Text("Only {most} players reach this stage, so no more can go on.")
FINAL_OVERFLOWS = Text("Two semi-finals would send {sent} players to a final of {size}.")
NO_PROGRESS = Text(
    "With {advance} advancing from tables of {size}, the field would never get down to a final."
)


class BadFormat(Refusal):
    def __init__(self, kind: Kind | None, setting: str, reason: Text) -> None:
        super().__init__(reason)
        self.kind, self.setting = kind, setting


def check_format(format_: Format, title: Title) -> None:
    stages: list[tuple[Kind, Qualifying | Knockout]] = [(s.kind, s) for s in format_.qualifying]
    stages += [(Kind.KNOCKOUT, format_.knockout)] if format_.knockout else []
    if not stages:
        raise BadFormat(None, "", NO_STAGE)
    sizes, most = title.table_sizes, None
    for index, (kind, stage) in enumerate(stages, 1):
        if stage.table_size not in sizes:
            reason = TABLE_SIZE.fill(game=title.name, least=sizes[0], most=sizes[-1])
            raise BadFormat(kind, "table_size", reason)
        if isinstance(stage, Knockout):
            faults = _knockout_faults(stage)
        else:
            faults = _qualifying_faults(stage, title, most, followed=index < len(stages))
            most = stage.cut
        for setting, reason in faults:
            raise BadFormat(kind, setting, reason)


def _qualifying_faults(
    stage: Qualifying, title: Title, most: int | None, *, followed: bool
) -> Iterator[tuple[str, Text]]:
    rows = stage.grid.rows
    if [len(row) for row in rows] != list(range(1, stage.table_size + 1)):
        yield "points", GRID_SHAPE.fill(size=stage.table_size)
    if any(below > above for row in rows for above, below in pairwise(row)):
        yield "points", GRID_ORDER
    if not (title.sheet.bankruptcies or stage.grid.is_by_place):
        yield "points", BY_PLACE_ONLY.fill(game=title.name)
    if stage.rounds and (stage.best_of or 0) > stage.rounds:
        yield "best_of", BEST_OF.fill(rounds=stage.rounds)
    if followed and (stage.cut or 0) < 2:
        yield "cut", NO_CUT
    if most and stage.cut and stage.cut > most:
        yield "cut", WIDER_CUT.fill(most=most)


def _knockout_faults(stage: Knockout) -> Iterator[tuple[str, Text]]:
    size = stage.table_size
    if 2 * stage.semi_final_advance > size:
        yield (
            "semi_final_advance",
            FINAL_OVERFLOWS.fill(sent=2 * stage.semi_final_advance, size=size),
        )
    elif stage.ladder[0].name == "semi-finals":
        yield "advance", NO_PROGRESS.fill(advance=stage.advance, size=size)
