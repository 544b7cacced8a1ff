"""Redis as a cache that may go away. What is cached carries a stamp, so none of it is stale."""

import logging
import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis.backoff import NoBackoff
from redis.exceptions import RedisError
from redis.retry import Retry

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 0.25
RETRY_SECONDS = 5

# By address. Django makes a cache for each thread, and all must learn from one failure.
_retry_at: dict[str, float] = {}


def _with_fallback(name: str) -> Callable[..., Any]:
    def call(self: "RedisWithFallback", *arguments: Any, **options: Any) -> Any:
        if time.monotonic() >= _retry_at.get(self.address, 0):
            try:
                return getattr(RedisCache, name)(self, *arguments, **options)
            except RedisError as error:
                _retry_at[self.address] = time.monotonic() + RETRY_SECONDS
                log.warning("Redis does not answer, so pages are cached in memory: %s", error)
        return getattr(self.fallback, name)(*arguments, **options)

    return call


class RedisWithFallback(RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        timeouts = {
            "socket_timeout": TIMEOUT_SECONDS,
            "socket_connect_timeout": TIMEOUT_SECONDS,
            "retry": Retry(NoBackoff(), 0),
        }
        super().__init__(server, {**params, "OPTIONS": timeouts})
        self.address, self.fallback = server, LocMemCache(server, params)

    add, get, set, touch = map(_with_fallback, ("add", "get", "set", "touch"))
    delete, has_key, incr, clear = map(_with_fallback, ("delete", "has_key", "incr", "clear"))
    get_many, set_many, delete_many = map(_with_fallback, ("get_many", "set_many", "delete_many"))
