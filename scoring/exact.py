"""Points and totals are exact, so that no rounding decides a rank."""

from decimal import Decimal
from fractions import Fraction
from math import floor

# Whole numbers stay `int`, which is many times quicker to add up.
Exact = int | Fraction

DECIMALS_SHOWN = 3


def exact(stored: int | str) -> Exact:
    """JSON holds a number that is not whole as text, such as "7.5" or "10/3"."""
    if type(stored) not in (int, str):
        raise ValueError(f"{stored!r} is not an exact number.")
    value = Fraction(stored)
    return int(value) if value.denominator == 1 else value


def rounded(value: Exact) -> int | Decimal:
    """For showing only. Halves go away from zero."""
    if value.denominator == 1:
        return int(value)
    scale: int = 10**DECIMALS_SHOWN
    units = floor(abs(Fraction(value)) * scale + Fraction(1, 2))
    return Decimal(units if value > 0 else -units) / scale


def for_json(value: Exact) -> int | float:
    number = rounded(value)
    return number if isinstance(number, int) else float(number)
