"""A personal QR link that logs one phone in, once."""

import hashlib
from datetime import timedelta
from typing import Any

from django.contrib.auth import login
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from fourtop.accounts import sessions
from fourtop.models import JoinLink, User
from tournament.changes import Actor, Change, changing
from tournament.events.staff import require_access_to
from tournament.models import Staff
from tournament.web.access import ACCESS_ENDED

# Long enough to be sent the evening before.
LIFE = timedelta(hours=24)


def token(link: JoinLink) -> str:
    """Signs the password's hash too, so that a new password shuts out whoever has the old link."""
    signed = f"{link.nonce} {link.expires_at} {link.post.user.password}"
    return salted_hmac("join link", signed, algorithm="sha256").hexdigest()[:32]


def link_path(link: JoinLink) -> str:
    return reverse("join", args=[link.pk, token(link)])


def is_usable(link: JoinLink, at_least: timedelta = timedelta()) -> bool:
    return not link.used_by and _is_unexpired(link, at_least)


def _is_unexpired(link: JoinLink, at_least: timedelta = timedelta()) -> bool:
    return link.expires_at is not None and link.expires_at > timezone.now() + at_least


def make(change: Change, post: Staff, replacing: str = "") -> None:
    """A recent unused link may have been scanned already, so it stays unless its token is given."""
    require_access_to(change, post.user)
    link = JoinLink.objects.get_or_create(post=post)[0]
    if not is_usable(link, LIFE / 2) or replacing == token(link):
        link.expires_at, link.used_by = timezone.now() + LIFE, ""
        link.save()
        change.log("join_link_made", user=post.user_id, touched=())


def revoke(change: Change, post: Staff) -> None:
    require_access_to(change, post.user)
    if JoinLink.objects.filter(post=post).delete()[0]:
        change.log("join_link_revoked", user=post.user_id, touched=())


def end_sessions(instance: JoinLink, **signal: Any) -> None:
    """Runs on any deletion, so also when somebody is taken off the staff."""
    sessions.replace(
        lambda session: session.get(sessions.JOIN_LINK) == instance.nonce, {ACCESS_ENDED: True}
    )


def _phone_id(request: HttpRequest) -> str:
    """Identifies a phone by its CSRF cookie, which it has even if our reply to it was lost."""
    get_token(request)
    return hashlib.sha256(request.META["CSRF_COOKIE"].encode()).hexdigest()


def opens(request: HttpRequest, link: JoinLink, given: str) -> bool:
    """The phone that used it may try again, after a double tap or a gap in the wifi."""
    return (
        constant_time_compare(given, token(link))
        and _is_unexpired(link)
        and link.used_by in ("", _phone_id(request))
    )


def join(request: HttpRequest, post: Staff, given: str) -> bool:
    with changing(post.event, Actor.of(post.user)) as change:
        # Read again under the lock, or two phones could both find it unused.
        link = JoinLink.objects.select_for_update().filter(post=post).first()
        if not (link and opens(request, link, given)):
            return False
        if not link.used_by:
            link.used_by = _phone_id(request)
            link.save()
            change.log("join_link_used", touched=())
        log_in(request, link.post.user)
        request.session[sessions.JOIN_LINK] = link.nonce
        # Saved here, or a revocation at this instant would miss the new session.
        request.session.save()
    return True


def log_in(request: HttpRequest, user: User) -> None:
    """For somebody who came by a link, and so gave no password."""
    login(request, user, "django.contrib.auth.backends.ModelBackend")
