"""Font files: which characters each can draw, and the glyphs that it makes of a word."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

FOLDER = Path(__file__).parent / "fonts"

Point = tuple[float, float]
# One point is a line to it, three are a cubic curve. A contour's first is where it starts.
Contour = list[tuple[Point, ...]]


class Glyph(NamedTuple):
    """Lengths are in ems."""

    id: int
    advance: float
    right: float
    up: float


class Face:
    """Any font that HarfBuzz reads. Its glyphs are drawn as outlines."""

    features: dict[str, bool] = {}

    def __init__(self, data: bytes, *, bold: bool = False) -> None:
        face = hb.Face(hb.Blob(data))
        self._font = hb.Font(face)
        # A variable font may start at its thinnest.
        self._font.set_variations({"wght": 700 if bold else 400})
        self._em: int = face.upem
        self._covers: dict[str, bool] = {}
        self.codes: list[int] = sorted(face.unicodes)

    def shape(self, text: str, *, right_to_left: bool = False) -> list[Glyph]:
        """The glyphs in visual order, from left to right."""
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, self.features)
        em = self._em
        return [
            Glyph(info.codepoint, at.x_advance / em, at.x_offset / em, at.y_offset / em)
            for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or [], strict=True)
        ]

    def covers(self, letter: str) -> bool:
        """A colour emoji font has glyphs without outlines, which would print blank."""
        if letter not in self._covers:
            ids = [glyph.id for glyph in self.shape(letter)]
            unseen = unicodedata.category(letter[0]) in ("Zs", "Cf")
            self._covers[letter] = all(ids) and (unseen or any(map(self.outline, ids)))
        return self._covers[letter]

    def outline(self, glyph: int) -> list[Contour]:
        def step(*values: Any) -> None:
            scaled = [value / self._em for value in values[:-1]]
            contours[-1].append(tuple(zip(scaled[::2], scaled[1::2], strict=True)))

        def start(*values: Any) -> None:
            contours.append([])
            step(*values)

        contours: list[Contour] = []
        # With no function for quadratic curves, HarfBuzz turns them into cubic ones.
        pen = hb.DrawFuncs()
        pen.set_move_to_func(start)
        pen.set_line_to_func(step)
        pen.set_cubic_to_func(step)
        self._font.draw_glyph(glyph, pen, None)
        return contours


class OwnFace(Face):
    """A font that ships with Fourtop. It is embedded, so its text can be searched and copied."""

    # Off, so that shaped text is as wide as plain text, which ReportLab draws without them.
    features = {"kern": False, "liga": False}

    def __init__(self, name: str) -> None:
        path = FOLDER / f"{name}.ttf"
        super().__init__(path.read_bytes())
        self.name = name
        font = TTFont(name, str(path))
        pdfmetrics.registerFont(font)
        # ReportLab labels characters above U+FFFF wrongly, so those are left to outlines.
        codes = [code for code in self.codes if code <= 0xFFFF]
        self.characters = {self._font.get_nominal_glyph(c): chr(c) for c in reversed(codes)}
        self.widths: dict[str, float] = {chr(c): font.stringWidth(chr(c), 1) for c in codes}
        self.unshaped = frozenset(
            char
            for char in self.widths
            if unicodedata.category(char)[0] not in "MC"
            and unicodedata.bidirectional(char) not in ("R", "AL", "AN")
        )


@cache
def own_face(*, bold: bool) -> OwnFace:
    return OwnFace("DejaVuSansCondensed-Bold" if bold else "DejaVuSansCondensed")
