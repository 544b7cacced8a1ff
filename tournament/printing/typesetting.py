"""Turns text in any script into lines of placed glyphs. Nothing in it is read as markup."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from tournament.printing.directions import (
    direction_levels,
    is_right_to_left,
)
from tournament.printing.faces import Face, OwnFace, own_face

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_HIDDEN = re.compile("[\xad\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
MISSING_WIDTH = 1.0


class Piece(NamedTuple):
    """Text in an embedded face, one glyph's outline, or (with no face) a missing letter."""

    x: float
    y: float
    face: Face | None
    text: str = ""
    glyph: int = 0


class TextLine(NamedTuple):
    """Lengths are in ems."""

    pieces: list[Piece]
    width: float


class _Run(NamedTuple):
    level: int
    face: Face | None
    text: str


def clean(text: str) -> str:
    return _HIDDEN.sub("", _CONTROLS.sub(" ", text)).strip()


def letters(text: str) -> list[str]:
    """Each character with the accents and joiners that follow it."""
    found: list[str] = []
    for char in text:
        if found and unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf"):
            found[-1] += char
        else:
            found.append(char)
    return found


def code_points(text: str) -> str:
    return " ".join(f"U+{ord(char):04X}" for char in text)


def _script(letter: str) -> str:
    """Unicode starts each letter's name with its script."""
    return unicodedata.name(letter[0], "").partition(" ")[0] if letter[0].isalpha() else ""


def _left_to_right(runs: list[_Run]) -> list[_Run]:
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        groups = groupby([(run.level >= level, run) for run in runs], itemgetter(0))
        runs = [run for turned, group in groups for _, run in list(group)[:: -1 if turned else 1]]
    return runs


class Typesetter:
    """Tries Fourtop's own font, then the organiser's, in the order in which they were added."""

    def __init__(self, fonts: Sequence[bytes] = ()) -> None:
        self._faces = {
            bold: [
                own_face(bold=bold),
                own_face(bold=not bold),
                *(Face(f, bold=bold) for f in fonts),
            ]
            for bold in (False, True)
        }
        # Fitting a name measures the same words at several sizes.
        self.line = lru_cache(maxsize=4096)(self._line)

    def missing(self, text: str) -> list[str]:
        pieces = self.line(clean(text)).pieces
        return list(dict.fromkeys(piece.text for piece in pieces if piece.face is None))

    def _line(self, text: str, *, bold: bool = False, right_to_left: bool = False) -> TextLine:
        own = own_face(bold=bold)
        if text and not right_to_left and own.unshaped.issuperset(text):
            return TextLine([Piece(0, 0, own, text)], sum(map(own.widths.__getitem__, text)))
        pieces: list[Piece] = []
        x = 0.0
        for run in _left_to_right(list(self._runs(text, bold, right_to_left))):
            x = _place(run, x, pieces)
        return TextLine(pieces, x)

    def _runs(self, text: str, bold: bool, right_to_left: bool) -> Iterator[_Run]:
        faces = self._faces[bold]
        units = letters(text)
        levelled = zip(direction_levels(units, right_to_left), units, strict=True) if units else ()
        for (level, _), group in groupby(levelled, lambda pair: (pair[0], _script(pair[1]))):
            word = [letter for _, letter in group]
            # Letters join only within one font, so one that has the whole word comes first.
            if whole := next((f for f in faces if all(map(f.covers, word))), None):
                yield _Run(level, whole, "".join(word))
                continue
            chosen = [(next((f for f in faces if f.covers(u)), None), u) for u in word]
            for face, pairs in groupby(chosen, itemgetter(0)):
                part = [letter for _, letter in pairs]
                yield from (_Run(level, face, t) for t in (["".join(part)] if face else part))

    def wrap(self, text: str, width: float, *, bold: bool = False) -> tuple[list[TextLine], bool]:
        """The lines at `width` ems, and whether a word had to be cut."""
        text = clean(text)
        right_to_left = not text.isascii() and is_right_to_left(text)
        whole = self.line(text, bold=bold, right_to_left=right_to_left)
        if whole.width <= width:
            return [whole], False

        def fits(part: str) -> bool:
            return (
                self.line(part.rstrip(" "), bold=bold, right_to_left=right_to_left).width <= width
            )

        lines, cut = [""], False
        for word in re.findall(r"[^ -]*[ -]+|[^ -]+", text):
            parts = [word] if fits(word) else letters(word)
            cut |= len(parts) > 1
            for part in parts:
                if lines[-1] and not fits(lines[-1] + part):
                    lines.append("")
                lines[-1] += part
        return [self.line(t.strip(" "), bold=bold, right_to_left=right_to_left) for t in lines], cut


def _place(run: _Run, x: float, pieces: list[Piece]) -> float:
    """Adds the run's pieces from `x` on, and returns where it ends."""
    face = run.face
    if face is None:
        pieces.append(Piece(x, 0, None, run.text))
        return x + MISSING_WIDTH
    follows = False
    for glyph in face.shape(run.text, right_to_left=bool(run.level % 2)):
        char = face.characters.get(glyph.id, "") if isinstance(face, OwnFace) else ""
        natural = (
            isinstance(face, OwnFace)
            and bool(char)
            and not (glyph.right or glyph.up)
            and abs(face.widths[char] - glyph.advance) < 0.002
        )
        if follows and natural:
            pieces[-1] = pieces[-1]._replace(text=pieces[-1].text + char)
        else:
            pieces.append(Piece(x + glyph.right, glyph.up, face, char, glyph.id))
        follows = natural
        x += glyph.advance
    return x
