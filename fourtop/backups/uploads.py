"""An uploaded backup, while its sender reads what restoring it would remove.

It is a draft, so one that nobody confirms is swept away within the hour.
"""

import re
import secrets
import shutil
from contextlib import suppress
from pathlib import Path
from typing import IO

from django.conf import settings

from fourtop.runtime.files import DRAFT

NAME = re.compile("upload-[0-9a-f]{32}")


def keep(file: IO[bytes]) -> str:
    name = f"upload-{secrets.token_hex(16)}"
    try:
        path(name).touch(0o600)
        with path(name).open("wb") as copy:
            shutil.copyfileobj(file, copy)
    except OSError:
        discard(name)
        raise
    return name


def path(name: str) -> Path:
    return Path(settings.HOME) / f"{DRAFT}{name}"


def is_upload(file: Path) -> bool:
    return bool(NAME.fullmatch(file.name.removeprefix(DRAFT)))


def discard(name: str) -> None:
    with suppress(OSError):
        path(name).unlink()


def discard_all() -> None:
    for file in Path(settings.HOME).glob(f"{DRAFT}upload-*"):
        discard(file.name.removeprefix(DRAFT))
