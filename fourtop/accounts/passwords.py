"""Throttled logins, and the way back in from the terminal."""

from typing import Any

import axes.utils
from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import get_random_string

from fourtop.models import User
from games.text import Refusal
from tournament.changes import TERMINAL, Actor, changing
from tournament.models import Event

# Without look-alikes such as l and 1.
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def attempted_login(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """For django-axes: `Olga` and `olga` are one login, and share one count of failures."""
    return User.normalize_username((credentials or request.POST).get("username") or "")


@transaction.atomic
def change(user: User, password: str, by: Actor) -> None:
    """Recorded in each of the login's events, which tells a restore the later of two passwords."""
    events = Event.objects.all() if user.is_owner else Event.objects.filter(staff__user=user)
    for event in events.order_by("pk"):
        with changing(event, by) as each:
            each.log("password_set", user=user.pk, touched=())
    user.set_password(password)
    user.save(update_fields=["password"])


def reset(username: str) -> tuple[User, str]:
    """Made up rather than asked for, so that it works in any terminal and any script."""
    users = User.objects.filter(is_active=True)
    user = users.filter(username=User.normalize_username(username)).first()
    if not user:
        known = ", ".join(users.order_by("username").values_list("username", flat=True))
        hint = f"Choose from: {known}." if known else "`fourtop serve` prints a link to make one."
        raise Refusal(f"There is no login “{username}”. {hint}", "no_such_login")
    password = "-".join(get_random_string(4, LETTERS) for _ in range(3))
    change(user, password, TERMINAL)
    axes.utils.reset(username=user.username)
    return user, password
