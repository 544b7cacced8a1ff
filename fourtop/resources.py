"""Where the templates, static files, fixtures and translations are, installed or not."""

import io
import zlib
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from fourtop.files import write_whole

FOLDERS = ("templates", "static", "fixtures", "locale")
_PACKAGED = Path(__file__).parent / "data"
ROOT = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parent.parent
FRENCH = ROOT / "locale" / "fr" / "LC_MESSAGES"


def compile_translations() -> None:
    """Join the French catalogues, one an area, into the one file that Django reads."""
    sources = sorted(FRENCH.glob("*.po"))
    target = FRENCH / "django.mo"
    if target.exists() and all(po.stat().st_mtime <= target.stat().st_mtime for po in sources):
        return
    # Undated, so that servers which each compile it agree on the release's fingerprint.
    never = datetime.fromtimestamp(0, UTC)
    whole = Catalog(locale="fr", fuzzy=False, creation_date=never, revision_date=never)
    # Babel's own rule for French has three forms, which would leave every plural in English.
    whole.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for source in sources:
        with source.open("rb") as file:
            for message in read_po(file, locale="fr"):
                if message.id:
                    whole[message.id] = message
    compiled = io.BytesIO()
    write_mo(compiled, whole)
    # Swapped in whole, because another process may be reading it.
    write_whole(target, compiled.getvalue(), private=False)


def fingerprint() -> str:
    """Changes whenever a page could look different, so that no cache serves an old one."""
    total = 0
    for folder in ("templates", "static", "locale"):
        for path in sorted((ROOT / folder).rglob("*")):
            if path.suffix in {".html", ".css", ".js", ".svg"} or path.name == "django.mo":
                total = zlib.crc32(path.read_bytes(), total)
    return f"{total:08x}"
