"""What a piece of work is given, and what it gives back.

Work is a function from a `JobInput` to an `Outcome`, listed in `JOB_WORKS`. It may be run twice,
so it writes only through `job_input.write`, as its last step. To fail, it raises a `Refusal`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.module_loading import import_string

from tournament.changes import Actor, Change, changing
from tournament.models import Event

CHUNK_BYTES = 512 * 1024


class Outcome(NamedTuple):
    # A message, shown on the page at the address `to`.
    message: str = ""
    to: str = ""
    # Or a part of the page that asked.
    html: str = ""
    # Or a file, which is a download unless it is `shown`.
    name: str = ""
    content_type: str = ""
    shown: bool = False
    # A large file comes as an iterator, which makes each chunk when it is asked for.
    data: bytes | Iterator[bytes] = b""

    def chunks(self) -> Iterator[bytes]:
        """At least one, even for an empty file."""
        data = self.data
        if not isinstance(data, bytes):
            return data
        return (data[at : at + CHUNK_BYTES] for at in range(0, len(data) or 1, CHUNK_BYTES))

    def content(self) -> bytes:
        return self.data if isinstance(self.data, bytes) else b"".join(self.data)


@dataclass
class JobInput:
    # None for the site's own work.
    event_or_none: Event | None
    actor: Actor
    # Whatever JSON can hold.
    arguments: dict[str, Any] = field(default_factory=dict)
    upload: bytes = b""
    # Marks the job done, inside the transaction of `write`.
    finish: Callable[[Outcome], None] = lambda outcome: None

    @property
    def event(self) -> Event:
        assert self.event_or_none
        return self.event_or_none

    def write(self, act: Callable[[Change], Outcome]) -> Outcome:
        """The change and the end of the job are one transaction, so it is made exactly once."""
        with changing(self.event, self.actor) as change:
            outcome = act(change)
            self.finish(outcome)
        return outcome


Work = Callable[[JobInput], Outcome]


def key_of(work: Work) -> str:
    keys = {path: key for key, path in settings.JOB_WORKS.items()}
    return keys[f"{work.__module__}.{work.__name__}"]


def work_of(key: str) -> Work:
    work: Work = import_string(settings.JOB_WORKS[key])
    return work
