"""What printing writes: the numbers of blank sheets, and the organiser's fonts."""

from django.utils.translation import gettext as _

from tournament.changes import Change, FieldRefusal, Right
from tournament.models import Font
from tournament.play.blanks import note_printed
from tournament.play.sheet_numbers import take_numbers
from tournament.printing.faces import Face
from tournament.rules.names import MAX_NAME, tidy

MAX_BLANKS = 500
MAX_FONTS = 5
MAX_FONT_MB = 10
MAX_FONT_BYTES = MAX_FONT_MB * 1024 * 1024


def number_blanks(change: Change, count: int) -> list[int]:
    change.require(Right.ACCOUNT_FOR_BLANKS)
    if not 1 <= count <= MAX_BLANKS:
        message = _("The count of blank sheets must be from 1 to %(limit)s.")
        raise FieldRefusal("count", message % {"limit": MAX_BLANKS}, "bad_count")
    if not change.event.format.has_queue:
        # In this format the draw numbers every sheet, so blanks are left unnumbered.
        return [0] * count
    numbers = take_numbers(change, count)
    note_printed(change, numbers)
    change.log("blanks_numbered", first=numbers[0], last=numbers[-1], touched=())
    return numbers


def add_font(change: Change, name: str, data: bytes) -> Font:
    change.require(Right.SET_UP)
    if len(data) > MAX_FONT_BYTES:
        raise FieldRefusal(
            "font",
            _("A font is limited to %(limit)s MB.") % {"limit": MAX_FONT_MB},
            "font_too_large",
        )
    if not _draws_something(data):
        message = _(
            "This is not a font that can be printed: it is damaged, or of another kind. "
            "Choose a .ttf, .otf or .ttc file, not a web font or a colour emoji font."
        )
        raise FieldRefusal("font", message, "bad_font")
    kept = [bytes(font) for font in change.event.fonts.values_list("data", flat=True)]
    if data in kept:
        raise FieldRefusal("font", _("This font has already been added."), "font_already_added")
    if len(kept) >= MAX_FONTS:
        message = _("An event is limited to %(limit)s fonts. Remove one first.")
        raise FieldRefusal("font", message % {"limit": MAX_FONTS}, "too_many_fonts")
    change.log("font_added", touched=())
    return change.event.fonts.create(name=tidy(name)[:MAX_NAME], data=data)


def _draws_something(data: bytes) -> bool:
    face = Face(data)
    spread = face.codes[:: len(face.codes) // 200 + 1]
    return any(
        face.covers(chr(c)) for c in spread if c <= 0x10FFFF and chr(c).isprintable() and c != 32
    )


def remove_font(change: Change, font_id: int) -> None:
    change.require(Right.SET_UP)
    removed, _kinds = change.event.fonts.filter(pk=font_id).delete()
    if removed:
        change.log("font_removed", touched=())
