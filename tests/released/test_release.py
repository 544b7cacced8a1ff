"""What users stored with release 0.1.0 opens whole, shows what it showed, and plays on."""

import json
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from games.catalogue import TITLES
from games.match import read_match
from games.match.box_files import read_box_file
from tests.programs import ROOT, environment, fourtop
from tournament.rules.verifying import verify

KEPT = ROOT / "tests" / "data" / "released" / "0.1.0"


def assert_holds(now, then, where=""):
    """Fields and columns may have been added since."""
    if isinstance(then, dict):
        for key in then:
            assert key in now, f"{where} has lost {key}"
            assert_holds(now[key], then[key], f"{where} {key}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{where} {index}")
    else:
        assert now == then, where


def hide_what_leaked(shown):
    """The release guessed the first name of minor 3, and published reasons and families."""
    api = shown["api"]
    for player in (*api[""]["players"], *api["/standings"], *api["/ranking"]):
        if player["number"] == 3:
            player["name"] = "Player 3"
    for record in shown["records"].values():
        for draw in record.get("draws", ()):
            for entry in (draw, *draw["changes"]):
                if entry.get("reason"):
                    entry["reason"] = "Decision of the organisers"
            if draw["constraints"].get("fixed"):
                record["version"] = 2
                for terms in (draw["constraints"], *draw["constraints"].get("earlier", ())):
                    terms.pop("groups", None)
                    del terms["fixed"]


@pytest.mark.parametrize("kept", ["database", "backup"])
@pytest.mark.parametrize("preset", ["france-2016", "world", "club-night"])
def test_an_event_left_half_way_shows_the_same_and_has_the_same_champion(preset, kept, tmp_path):
    home = tmp_path / "home"
    with zipfile.ZipFile(KEPT / f"{preset}.zip") as archive:
        then = json.loads(archive.read("showed.json"))
        if kept == "database":
            archive.extract("fourtop.sqlite3", home)
        backup = [archive.extract("backup.sqlite3", tmp_path)] if kept == "backup" else []
    command = [sys.executable, "-m", "tests.released.story", *backup]
    done = subprocess.run(command, cwd=ROOT, env=environment(home), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    now = json.loads(done.stdout)

    assert now["jobs"] == ([] if backup else [["done", "%PDF"]] * 2)
    assert len(then["events"]) == 2
    for slug, event in then["events"].items():
        shown = now["events"][slug]
        hide_what_leaked(event["opened"])
        hide_what_leaked(event["finished"])
        if backup:
            assert shown["opened"]["exports"]["audit"].pop()["action"] == "restored"
            # A restore skips the sheet numbers that may be on paper already.
            del event["draws"], event["finished"]["exports"]["sheets"]
            del event["finished"]["api"]["/draws"], event["finished"]["api"]["/results"]
        assert event["ranking"][0]["rank"] == 1
        assert_holds(shown, event, slug)
        assert len(shown["records"]) > 3
        for record in shown["records"]:
            assert not verify(json.dumps(record).encode()).faults


@pytest.mark.parametrize("game", ["monopoly", "hotel", "here-and-now", "gamer"])
def test_a_match_file_replays_to_the_same_result(game):
    then = json.loads((KEPT / "matches-showed.json").read_text("utf-8"))[game]
    match = read_match((KEPT / f"{game}.json").read_bytes())
    outcome = match.outcome()
    assert [[r.seat, r.status, r.place, r.figures] for r in outcome.results] == then["results"]
    assert (match.turn, list(outcome.places)) == (then["replay"]["turns"], then["replay"]["places"])


def test_a_box_file_opens_with_its_values():
    data = (KEPT / "box.json").read_bytes()
    values = {key: v for key, v in json.loads(data)["box"].items() if key != "provenance"}
    assert len(values) > 2
    assert_holds(json.loads(json.dumps(read_box_file(TITLES["hotel"].engine, data).box)), values)


@pytest.mark.parametrize("name", ["round-redrawn", "round-with-groups", "lots"])
def test_a_draw_record_verifies(name):
    verdict = verify((KEPT / f"{name}.json").read_bytes())
    assert not verdict.faults and len(verdict.checked) > 1


def test_a_database_and_its_backup_give_an_event_the_same_uuid(tmp_path):
    with zipfile.ZipFile(KEPT / "world.zip") as archive:
        archive.extract("fourtop.sqlite3", tmp_path / "laptop")
        fourtop(tmp_path / "spare", "restore", archive.extract("backup.sqlite3", tmp_path))
    fourtop(tmp_path / "laptop", "backup", tmp_path / "unused")
    found = []
    for home in ("laptop", "spare"):
        with closing(sqlite3.connect(tmp_path / home / "fourtop.sqlite3")) as database:
            found.append(dict(database.execute("SELECT uuid, slug FROM tournament_event")))
    assert found[0] == found[1] and len(found[0]) == 2
