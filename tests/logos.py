"""Invented logos."""

import io

from PIL import Image, ImageDraw

from tournament.identity.images import logo_from
from tournament.identity.services import add_logo


def image_file(size=(300, 100), colour="navy", kind="PNG", mode="RGB", **options):
    image = Image.new("RGB", size, colour)
    ImageDraw.Draw(image).ellipse((2, 2, size[1] - 2, size[1] - 2), "orange")
    image.convert(mode).save(file := io.BytesIO(), kind, **options)
    file.name = f"logo.{kind.lower()}"
    file.seek(0)
    return file


def give_logo(hall, name, *, is_sponsor=False, **options):
    hall.do(add_logo, logo_from(image_file(**options).read()), name, is_sponsor=is_sponsor)
