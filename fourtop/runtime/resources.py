"""Where the templates, static files and fixtures are, installed or not."""

import zlib
from pathlib import Path

from fourtop.runtime.files import write_whole
from games import languages

FOLDERS = ("templates", "static", "fixtures")
_PACKAGE = Path(__file__).parent.parent
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


def compile_translations() -> None:
    """Bring each language's compiled file up to date, since Django reads no other."""
    for folder in languages.FOLDERS.values():
        if not languages.is_compiled(folder):
            # Swapped in whole, because another process may be reading it.
            compiled = languages.compile_folder(folder)
            write_whole(languages.compiled_file(folder), compiled, private=False)


def fingerprint() -> str:
    """Changes whenever a page could look different, so that no cache serves an old one."""
    total = 0
    for folder in (ROOT / "templates", ROOT / "static", languages.LOCALE):
        for path in sorted(folder.rglob("*")):
            if path.suffix in {".html", ".css", ".js", ".svg", ".mo"}:
                total = zlib.crc32(path.read_bytes(), total)
    return f"{total:08x}"
