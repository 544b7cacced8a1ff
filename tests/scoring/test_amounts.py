import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.text import Refusal
from scoring.amounts import read_amount


@pytest.mark.parametrize(
    "typed",
    ["1500", "1 500", "1\xa0500", "1\u202f500", "1.500", "1,500", "1'500", " 1500 ", "1500.0",
     "1 500,00", "1,500.00", "1 500 €", "$1,500", "01500", "１５００"],
)  # fmt: skip
def test_every_usual_spelling_of_1500_is_1500(typed):
    assert read_amount(typed) == 1500


@pytest.mark.parametrize("typed", ["²500", "1²00", "500²", "₂500", "①500", "½"])
def test_a_slip_on_the_key_beside_1_is_not_read_as_a_digit(typed):
    with pytest.raises(Refusal, match="not a whole number"):
        read_amount(typed)


@pytest.mark.parametrize(
    "typed", ["1.5", "1,50", "15 00", "1500,5", "1e3", "abc", "1 500.000", "1.500.00", "0.500", "€"]
)
def test_what_is_not_plainly_a_whole_amount_is_refused(typed):
    with pytest.raises(Refusal, match="not a whole number"):
        read_amount(typed)


def test_a_blank_is_not_zero():
    assert (read_amount(" "), read_amount("0")) == (None, 0)


def test_a_negative_amount_is_named_as_such():
    with pytest.raises(Refusal, match="below zero"):
        read_amount("-20")


@pytest.mark.parametrize("typed", ["1000000001", "9" * 5000], ids=["by one", "by far"])
def test_the_limit_is_named(typed):
    with pytest.raises(Refusal, match="1,000,000,000"):
        read_amount(typed)


@given(st.integers(0, 10**9), st.sampled_from(["", " ", "\xa0", ".", ",", "'"]))
def test_any_amount_survives_any_thousands_separator(value, mark):
    assert read_amount(f"{value:,}".replace(",", mark)) == value
