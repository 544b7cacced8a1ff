"""Box files, going out and coming in."""

import json
from pathlib import Path

import pytest

from games.catalogue import TITLES
from games.match.box_files import read_box_file, write_box_file
from games.match.boxes import Provenance
from games.match.editing import components, file_only, stand_ins
from games.text import Refusal
from tests.pages import text

ENGINES = {key: title.engine for key, title in TITLES.items() if title.engine_module}


def file_of(game):
    engine = ENGINES[game]
    return json.loads(write_box_file(engine, "Ours", engine.box(next(iter(engine.boxes)))))


def read(game, file):
    return read_box_file(ENGINES[game], json.dumps(file).encode()).box


@pytest.mark.parametrize("game", ENGINES)
def test_a_shipped_box_comes_back_whole_with_the_same_stand_ins(game):
    engine = ENGINES[game]
    for key in engine.boxes:
        box = engine.box(key)
        name, back = read_box_file(engine, write_box_file(engine, "Boîte {1}", box))
        assert (name, components(back)) == ("Boîte {1}", components(box))
        assert stand_ins(back) == stand_ins(box)


def test_a_file_of_version_1_still_opens():
    file = read_box_file(ENGINES["hotel"], Path(__file__).with_name("version-1.json").read_bytes())
    assert (file.name, file.box["sites"][0]["land"]) == ("Version 1", 2500)


@pytest.mark.parametrize("claim", [{}, {"checked": True}, {"practice": False, "stand_ins": []}])
def test_a_file_cannot_talk_its_way_out_of_being_a_practice_box(claim):
    file = file_of("here-and-now")
    file["box"]["provenance"] = claim
    file["box"]["chance"][0]["amount"] = 175
    said = Provenance.of(read("here-and-now", file))
    assert (said.practice, said.checked, said.ranked) == (True, False, False)
    assert said.invented("chance", 2, "amount")
    assert not said.invented("chance", 0, "amount")


def test_a_character_who_moves_up_the_list_keeps_the_mark_on_invented_abilities():
    file = file_of("gamer")
    cast = file["box"]["characters"]
    cast[:] = [character for character in cast if character["key"] not in ("peach", "luigi")]
    said = Provenance.of(read("gamer", file))
    marked = {
        c["key"] for n, c in enumerate(cast) if said.invented("characters", n, "star", "effect")
    }
    assert marked == {c["key"] for c in cast} - {"mario", "yoshi", "donkey_kong"}


def test_a_file_may_own_up_to_stand_ins_of_its_own():
    file = file_of("monopoly")
    file["box"]["provenance"] = {"practice": True, "stand_ins": ["chance.0"]}
    box = read("monopoly", file)
    assert not Provenance.of(box).ranked
    assert set(stand_ins(box)) == {("chance", 0, "effect"), ("chance", 0, "square")}
    assert "chance" in file_only(ENGINES["monopoly"], box)


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        (("format",), "fourtop-match", "not a Fourtop box file"),
        (("version",), 2, "needs a newer Fourtop"),
        (("game",), "gamer", "“game” is gamer, but a box for hotel"),
        (("name",), "x" * 121, "“name” must be a text of 1 to 120"),
        (("box",), [], "“box” must be an object"),
        (("box", "sites", 2, "land"), 10**9 + 1, "“box.sites.2.land” must be a whole number"),
        (("box", "provenance", "checked"), "yes", "“box.provenance.checked”"),
        (("box", "squares", 39, "inside"), "\x00", "“box.squares.39.inside”"),
        (("box", "squares", 39, "inside"), float("nan"), "“box.squares.39.inside”"),
        (("box", "squares", 39, "inside"), [0] * 5000, "limit of 5,000 values"),
    ],
)
def test_a_bad_file_is_refused_naming_the_field(path, value, said):
    holder = file = file_of("hotel")
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    with pytest.raises(Refusal) as refused:
        read("hotel", file)
    assert said in str(refused.value)


def test_a_card_is_changed_through_the_file_which_never_arrives_checked(shelf_of):
    shelf = shelf_of("gamer")
    shelf.copy()
    shelf.check()
    download = shelf.get("box-file", 1)
    assert "gamer-box-own-1.json" in download["Content-Disposition"]
    file = download.json()
    assert file["box"]["provenance"]["checked"]
    file["box"]["power_ups"]["coins"]["amount"] = 5
    assert "It is a practice box until you mark it checked" in text(shelf.upload(file))
    assert shelf.box(2).data["power_ups"]["coins"]["amount"] == 5
    assert (shelf.box(1).provenance.ranked, shelf.box(2).provenance.ranked) == (True, False)
    assert shelf.logged()[-1] == "box_uploaded"


def test_a_refused_upload_says_why_and_saves_nothing(shelf_of):
    shelf = shelf_of("monopoly")
    file = file_of("monopoly")
    file["box"]["chance"][3] = {"effect": "dance"}
    assert "box.chance.3.effect" in text(shelf.upload(file))
    assert "damaged at line 1" in text(shelf.upload(json.dumps(file).encode()[:-9]))
    assert "at most 10 MB" in text(shelf.upload(b" " * (10 * 1024 * 1024 + 1)))
    assert not shelf.hall.event.boxes.exists()
