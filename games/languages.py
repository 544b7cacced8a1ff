"""Finds the languages, one folder each under `locale/`, and reads their gettext catalogues."""

import gettext
import io
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

# The language of the source, which needs no catalogue.
ENGLISH = "en"

_PACKAGED = Path(__file__).parent / "locale"
LOCALE = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parent.parent / "locale"


def folders_in(locale: Path) -> dict[str, Path]:
    """By language code as Django spells it: the folder `pt_BR` is `pt-br`."""
    found = sorted(locale.glob("*/LC_MESSAGES"))
    return {folder.parent.name.lower().replace("_", "-"): folder for folder in found}


FOLDERS = folders_in(LOCALE)
LANGUAGES = (ENGLISH, *FOLDERS)


def compiled_file(folder: Path) -> Path:
    """Named so that Django reads it too."""
    return folder / "django.mo"


def is_compiled(folder: Path) -> bool:
    target = compiled_file(folder)
    return target.exists() and all(
        source.stat().st_mtime <= target.stat().st_mtime for source in folder.glob("*.po")
    )


def compile_folder(folder: Path) -> bytes:
    """Joins a language's catalogues, one an area, into one `.mo` file."""
    # Imported here because Babel is slow to load, and most starts compile nothing.
    from babel.messages import Catalog
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    language = folder.parent.name
    # Undated, so that servers which each compile it agree on the release's fingerprint.
    never = datetime.fromtimestamp(0, UTC)
    joined = Catalog(locale=language, fuzzy=False, creation_date=never, revision_date=never)
    for source in sorted(folder.glob("*.po")):
        with source.open("rb") as file:
            area = read_po(file, locale=language)
        joined.mime_headers = [("Plural-Forms", area.plural_forms)]
        for message in area:
            if message.id:
                joined[message.id] = message
    compiled = io.BytesIO()
    write_mo(compiled, joined)
    return compiled.getvalue()


def nearest(language: str | None) -> str:
    """The one of `LANGUAGES` that serves a reader of `language`: `fr` for `fr-CA`."""
    if language in LANGUAGES:
        return str(language)
    code = (language or "").lower().replace("_", "-")
    return next((c for c in (code, code.partition("-")[0]) if c in FOLDERS), ENGLISH)


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    """For one of `LANGUAGES`. It writes no file, since a library's folder may be read-only."""
    if language == ENGLISH:
        return gettext.NullTranslations()
    folder = FOLDERS[language]
    data = compiled_file(folder).read_bytes() if is_compiled(folder) else compile_folder(folder)
    return gettext.GNUTranslations(io.BytesIO(data))
