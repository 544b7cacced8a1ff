"""Points and totals are exact, so that no rounding decides a rank."""

from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction
from math import floor, lcm

from games.sheets import Exact
from games.text import Text

__all__ = ["Exact"]

DECIMALS_SHOWN = 3
MOST_DECIMALS = 12


def simplest(value: Exact) -> Exact:
    return value.numerator if value.denominator == 1 else value


def ratio(one: Exact, other: Exact) -> Exact:
    return simplest(Fraction(one, other))


def mean(values: Collection[Exact]) -> Exact:
    """0 if there are none."""
    # Adding fractions one by one is slow, and standings take thousands of means.
    pairs = [value.as_integer_ratio() for value in values]
    common = lcm(*(below for _, below in pairs))
    return ratio(sum(above * (common // below) for above, below in pairs), common * len(pairs) or 1)


def exact(stored: int | str) -> Exact:
    """JSON holds a number that is not whole as text, such as "7.5" or "10/3"."""
    if type(stored) is int:
        return stored
    if type(stored) is not str or stored.endswith("/0"):
        raise ValueError(f"{stored!r} is not an exact number.")
    return simplest(Fraction(stored))


def optional_exact(stored: int | str | None) -> Exact | None:
    return None if stored is None else exact(stored)


def storable(value: Exact) -> int | str:
    """What `exact` reads back."""
    short = rounded(value)
    return short if isinstance(short, int) else str(short if short == value else value)


def rounded(value: Exact, decimals: int = DECIMALS_SHOWN) -> int | Decimal:
    """For showing only. Halves go away from zero."""
    if value.denominator == 1:
        return int(value)
    scale: int = 10**decimals
    units = floor(abs(Fraction(value)) * scale + Fraction(1, 2))
    return Decimal(units if value > 0 else -units) / scale


def decimals_to_tell(one: Exact, other: Exact) -> int:
    """How many it takes for two different numbers not to look the same."""
    enough = range(DECIMALS_SHOWN, MOST_DECIMALS)
    return next((n for n in enough if rounded(one, n) != rounded(other, n)), MOST_DECIMALS)


def number_text(value: Exact, decimals: int = DECIMALS_SHOWN) -> Text:
    return Text.number(rounded(value, decimals))


def for_json(value: Exact) -> int | float:
    number = rounded(value)
    return number if isinstance(number, int) else float(number)
