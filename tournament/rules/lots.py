"""Chance that anybody can recompute from its seed, on any version of Python or without it."""

import hashlib
import secrets
from collections.abc import Container, Iterable
from typing import TypeVar

T = TypeVar("T")

LOTS = 1_000_000


def new_seed() -> str:
    """Fresh for each draw, so that publishing one seed says nothing about the next."""
    return secrets.token_hex(8)


def new_salt() -> str:
    """Never published, and too long to guess."""
    return secrets.token_hex(16)


class SeededRandom:
    """The n-th number drawn, from 0, is the SHA-256 of `seed:n`, modulo the number of choices."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._drawn = 0

    def below(self, choices: int) -> int:
        # With 256 bits, the bias of the modulo is beyond any measure.
        digest = hashlib.sha256(f"{self._seed}:{self._drawn}".encode()).digest()
        self._drawn += 1
        return int.from_bytes(digest, "big") % choices

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last position down."""
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


def player_lot(seed: str, number: int, taken: Container[int]) -> int:
    """The last tie-break (Q3). Higher wins, and no two players of an event share one."""
    rng = SeededRandom(f"{seed}:player {number}")
    while (lot := rng.below(LOTS)) in taken:
        pass
    return lot
