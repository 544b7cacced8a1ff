"""An event's logos, colour, words, signatories and prizes."""

import io
import re
import zipfile
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from games.text import Refusal
from tests.hall import Hall
from tests.logos import give_logo, image_file
from tests.pages import text
from tests.printing import reading
from tournament.events.services import copy_event
from tournament.identity.images import logo_from
from tournament.identity.tags import accent_style
from tournament.publishing.output import zip_chunks
from tournament.rules.identity import read_prizes

TYPED = {
    "description": "A day of <b>dice</b>.\r\n\r\nCome along.",
    "contact": "club@example.org",
    "accent": "#C8102E",
    "prizes": "2–4 : A medal\r\n1. A trip\r\n",
    "rules": "No phones at the table.",
    "name0": "Ada Invented",
    "role0": "President",
}


def contrast(one, other):
    """From WCAG 2.2, "relative luminance" and "contrast ratio"."""

    def light(colour):
        parts = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


@given(st.binary(min_size=3, max_size=3))
def test_any_accent_keeps_text_at_the_contrast_of_wcag_aa(rgb):
    blocks = re.findall(r"\{(--[^{}]+)\}", accent_style("#" + rgb.hex()))
    light, dark, screen = (dict(re.findall(r"--([\w-]+):(#\w+)", block)) for block in blocks)
    pairs = [
        *((light["brand"], behind) for behind in ("#f5f3ee", "#ffffff", "#ecebe5")),
        *((dark["brand"], behind) for behind in ("#101715", "#1a2421", "#27332f")),
        *((theme["brand-fill"], "#ffffff") for theme in (light, dark, screen)),
        *((theme["felt"], ink) for theme in (light, dark) for ink in ("#f3c75b", "#cfe2dc")),
        *((screen[part], ink) for part in ("page", "paper") for ink in ("#b5cfc7", "#f3c75b")),
    ]
    assert min(contrast(*pair) for pair in pairs) >= 4.5


def test_the_identity_shows_on_the_page_the_projector_the_paper_and_the_static_site(
    hall, organiser, outsider
):
    organiser.post(hall.url("identity"), TYPED)
    for name, colour, sponsor in (("The club", "navy", ""), ("Toy shop", "red", "on")):
        sent = {"image": image_file(colour=colour), "name": name, "is_sponsor": sponsor}
        organiser.post(hall.url("logos"), sent)
    hall.qualify(2)
    hall.finish()
    site = zipfile.ZipFile(io.BytesIO(b"".join(zip_chunks(hall.event))))
    home, screen = (outsider.get(hall.url(route)).text for route in ("public", "screen"))
    for page in (home, screen, site.read("en/index.html").decode()):
        for part in ("&lt;b&gt;dice", "club@example.org", "A medal", 'alt="Toy shop"', "--felt:#"):
            assert part in page
    sources = re.findall(r'class="logo" src="\.\./([^"]+)"', site.read("en/index.html").decode())
    assert len({site.read(source) for source in sources}) == 2
    assert (
        outsider.get(re.search(r'class="logo" src="([^"]+)"', home)[1])["Content-Type"]
        == "image/png"
    )
    assert "No phones at the table." in text(outsider.get(hall.url("rules")))
    first, second = reading.pages(reading.printed(hall, "certificates"))
    assert "A trip" in first.extract_text() and "A medal" in second.extract_text()
    assert "Ada Invented" in first.extract_text() and len(first.images) == 2
    assert len(reading.pages(reading.printed(hall, "blank-sheets", blanks=[9]))[0].images) == 1
    assert "club@example.org" in reading.text(reading.printed(hall, "poster"))


def test_a_page_left_open_undoes_nobodys_change_and_fourtops_colour_means_none(hall, organiser):
    organiser.post(hall.url("identity"), TYPED)
    stale = {"contact": "new@example.org", "accent": "#0f6b57", "initial-accent": "#0f6b57"}
    untouched = {
        f"initial-{name}": "" for name in ("description", "prizes", "name0", "role0", "rules")
    }
    organiser.post(hall.url("identity"), stale | untouched)
    identity = hall.event.identity
    assert (identity["contact"], identity["accent"]) == ("new@example.org", "#c8102e")
    assert identity["description"] == "A day of <b>dice</b>.\nCome along."
    organiser.post(hall.url("identity"), stale | untouched | {"initial-accent": "#c8102e"})
    assert "accent" not in hall.event.identity
    refused = organiser.post(hall.url("identity"), TYPED | {"accent": "red;}body{"})
    assert refused.context["form"].errors.keys() == {"accent"} and "A medal" in refused.text


@pytest.mark.parametrize(
    "typed", ["A cup", "0: A cup", "4-2: A cup", "1-3: A\n3: B", "1:", "1: " + "x" * 121]
)
def test_a_prize_with_no_rank_or_a_rank_given_twice_is_refused(typed):
    with pytest.raises(Refusal):
        read_prizes(typed)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "P"), ("PNG", "LA"), ("JPEG", "CMYK"), ("WEBP", "RGBA"), ("GIF", "P")],
)
def test_a_logo_is_made_small_and_keeps_nothing_but_its_pixels(kind, mode):
    data = image_file((2400, 600), kind=kind, mode=mode, comment=b"private").read() + b"private"
    logo = logo_from(data)
    assert Image.open(io.BytesIO(logo.png)).size == (800, 200) and b"private" not in logo.png


def test_a_photo_is_turned_upright_and_a_deep_grey_stays_grey():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert logo_from(image_file(kind="JPEG", exif=exif).read())[1:] == (100, 300)
    Image.new("I;16", (9, 9), 128 * 256).save(deep := io.BytesIO(), "PNG")
    assert Image.open(io.BytesIO(logo_from(deep.getvalue()).png)).getpixel((0, 0)) == (
        128,
        128,
        128,
        255,
    )


def test_a_file_that_is_no_image_or_too_large_is_refused_and_the_name_is_kept(hall, organiser):
    Image.new("1", (5000, 4000)).save(huge := io.BytesIO(), "PNG")
    for data, words in (
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a PNG"),
        (image_file().read()[:200], "damaged"),
        (huge.getvalue(), "16 million pixels"),
    ):
        reply = organiser.post(hall.url("logos"), {"image": io.BytesIO(data), "name": "The club"})
        assert words in text(reply) and 'value="The club"' in reply.text
    assert not hall.event.logo_images.exists()


def test_a_logo_sent_twice_is_kept_once_follows_a_copy_and_can_be_removed(
    hall, organiser, outsider
):
    give_logo(hall, "The club")
    give_logo(hall, "The club")
    (logo,) = hall.event.identity["logos"]
    copy = Hall(hall.do(copy_event, "Next year", date(2017, 12, 2), None))
    organiser.post(hall.url("remove-logo", logo["digest"]))
    assert outsider.get(hall.url("logo", logo["digest"])).status_code == 404
    assert outsider.get(copy.url("logo", logo["digest"])).status_code == 200
    assert hall.event.identity == {} and copy.event.identity == {"logos": [logo]}
