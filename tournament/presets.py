"""The formats that ship with Fourtop, one file each."""

import json
from typing import Any

from django.conf import settings


def presets() -> dict[str, dict[str, Any]]:
    files = sorted(settings.PRESETS.glob("*.json"))
    return {path.stem: json.loads(path.read_text("utf-8")) for path in files}
