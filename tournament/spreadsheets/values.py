"""Reads a cell that holds a number, or yes or no."""

import re

from games.text import Refusal, Text
from scoring.amounts import read_amount
from tournament.spreadsheets.faults import shortened

NOT_A_NUMBER = Text("“{typed}” is not a number from 1 to 1,000,000,000.")
NOT_YES_OR_NO = Text(
    "“{typed}” is neither yes nor no. Write yes, no, 1, 0 or x, or leave it empty."
)
YES, NO = Text("yes"), Text("no")
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "oui", "o", "true", "vrai", "1", "1.0", "1,0", "x", "✓"), True),
    **dict.fromkeys(("no", "n", "non", "false", "faux", "0", "0.0", "0,0"), False),
    **{word.casefold(): True for word in YES.by_language().values()},
    **{word.casefold(): False for word in NO.by_language().values()},
}


def read_number(typed: str) -> int:
    """A player's or a sheet's number, perhaps written `#12` or `n° 12`."""
    try:
        number = read_amount(re.sub(r"^(#|n[°º])", "", typed, flags=re.IGNORECASE))
    except Refusal:
        number = None
    if not number:
        raise Refusal(NOT_A_NUMBER.fill(typed=shortened(typed)), "bad_number")
    return number


def read_yes(typed: str) -> bool:
    if (answer := _ANSWERS.get(typed.casefold())) is None:
        raise Refusal(NOT_YES_OR_NO.fill(typed=shortened(typed)), "bad_yes_or_no")
    return answer
