"""`backup` and `restore`, as commands."""

import shutil
import time
from types import SimpleNamespace

import pytest

from fourtop.backups import storage
from tests.backups.files import names_in, query, scribble_on
from tests.network.phone import Phone
from tests.programs import SAMPLES, Server, fourtop


def standings(home):
    return fourtop(home, "standings", "toulon", "--format", "json").stdout


@pytest.fixture(scope="module")
def saturday(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saturday")
    home, file = folder / "home", folder / "samedi soir é"
    steps = [
        ["create-event", "toulon", "--preset", "france-2016"],
        ["import-players", "toulon", str(SAMPLES / "players.csv")],
        ["import-results", "toulon", str(SAMPLES / "saturday.csv")],
    ]
    Server(home).script(f"from fourtop.cli import main\nfor words in {steps!r}: main(words)")
    fourtop(home, "backup", file)
    return SimpleNamespace(home=home, file=file, standings=standings(home))


def test_a_backup_is_one_file_of_exactly_that_name(saturday):
    assert sorted(saturday.file.parent.iterdir()) == [saturday.home, saturday.file]
    assert len(names_in(saturday.file)) == 42


def test_a_backup_restores_on_an_empty_data_folder(saturday, tmp_path):
    said = fourtop(tmp_path / "spare", "restore", saturday.file).stdout
    assert "Enter again the paper sheets" in said
    assert "(Europe/Paris)" in said
    assert "New players start at number 201" in said
    assert "New sheets start at number 201" in said
    assert standings(tmp_path / "spare") == saturday.standings


DAMAGE = {
    "garbage": lambda path: path.write_bytes(b"garbage" * 1000),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:50_000]),
    "a page lost": lambda path: scribble_on(path, "tournament_seat"),
    "a table lost": lambda path: query(path, "DROP TABLE tournament_seat"),
    "a letter spoiled": lambda path: query(
        path, "UPDATE tournament_player SET name = CAST(x'41ff' AS TEXT) WHERE number = 2"
    ),
    "from a newer release": lambda path: query(
        path, "INSERT INTO django_migrations VALUES (9999, 'scoring', '9999_later', '2099-01-01')"
    ),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_backup_restores_over_a_database_that_cannot_be_used(saturday, tmp_path, damage):
    home = shutil.copytree(saturday.home, tmp_path / "home")
    DAMAGE[damage](home / "fourtop.sqlite3")
    damaged = (home / "fourtop.sqlite3").read_bytes()
    assert "fourtop restore" in fourtop(home, "standings", "toulon", ok=False).stderr
    said = fourtop(home, "restore", saturday.file).stdout
    (kept,) = (home / "backups").glob("*-unusable.sqlite3")
    assert (kept.name in said, kept.read_bytes()) == (True, damaged)
    assert len(names_in(home / "fourtop.sqlite3")) == 42


def test_the_command_names_the_events_that_it_removes_first(saturday, home):
    fourtop(home, "create-event", "lille", "--preset", "world", "--name", "Lille Open")
    before, _, after = fourtop(home, "restore", saturday.file).stdout.partition("Restored ")
    assert "removes them:\n  Lille Open (lille). Players: 0." in before
    assert "before-restore.sqlite3\nTo have the removed events back" in after


def test_a_missing_file_is_named(home):
    assert "no file absent.bak" in fourtop(home, "restore", "absent.bak", ok=False).stderr


def test_a_running_server_backs_up_by_itself_and_serves_what_is_restored(saturday, server, file):
    shutil.copytree(saturday.home, server.home)
    phone = Phone(server.start())
    deadline = time.monotonic() + 30
    while not storage.backups(server.home / "backups"):
        assert time.monotonic() < deadline
        time.sleep(0.05)

    query(server.home / "fourtop.sqlite3", "UPDATE tournament_event SET name = 'Renamed'")
    assert "Renamed" in phone.open("/e/toulon/standings/")[2]
    fourtop(server.home, "backup", file)
    assert query(file, "SELECT name FROM tournament_event") == [("Renamed",)]
    fourtop(server.home, "restore", saturday.file)
    status, _, page = phone.open("/e/toulon/standings/")
    assert (status, "Renamed" in page) == (200, False)

    # Even over a file that is damaged under it.
    scribble_on(server.home / "fourtop.sqlite3", "tournament_event")
    fourtop(server.home, "restore", file)
    assert "Renamed" in phone.open("/e/toulon/standings/")[2]
