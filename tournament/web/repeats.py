"""A form that is sent twice, by a double tap or a reload, creates once."""

import json
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar, cast

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from tournament.models import Receipt

T = TypeVar("T")

KEPT = timedelta(days=1)


def _key(request: HttpRequest) -> str | None:
    """The CSRF token differs each time a page is shown, so it tells a repeat from a new form.

    A script that sends many forms from one page gives each a `retry_key` instead.
    """
    if not (request.POST.get("csrfmiddlewaretoken") or request.POST.get("retry_key")):
        return None
    files = [[file.name, file.size] for _name, sent in request.FILES.lists() for file in sent]
    return receipt_key([request.path, sorted(request.POST.lists()), files])


def receipt_key(sent: object) -> str:
    """Hashed with the secret key, since a form may hold a password."""
    return salted_hmac("receipt", json.dumps(sent), algorithm="sha256").hexdigest()


def is_repeat(request: HttpRequest) -> bool:
    return Receipt.objects.filter(key=_key(request)).exists()


def once(request: HttpRequest, create: Callable[[], T], within: timedelta = KEPT) -> T:
    """Gives what `create` gave the first time, which JSON must be able to hold."""
    return once_for(_key(request), create, within)


@transaction.atomic
def once_for(key: str | None, create: Callable[[], T], within: timedelta = KEPT) -> T:
    if not key:
        return create()
    now = timezone.now()
    Receipt.objects.filter(at__lt=now - KEPT).delete()
    # Of two at once, the second waits here for the first to commit.
    receipt, is_new = Receipt.objects.get_or_create(key=key, defaults={"at": now})
    if is_new or abs(now - receipt.at) > within:
        receipt.outcome, receipt.at = create(), now
        receipt.save()
    return cast("T", receipt.outcome)
