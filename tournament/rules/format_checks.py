"""Why a format cannot be played."""

from collections.abc import Iterator

from games.text import Refusal, Text
from games.titles import Title
from tournament.rules.formats import Format
from tournament.rules.stages.base import SettingFault, StageRules
from tournament.rules.stages.entry import EVERYBODY

MAX_STAGES = 12

NO_STAGE = Text("A format needs at least one stage.")
TABLE_SIZE = Text("{game} is played at tables of {least} to {most}.")
NO_CUT = Text("Another stage follows, so say how many go on: at least 2.")
WIDER_CUT = Text("Only {most} players reach this stage, so no more can go on.")
NOTHING_BEFORE = Text("The first stage takes everybody.")
NEEDS_STANDINGS = Text("This needs a stage with standings before it.")
ONE_QUEUE = Text("A format can have only one stage of walk-in play.")
SMALLER_CUT = Text("With fewer players, from 2 to {most} go on.")
NO_ROUND_TO_SKIP = Text("If {cut} go on, there is no knock-out round for {skip} of them to skip.")
TOO_MANY_STAGES = Text("A format is limited to {limit} stages.")
NOT_LAST = Text(
    "This stage decides the title, so no other can follow it. To knock players out earlier, use "
    "one scheduled round from which only those who won a table go on."
)


class BadFormat(Refusal):
    code = "bad_format"

    def __init__(self, stage_key: str, setting: str, reason: Text) -> None:
        """The key and the setting are empty for a fault of the whole."""
        super().__init__(reason)
        self.stage_key, self.setting = stage_key, setting


def check_format(format_: Format, title: Title) -> None:
    if not format_.stages:
        raise BadFormat("", "", NO_STAGE)
    if len(format_.stages) > MAX_STAGES:
        raise BadFormat("", "", TOO_MANY_STAGES.fill(limit=MAX_STAGES))
    for stage in format_.stages:
        for setting, reason in _faults(format_, stage, title):
            raise BadFormat(stage.key, setting, reason)


def _faults(format_: Format, stage: StageRules, title: Title) -> Iterator[SettingFault]:
    sizes = title.table_sizes
    too_large = TABLE_SIZE.fill(game=title.name, least=sizes[0], most=sizes[-1])
    if not set(stage.sizes) <= set(sizes):
        yield "other_sizes" if stage.table_size in sizes else "table_size", too_large
    if stage is format_.stages[0]:
        if stage.entry.rule != EVERYBODY:
            yield "", NOTHING_BEFORE
        if stage.needs_standings:
            yield "", NEEDS_STANDINGS
        if stage.ranking and stage.ranking.carries_over:
            yield "carries_over", NEEDS_STANDINGS
    if stage.has_queue and stage is not format_.queue_stage:
        yield "", ONE_QUEUE
    yield from stage.faults(title)
    if following := format_.after(stage.key):
        if stage.eliminates:
            yield "", NOT_LAST
        yield from _entry_faults(stage, following)


def _entry_faults(stage: StageRules, following: StageRules) -> Iterator[SettingFault]:
    """The page asks for these with the stage that the players go on from."""
    entry = following.entry
    if entry.rule == EVERYBODY:
        return
    if not entry.cut or entry.cut < 2:
        yield "cut", NO_CUT
    elif stage.entry.cut and entry.cut > stage.entry.cut:
        yield "cut", WIDER_CUT.fill(most=stage.entry.cut)
    cuts = [("skip", entry.cut or 0, entry.skip)]
    cuts += [("smaller", most, skip) for _up_to, most, skip in entry.smaller]
    for key, most, skip in cuts:
        if not 2 <= most <= (entry.cut or 0):
            yield key, SMALLER_CUT.fill(most=entry.cut)
        if skip and not any(plan.skipping for plan, _ in following.preview(most, 1, skip)):
            yield key, NO_ROUND_TO_SKIP.fill(skip=skip, cut=most)
