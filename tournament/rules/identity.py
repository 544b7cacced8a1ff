"""How an event presents itself. All of it is public, and none of it bears on a result."""

import re
from collections.abc import Sequence
from typing import TypedDict

from games.text import Refusal, Text
from tournament.rules.groupings import by_key, label_key
from tournament.rules.names import tidy
from tournament.rules.seating.constraints import MAX_PLAYERS

MAX_PRIZES = 40
MAX_PRIZE = 120

_PRIZE = re.compile(r"(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?\s*[:.)\t]\s*(\S.*)")
_GROUP_PRIZE = re.compile(r"(\S.{0,60}?)\s+(\d{1,9}(?:\s*[-–]\s*\d{1,9})?\s*:.*)")
TEAMS = Text("Teams")
NO_GROUP = Text("“{line}” must start with one of these, then its ranks: {names}.")
NOT_A_PRIZE = Text("“{line}” needs its ranks first, such as “1: A cup” or “2-4: A medal”.")
BAD_RANKS = Text("“{line}”: ranks go from 1 to 10,000, the better one first.")
RANK_TWICE = Text("Rank {rank} is on two lines. Put all its prizes on one.")
TOO_LONG = Text("Prizes are limited to {lines} lines of {length} characters.")


class Logo(TypedDict):
    digest: str
    # Whose it is, for those who cannot see it.
    name: str
    is_sponsor: bool
    width: int
    height: int


class Signatory(TypedDict):
    name: str
    role: str


class Prize(TypedDict):
    first: int
    last: int
    prize: str


class Identity(TypedDict, total=False):
    description: str
    contact: str
    # Such as "#c8102e".
    accent: str
    # The organiser's own rules, one a line.
    rules: str
    signatories: list[Signatory]
    # Best rank first.
    prizes: list[Prize]
    # By the name of a category, or by `TEAMS` in English.
    group_prizes: dict[str, list[Prize]]
    logos: list[Logo]


def read_prizes(typed: str) -> list[Prize]:
    lines = [line.strip() for line in typed.splitlines() if tidy(line)]
    prizes: list[Prize] = []
    for line in lines:
        if not (match := _PRIZE.fullmatch(line)) or not (prize := tidy(match[3])):
            raise Refusal(NOT_A_PRIZE.fill(line=tidy(line)[:40]), "bad_prize")
        if len(lines) > MAX_PRIZES or len(prize) > MAX_PRIZE:
            raise Refusal(TOO_LONG.fill(lines=MAX_PRIZES, length=MAX_PRIZE), "bad_prize")
        first, last = int(match[1]), int(match[2] or match[1])
        if not 1 <= first <= last <= MAX_PLAYERS:
            raise Refusal(BAD_RANKS.fill(line=tidy(line)[:40]), "bad_prize")
        for other in prizes:
            if (shared := max(first, other["first"])) <= min(last, other["last"]):
                raise Refusal(RANK_TWICE.fill(rank=shared), "bad_prize")
        prizes.append({"first": first, "last": last, "prize": prize})
    return sorted(prizes, key=lambda prize: prize["first"])


def read_group_prizes(typed: str, categories: Sequence[str]) -> dict[str, list[Prize]]:
    """Each line names a category or the teams, as in “Junior 1: A cup”."""
    names = by_key(categories) | dict.fromkeys(
        map(label_key, TEAMS.by_language().values()), TEAMS.en
    )
    lines: dict[str, list[str]] = {}
    for line in filter(None, map(tidy, typed.splitlines())):
        match = _GROUP_PRIZE.fullmatch(line)
        if not (match and (name := names.get(label_key(match[1])))):
            known = Text.join(", ", [TEAMS, *categories])
            raise Refusal(NO_GROUP.fill(line=line[:40], names=known), "bad_prize")
        lines.setdefault(name, []).append(match[2])
    return {name: read_prizes("\n".join(own)) for name, own in lines.items()}


def ranks_of(prize: Prize) -> str:
    return (
        f"{prize['first']}–{prize['last']}"
        if prize["last"] > prize["first"]
        else str(prize["first"])
    )


def prize_for(identity: Identity, rank: int) -> str:
    won = (p["prize"] for p in identity.get("prizes", ()) if p["first"] <= rank <= p["last"])
    return next(won, "")


def last_prize_rank(identity: Identity) -> int | None:
    return max((prize["last"] for prize in identity.get("prizes", ())), default=None)


def logos_of(identity: Identity, *, sponsors: bool) -> list[Logo]:
    return [logo for logo in identity.get("logos", ()) if logo["is_sponsor"] == sponsors]
