"""Makes the site as a zip file, with a list of its files for the next export to replace."""

import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from tournament.jobs.work import CHUNK_BYTES
from tournament.models import Event
from tournament.publishing.pages import site_files

LIST = "fourtop-site.json"
VERSION = 1


class _Buffer(io.RawIOBase):
    """Cannot seek, so `zipfile` never goes back to bytes that were already handed on."""

    def __init__(self) -> None:
        self.pending = bytearray()

    def write(self, data: Any) -> int:
        self.pending += data
        return len(data)

    def take(self) -> bytes:
        taken, self.pending = bytes(self.pending), bytearray()
        return taken


def zip_chunks(event: Event) -> Iterator[bytes]:
    def with_their_list() -> Iterator[tuple[str, bytes]]:
        paths = set()
        for path, data in site_files(event):
            paths.add(path)
            yield path, data
        yield LIST, listing(event, paths).encode()

    return zipped(with_their_list())


def zipped(files: Iterable[tuple[str, bytes]]) -> Iterator[bytes]:
    buffer = _Buffer()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in files:
            archive.writestr(path, data)
            if len(buffer.pending) >= CHUNK_BYTES:
                yield buffer.take()
    yield buffer.take()


def listing(event: Event, paths: set[str]) -> str:
    return json.dumps({"version": VERSION, "event": event.slug, "files": sorted(paths)}, indent=1)
