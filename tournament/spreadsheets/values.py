"""Reads a cell that holds a number, or yes or no."""

import re

from games.text import Refusal, Text
from scoring.amounts import read_amount
from tournament.spreadsheets.faults import shortened
from tournament.spreadsheets.spellings import spellings

NOT_A_NUMBER = Text("“{typed}” is not a number from 1 to 1,000,000,000.")
NOT_YES_OR_NO = Text(
    "“{typed}” is neither yes nor no. Write yes, no, 1, 0 or x, or leave it empty."
)
YES, NO = Text("yes"), Text("no")
_YESES = (
    *spellings(YES),
    *spellings(Text("y|true", context="in files")),
    "1",
    "1.0",
    "1,0",
    "x",
    "✓",
)
_NOES = (*spellings(NO), *spellings(Text("n|false", context="in files")), "0", "0.0", "0,0")
_ANSWERS = {word.casefold(): word in _YESES for word in (*_YESES, *_NOES)}
_SIGNS = "|".join(map(re.escape, spellings(Text("#|no.", context="in files"))))
_NUMBER_SIGN = re.compile(f"^(?:{_SIGNS})", re.IGNORECASE)


def without_number_sign(typed: str) -> str:
    return _NUMBER_SIGN.sub("", typed)


def read_number(typed: str) -> int:
    """A player's or a sheet's number, perhaps written `#12` or `n° 12`."""
    try:
        number = read_amount(without_number_sign(typed))
    except Refusal:
        number = None
    if not number:
        raise Refusal(NOT_A_NUMBER.fill(typed=shortened(typed)), "bad_number")
    return number


def read_yes(typed: str) -> bool:
    if (answer := _ANSWERS.get(typed.casefold())) is None:
        raise Refusal(NOT_YES_OR_NO.fill(typed=shortened(typed)), "bad_yes_or_no")
    return answer
