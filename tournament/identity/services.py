"""Changing an event's identity."""

import hashlib
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from tournament.changes import Change, FieldRefusal, Right
from tournament.identity.images import Picture
from tournament.models import Event
from tournament.rules.identity import Logo

MAX_LOGOS = 12


def update_identity(change: Change, values: Mapping[str, Any]) -> None:
    change.require(Right.SET_UP)
    identity = {
        key: value for key, value in (change.event.identity | dict(values)).items() if value
    }
    if identity != change.event.identity:
        change.event.identity = identity
        change.log("identity_changed", touched=())


def add_logo(change: Change, picture: Picture, name: str, *, is_sponsor: bool) -> None:
    """The same image again replaces its name and its role."""
    change.require(Right.SET_UP)
    digest = hashlib.sha256(picture.png).hexdigest()[:16]
    others = _without(change.event, digest)
    if len(others) >= MAX_LOGOS:
        message = _("An event is limited to %(limit)s logos. Remove one first.")
        raise FieldRefusal("image", message % {"limit": MAX_LOGOS}, "too_many_logos")
    change.event.logo_images.get_or_create(digest=digest, defaults={"png": picture.png})
    logo = Logo(
        digest=digest, name=name, is_sponsor=is_sponsor, width=picture.width, height=picture.height
    )
    update_identity(change, {"logos": [*others, logo]})


def remove_logo(change: Change, digest: str) -> None:
    update_identity(change, {"logos": _without(change.event, digest)})
    change.event.logo_images.filter(digest=digest).delete()


def _without(event: Event, digest: str) -> list[Logo]:
    return [logo for logo in event.identity.get("logos", ()) if logo["digest"] != digest]
