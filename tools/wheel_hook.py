"""Puts the top-level data folders, with compiled translations, inside the wheel."""

import runpy
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DataHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        resources = runpy.run_path(str(Path(self.root, "fourtop", "runtime", "resources.py")))
        resources["compile_translations"]()
        homes = dict.fromkeys(resources["FOLDERS"], "fourtop/data") | {"locale": "games"}
        for folder, home in homes.items():
            for path in Path(self.root, folder).rglob("*"):
                if path.is_file() and path.suffix != ".po":
                    inside = path.relative_to(self.root).as_posix()
                    build_data["force_include"][str(path)] = f"{home}/{inside}"
