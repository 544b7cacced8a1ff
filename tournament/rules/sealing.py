"""Takes the private constraints out of a draw, and gives a salted hash in their place."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from tournament.rules.algorithms import PRIVATE, Json


def is_private(constraints: Mapping[str, Any]) -> bool:
    rounds = [constraints, *constraints.get("earlier", ())]
    return any(round_.get(key) for round_ in rounds for key in PRIVATE)


def public_part(constraints: Mapping[str, Any]) -> Json:
    kept = {key: value for key, value in constraints.items() if key not in PRIVATE}
    if "earlier" in kept:
        kept["earlier"] = [public_part(round_) for round_ in kept["earlier"]]
    return kept


def seal(constraints: Mapping[str, Any], salt: str) -> str:
    text = json.dumps(constraints, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(f"{salt}:{text}".encode()).hexdigest()
