"""Draws a PDF. Lengths are millimetres from the top left; type is in points."""

import io
import re
import threading
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import segno
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas  # type: ignore[attr-defined]

from tournament.printing.faces import OwnFace, own_face
from tournament.printing.typesetting import Piece, TextLine, Typesetter

BLACK, DARK_GREY, MID_GREY, PALE_GREY, WHITE = 0.0, 0.3, 0.6, 0.92, 1.0
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
TOP = 0.0
LEADING = 1.2
A4 = 210.0, 297.0
_NUMBER = re.compile(r"#?[\d,.\s]+( · \w+)?")

# ASCII85 streams are a quarter larger than binary ones, and slow to write.
rl_config.useA85 = 0
# Saving reads the font files through one shared file position, so it is not thread-safe.
_saving = threading.Lock()


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float = 0) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def band(self, down: float, height: float) -> "Rect":
        """A full-width slice that starts `down` from the top."""
        return Rect(self.x, self.y + down, self.width, height)

    def strip(self, across: float, width: float | None = None) -> "Rect":
        """A full-height slice that starts `across` from the left. By default, to the right edge."""
        width = self.width - across if width is None else width
        return Rect(self.x + across, self.y, width, self.height)

    def columns(self, weights: Sequence[float]) -> list["Rect"]:
        unit = self.width / sum(weights)
        return [self.strip(sum(weights[:i]) * unit, w * unit) for i, w in enumerate(weights)]

    def rows(self, weights: Sequence[float]) -> list["Rect"]:
        unit = self.height / sum(weights)
        return [self.band(sum(weights[:i]) * unit, w * unit) for i, w in enumerate(weights)]


