"""The data folder, which holds the database, the secret key and the backups."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

import platformdirs

from fourtop.runtime.files import DRAFT, draft_in, write_whole

DATABASE = "fourtop.sqlite3"
KEY = "secret-key"
LOCK = "starting.lock"
BACKUPS = "backups"
NOTES = "machine"
# What SQLite adds to a database's name, for the files that it keeps beside it.
SQLITE_SUFFIXES = ("-wal", "-shm", "-journal")


def folder() -> Path:
    chosen = os.environ.get("FOURTOP_HOME")
    if chosen:
        return Path(chosen).expanduser().resolve()
    return platformdirs.user_data_path("fourtop", appauthor=False)


def use_demo_folder() -> None:
    """Keep the demo away from real events, wherever they are stored."""
    os.environ["FOURTOP_HOME"] = str(folder() / "demo")
    for hosted in ("DATABASE_URL", "REDIS_URL", "FOURTOP_URL", "FOURTOP_SECRET_KEY"):
        os.environ.pop(hosted, None)


def secret_key(home: Path) -> str:
    path = home / KEY
    if not path.exists() or not path.stat().st_size:
        _write_once(path, secrets.token_urlsafe(50))
    return path.read_text(encoding="utf-8").strip()


def _write_once(path: Path, text: str) -> None:
    """Two processes may start together: both must end up reading the same whole key."""
    draft = draft_in(path.parent)
    write_whole(draft, text.encode())
    # A link never overwrites. It also fails where there are no links, such as on a USB stick.
    with suppress(OSError):
        os.link(draft, path)
    if not path.exists() or not path.stat().st_size:
        draft.replace(path)
    draft.unlink(missing_ok=True)


def owns(path: Path) -> bool:
    """Whether a data folder needs this name: this one, the demo's or any other."""
    name = path.name.casefold()
    for side in SQLITE_SUFFIXES:
        if name.endswith(side) and (path.parent / path.name[: -len(side)]).is_file():
            return True
    if path.parent.name.casefold() == NOTES and _is_data_folder(path.parent.parent):
        return True
    return name in (DATABASE, KEY, LOCK, BACKUPS, NOTES) and _is_data_folder(path.parent)


def _is_data_folder(path: Path) -> bool:
    return (path / KEY).exists() or (path / LOCK).exists()


def keep_private(home: Path, database: Path | None) -> None:
    """Shuts other accounts out. A folder that also holds its user's own files keeps its rights."""
    ours = [home / name for name in (KEY, LOCK, BACKUPS, NOTES)]
    if database:
        ours += [Path(f"{database}{side}") for side in ("", *SQLITE_SUFFIXES)]
    with suppress(OSError):
        others = set(home.iterdir()) - {*ours, home / "demo", *home.glob(f"{DRAFT}*")}
        ours += [*(home / BACKUPS).glob("fourtop-*"), *([] if others else [home])]
    for path in ours:
        # It may be absent, or on a disk that knows no owners.
        with suppress(OSError):
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)
