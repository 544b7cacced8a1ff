"""A disk that fills up, and the SQLite settings that guard against losing what is on it."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest
from django.db import connection

from fourtop.backups import second_folder, storage, tables
from fourtop.backups.tasks import back_up
from fourtop.runtime import checkpoints, disk, machine_notes, sqlite
from tests.backups import drill
from tests.backups.files import disk_full, names_in, query
from tests.network.laptop import text_of
from tests.programs import fourtop


@pytest.fixture
def leave(monkeypatch):
    def set_free(megabytes):
        usage = SimpleNamespace(free=int(megabytes * disk.MB))
        monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)

    return set_free


def test_the_control_room_warns_while_there_is_still_room(hall, organiser, leave):
    def panel():
        return text_of(organiser.get(hall.url("laptop-panel")))

    leave(600)
    assert "Free some space" not in panel()
    leave(400)
    assert panel().count("Only 400 MB are left") == 1
    assert organiser.get("/healthz").status_code == 200
    leave(0)
    assert "data is full. Free some space now" in panel()


def test_a_timed_backup_leaves_the_last_room_to_the_sheets_and_goes_to_the_stick(
    hall, owner, stick, leave
):
    owner.post("/backups/", {"folder": stick})
    hall.register("Ada")
    leave(4)
    for _ in range(2):
        back_up()
    assert [names_in(backup.path) for backup in storage.backups()] == [[]]
    assert [names_in(backup.path) for backup in storage.backups(stick)] == [["Ada"], []]
    assert f"{second_folder.status().copied:%H%M%S}" in storage.backups(stick)[0].path.name


def test_a_stick_can_be_chosen_when_the_disk_takes_no_note(hall, owner, stick, leave, monkeypatch):
    hall.register("Ada")
    leave(0)
    with monkeypatch.context() as patch:
        patch.setattr(machine_notes, "write_whole", disk_full)
        owner.post("/backups/", {"folder": stick})
    assert [names_in(backup.path) for backup in storage.backups(stick)] == [["Ada"]]
    machine_notes.catch_up()
    assert "stick" in (storage.folder().parent / "machine" / "second-folder.json").read_text(
        "utf-8"
    )


@contextmanager
def files_limited(process, size):
    """Stands in for a quota: the count of free bytes shows nothing wrong."""
    import resource

    before = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    yield
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, before)


OWNER_AND_BULK = """
User.objects.update(is_owner=True)
Font.objects.create(event=Event.objects.get(), name="Invented", data=bytes(3_000_000))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a process so.")
def test_a_sheet_that_finds_no_room_is_told_so_and_is_saved_later(server):
    phone = drill.gather(server, 1)[0]
    server.script(OWNER_AND_BULK)
    fields = drill.fields_of(drill.worths(1), "key")
    with files_limited(server.process, 1):
        status, _, page = phone.open("/e/drill/sheets/1/", fields, {"X-Sheet": "1"})
        assert (status, "The server’s disk is full" in page) == (507, True)
        assert phone.open("/healthz")[::2] == (503, "disk full\n")
        assert phone.open("/e/drill/standings/")[0] == 200
        with phone.opener.open(f"{server.url}/backups/download/") as download:
            assert len(download.read()) > 3_000_000
    assert phone.open("/healthz")[0] == 200
    assert drill.send(phone, 1, drill.worths(1), "key")
    assert drill.stored(server) == {1: [drill.worths(1)]}


NO_ROOM_FOR_THE_INDEX = """
import resource
from fourtop.runtime import outputs
from fourtop.cli import main
from django.db import connection
connection.close()
unlimited, write = resource.getrlimit(resource.RLIMIT_FSIZE), outputs.write
def on_another_disk(*arguments):
    resource.setrlimit(resource.RLIMIT_FSIZE, unlimited)
    write(*arguments)
outputs.write = on_another_disk
resource.setrlimit(resource.RLIMIT_FSIZE, (1, unlimited[1]))
try:
    main(["standings", "toulon"])
except SystemExit as refusal:
    print(refusal)
main(["backup", {file!r}])
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size.")
def test_a_backup_leaves_a_disk_too_full_to_open_the_database(home, file):
    fourtop(home, "create-event", "toulon", "--preset", "world")
    said = fourtop(home, "shell", "-c", NO_ROOM_FOR_THE_INDEX.format(file=str(file))).stdout
    assert "fourtop.sqlite3 is full" in said
    assert query(file, "SELECT slug FROM tournament_event") == [("toulon",)]


if connection.vendor == "sqlite":

    def test_a_commit_waits_for_the_drive_and_starts_no_checkpoint(db):
        with connection.cursor() as cursor:
            pragmas = "synchronous", "fullfsync", "wal_autocheckpoint"
            assert [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas] == [2, 1, 0]

    def test_nobody_can_commit_while_a_checkpoint_runs(hall, monkeypatch):
        hall.register("Ada")
        live, connect, refused = sqlite.live_file(), sqlite.connect, []

        def try_to_write(statement):
            if "wal_checkpoint" in statement:
                with closing(sqlite3.connect(live, timeout=0)) as rival:
                    try:
                        rival.execute("BEGIN IMMEDIATE")
                    except sqlite3.OperationalError as error:
                        refused.append(str(error))

        def watched(path):
            opened = connect(path)
            opened.thing.set_trace_callback(try_to_write)
            return opened

        monkeypatch.setattr(sqlite, "connect", watched)
        checkpoints.take()
        assert refused == ["database is locked"]
        with closing(sqlite3.connect(tables.read_only(live), uri=True)) as without_its_log:
            assert [*without_its_log.execute("SELECT name FROM tournament_player")] == [("Ada",)]
