"""The data folder, which holds the database, the secret key and the backups."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import platformdirs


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
    path = home / "secret-key"
    if not path.exists() or not path.stat().st_size:
        _write_once(path, secrets.token_urlsafe(50))
    return path.read_text(encoding="utf-8").strip()


def _write_once(path: Path, text: str) -> None:
    """Two processes may start together: both must end up reading the same whole key."""
    handle, name = tempfile.mkstemp(dir=path.parent)
    draft = Path(name)
    with os.fdopen(handle, "w", encoding="utf-8") as file:
        file.write(text)
        # A power cut could otherwise leave a key of zeros.
        file.flush()
        os.fsync(file.fileno())
    # A link never overwrites. It also fails where there are no links, such as on a USB stick.
    with suppress(OSError):
        os.link(draft, path)
    if not path.exists() or not path.stat().st_size:
        draft.replace(path)
    draft.unlink(missing_ok=True)
