"""Whole amounts, as people type them and spreadsheets save them."""

import re
import unicodedata

from games.sheets import MAX_AMOUNT
from games.text import Refusal, Text

MAX_TYPED = 100
MAX_TERMS = 60

_AMOUNT = re.compile(
    r"(?:(?P<plain>\d+)|(?P<grouped>[1-9]\d{0,2}(?P<mark>[ .,'’])\d{3}(?:(?P=mark)\d{3})*))"
    r"(?:(?P<point>[.,])00?)?",
    re.ASCII,
)

NOT_WHOLE = Text("“{typed}” is not a whole number, such as 1500 or 1 500.")
NEGATIVE = Text("“{typed}” is below zero.")
BAD_SUM = Text("A sum has an amount on each side of every +, and at most {most} amounts.")
TOO_LARGE = Text("“{typed}” is over the limit of 1,000,000,000.")


def read_amount(typed: str) -> int | None:
    """None for a blank, which is not 0. Amounts are whole, so `1.500` and `1,500` are 1500."""
    typed = typed.strip()
    if not (shown := typed[:30]):
        return None
    if len(typed) > MAX_TYPED:
        raise Refusal(
            (TOO_LARGE if typed.isdecimal() else NOT_WHOLE).fill(typed=shown), "bad_amount"
        )
    # Normalising would turn ², which is beside 1 on a French keyboard, into 2.
    if any(char.isnumeric() and not char.isdecimal() for char in typed):
        raise Refusal(NOT_WHOLE.fill(typed=shown), "bad_amount")
    text = unicodedata.normalize("NFKC", typed).strip().strip("€$£").strip()
    match = _AMOUNT.fullmatch(text)
    if not match or (match["point"] and match["point"] == match["mark"]):
        negative = re.fullmatch(r"[-−]\s*[€$£]?\d[\d .,]*", text)
        raise Refusal((NEGATIVE if negative else NOT_WHOLE).fill(typed=shown), "bad_amount")
    digits = re.sub(r"\D", "", match["plain"] or match["grouped"]).lstrip("0") or "0"
    if len(digits) > len(str(MAX_AMOUNT)) or int(digits) > MAX_AMOUNT:
        raise Refusal(TOO_LARGE.fill(typed=shown), "amount_too_large")
    return int(digits)


def read_sum(typed: str) -> int | None:
    """An amount, or several such as `1200+350+800`, perhaps after a spreadsheet's `=`."""
    terms = re.split("[+＋]", typed.strip().removeprefix("="), maxsplit=MAX_TERMS)
    if len(terms) == 1:
        return read_amount(terms[0])
    if len(terms) > MAX_TERMS or not all(term.strip() for term in terms):
        raise Refusal(BAD_SUM.fill(most=MAX_TERMS), "bad_amount")
    total = sum(read_amount(term) or 0 for term in terms)
    if total > MAX_AMOUNT:
        raise Refusal(TOO_LARGE.fill(typed=total), "amount_too_large")
    return total
