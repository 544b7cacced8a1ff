"""Turns a text file's bytes into text."""

import codecs

import chardet

from games.text import Refusal, Text
from tournament.spreadsheets.cells import MAX_BYTES
from tournament.spreadsheets.faults import shortened

NOT_TEXT = Text("This is neither a CSV file nor an xlsx workbook.")
NO_SUCH_ENCODING = Text("There is no encoding “{typed}”. Usual ones are UTF-8 and Windows-1252.")
NOT_IN_ENCODING = Text(
    "Row {row}: this is not {encoding}, or the file is damaged here. Choose another encoding, or "
    "save the file again as “CSV UTF-8”."
)

# With every encoding to choose from, chardet misreads many short lists of names.
_DETECTED = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "mac-roman", "cp850"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254"),
)
# Unweighted, chardet takes a few French or Spanish names for Hungarian, which has é and á too.
_WEIGHTS: dict[str | None, float] = {"Windows-1252": 1.75}

# What the preview offers. The commands take any name that Python knows.
OFFERED = {
    "UTF-8": Text("Unicode"),
    "UTF-16": Text("Unicode"),
    "Windows-1252": Text("Western Europe"),
    "ISO-8859-15": Text("Western Europe"),
    "MacRoman": Text("Western Europe, Mac"),
    "cp850": Text("Western Europe, DOS"),
    "Windows-1250": Text("Central Europe"),
    "ISO-8859-2": Text("Central Europe"),
    "Windows-1251": Text("Cyrillic"),
    "Windows-1253": Text("Greek", context="encoding"),
    "Windows-1254": Text("Turkish", context="encoding"),
    "Windows-1255": Text("Hebrew", context="encoding"),
    "Windows-1256": Text("Arabic", context="encoding"),
    "Windows-1257": Text("Baltic"),
    "Windows-1258": Text("Vietnamese", context="encoding"),
    "cp874": Text("Thai", context="encoding"),
    "cp932": Text("Japanese", context="encoding"),
    "cp949": Text("Korean", context="encoding"),
    "GB18030": Text("Simplified Chinese", context="encoding"),
    "Big5": Text("Traditional Chinese", context="encoding"),
}


def detect(data: bytes) -> str:
    # DOS programs end a file with Ctrl+Z, which chardet takes for a sign of binary data.
    guesses = chardet.detect_all(
        data.removesuffix(b"\x1a"), include_encodings=_DETECTED, max_bytes=MAX_BYTES
    )
    best = max(guesses, key=lambda guess: guess["confidence"] * _WEIGHTS.get(guess["encoding"], 1))
    if not best["encoding"]:
        raise Refusal(NOT_TEXT, "not_text")
    return best["encoding"]


def decode(data: bytes, encoding: str) -> str:
    try:
        b"a".decode(encoding, "ignore")
    except (LookupError, ValueError):
        raise Refusal(
            NO_SUCH_ENCODING.fill(typed=shortened(encoding)), "no_such_encoding"
        ) from None
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        before = data[: getattr(error, "start", 0)].decode(encoding, "ignore")
        row = len(f"{before}.".splitlines())
        raise Refusal(NOT_IN_ENCODING.fill(row=row, encoding=encoding), "wrong_encoding") from None


def is_unicode(encoding: str) -> bool:
    return codecs.lookup(encoding).name.startswith(("utf", "ascii"))
