"""The formats that ship with Fourtop, one file each."""

import json
from typing import Any

from django.conf import settings

from games.text import Text
from tournament.rules.format_files import WholeFormat, read_format


def presets() -> dict[str, dict[str, Any]]:
    files = sorted(settings.PRESETS.glob("*.json"))
    return {path.stem: json.loads(path.read_text("utf-8")) for path in files}


def preset_format(key: str) -> WholeFormat:
    """`key` is one of `presets`."""
    return read_format((settings.PRESETS / f"{key}.json").read_bytes())


def source_of(key: str) -> Text | None:
    """Whose regulations a preset restates."""
    source = presets().get(key, {}).get("source")
    return Text.stored(source) if source else None
