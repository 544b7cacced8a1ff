"""Copying a box, typing in one's own set, and marking it checked."""

from datetime import date

import pytest

from games.catalogue import TITLES
from tests.pages import text
from tournament.boxes import services
from tournament.changes import NotAllowed
from tournament.events.services import copy_event


@pytest.mark.parametrize("game", [key for key, title in TITLES.items() if title.engine_module])
def test_a_copy_saved_untouched_is_the_shipped_box_and_logs_no_edit(shelf_of, game):
    shelf, engine = shelf_of(game), TITLES[game].engine
    page = shelf.copy()
    assert sum(name.startswith("box.") for name in page.values) > 200
    assert not page.save().faulty
    shipped = engine.box(next(iter(engine.boxes)))
    assert shelf.box().data | {"provenance": 0} == shipped | {"provenance": 0}
    assert shelf.logged() == ["box_copied"]


def test_shipped_boxes_show_their_caveats_and_stand_ins(shelf_of):
    shelf = shelf_of("hotel")
    listed = text(shelf.get("boxes"))
    assert "1986 edition" in listed
    assert "1 stand-in value Site 7: Coconut Beach Club 1" in listed
    assert "Building 3 2500 3 * 500" in text(shelf.get("shipped-box", "2013"))
    assert "cannot fill in a ranked sheet" in text(shelf_of("gamer").get("boxes"))
    assert shelf_of("other").get("boxes").status_code == 404


def test_a_stand_in_stays_marked_until_it_is_replaced_or_ticked(shelf_of):
    before = shelf_of("gamer").copy()
    after = before.save({"bosses.0.fee": "2"}, same="box.deeds.1.name")
    ticked = {f"box.deeds.1.{key}" for key in ("price", "rent", "points")}
    assert before.marked - after.marked == {"box.bosses.0.fee", *ticked}
    assert "box.bosses.0.points" in after.marked
    assert "box.deeds.0.name" not in before.marked


@pytest.mark.parametrize(
    ("game", "path", "typed", "said"),
    [
        ("monopoly", "squares.1.rents.3", "0", "“3 houses” must be a whole number from 1"),
        ("monopoly", "squares.1.price", "6o", "“6o” is not a whole number"),
        ("monopoly", "salary", "1000000001", "over the limit of 1,000,000,000"),
        ("monopoly", "squares.3.name", "x" * 121, "1 to 120 printable characters"),
        ("hotel", "sites.1.name", "Artika", "is already another site’s name"),
        ("hotel", "sites.0.land", "", "This value is required."),
        ("here-and-now", "chance.7.who", "each", "Choose from: a chosen player, the player on"),
    ],
)
def test_a_wrong_value_is_named_beside_its_field_and_all_typing_is_kept(
    shelf_of, game, path, typed, said
):
    shelf = shelf_of(game)
    page = shelf.copy()
    before = shelf.box().data
    page = page.save({path: typed}, name="Ours")
    assert page.faulty == {f"box.{path}"}
    assert said in text(page.response)
    assert (page[path], page.values["name"]) == (typed, "Ours")
    assert shelf.box().data == before


def test_squares_can_be_reordered_over_two_sittings(shelf_of):
    shelf = shelf_of("gamer")
    half = shelf.copy().save({"squares.1": "pipe", "deeds.0.price": "7"}, same="box.deeds.0.name")
    assert "must have 16 of the kind “Deed”, and has 15" in text(half.response)
    assert "unfinished changes" in text(shelf.check())
    assert not shelf.box().provenance.checked
    assert shelf.box().provenance.invented("deeds", 0, "price")
    shelf.open().save({"squares.2": "deed"})
    box = shelf.box()
    assert box.data["squares"][:3] == ["go", "pipe", "deed"]
    assert (box.data["deeds"][0]["price"], box.draft) == (7, {})
    assert shelf.logged() == ["box_copied", "box_drafted", "box_edited"]


def test_unfinished_changes_can_be_discarded(shelf_of):
    shelf = shelf_of("monopoly")
    shelf.copy().save({"salary": "lots"})
    shelf.press("box-discard", 1, stamp=shelf.box().stamp)
    assert shelf.open()["salary"] == "200"


