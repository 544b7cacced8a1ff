"""Saving matches action by action, and rebuilding them."""

import threading
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any, NamedTuple

from cachetools import LRUCache
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.console.models import StoredAction, StoredMatch, new_stamp
from games.match import Match
from games.match.engine import Action
from games.match.files import VERSION, checked_setup
from games.match.pace import waited_on
from games.text import Refusal

CACHED_MATCHES = 64

_matches: LRUCache[tuple[int, str], Match] = LRUCache(CACHED_MATCHES)
_cache_lock = threading.Lock()


class OutOfStep(Refusal):
    """The action was made on an older state, or by a device that may not write."""

    code = "out_of_step"


class DamagedMatch(Refusal):
    """What is stored is not a match. The cause may quote the log, so it is for the staff."""

    code = "damaged_match"


class SentAction(NamedTuple):
    """An action as a console sends it. With no `action`, the practice dealer plays."""

    action: Action | None
    # How many actions the log held when it was made.
    after: int
    key: str
    device: str
    pressed_at: datetime | None = None


@transaction.atomic
def save(match: Match, **fields: Any) -> StoredMatch:
    stored = StoredMatch.objects.create(
        setup=match.setup, count=match.count, finished=match.finished, **fields
    )
    StoredAction.objects.bulk_create(
        StoredAction(match=stored, number=number, action=action)
        for number, action in enumerate(match.actions, 1)
    )
    return stored


def load(stored: StoredMatch) -> Match:
    """Shared between requests: play only on a `copy()`."""
    with _cache_lock:
        match = _matches.get((stored.pk, stored.stamp))
    if match is None:
        match = _rebuild(stored)
        _cache(stored, match)
    return match


def _rebuild(stored: StoredMatch) -> Match:
    # Not past `count`: the scribe may have written since `stored` was read.
    actions = stored.actions.filter(number__lte=stored.count).values_list("action", flat=True)
    try:
        match = Match(**checked_setup(stored.setup), actions=actions)
    except Refusal as refusal:
        raise DamagedMatch(refusal.reason) from refusal
    if (stored.version, stored.count) != (VERSION, match.count):
        raise DamagedMatch(_("Its log is incomplete."))
    return match


def _cache(stored: StoredMatch, match: Match, *, instead_of: str = "") -> None:
    with _cache_lock:
        _matches.pop((stored.pk, instead_of), None)
        _matches[stored.pk, stored.stamp] = match


@transaction.atomic
def record(
    pk: int, sent: SentAction, on_saved: Callable[[Match, Match], None], *, last_minutes: bool
) -> StoredMatch:
    """Checks and saves one action. `on_saved` gets the match before and after, and may refuse."""
    # Two devices must not both add action 41.
    stored = StoredMatch.objects.select_for_update().get(pk=pk)
    if stored.actions.filter(number__gt=sent.after, key=sent.key).exists():
        return stored
    if stored.scribe not in ("", sent.device):
        raise OutOfStep(_("Another device is writing this match."), code="another_scribe")
    if sent.after != stored.count:
        raise OutOfStep(
            _("The match has moved on since this was entered. It was not applied."),
            code="stale_action",
        )
    before = load(stored)
    action = _deal(stored, before) if sent.action is None else sent.action
    match = before.copy()
    match.play(action)
    stored.actions.create(
        number=match.count,
        action=match.last_action,
        key=sent.key,
        pressed_at=sent.pressed_at and min(sent.pressed_at, timezone.now()),
        waited_on=waited_on(action, before.prompt()),
    )
    stored.count, stored.finished, stored.scribe = match.count, match.finished, sent.device
    former, stored.stamp = stored.stamp, new_stamp()
    stored.last_minutes_from = (stored.last_minutes_from or match.count) if last_minutes else None
    stored.save(update_fields=["count", "finished", "scribe", "stamp", "last_minutes_from"])
    on_saved(before, match)
    _cache(stored, match, instead_of=former)
    return stored


def _deal(stored: StoredMatch, match: Match) -> Action:
    if not stored.seed:
        raise Refusal(
            _("At a real table, the dice and cards are the table’s."), code="not_a_practice_match"
        )
    if (action := match.deal(stored.seed)) is None:
        raise Refusal(
            _("The game is waiting for a decision, not for the dice."), code="nothing_to_deal"
        )
    return action


def take_over(stored: StoredMatch, device: str) -> None:
    StoredMatch.objects.filter(pk=stored.pk).update(scribe=device)
    stored.refresh_from_db()


def erase_reasons(
    matches: Iterable[StoredMatch], should_erase: Callable[[str], bool], replacement: str
) -> None:
    """A `reason` is the only free text in a log, and no rule depends on it."""
    for stored in matches:
        for entry in stored.actions.filter(action__has_key="reason"):
            if should_erase(str(entry.action["reason"])):
                entry.action["reason"] = replacement
                entry.save(update_fields=["action"])
                StoredMatch.objects.filter(pk=stored.pk).update(stamp=new_stamp())
