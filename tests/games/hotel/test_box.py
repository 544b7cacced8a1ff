from functools import reduce
from operator import getitem

import pytest

from games.hotel.box import box_data, read_box, shipped_box
from games.hotel.form import box_form
from games.match import Malformed, Match, bot_match
from games.match.soak import soak


def changed(*changes):
    box = box_data("2013")
    for *path, key, value in changes:
        reduce(getitem, path, box)[key] = value
    return box


def typed_paths(box):
    return {field.path for part in box_form(box) for row in part.rows for field in row.fields}


def test_the_box_has_the_rulebook_s_hotels_and_pieces():
    box = shipped_box()
    assert {site.name: site.buildings for site in box.sites.values()} == {
        "Artika": 4,
        "Reine": 5,
        "Dragon Gate": 3,
        "Zebra Lodge": 3,
        "Reef Resort": 1,
        "Uptown Towers": 4,
        "Coconut Beach Club": 5,
        "Al Kalif": 3,
    }
    assert (box.entrances, box.salary, len(box.squares)) == (30, 2000, 31)


def test_the_known_values_fill_in_no_ranked_sheet_until_checked_and_carry_their_caveat():
    provenance = shipped_box().provenance
    assert not provenance.ranked and not provenance.checked
    assert "1986" in provenance.caveat.en and "1986" in provenance.caveat.fr


@pytest.mark.parametrize("checked", [False, True])
def test_the_one_inferred_figure_is_marked_until_the_box_is_checked(checked):
    match = Match("hotel", box=changed(("provenance", "checked", checked)))
    match.play({"do": "correct", "reason": "r", "sites": [{"site": 7, "owner": 1, "buildings": 3}]})
    marked = [site["site"] for site in match.view()["sites"] if site["stars_stand_in"]]
    assert marked == ([] if checked else [7])
    assert ("stand-in" in match.lines()[-1].text.en) != checked


@pytest.mark.parametrize(
    ("change", "field"),
    [
        (("salary", "2000"), "box.salary"),
        (("tower_after", 32), "box.tower_after"),
        (("permit_die", 2, "blue"), "box.permit_die.2"),
        (("squares", 4, "kind", None), "box.squares.4.kind"),
        (("squares", 4, "inside", 9), "box.squares.4.inside"),
        (("squares", 4, "inside", 5), "box.squares.4.inside"),
        (("squares", 4, "hatched", True), "box.squares.4.hatched"),
        (("squares", 28, "kind", "permit"), "box.squares"),
        (("squares", []), "box.squares"),
        (("sites", 1, "name", "artika"), "box.sites.1.name"),
        (("sites", 1, "land", 0), "box.sites.1.land"),
        (("sites", 1, "buildings", []), "box.sites.1.buildings"),
        (("sites", 1, "buildings", 2, "stars", 6), "box.sites.1.buildings.2.stars"),
        (("sites", 1, "base", None), "box.sites.1.base"),
        (("provenance", "checked", "yes"), "box.provenance.checked"),
    ],
)
def test_a_bad_box_is_refused_naming_the_field(change, field):
    with pytest.raises(Malformed) as refusal:
        read_box(changed(change))
    assert refusal.value.field == field


def test_the_form_reaches_every_value_of_the_set():
    def leaves(value, path):
        if not isinstance(value, dict | list):
            return {path}
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return {leaf for key, item in items for leaf in leaves(item, (*path, key))}

    box = box_data("2013")
    parts = {key: value for key, value in box.items() if key not in ("name", "provenance")}
    assert typed_paths(box) == leaves(parts, ())


@pytest.mark.parametrize(
    ("changes", "squares"),
    [
        ([("squares", 31, "kind", "land"), ("squares", 31, "inside", 4)], 32),
        ([("squares", 30, "kind", None), ("squares", 3, "hatched", "both")], 30),
    ],
)
def test_a_longer_or_shorter_board_can_be_typed_and_played(changes, squares):
    assert {change[:-1] for change in changes} <= typed_paths(box_data("2013"))
    box = changed(*changes)
    assert len(bot_match("hotel", 1, box=box).view()["squares"]) == squares
    assert soak(Match("hotel", box=box), 1, 400)["moves"] > 10
