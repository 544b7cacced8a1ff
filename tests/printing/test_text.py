import io
import random
import shutil
import subprocess
import threading
from contextlib import nullcontext
from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tests.printing.reading import fetch, font_with, inked_lines, marks, pages, printed, text
from tests.programs import ROOT
from tests.races import at_once, both_ways, meet_at
from tournament.models import Event
from tournament.printing.faces import own_face
from tournament.printing.paper import Paper, Rect
from tournament.printing.services import add_font
from tournament.printing.typesetting import Typesetter

# Unicode's presentation forms, from left to right: final dal, medial meem and hah, initial meem.
MUHAMMAD = "\ufeaa\ufee4\ufea4\ufee3"
# Isolated meem, the final lam-alef ligature, initial seen.
SALAM = "\ufefc\ufeb3"
NOA, LEVI = "\u05e0\u05d5\u05e2\u05d4", "\u05dc\u05d5\u05d9"
BOX = Rect(20, 20, 40, 15)


def written(words, box=BOX, fonts=()):
    paper = Paper(Typesetter(fonts), "", "en")
    paper.write(box, words, 12)
    paper.end_page()
    return paper.finish()


def ink(pdf):
    """How many dots of the rendered page are dark."""
    if not shutil.which("pdftoppm"):
        pytest.skip("pdftoppm is not installed.")
    command = ["pdftoppm", "-gray", "-r", "100", "-W", "400", "-H", "200", "-"]
    image = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    return sum(dot < 128 for dot in image.split(b"\n", 3)[3])


def upload(client, hall, data, name="han.ttf"):
    return client.post(hall.url("add-font"), {"font": SimpleUploadedFile(name, data)})


def test_case_19_arabic_and_hebrew_names_are_joined_and_in_order_on_a_sheet(hall, referee):
    hall.seat(1, *hall.register("محمد سلام", f"{NOA} {LEVI}"))
    lines = "\n".join(inked_lines(pages(fetch(referee, hall, "sheets"))[0]))
    assert f"\u0645{SALAM} {MUHAMMAD}" in lines
    assert f"{LEVI[::-1]} {NOA[::-1]}" in lines


@pytest.mark.parametrize(
    ("typed", "inked"),
    [
        ("Ali محمد Roux", f"Ali {MUHAMMAD} Roux"),
        ("محمد Jean Roux", f"Jean Roux {MUHAMMAD}"),
        (f"{NOA} 12 {LEVI}", f"{LEVI[::-1]} 12 {NOA[::-1]}"),
        (f"Club {NOA} 2016", f"Club 2016 {NOA[::-1]}"),
        ("محمد ١٢", f"\u0661\u0662 {MUHAMMAD}"),
        ("محمد (Momo) 2", f"2 (Momo) {MUHAMMAD}"),
        (f"{NOA} ({LEVI})", f"({LEVI[::-1]}) {NOA[::-1]}"),
    ],
)
def test_case_19_mixed_scripts_and_numbers_keep_their_order(typed, inked):
    assert inked_lines(pages(written(typed, Rect(20, 20, 150, 9)))[0]) == [inked]


def test_case_19_a_wrapped_hebrew_name_starts_on_the_first_line():
    found = marks(pages(written(f"{NOA} {LEVI}", Rect(20, 20, 11, 20)))[0])
    assert [mark[3] for mark in sorted(found, key=lambda m: -m[1])] == [NOA[::-1], LEVI[::-1]]


@settings(max_examples=40)
@given(st.text("WMiłЖΩé -", min_size=1, max_size=120), st.integers(18, 120), st.integers(4, 20))
def test_any_name_is_printed_whole_and_inside_its_box(name, width, height):
    box, widths = Rect(20, 20, width, height), own_face(bold=False).widths
    found = marks(pages(written(name, box))[0])
    assert "".join(mark[3] for mark in found).replace(" ", "") == name.replace(" ", "")
    for x, y, size, string in found:
        assert x + size * sum(map(widths.get, string)) <= box.right * mm + 0.01
        assert (297 - box.bottom) * mm <= y <= (297 - box.y) * mm - 0.7 * size


@settings(max_examples=150)
@given(st.text(st.characters() | st.sampled_from("محد()א1 \u200c\u2067\u0301"), max_size=30))
def test_no_text_breaks_a_page(words):
    assert len(pages(written(words))) == 1


def test_a_name_of_120_characters_is_whole_in_every_document(hall):
    name = ("Wolfeschlegel Παπαδόπουλος " * 5)[:119] + "Z"
    hall.qualify(2)
    hall.event.players.filter(number=1).update(name=name)
    hall.finish()
    for document in (
        *("sheets", "standings", "find-table", "table-signs"),
        *("bracket", "player-cards", "prizes", "certificates"),
    ):
        assert name.replace(" ", "") in text(printed(hall, document)).replace(" ", ""), document


