"""Caches a reply that is the same for everybody, so that a crowd costs no more than one phone."""

import hashlib
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import TypeVar

from django.conf import settings
from django.core.cache import cache

T = TypeVar("T")

KEEP_SECONDS = 600

_locks: dict[Hashable, threading.Lock] = defaultdict(threading.Lock)


def cached_reply(name: str, stamp: str, make: Callable[[], T], *, group: Hashable) -> T:
    """Calls `make` once for each stamp, and for one reply of a `group` at a time.

    The rest of a crowd waits, which leaves the processor to the referees.
    """
    # The stamp is not in the key, so a new reply replaces the outdated one.
    key = "reply:" + hashlib.sha256(f"{settings.RELEASE} {name}".encode()).hexdigest()

    def cached() -> T | None:
        cached_stamp, reply = cache.get(key, (None, None))
        return reply if cached_stamp == stamp else None

    if (reply := cached()) is None:
        with _locks[group]:
            if (reply := cached()) is None:
                reply = make()
                cache.set(key, (stamp, reply), KEEP_SECONDS)
    return reply
