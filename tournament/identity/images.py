"""Makes a small PNG of an uploaded logo, so that nothing but its pixels is kept."""

import io
from typing import NamedTuple

from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from tournament.changes import FieldRefusal

MAX_MB = 10
MAX_BYTES = MAX_MB * 1024 * 1024
# Decoded, this many take 64 MB.
MAX_MEGAPIXELS = 16
# Sharp at 70 mm wide on paper.
KEPT_SIZE = 800, 400


class Picture(NamedTuple):
    png: bytes
    width: int
    height: int


def logo_from(data: bytes) -> Picture:
    too_large = FieldRefusal(
        "image",
        _("A logo is limited to %(size)s MB and %(pixels)s million pixels.")
        % {"size": MAX_MB, "pixels": MAX_MEGAPIXELS},
        "image_too_large",
    )
    if len(data) > MAX_BYTES:
        raise too_large
    try:
        image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
        if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
            raise too_large
        if image.mode == "I;16":
            # Pillow would clip its greys to white.
            image = image.point(lambda value: value / 256)
        ImageOps.exif_transpose(image, in_place=True)
        image = image.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        message = _("This file is damaged, or is not a PNG, JPEG, WebP or GIF image.")
        raise FieldRefusal("image", message, "bad_image") from None
    image = image.crop(image.getbbox())
    image.thumbnail(KEPT_SIZE)
    image.info.clear()
    image.save(png := io.BytesIO(), "PNG")
    return Picture(png.getvalue(), *image.size)
