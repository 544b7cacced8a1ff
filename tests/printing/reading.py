"""Reads PDFs back, and makes a font to upload."""

import io
import re
import struct

import segno
from pypdf import PdfReader
from reportlab.pdfbase.ttfonts import TTFontFile, TTFontMaker

from tournament.printing.documents import render
from tournament.printing.faces import FOLDER
from tournament.printing.requests import PrintRequest

SITE = "http://testserver"


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def texts(pdf):
    """Each page's words, on one line."""
    return [" ".join(page.extract_text().split()) for page in pages(pdf)]


def text(pdf):
    return " ".join(texts(pdf))


def printed(hall, document, **options):
    return render(document, PrintRequest(hall.event, SITE, **options)).pdf


def fetch(client, hall, document, **query):
    response = client.get(hall.url("print", document), query)
    assert response["Content-Type"] == "application/pdf"
    return response.content


def marks(page):
    """The strings as they are inked, from left to right: (x, y, size, string).

    pypdf's own extraction reorders Arabic and Hebrew, which would hide a fault.
    """
    found, fonts = [], page["/Resources"]["/Font"]
    for operands, operator in page.get_contents().operations:
        if operator == b"Tm":
            x, y = map(float, operands[4:])
        elif operator == b"Tf":
            size, table = float(operands[1]), fonts[operands[0]]["/ToUnicode"].get_data()
            codes = {int(a, 16): chr(int(b, 16)) for a, b in re.findall(rb"<(..)> <(.{4})>", table)}
        elif operator == b"Tj":
            found.append((x, y, size, "".join(codes[b] for b in operands[0].original_bytes)))
    return found


def inked_lines(page):
    lines = {}
    for _, y, _, string in sorted(marks(page)):
        lines[round(y)] = lines.get(round(y), "") + string
    return list(lines.values())


def has_qr(page, address):
    wanted = segno.make_qr(address, error="m", mask=2).matrix
    dark = {(x, y) for y, row in enumerate(wanted) for x, bit in enumerate(row) if bit}
    for code in re.findall(rb"cm 0 g (.*?) f Q", page.get_contents().get_data()):
        bars = [map(int, bar) for bar in re.findall(rb"(\d+) (\d+) (\d+) 1 re", code)]
        if dark == {(x + step, y) for x, y, width in bars for step in range(width)}:
            return True
    return False


def font_with(characters, drawn_as="W"):
    """Fourtop's own font with another character map, standing in for another script's."""
    source = TTFontFile(str(FOLDER / "DejaVuSansCondensed.ttf"))
    glyph = source.charToGlyph[ord(drawn_as)]
    groups = b"".join(struct.pack(">3I", c, c, glyph) for c in sorted(map(ord, characters)))
    head = struct.pack(">4HI2H3I", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(characters))
    font = TTFontMaker()
    font.add("cmap", head + groups)
    for tag in ("head", "hhea", "hmtx", "maxp", "loca", "glyf"):
        font.add(tag, source.get_table(tag))
    return font.makeStream()