def test_what_users_type_stays_text(hall, referee):
    typed = '<b>A</b> &amp; ) Tj \\ %(x)s {y} "'
    Event.objects.update(name=typed + "\r\nX-Other: 1")
    hall.seat(1, *hall.register(typed, "Bea"))
    response = referee.get(hall.url("print", "find-table"))
    assert text(response.content).count(typed) == 2
    assert PdfReader(io.BytesIO(response.content)).metadata.title.endswith(f"{typed}  X-Other: 1")
    assert response["Content-Disposition"] == 'inline; filename="toulon-find-table.pdf"'


@both_ways
def test_two_documents_are_never_saved_at_the_same_time(monkeypatch, locked):
    names, saving, most = ["Łucja Дарья", "Дарья Łucja"], [], []
    save, alone = Canvas.save, threading.Lock()

    def one_at_a_time(canvas):
        most.append(len(saving))
        with alone:
            save(canvas)
        saving.pop()

    monkeypatch.setattr(Canvas, "save", one_at_a_time)
    meet_at(monkeypatch, Canvas, "save", locked)
    meeting = Canvas.save
    monkeypatch.setattr(Canvas, "save", lambda canvas: saving.append(1) or meeting(canvas))
    if not locked:
        monkeypatch.setattr("tournament.printing.paper._saving", nullcontext())
    assert [text(pdf) for pdf in at_once(*(partial(written, name) for name in names))] == names
    assert max(most) == (1 if locked else 2)


def test_a_missing_glyph_is_reported_until_a_font_has_it(hall, organiser):
    hall.seat(1, *hall.register("王 <i>Wei", "Bea"))
    kit = hall.url("print-kit")
    assert "<bdi>王 &lt;i&gt;Wei #1</bdi> · U+738B" in organiser.get(kit).text
    assert "no font has: U+738B" in text(fetch(organiser, hall, "sheets"))

    assert upload(organiser, hall, font_with("王")).status_code == 302
    assert "U+738B" not in organiser.get(kit).text + text(fetch(organiser, hall, "sheets"))
    font = hall.event.fonts.get()
    assert bytes(font.data) == font_with("王")

    organiser.post(hall.url("remove-font", font.pk))
    assert "U+738B" in organiser.get(kit).text


def test_a_missing_glyph_is_inked_and_an_added_font_draws_its_own():
    assert ink(written(" ")) == 0
    assert ink(written("王")) > 20
    assert ink(written("王", fonts=[font_with("王", "█")])) == pytest.approx(
        ink(written("█")), rel=0.2
    )


def test_a_glyph_with_no_outline_counts_as_missing():
    assert Typesetter([font_with("王", " "), font_with("明")]).missing("王明 Wei") == ["王"]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"name,number\n", "not a font"),
        (lambda: next((ROOT / "static").rglob("*.woff2")).read_bytes(), "not a font"),
        (lambda: font_with("王")[:2000], "not a font"),
        (lambda: font_with("王", " "), "not a font"),
        (lambda: font_with("王").ljust(10 * 1024 * 1024 + 1), "limited to 10 MB"),
    ],
)
def test_a_file_that_cannot_serve_as_a_font_is_refused(hall, organiser, data, reason):
    assert reason in upload(organiser, hall, data()).context["font_form"].errors["font"][0]
    assert not hall.event.fonts.exists()


def test_fonts_are_few_distinct_and_the_organisers_own(hall, organiser, referee, stranger):
    fonts = [font_with(letter) for letter in "一二三四五六"]
    assert upload(referee, hall, fonts[0]).status_code == 403
    first, *_ = [hall.do(add_font, "han.ttf", data) for data in fonts[:5]]
    assert "already been added" in upload(organiser, hall, fonts[0]).text
    assert "limited to 5 fonts" in upload(organiser, hall, fonts[5]).text
    stranger.post(f"/e/lille/print/fonts/{first.pk}/remove/")
    assert hall.event.fonts.count() == 5


def test_a_damaged_font_never_breaks_a_page():
    chance, whole = random.Random(1), font_with("王")
    for _ in range(40):
        data = bytearray(whole[: chance.choice([len(whole), chance.randrange(len(whole))])])
        for _ in range(6):
            data[chance.randrange(min(200, len(data)))] = chance.randrange(256)
        assert "Wei" in text(written("王 Wei", fonts=[bytes(data)]))
