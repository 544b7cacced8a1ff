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
REST_SECONDS = 5

# By address. Django makes a cache for each thread, and all must learn from one failure.
_resting_until: dict[str, float] = {}


def _soft(name: str) -> Callable[..., Any]:
    def call(self: "SoftRedis", *arguments: Any, **options: Any) -> Any:
        if time.monotonic() >= _resting_until.get(self.address, 0):
            try:
                return getattr(RedisCache, name)(self, *arguments, **options)
            except RedisError as error:
                _resting_until[self.address] = time.monotonic() + REST_SECONDS
                log.warning("Redis does not answer, so pages are cached in memory: %s", error)
        return getattr(self.stand_in, name)(*arguments, **options)

    return call


class SoftRedis(RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        impatient = {
            "socket_timeout": TIMEOUT_SECONDS,
            "socket_connect_timeout": TIMEOUT_SECONDS,
            "retry": Retry(NoBackoff(), 0),
        }
        super().__init__(server, {**params, "OPTIONS": impatient})
        self.address, self.stand_in = server, LocMemCache(server, params)

    add, get, set, touch = map(_soft, ("add", "get", "set", "touch"))
    delete, has_key, incr, clear = map(_soft, ("delete", "has_key", "incr", "clear"))
    get_many, set_many, delete_many = map(_soft, ("get_many", "set_many", "delete_many"))
