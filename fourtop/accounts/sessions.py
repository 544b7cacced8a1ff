"""Logging people out from elsewhere."""

from collections.abc import Callable
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session

USER = SESSION_KEY
JOIN_LINK = "join_link"

Matches = Callable[[dict[str, Any]], bool]


def _matching(matches: Matches) -> list[Session]:
    """Reads every session, which is cheap: only the staff and those who sign up have one."""
    return [session for session in Session.objects.all() if matches(session.get_decoded())]


def end(matches: Matches) -> None:
    for session in _matching(matches):
        session.delete()


def replace(matches: Matches, content: dict[str, Any]) -> None:
    """Logs them out, and leaves something to tell them why."""
    for session in _matching(matches):
        session.session_data = Session.objects.encode(content)
        session.save()
