"""Which way each letter runs, in text that mixes left-to-right and right-to-left scripts."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from bidi import algorithm as bidi

_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def is_right_to_left(text: str) -> bool:
    return bool(bidi.get_base_level(text))


def direction_levels(units: Sequence[str], right_to_left: bool) -> list[int]:
    """Unicode's bidirectional levels: odd ones run from right to left.

    The library's `get_display` returns reversed text, which can no longer be joined.
    """
    # It drops boundary characters and refuses unassigned ones: a neutral stands in for them.
    bases = "".join("*" if unicodedata.bidirectional(u[0]) in ("", "BN") else u[0] for u in units)
    storage = bidi.get_empty_storage()
    storage.update(base_level=int(right_to_left), base_dir="R" if right_to_left else "L")
    bidi.get_embedding_levels(bases, storage)
    bidi.explicit_embed_and_overrides(storage)
    bidi.resolve_weak_types(storage)
    _pair_brackets(storage["chars"], storage["base_dir"])
    bidi.resolve_neutral_types(storage, False)
    bidi.resolve_implicit_levels(storage, False)
    return [char["level"] for char in storage["chars"]]


def _pair_brackets(chars: list[dict[str, Any]], base: str) -> None:
    """Unicode's rule N0, which the library lacks: both brackets of a pair run the same way."""

    def directions(part: list[dict[str, Any]]) -> list[str]:
        return [_STRONG[char["type"]] for char in part if char["type"] in _STRONG]

    opened: list[int] = []
    pairs = []
    for index, char in enumerate(chars):
        if char["ch"] in _BRACKETS:
            opened.append(index)
        elif opened and char["ch"] == _BRACKETS[chars[opened[-1]]["ch"]]:
            pairs.append((opened.pop(), index))
    for start, end in sorted(pairs):
        if inside := directions(chars[start:end]):
            before = [base, *directions(chars[:start])][-1]
            chars[start]["type"] = chars[end]["type"] = base if base in inside else before
