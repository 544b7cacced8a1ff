"""Copying, uploading, editing, checking and deleting an event's own boxes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.match import Match, editing
from games.match.box_files import BoxFile
from games.match.engine import Json
from games.text import Refusal
from tournament.boxes import drafts
from tournament.boxes.offers import offered, own_boxes
from tournament.changes import Change, FieldRefusal, Right
from tournament.events.services import update_event
from tournament.models import Box
from tournament.models.events import new_stamp
from tournament.rules.names import clean_name, tidy

MAX_BOXES = 50
# Above every field's limit, so that a text that is too long still gets that field's refusal.
MAX_TYPED = 300
NAME = "name"


@dataclass(frozen=True)
class BoxEdits:
    """What an organiser changed, by field, with what each field showed before they did."""

    now: Mapping[str, str]
    was: Mapping[str, str]
    # Fields whose stand-in is the same in their set.
    same: Collection[str] = field(default_factory=tuple)


class SaveOutcome(NamedTuple):
    unchecked: bool
    restored: bool


class EditConflict(Refusal):
    code = "box_changed"

    def __init__(self, theirs: Mapping[str, str]) -> None:
        super().__init__(
            _(
                "Somebody else changed the same values meanwhile, so nothing was saved. "
                "Theirs are shown beside yours. Save again to keep what the form shows."
            )
        )
        self.theirs = theirs


def form_values(box: Box) -> dict[str, str]:
    """What each field of its form holds."""
    return {NAME: box.name, **drafts.as_typed(box.event.title.engine, box.data), **box.draft}


def copy_box(change: Change, key: str) -> Box:
    change.require(Right.SET_UP)
    own = {box.key: box.data for box in own_boxes(change.event)}
    data = own.get(key) or _offered_box(change, key)
    return _add(change, _("Our box"), editing.unchecked(data), "box_copied")


def upload_box(change: Change, file: BoxFile) -> Box:
    """Always as a new box, so that a file overwrites nobody's typing."""
    change.require(Right.SET_UP)
    return _add(change, clean_name(file.name), file.box, "box_uploaded")


def _offered_box(change: Change, key: str) -> Json:
    if (offer := offered(change.event).get(key)) is None:
        raise FieldRefusal("box", _("This box no longer exists."), "no_such_box")
    return offer.data


def _add(change: Change, name: str, data: Json, action: str) -> Box:
    event = change.event
    if own_boxes(event).count() >= MAX_BOXES:
        message = _("An event has at most %(limit)s boxes of its own. Delete one first.")
        raise Refusal(message % {"limit": MAX_BOXES}, "too_many_boxes")
    box = Box(event=event, number=event.boxes.count() + 1, name=name, data=data)
    _write(change, box, action)
    return box


def _write(change: Change, box: Box, action: str, **details: object) -> None:
    box.stamp = new_stamp()
    box.save()
    change.log(action, box=box.number, touched=(), **details)


def _tidied(text: str) -> str:
    """Cut first: tidying takes very long on a long run of accents."""
    return tidy(text[:MAX_TYPED])


def save_box(change: Change, box: Box, typed: BoxEdits) -> SaveOutcome:
    """Merges with what others have saved. Values that make an invalid box are kept as a draft."""
    change.require(Right.SET_UP)
    engine, current = change.event.title.engine, form_values(box)
    mine = {name: _tidied(text) for name, text in typed.now.items() if name in current}
    if theirs := {
        name: current[name]
        for name, text in mine.items()
        if _tidied(current[name]) not in (text, _tidied(typed.was.get(name, "")))
    }:
        raise EditConflict(theirs)
    try:
        title = clean_name(mine.pop(NAME, box.name))
    except Refusal as refusal:
        raise FieldRefusal(NAME, refusal.reason, "bad_box_name") from None

    stored = drafts.as_typed(engine, box.data)
    draft = {name: text for name, text in (box.draft | mine).items() if text != stored.get(name)}
    data, faults = drafts.apply_draft(engine, box.data, draft)
    if faults:
        data = editing.unchecked(data)
    # “Same in my set” is ignored for a field in the draft, since the draft may be discarded.
    draft = draft if faults else {}
    same = set(typed.same) - draft.keys()
    data = editing.confirmed(
        data, (p for p in editing.stand_ins(data) if drafts.field_name(p) in same)
    )

    was_checked, restored = box.provenance.checked, box.deleted
    if (title, data, draft) != (box.name, box.data, box.draft):
        box.name, box.data, box.draft = title, data, draft
        _write(change, box, "box_drafted" if faults else "box_edited")
    if restored:
        # Somebody deleted it while this was being typed, and the typing must not be lost.
        box.deleted = False
        _write(change, box, "box_restored")
    unchecked = was_checked and not box.provenance.checked
    if unchecked:
        change.log("box_unchecked", box=box.number, touched=())
    return SaveOutcome(unchecked, restored)


def _require_unchanged(change: Change, box: Box, stamp: str) -> None:
    change.require(Right.SET_UP)
    if stamp != box.stamp:
        raise Refusal(
            _("Somebody changed this box meanwhile. Look at it again first."), "box_changed"
        )


def discard_draft(change: Change, box: Box, stamp: str) -> None:
    _require_unchanged(change, box, stamp)
    if box.draft:
        box.draft = {}
        _write(change, box, "box_draft_discarded")


def check_box(change: Change, box: Box, stamp: str, *, accept_stand_ins: bool = False) -> None:
    _require_unchanged(change, box, stamp)
    if box.draft:
        raise Refusal(
            _("This box has unfinished changes. Finish or discard them first."), "box_unfinished"
        )
    left = len(editing.stand_ins(box.data))
    if left and not accept_stand_ins:
        raise FieldRefusal(
            "accept", _("Stand-in values remain. Replace them, or accept them."), "stand_ins_remain"
        )
    if not box.provenance.checked:
        box.data = editing.checked(box.data)
        _write(change, box, "box_checked", count=left)


def delete_box(change: Change, box: Box, stamp: str) -> None:
    """Matches that began with it hold their own copy."""
    _require_unchanged(change, box, stamp)
    chosen = dict(change.event.game_settings)
    if chosen.pop("box", None) == box.key:
        update_event(change, {"game_settings": chosen})
    box.deleted = True
    _write(change, box, "box_deleted")


def set_game_settings(change: Change, values: Mapping[str, Any]) -> None:
    """`values` has any of the engine's settings, and perhaps `box`: the default box's key."""
    change.require(Right.SET_UP)
    event = change.event
    chosen = event.game_settings | dict(values)
    box = _offered_box(change, chosen["box"]) if "box" in chosen else None
    settings = {key: value for key, value in chosen.items() if key != "box"}
    # Building a match checks that the box and the settings fit together.
    Match(event.game, seats=event.format.table_size, settings=settings, box=box)
    update_event(change, {"game_settings": chosen})
