"""Amounts, as people type them and spreadsheets save them."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction

from games.sheets import MAX_AMOUNT, Figure
from games.text import Refusal, Text
from scoring.exact import Exact, simplest

MAX_TYPED = 100
MAX_TERMS = 60

_AMOUNT = re.compile(
    r"(?:(?P<plain>\d+)|(?P<grouped>[1-9]\d{0,2}(?P<mark>[ .,'’])\d{3}(?:(?P=mark)\d{3})*))"
    r"(?:(?P<point>[.,])00?)?",
    re.ASCII,
)

_DECIMAL = re.compile(
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<mark>[ .,'’])\d{3}(?:(?P=mark)\d{3})*)"
    r"(?P<point>[.,])(?P<decimals>\d+)",
    re.ASCII,
)
# Somebody who types 1,250 may mean a thousand and a quarter, or one and a quarter.
_TWO_WAYS = re.compile(r"[1-9]\d{0,2}[.,]\d\d0", re.ASCII)

NOT_A_NUMBER = Text("“{typed}” is not a number, such as 12, -3 or 7.5.")
TWO_WAYS = Text("“{typed}” can be read two ways. Write {whole} or {decimal}.")
TOO_PRECISE = Text("“{typed}” has more than 3 decimals.")
NOT_WHOLE = Text("“{typed}” is not a whole number, such as 1500 or 1 500.")
NEGATIVE = Text("“{typed}” is below zero.")
BAD_SUM = Text("A sum has an amount on each side of every +, and at most {most} amounts.")
TOO_LARGE = Text("“{typed}” is over the limit of 1,000,000,000.")


def read_amount(typed: str) -> int | None:
    """None for a blank, which is not 0. Amounts are whole, so `1.500` and `1,500` are 1500."""
    typed = typed.strip()
    # Nearly every cell of a large file is bare digits.
    if len(typed) < len(str(MAX_AMOUNT)) and typed.isascii() and typed.isdecimal():
        return int(typed)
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


def read_signed(typed: str, *, decimals: bool) -> Exact | None:
    """With `decimals`, it takes a point or a comma."""
    text = typed.strip()
    if text[:1] not in ("-", "−", "–", "+"):
        return _read_decimal(text, typed) if decimals else read_amount(text)
    rest = text[1:].strip()
    if not rest[:1].isdecimal() and rest[:1] not in (".", ","):
        raise Refusal(NOT_A_NUMBER.fill(typed=text[:30]), "bad_amount")
    size = (_read_decimal(rest, typed) if decimals else read_amount(rest)) or 0
    return size if text[0] == "+" else -size


def _read_decimal(text: str, typed: str) -> Exact | None:
    shown = typed.strip()[:30]
    match = (
        _DECIMAL.fullmatch(re.sub("[\xa0\u202f]", " ", text)) if len(text) <= MAX_TYPED else None
    )
    if not match or match["mark"] == match["point"]:
        try:
            return read_amount(text)
        except Refusal as refusal:
            if refusal.code != "bad_amount":
                raise
            raise Refusal(NOT_A_NUMBER.fill(typed=shown), "bad_amount") from None
    if _TWO_WAYS.fullmatch(text):
        ways = {"whole": re.sub(r"\D", "", text), "decimal": text.rstrip("0").rstrip(".,")}
        raise Refusal(TWO_WAYS.fill(typed=shown, **ways), "bad_amount")
    if len(match["decimals"].rstrip("0")) > 3:
        raise Refusal(TOO_PRECISE.fill(typed=shown), "bad_amount")
    return simplest((read_amount(match["whole"]) or 0) + Fraction("0." + match["decimals"]))


def read_figure(figure: Figure, typed: str) -> Exact | None:
    decimals = figure.step.denominator > 1
    is_plain = figure.least >= 0 and not decimals
    return read_amount(typed) if is_plain else read_signed(typed, decimals=decimals)


def read_sum(typed: str, read: Callable[[str], Exact | None] = read_amount) -> Exact | None:
    """An amount, or several such as `1200+350+800`, perhaps after a spreadsheet's `=`."""
    text = typed.strip().removeprefix("=")
    terms = re.split("(?<=.)[+＋]", text, maxsplit=MAX_TERMS)
    if len(terms) == 1:
        return read(text)
    if len(terms) > MAX_TERMS or not all(term.strip() for term in terms):
        raise Refusal(BAD_SUM.fill(most=MAX_TERMS), "bad_amount")
    total = sum(read(term) or 0 for term in terms)
    if not -MAX_AMOUNT <= total <= MAX_AMOUNT:
        raise Refusal(TOO_LARGE.fill(typed=text[:30]), "amount_too_large")
    return simplest(total)
