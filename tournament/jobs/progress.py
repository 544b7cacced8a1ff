"""How far a job has got. Outside a job, counting does nothing."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass
class Progress:
    percent: int = 0


_progress: ContextVar[Progress] = ContextVar("meter")


@contextmanager
def measuring() -> Iterator[Progress]:
    token = _progress.set(Progress())
    try:
        yield _progress.get()
    finally:
        _progress.reset(token)


def counted(items: Collection[T], start: int = 0, end: int = 95) -> Iterator[T]:
    """Moves the bar from `start` to `end` percent as the items are taken. It never goes back."""
    meter = _progress.get(Progress())
    for done, item in enumerate(items):
        meter.percent = max(meter.percent, start + (end - start) * done // len(items))
        yield item
