"""A whole format as a file. The presets are such files.

docs/organisers/formats.md describes them.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from games.catalogue import TITLES
from games.match.errors import Malformed
from games.match.fields import check_integer, check_list, check_object, check_one_of
from games.match.json_files import MEGABYTE, FileKind, open_file
from games.text import Refusal, Text
from games.titles import Title
from scoring.points import PointsGrid
from scoring.settings import checked
from scoring.sheet_formats import ANY_GAME, check_sheet, title_of
from tournament.rules.format_checks import MAX_STAGES, BadFormat, check_format
from tournament.rules.formats import Format
from tournament.rules.stages import KINDS, stage_keys, stage_label
from tournament.rules.stages.base import kind_of
from tournament.rules.stages.entry import ENTRY_SETTINGS, EVERYBODY

Json = dict[str, Any]

KIND = FileKind("fourtop-format", 1, Text("format file"), MEGABYTE)
MAX_TABLES = 2500
# They describe a preset, and are no part of an event's format.
_ABOUT = ("summary", "source", "offered_for", "time_zone", "timetable")
_KEYS = ("format", "version", "game", "game_settings", "tables", "sheet", "stages", *_ABOUT)


@dataclass(frozen=True)
class WholeFormat:
    game: str
    tables: int
    # Each stage's settings by its key, in order of play.
    stages: dict[str, Json]
    # Empty for a game that has a sheet of its own.
    sheet: Json = field(default_factory=dict)
    game_settings: Json = field(default_factory=dict)

    @property
    def title(self) -> Title:
        return title_of(self.game, self.sheet)

    def for_game(self, title: Title) -> "WholeFormat":
        """In a game with no bankruptcies, only the full table's row of a grid is left."""
        if title.key == self.game:
            return self
        if self.sheet:
            why = Text("This format brings its own game, {game}.").fill(game=self.title.name)
            raise Refusal(why, "format_has_game")

        def adapted(stage: Json) -> Json:
            if title.sheet.bankruptcies or not (rows := stage.get("points")):
                return stage
            by_place = list(map(list, PointsGrid.by_place(rows[-1]).rows))
            return stage | {
                "points": by_place,
                "outright": rows[0][0] if title.sheet.outright else None,
            }

        stages = {key: adapted(stage) for key, stage in self.stages.items()}
        return WholeFormat(title.key, self.tables, stages)

    def as_league(self) -> "WholeFormat":
        """Its sheet, points and ranking, in one stage where any table may play at any time."""
        open_kind = next(key for key, kind in KINDS.items() if kind.has_queue)
        first = next(iter(self.stages.values()))
        if "measures" not in first:
            raise Refusal(Text("A league needs a format that has standings."), "no_standings")
        own = {s.key: first.get(s.key, s.default) for s in KINDS[open_kind].settings}
        return replace(self, stages={open_kind: own | {"entry": {"rule": EVERYBODY}}})

    def check(self) -> "WholeFormat":
        try:
            check_format(Format.from_json(self.stages), self.title)
        except BadFormat as refusal:
            place = [stage_label(refusal.stage_key)] if refusal.stage_key else []
            reason = Text.join(" · ", filter(None, [*place, refusal.setting, refusal.reason]))
            raise Refusal(reason, refusal.code) from None
        return self


def read_format(data: bytes) -> WholeFormat:
    """Raises a `Refusal` that names the setting at fault."""
    file = check_object(open_file(data, KIND), "file", _KEYS)
    game = check_one_of(file.get("game"), "game", TITLES)
    if file.get("sheet") and game != ANY_GAME:
        raise Malformed("sheet", Text("is only for the game “other”."))
    listed = [
        check_object(s, "stages") for s in check_list(file.get("stages"), "stages", 1, MAX_STAGES)
    ]
    kinds = [check_one_of(s.get("kind"), f"stages.{n}.kind", KINDS) for n, s in enumerate(listed)]
    stages = {}
    for index, (key, given) in enumerate(zip(stage_keys(kinds), listed, strict=True)):
        stages[key] = checked(
            KINDS[kind_of(key)].settings, given, f"stages.{index}", "kind", "entry"
        )
        entry = checked(
            ENTRY_SETTINGS, given.get("entry", {"rule": EVERYBODY}), f"stages.{index}.entry"
        )
        stages[key]["entry"] = {name: value for name, value in entry.items() if value}
    return WholeFormat(
        game,
        check_integer(file.get("tables", 8), "tables", 1, MAX_TABLES),
        stages,
        check_sheet(file["sheet"]) if file.get("sheet") else {},
        _game_settings(TITLES[game], file.get("game_settings", {})),
    ).check()


def _game_settings(title: Title, given: object) -> Json:
    settings = (
        {setting.key: setting for setting in title.engine.settings} if title.engine_module else {}
    )
    values = check_object(given, "game_settings", [*settings, *["box"] * bool(settings)])
    for key, value in values.items():
        options = title.engine.boxes if key == "box" else settings[key].options
        if options:
            check_one_of(value, f"game_settings.{key}", options)
        else:
            check_integer(value, f"game_settings.{key}", settings[key].least)
    return values


def write_format(whole: WholeFormat) -> bytes:
    """An event's own box stays behind, since it has a file of its own."""
    boxes: Mapping[str, object] = whole.title.engine.boxes if whole.title.engine_module else {}
    settings = {k: v for k, v in whole.game_settings.items() if k != "box" or v in boxes}

    def stage(key: str, stored: Json) -> Json:
        defaults = {setting.key: setting.default for setting in KINDS[kind_of(key)].settings}
        return {"kind": kind_of(key), "entry": stored["entry"]} | {
            k: stored.get(k, v) for k, v in defaults.items()
        }

    file = {
        "format": KIND.format,
        "version": KIND.version,
        "game": whole.game,
        "tables": whole.tables,
        **{
            key: value
            for key, value in (("game_settings", settings), ("sheet", whole.sheet))
            if value
        },
        "stages": [stage(key, stored) for key, stored in whole.stages.items()],
    }
    return (json.dumps(file, ensure_ascii=False, indent=2) + "\n").encode()
