"""A format as its page and the log show it, where each stage says how many go on from it."""

from collections.abc import Mapping
from typing import Any

from games.text import Text
from tournament.rules.formats import StoredFormat
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.rules.stages import KINDS
from tournament.rules.stages.base import kind_of
from tournament.rules.stages.entry import Best, Everybody, entry_rule
from tournament.rules.stages.settings import Number

Settings = dict[str, Any]

CUT = Number(
    "cut",
    Text("Players who go on"),
    None,
    2,
    MAX_PLAYERS,
    hint=Text("Needed if another stage follows."),
)


def as_edited(stored: StoredFormat) -> dict[str, Settings]:
    edited: dict[str, Settings] = {}
    before: Settings = {}
    for key, settings in stored.items():
        before["cut"] = entry_rule(settings["entry"]).cut
        edited[key] = before = {name: v for name, v in settings.items() if name != "entry"}
    return edited


def as_stored(edited: Mapping[str, Settings]) -> dict[str, Settings]:
    stored, cut = {}, None
    for key, settings in edited.items():
        own = {name: value for name, value in settings.items() if name != "cut"}
        stored[key] = own | {"entry": (Best(cut) if cut else Everybody()).to_json()}
        cut = settings.get("cut")
    return stored


def new_stage(key: str) -> Settings:
    return {setting.key: setting.default for setting in KINDS[kind_of(key)].settings}


def setting_labels() -> dict[str, Text]:
    settings = [CUT, *(setting for kind in KINDS.values() for setting in kind.settings)]
    return {setting.key: setting.label for setting in settings}