class Paper:
    def __init__(
        self, typesetter: Typesetter, title: str, language: str, size: tuple[float, float] = A4
    ) -> None:
        self.typesetter = typesetter
        self.width, self.height = size
        # Kept free at the foot of each page, for the sponsors' logos.
        self.sponsors_height = 0.0
        # The letters that no font has, on the page being drawn.
        self.missing: dict[str, None] = {}
        # By text, the letters that no font has, in the whole document.
        self.gaps: dict[str, list[str]] = {}
        self._file = io.BytesIO()
        self._forms: dict[Hashable, str] = {}
        self._canvas = Canvas(
            self._file,
            pagesize=(self.width * mm, self.height * mm),
            initialFontName=own_face(bold=False).name,  # type: ignore[arg-type]
            lang=language,
        )
        self._canvas.setTitle(title)
        for set_origin in (self._canvas.setAuthor, self._canvas.setCreator):
            set_origin("Fourtop")
        self._canvas.setSubject("")

    def end_page(self) -> None:
        self._canvas.showPage()
        self.missing = {}

    def finish(self) -> bytes:
        with _saving:
            self._canvas.save()
        return self._file.getvalue()

    def draw_shared(self, key: Hashable, draw: Callable[[], None]) -> None:
        """For what many pages share: it is drawn once, and stored once."""
        if key not in self._forms:
            self._forms[key] = name = f"part{len(self._forms)}"
            self._canvas.beginForm(name)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(self._forms[key])

    def rect(
        self,
        rect: Rect,
        *,
        line: float = 0.6,
        grey: float = BLACK,
        fill: float | None = None,
        radius: float = 0,
    ) -> None:
        canvas = self._canvas
        canvas.setLineWidth(line)
        canvas.setStrokeGray(grey)
        if fill is not None:
            canvas.setFillGray(fill)
        place = self._place(rect)
        if radius:
            canvas.roundRect(*place, radius * mm, stroke=bool(line), fill=fill is not None)
        else:
            canvas.rect(*place, stroke=bool(line), fill=fill is not None)

    def paint(self, rect: Rect, colour: str, *, line: float = 0, radius: float = 0) -> None:
        """In a colour such as "#c8102e": filled, or outlined if there is a `line`."""
        canvas = self._canvas
        canvas.setLineWidth(line)
        canvas.setStrokeColor(colour)
        canvas.setFillColor(colour)
        canvas.roundRect(*self._place(rect), radius * mm, stroke=bool(line), fill=not line)

    def image(self, rect: Rect, png: bytes) -> None:
        def draw() -> None:
            self._canvas.drawImage(ImageReader(io.BytesIO(png)), *self._place(rect), mask="auto")

        self.draw_shared((png, rect), draw)

    def _place(self, rect: Rect) -> tuple[float, float, float, float]:
        return rect.x * mm, (self.height - rect.bottom) * mm, rect.width * mm, rect.height * mm

    def stroke(
        self,
        *points: tuple[float, float],
        line: float = 0.4,
        grey: float = MID_GREY,
        dash: Sequence[float] = (),
    ) -> None:
        path = self._canvas.beginPath()
        for index, (x, y) in enumerate(points):
            (path.lineTo if index else path.moveTo)(x * mm, (self.height - y) * mm)
        self._canvas.setLineWidth(line)
        self._canvas.setStrokeGray(grey)
        if dash:
            self._canvas.setDash(list(dash))
        self._canvas.drawPath(path)
        if dash:
            self._canvas.setDash()

    def underline(self, rect: Rect, *, line: float = 0.4, grey: float = MID_GREY) -> None:
        self.stroke((rect.x, rect.bottom), (rect.right, rect.bottom), line=line, grey=grey)

    def logo(self, x: float, y: float, side: float) -> None:
        """Fourtop's own: a table and its four seats."""
        self.draw_shared(("logo", x, y, side), lambda: self._draw_logo(x, y, side))

    def _draw_logo(self, x: float, y: float, side: float) -> None:
        unit = side / 26
        table = Rect(x + 8.2 * unit, y + 8.2 * unit, 9.6 * unit, 9.6 * unit)
        self.rect(table, line=0, fill=BLACK, radius=2 * unit)
        for across, down in ((13, 3), (23, 13), (13, 23), (3, 13)):
            centre = (x + across * unit) * mm, (self.height - y - down * unit) * mm
            self._canvas.circle(*centre, 2.7 * unit * mm, stroke=0, fill=1)

    def qr(self, x: float, y: float, side: float, address: str) -> None:
        """The caller leaves it a white margin."""
        # Choosing the best mask takes most of the time, and any mask scans.
        matrix = segno.make_qr(address, error="m", mask=2).matrix
        module = side * mm / len(matrix)
        bars = " ".join(
            f"{bar.start()} {down} {len(bar[0])} 1 re"
            for down, row in enumerate(matrix)
            for bar in re.finditer(b"\x01+", bytes(row))
        )
        corner = f"{x * mm:.2f} {(self.height - y) * mm:.2f}"
        self._canvas.addLiteral(f"q {module:.4f} 0 0 {-module:.4f} {corner} cm 0 g {bars} f Q")

    def measure(self, text: str, width: float, size: float, *, bold: bool = False) -> float:
        """The height that `write` needs to keep that size."""
        lines, _ = self.typesetter.wrap(text, width * mm / size, bold=bold)
        return len(lines) * size * LEADING / mm

    def write(
        self,
        rect: Rect,
        text: object,
        size: float,
        *,
        bold: bool = False,
        align: float = LEFT,
        down: float = CENTRE,
        grey: float = BLACK,
    ) -> None:
        """Wraps, and shrinks from `size` until all of the text is inside the box."""
        words = str(text)
        if not words:
            return
        lines, size = self._fit(words, rect, size, bold)
        step = size * LEADING
        top = (self.height - rect.y) * mm - (rect.height * mm - len(lines) * step) * down
        self._canvas.setFillGray(grey)
        for index, line in enumerate(lines):
            x = rect.x * mm + (rect.width * mm - line.width * size) * align
            baseline = top - index * step - 0.96 * size
            for piece in line.pieces:
                self._draw(piece, x + piece.x * size, baseline + piece.y * size, size, grey)
                if piece.face is None:
                    self.missing[piece.text] = None
                    self.gaps[words] = self.gaps.get(words) or self.typesetter.missing(words)

    def _fit(
        self, text: str, rect: Rect, largest: float, bold: bool
    ) -> tuple[list[TextLine], float]:
        size = min(largest, rect.height * mm / LEADING)
        # A number shrinks rather than wraps, since each half would read as another number.
        smallest = 2 if _NUMBER.fullmatch(text) else max(7, largest / 2)
        while True:
            lines, cut = self.typesetter.wrap(text, rect.width * mm / size, bold=bold)
            # Smaller type reads better than a word cut in two, up to a point.
            too_tall = len(lines) * size * LEADING > rect.height * mm + 0.01
            if not too_tall and not (cut and size > smallest):
                return lines, size
            size *= 0.93

    def _draw(self, piece: Piece, x: float, y: float, size: float, grey: float) -> None:
        canvas = self._canvas
        if isinstance(piece.face, OwnFace) and piece.text:
            text = canvas.beginText(x, y)
            text.setFont(piece.face.name, size)
            text.textOut(piece.text)
            canvas.drawText(text)
            return
        canvas.saveState()
        canvas.transform(size, 0, 0, size, x, y)
        if piece.face is None:
            self._draw_missing(piece.text, grey)
        elif contours := piece.face.outline(piece.glyph):
            path = canvas.beginPath()
            for start, *steps in contours:
                path.moveTo(*start[0])
                for points in steps:
                    values = [value for point in points for value in point]
                    (path.lineTo if len(points) == 1 else path.curveTo)(*values)
                path.close()
            canvas.drawPath(path, stroke=0, fill=1, fillMode=FILL_NON_ZERO)
        canvas.restoreState()

    def _draw_missing(self, letter: str, grey: float) -> None:
        """A frame around the character's code, in two rows."""
        canvas, code = self._canvas, f"{ord(letter[0]):04X}"
        canvas.setLineWidth(0.05)
        canvas.setStrokeGray(grey)
        canvas.rect(0.08, -0.12, 0.84, 0.96)
        canvas.setFont(own_face(bold=False).name, 0.42)
        canvas.drawCentredString(0.5, 0.41, code[: len(code) // 2])
        canvas.drawCentredString(0.5, 0.0, code[len(code) // 2 :])
