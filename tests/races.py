"""Makes two presses meet between their check and their write, with the locks and without."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet

from games.text import Refusal

# The first run shows the race, so that the second proves something.
both_ways = pytest.mark.parametrize("locked", [False, True], ids=["lock taken away", "locked"])


def meet_at(patch, owner, name, locked):
    """Each of two callers of `owner.name` waits there for the other.

    A lock keeps the second from coming, so the first then gives up after a moment.
    """
    both, real = threading.Barrier(2, timeout=0.3 if locked else 30), getattr(owner, name)
    came = threading.local()

    def meeting(*arguments, **options):
        if not vars(came):
            came.once = True
            with suppress(threading.BrokenBarrierError):
                both.wait()
        return real(*arguments, **options)

    patch.setattr(owner, name, meeting)


def at_once(*presses):
    """Gives what each returned, or its refusal's code, or "crash" if only a constraint held."""

    def run(press):
        try:
            return press()
        except Refusal as refusal:
            return refusal.code
        except IntegrityError:
            return "crash"
        finally:
            connection.close()

    with ThreadPoolExecutor(len(presses)) as pool:
        return list(pool.map(run, presses))


def race(locked, owner, name, *presses):
    """The database's locks are its transactions, and the rows taken for update."""
    with pytest.MonkeyPatch.context() as patch:
        meet_at(patch, owner, name, locked)
        if not locked:
            patch.setattr(transaction.Atomic, "__enter__", lambda self: None)
            patch.setattr(transaction.Atomic, "__exit__", lambda self, *error: None)
            patch.setattr(QuerySet, "select_for_update", lambda self: self)
        return at_once(*presses)
