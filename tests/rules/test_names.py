import unicodedata

import pytest

from games.text import Refusal
from scoring.amounts import read_amount
from tournament.changes import required_reason
from tournament.rules.names import clean_name, first_name_and_initial, look_alike, matches


def test_a_name_is_trimmed_composed_and_rid_of_invisible_marks():
    assert clean_name("  Je\u0301ro\u0302me \t\u202eSénès\x00\n") == "Jérôme Sénès"


@pytest.mark.parametrize(("typed", "cause"), [(" \u200b ", "required"), ("x" * 121, "120")])
def test_an_empty_or_overlong_name_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        clean_name(typed)


@pytest.mark.parametrize(
    ("query", "name"),
    [("coeuret", "Chloé Cœuret"), ("LUKASZ", "Łukasz Żak"), ("roux vidal", "Gaël Vidal-Roux"),
     ("σοφια", "Σοφία"), ("12", "Ada"), ("#12", "Ada"), ("n° 12", "Ada")],
)  # fmt: skip
def test_search_ignores_accents_case_and_word_order(query, name):
    assert matches(query, 12, name)


@pytest.mark.parametrize("query", ["1", "120", "bob", "%", "9" * 5000])
def test_search_does_not_find_everybody(query):
    assert not matches(query, 12, "Ada")


def test_lookalikes_are_slips_and_not_relatives():
    assert look_alike("Jérôme Sénès", "senes jerome")
    assert look_alike("Anaïs Rebuffat", "Anais Rebufat")
    assert not look_alike("Anaïs Rebuffat", "Rémi Rebuffat")


@pytest.mark.parametrize(
    ("name", "first_name", "shown"),
    [("Léa Olivié", "Léa", "Léa O."), ("Léa", "Léa", "Léa"), ("ZOE Martin", "ZOE", "ZOE M."),
     ("dupont marie", "marie", "marie D."), ("DE GAULLE Anne", "Anne", "Anne D."),
     ("Dupont, Marie", "Marie", "Marie D."), ("Jean-Luc de Sèze", "Jean-Luc", "Jean-Luc D."),
     ("Anne Sophie Héral", "Anne Sophie", "Anne Sophie H."), ("Chloé.Trucy", "Chloé", "Chloé T.")],
)  # fmt: skip
def test_a_minor_is_shown_by_first_name_and_initial(name, first_name, shown):
    assert first_name_and_initial(name, first_name) == shown


@pytest.mark.parametrize(
    "name",
    ["ZOE Martin", "dupont marie", "DE GAULLE Anne", "Chloé.Trucy", "Dupont, Marie", "Léa Roy"],
)
def test_a_minors_first_name_is_never_guessed(name):
    for first_name in ("", name, "Somebody"):
        assert first_name_and_initial(name, first_name) == ""


@pytest.mark.parametrize(
    "unseen", ["\u3164", "\u2060", "\u2800", "\u115f\u1160", "\uffa0", "\u200d", "\ufe0f", "\u0301"]
)
def test_a_name_that_shows_nothing_is_no_name(unseen):
    with pytest.raises(Refusal, match="required"):
        clean_name(unseen * 3)


def test_invisible_marks_leave_a_name_but_joiners_stay():
    assert clean_name("Lé\u2060a\u3164Roy\u2800") == "Léa Roy"
    assert clean_name("علی\u200cرضا") == "علی\u200cرضا"


def test_a_long_text_is_refused_without_being_normalised(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, t: lengths.append(len(t)) or normalize(form, t)
    )
    typed = "a" + "\u0301" * 5000 + "\u0316" * 5000
    for read in (clean_name, read_amount, required_reason):
        with pytest.raises(Refusal):
            read(typed)
    assert not matches(typed + "b", 1, "Bo") and not look_alike(typed, "Bo")
    assert max(lengths) <= 1000


def test_a_slip_on_the_key_beside_1_finds_no_player():
    assert not matches("²5", 25, "Ada")
