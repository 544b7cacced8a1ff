"""Writes the site as a zip file. A list says which files are the export's own."""

import json
import zipfile
from typing import IO

from tournament.models import Event
from tournament.publishing.pages import site_files

LIST = "fourtop-site.json"
VERSION = 1


def write_zip(event: Event, file: IO[bytes]) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in site_files(event):
            archive.writestr(path, data)
        archive.writestr(LIST, listing(event, set(archive.namelist())))


def listing(event: Event, paths: set[str]) -> str:
    return json.dumps({"version": VERSION, "event": event.slug, "files": sorted(paths)}, indent=1)
