"""A format as its page and the log show it, where each stage says who goes on from it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.text import Text
from tournament.models import Event
from tournament.rules.format_files import WholeFormat
from tournament.rules.formats import StoredFormat
from tournament.rules.stages import KINDS
from tournament.rules.stages.base import kind_of
from tournament.rules.stages.entry import COUNT, EVERYBODY, PLACES, RULE, SKIP, SMALLER

Settings = dict[str, Any]

CUT = replace(COUNT, key="cut", hint=Text("Needed if another stage follows."))
# By the key that the next stage's entry stores it under.
GOING_ON = {COUNT.key: CUT, **{setting.key: setting for setting in (RULE, PLACES, SKIP, SMALLER)}}


def whole_format(event: Event) -> WholeFormat:
    stages = {key: stage.settings for key, stage in event.stage_by_key.items()}
    return WholeFormat(event.game, event.tables, stages, event.sheet_format, event.game_settings)


def as_edited(stored: StoredFormat) -> dict[str, Settings]:
    edited: dict[str, Settings] = {}
    before: Settings = {}
    for key, settings in stored.items():
        before |= {s.key: settings["entry"].get(name, s.default) for name, s in GOING_ON.items()}
        edited[key] = before = new_stage(key) | {k: v for k, v in settings.items() if k != "entry"}
    return edited


def as_stored(edited: Mapping[str, Settings]) -> dict[str, Settings]:
    stored, entry = {}, {RULE.key: EVERYBODY}
    for key, settings in edited.items():
        own = {s.key: settings.get(s.key, s.default) for s in KINDS[kind_of(key)].settings}
        stored[key] = own | {"entry": entry}
        given = {name: settings.get(s.key, s.default) for name, s in GOING_ON.items()}
        entry = {name: value for name, value in given.items() if value}
        entry = {RULE.key: EVERYBODY} if entry[RULE.key] == EVERYBODY else entry
    return stored


def new_stage(key: str) -> Settings:
    return {s.key: s.default for s in (*KINDS[kind_of(key)].settings, *GOING_ON.values())}


def setting_labels() -> dict[str, Text]:
    settings = [*GOING_ON.values(), *(s for kind in KINDS.values() for s in kind.settings)]
    return {setting.key: setting.label for setting in settings}
