"""What a command may write over, and who may read what it writes."""

import os
import shutil
import sqlite3
import stat
import sys
from types import SimpleNamespace

import pytest

from fourtop.backups import archive, manual, restoring, storage
from fourtop.backups.tasks import back_up
from fourtop.cli import main
from fourtop.runtime import files, outputs, sqlite
from fourtop.runtime import home as data_folder
from games.text import Refusal
from tests.backups.files import DEMO, disk_full, names_in, query
from tests.programs import fourtop

PDF, XLSX, CSV = b"%PDF-1.3 new", b"PK\x03\x04 new", b"name\nAda\n"
posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no modes.")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def test_a_file_replaces_only_one_of_its_own_kind(file):
    kinds = [PDF, XLSX, CSV, outputs.SQLITE]
    for old in (b"", *kinds):
        for new in kinds:
            file.write_bytes(old[:-1] + b"\0" if old else b"")
            before = file.read_bytes()
            if old in (b"", new):
                outputs.write(file, new)
                assert file.read_bytes() == new
            else:
                with pytest.raises(Refusal, match="so it is not replaced"):
                    outputs.write(file, new)
                assert file.read_bytes() == before


def test_no_data_folder_loses_a_file_of_its_own(hall, home, tmp_path):
    back_up()
    (home / "secret-key").write_text("key")
    (home / "fourtop.sqlite3").touch()
    own = ["secret-key", "starting.lock", "FOURTOP.sqlite3", "fourtop.sqlite3-wal"]
    own += ["machine/backup.json", "machine/../secret-key", storage.backups()[0].path]
    for name in own:
        for data in (CSV, outputs.SQLITE):
            with pytest.raises(Refusal, match="Fourtop’s own files"):
                outputs.write(home / name, data)
    outputs.write(home / "players.csv", CSV)
    assert (home / "players.csv").read_bytes() == CSV


@posix
def test_a_link_is_followed_and_judged_by_what_it_leads_to(home, file, stick):
    (home / "secret-key").write_text("key")
    (stick / "key.csv").symlink_to(home / "secret-key")
    with pytest.raises(Refusal, match="own files"):
        outputs.write(stick / "key.csv", CSV)
    (stick / "latest.csv").symlink_to(file)
    outputs.write(stick / "latest.csv", CSV)
    assert file.read_bytes() == CSV
    os.mkfifo(stick / "pipe")
    with pytest.raises(Refusal, match="is not a file"):
        outputs.write(stick / "pipe", CSV)


def test_print_spares_the_database_and_a_backup(hall, file):
    manual.write(file)
    for target in filter(None, (file, sqlite.live_file())):
        with pytest.raises(SystemExit, match="is a database or a backup"):
            main(["print", "toulon", "blank-sheets", "--out", str(target)])
    assert names_in(file) == []
    assert hall.event.blanks.count() == 0


def test_a_full_disk_leaves_the_good_export_and_no_draft(hall, stick, monkeypatch):
    (stick / "players.csv").write_bytes(CSV)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(SystemExit, match=r"players\.csv: No space left"):
        main(["export", "toulon", "players", "--out", str(stick / "players.csv")])
    assert [path.read_bytes() for path in stick.iterdir()] == [CSV]


def test_a_backup_replaces_only_a_backup_of_the_same_site(hall, file, stick):
    other, database = shutil.copyfile(DEMO, stick / "other"), stick / "database"
    query(database, "CREATE TABLE recipes (name TEXT)")
    for path, why in ((other, "another site"), (database, "is a database")):
        before = path.read_bytes()
        with pytest.raises(Refusal, match=why):
            manual.write(path)
        assert path.read_bytes() == before
    manual.write(file)
    hall.register("Ada")
    manual.write(file)
    assert names_in(file) == ["Ada"]

    # Having restored it, this laptop is that other site.
    restoring.restore(other)
    manual.write(other)
    with pytest.raises(Refusal, match="another site"):
        manual.write(file)


def test_a_backup_is_one_plain_file_with_an_older_sqlite_too(hall, stick, monkeypatch):
    hall.register("Ada")
    manual.write(stick / "new")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    manual.write(stick / "old")
    for path in (stick / "new", stick / "old"):
        assert (names_in(path), query(path, "PRAGMA journal_mode")) == (["Ada"], [("delete",)])


@posix
def test_private_files_are_for_their_owner_and_a_site_for_anybody(hall, home, stick, usual_umask):
    (stick / "players.csv").write_bytes(CSV)
    main(["export", "toulon", "players", "--out", str(stick / "players.csv")])
    main(["export-site", "toulon", "--out", str(stick / "site")])
    for copy, out in (("staff", stick / "staff.pdf"), ("public", stick / "site" / "public.pdf")):
        main(["print", "toulon", "standings", "--copy", copy, "--out", str(out)])
    manual.write(stick / "backup")
    back_up()
    private = [stick / "staff.pdf", stick / "players.csv", stick / "backup", *home.rglob("*")]
    assert {mode(path) for path in private} == {0o600, 0o700}
    assert {mode(path) for path in (stick / "site").rglob("*")} == {0o644, 0o755}


@posix
def test_a_new_data_folder_is_private_and_an_old_one_is_made_so(home, usual_umask):
    fourtop(home, "create-event", "toulon", "--preset", "world")
    assert {mode(path) for path in (home, *home.iterdir())} == {0o600, 0o700}
    (home / "fourtop.sqlite3").chmod(0o644)
    home.chmod(0o755)
    (home / "holiday.jpg").touch()
    data_folder.keep_private(home, home / "fourtop.sqlite3")
    modes = [mode(home / name) for name in ("fourtop.sqlite3", "holiday.jpg", ".")]
    assert modes == [0o600, 0o644, 0o755]


def test_a_folder_that_windows_locks_fails_at_once(home, monkeypatch):
    tries = []

    def denied(path, *arguments):
        tries.append(path)
        raise PermissionError(13, "Access is denied")

    # What `tempfile` asks before it tries another name.
    monkeypatch.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    for module in (os, sys.modules["tempfile"]._os):
        monkeypatch.setattr(module, "open", denied)
        monkeypatch.setattr(module, "mkdir", denied)
    for step in (
        lambda: files.write_whole(home / "file", CSV),
        lambda: data_folder.secret_key(home),
        lambda: archive.scratch_folder().__enter__(),
    ):
        with pytest.raises(PermissionError):
            step()
    monkeypatch.undo()
    assert len(tries) == 3


def test_on_macos_a_file_is_pushed_past_the_drives_cache(file, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda handle, order: asked.append(order))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write_whole(file, CSV)
    assert set(asked) == {51}