def test_a_blank_name_saves_nothing_and_keeps_the_typing(shelf_of):
    shelf = shelf_of("monopoly")
    page = shelf.copy().save({"salary": "1 400"}, name=" ")
    assert (page.faulty, shelf.box().data["salary"]) == ({"name"}, 200)
    page.save(name="Ours")
    assert (shelf.box().name, shelf.box().data["salary"]) == ("Ours", 1400)


def test_checking_lists_the_stand_ins_left_and_an_edit_unchecks(shelf_of):
    shelf = shelf_of("here-and-now")
    shelf.copy()
    told = text(shelf.get("box-check", 1))
    assert "Card 1 Effect Collect from the bank · Amount 160" in told
    assert "card effects" in told
    shelf.check(accept="")
    assert not shelf.box().provenance.checked
    shelf.check(default="on")
    assert shelf.box().provenance.checked
    assert shelf.hall.event.game_settings == {"box": "own-1"}
    page = shelf.open().save({"locations.0.price": "70"})
    assert "no longer checked" in text(page.response)
    assert not shelf.box().provenance.ranked
    assert shelf.logged() == ["box_copied", "box_checked", "box_edited", "box_unchecked"]
    assert "Marked box 1 as checked" in text(shelf.get("audit"))


def test_an_unfinished_edit_unchecks_too(shelf_of):
    shelf = shelf_of("hotel")
    page = shelf.copy()
    shelf.check()
    page.save({"salary": "?"})
    assert not shelf.box().provenance.checked


def test_two_organisers_share_the_typing_and_overwrite_nothing_unseen(shelf_of):
    shelf = shelf_of("monopoly")
    first, second, third = shelf.copy(), shelf.open(), shelf.open()
    first.save({"salary": "300"})
    second.save({"jail_fine": "60"})
    assert (shelf.box().data["salary"], shelf.box().data["jail_fine"]) == (300, 60)
    clash = third.save({"salary": "400", "houses": "30"})
    assert "Somebody else saved “300” here" in text(clash.response)
    assert (clash.faulty, clash["salary"], clash["jail_fine"]) == ({"box.salary"}, "400", "60")
    assert (shelf.box().data["salary"], shelf.box().data["houses"]) == (300, 32)
    clash.save()
    assert [shelf.box().data[key] for key in ("salary", "jail_fine", "houses")] == [400, 60, 30]


def test_nobody_checks_or_deletes_a_box_that_changed_since_they_looked(shelf_of):
    shelf = shelf_of("monopoly")
    page, seen = shelf.copy(), shelf.box().stamp
    page.save({"salary": "300"})
    assert "changed this box meanwhile" in text(shelf.check(stamp=seen))
    assert "changed this box meanwhile" in text(shelf.press("box-delete", 1, stamp=seen))
    assert shelf.logged() == ["box_copied", "box_edited"]


def test_typing_survives_somebody_deleting_the_box(shelf_of):
    shelf = shelf_of("monopoly")
    page = shelf.copy()
    shelf.delete()
    assert shelf.get("box", 1).status_code == 404
    assert "brought it back" in text(page.save({"salary": "300"}).response)
    assert shelf.open()["salary"] == "300"


def test_a_copy_of_the_event_has_its_own_copy_of_the_boxes(hall, shelf_of):
    shelf = shelf_of("gamer")
    shelf.copy()
    shelf.check(default="on")
    copy = hall.do(copy_event, "Next year", date(2017, 12, 2), None)
    shelf.delete()
    box = copy.boxes.get(deleted=False)
    assert box.provenance.checked
    assert copy.game_settings == {"box": box.key}


def test_a_referee_makes_no_box_and_an_event_has_a_limit(hall, shelf_of, referee, monkeypatch):
    with pytest.raises(NotAllowed):
        hall.do(services.copy_box, "paris", by=referee)
    monkeypatch.setattr(services, "MAX_BOXES", 1)
    hall.do(services.copy_box, "paris")
    assert "at most 1 boxes" in text(shelf_of("monopoly").press("box-copy", box="own-1"))
