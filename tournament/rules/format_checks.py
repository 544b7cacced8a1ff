"""Why a format cannot be played."""

from collections.abc import Iterator

from games.text import Refusal, Text
from games.titles import Title
from tournament.rules.formats import Format
from tournament.rules.stages.base import SettingFault, StageRules

NO_STAGE = Text("A format needs at least one stage.")
TABLE_SIZE = Text("{game} is played at tables of {least} to {most}.")
NO_CUT = Text("Another stage follows, so say how many go on: at least 2.")
WIDER_CUT = Text("Only {most} players reach this stage, so no more can go on.")
NOTHING_BEFORE = Text("The first stage takes everybody.")
NOT_LAST = Text("This stage decides the title, so no other can follow it.")


class BadFormat(Refusal):
    code = "bad_format"

    def __init__(self, stage_key: str, setting: str, reason: Text) -> None:
        """The key and the setting are empty for a fault of the whole."""
        super().__init__(reason)
        self.stage_key, self.setting = stage_key, setting


def check_format(format_: Format, title: Title) -> None:
    if not format_.stages:
        raise BadFormat("", "", NO_STAGE)
    for stage in format_.stages:
        for setting, reason in _faults(format_, stage, title):
            raise BadFormat(stage.key, setting, reason)


def _faults(format_: Format, stage: StageRules, title: Title) -> Iterator[SettingFault]:
    if stage.table_size not in (sizes := title.table_sizes):
        yield "table_size", TABLE_SIZE.fill(game=title.name, least=sizes[0], most=sizes[-1])
    if stage is format_.stages[0] and stage.entry.cut:
        yield "", NOTHING_BEFORE
    yield from stage.faults(title)
    if following := format_.after(stage.key):
        cut = following.entry.cut or 0
        if stage.eliminates:
            yield "", NOT_LAST
        if cut < 2:
            yield "cut", NO_CUT
        if stage.entry.cut and cut > stage.entry.cut:
            yield "cut", WIDER_CUT.fill(most=stage.entry.cut)
