"""Seeded chance that gives the same results on every Python version."""

import hashlib
import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class SeededChance:
    """Uses only `random()`, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: object) -> None:
        digest = hashlib.sha256(str(seed).encode("utf-8", "backslashreplace")).digest()
        self.random = random.Random(int.from_bytes(digest, "big")).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def die(self) -> int:
        return int(self.random() * 6) + 1

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]
