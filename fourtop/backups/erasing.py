"""Remembers this machine's erasures, and carries them into the backups that it keeps."""

import logging
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

from fourtop.backups import archive, erasures, second_folder, storage, tables, uploads
from fourtop.backups.erasures import Erasure, ErasureKind
from fourtop.backups.rewriting import rewritten, upgraded
from fourtop.runtime import machine_notes
from fourtop.runtime.files import cause, write_whole
from tournament.models import Event, Player
from tournament.rules.names import fold

log = logging.getLogger(__name__)

# After this long the rest waits for the next timed backup, so that no page hangs.
SECONDS = 10

_noting = threading.Lock()


def noted() -> frozenset[Erasure]:
    when = datetime.fromisoformat
    return frozenset(
        Erasure(ErasureKind(kind), when(at), when(event), number, since and when(since))
        for kind, at, event, number, since in machine_notes.read("erasures").get("made", ())
    )


def note(found: Iterable[Erasure]) -> frozenset[Erasure]:
    """Returns all that are known."""
    new = frozenset(found)
    with _noting:
        known = noted()
        if not new <= known:
            rows = [
                [kind, at.isoformat(), event.isoformat(), number, since and since.isoformat()]
                for kind, at, event, number, since in known | new
            ]
            machine_notes.write("erasures", made=sorted(rows, key=str))
    return known | new


def _kept() -> list[Path]:
    return [backup.path for backup in (*storage.latest_first(), *second_folder.backups())]


def note_backups() -> None:
    """Notes the erasures that only a backup has logged, as when the database was lost."""
    for path in _kept():
        # Damage can surface as almost anything.
        with suppress(Exception):
            with tables.reading_backup(path):
                unknown = erasures.logged_times() - {erasure.at for erasure in noted()}
            if unknown:
                with upgraded(path):
                    note(erasures.logged())


def after_erasure(event: Event, at: datetime, names: dict[int, str], **signal: Any) -> None:
    uploads.discard_all()
    if names:
        note(_replaced_registrations(event, at, names))
    catch_up()


def _replaced_registrations(event: Event, at: datetime, names: dict[int, str]) -> list[Erasure]:
    """Somebody who registered again after a restore is also in the backup made before it."""
    players = Player.objects.filter(event__created_at=event.created_at)
    present = set(players.values_list("number", "registered_at"))
    theirs = {(number, fold(name) or name) for number, name in names.items() if name}
    namesakes = {fold(name) or name for name in players.values_list("name", flat=True)}
    theirs_alone = {name for _, name in theirs} - namesakes
    found = []
    for backup in storage.backups():
        if backup.occasion is not storage.Occasion.RESTORE:
            continue
        with suppress(Exception), tables.reading_backup(backup.path):
            for number, name, since in players.values_list("number", "name", "registered_at"):
                plain = fold(name) or name
                is_them = (number, plain) in theirs or plain in theirs_alone
                if is_them and (number, since) not in present:
                    found.append(Erasure(ErasureKind.PLAYER, at, event.created_at, number, since))
    return found


def catch_up() -> None:
    """Never raises. `unreached` lists the backups that it could not rewrite."""
    deadline = time.monotonic() + SECONDS
    try:
        known = note(erasures.logged())
    except archive.FAILURES:
        known = noted()
    for path in _kept() if known else ():
        if time.monotonic() > deadline:
            return
        try:
            with storage.rearranging:
                if _misses_an_erasure(path, known):
                    write_whole(path, erased(path))
        except Exception as error:
            if path.exists():
                log.error("An erasure did not reach %s: %s", path, cause(error))


def erased(backup: Path) -> bytes:
    """The backup as it is once every erasure has reached it."""
    known = noted()
    if not _misses_an_erasure(backup, known):
        return backup.read_bytes()
    return rewritten(backup, lambda: erasures.make(known))


def unreached() -> list[Path]:
    """The files on this disk or the stick that may still hold something erased."""
    known = noted()
    if not known:
        return []

    def may_hold(path: Path) -> bool:
        with suppress(Exception):
            return _misses_an_erasure(path, known)
        return path.exists()

    return [*filter(may_hold, _kept()), *storage.set_aside()]


def _misses_an_erasure(backup: Path, known: frozenset[Erasure]) -> bool:
    facts = backup.stat()
    return bool(known) and _file_misses_an_erasure(backup, known, facts.st_size, facts.st_mtime_ns)


@lru_cache(maxsize=2000)
def _file_misses_an_erasure(backup: Path, known: frozenset[Erasure], *version: int) -> bool:
    with tables.reading_backup(backup):
        return bool(erasures.missing(known))
