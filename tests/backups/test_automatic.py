import os
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from fourtop.backups import archive, automatic, restoring, second_folder, storage
from fourtop.backups.storage import Occasion
from fourtop.backups.tasks import back_up
from fourtop.backups.views.managing import status
from fourtop.commands.opening import restore_hint
from fourtop.runtime import database
from games.text import Refusal
from tests.backups.files import DEMO, disk_full, names_in, query
from tests.network.laptop import text_of
from tournament.models import Job, Player


def panel(client, hall):
    return text_of(client.get(hall.url("laptop-panel")))


def test_a_backup_is_kept_only_when_something_has_changed(hall, owner):
    hall.register("Ada")
    back_up()
    owner.logout()
    back_up()
    assert len(storage.backups()) == 1
    # As a match's actions are: with no new stamp.
    Player.objects.update(name="Adah")
    back_up()
    assert [names_in(backup.path) for backup in storage.backups()] == [["Adah"], ["Ada"]]


def test_a_jobs_file_is_not_even_read_into_memory_for_a_backup(hall, monkeypatch):
    def measured(copy):
        sizes.append(len(copy.serialize()))
        return as_bytes(copy)

    sizes, as_bytes = [], archive.as_bytes
    monkeypatch.setattr(archive, "as_bytes", measured)
    archive.snapshot()
    Job.objects.create(event=hall.event).chunks.create(data=bytes(5_000_000))
    archive.snapshot()
    assert sizes[0] == sizes[1]


def test_an_empty_site_is_not_backed_up(db):
    back_up()
    assert (storage.backups(), automatic.failure()) == ([], None)


def test_a_draw_is_preceded_by_a_backup_of_what_was_committed(hall, stick):
    hall.qualify(8)
    second_folder.choose(str(stick))
    # This closes qualifying in the same transaction, before the signal.
    hall.advance()
    (backup,) = storage.backups()
    assert backup.occasion is Occasion.DRAW
    assert (stick / backup.path.name).read_bytes() == backup.path.read_bytes()
    restoring.restore(backup.path)
    assert len(hall.state.standings) == 8
    assert (hall.state.qualifying_closed, hall.state.round) == (False, None)


def test_a_failed_backup_never_blocks_a_draw_and_is_shown(hall, organiser, home):
    hall.qualify(8)
    (home / "backups").write_bytes(b"in the way")
    assert hall.advance().tables
    assert "A backup failed.</strong> Before a draw" in panel(organiser, hall)
    (home / "backups").unlink()
    back_up()
    assert "A backup failed" not in panel(organiser, hall)


def test_a_disk_too_full_to_note_the_failure_still_shows_it(hall, organiser, home, monkeypatch):
    monkeypatch.setattr(os, "fsync", disk_full)
    back_up()
    assert "the disk that holds Fourtop’s data is full" in panel(organiser, hall)
    assert [path for path in home.rglob("*") if path.is_file()] == []


@pytest.fixture
def older_release(hall):
    """The database as it was before its last migration."""
    hall.register("Ada")
    call_command("migrate", "sessions", "zero", verbosity=0)
    for backup in storage.backups():
        backup.path.unlink()
    yield
    database.migrate()


def test_a_migration_is_preceded_by_a_backup(older_release):
    database.migrate()
    database.migrate()
    (backup,) = storage.backups()
    assert (backup.occasion, names_in(backup.path)) == (Occasion.MIGRATION, ["Ada"])
    assert not query(backup.path, "SELECT 1 FROM django_migrations WHERE app = 'sessions'")


def test_no_migration_runs_without_its_backup(older_release, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="data is full"):
        patch.setattr(os, "fsync", disk_full)
        database.migrate()
    assert not MigrationRecorder(connection).migration_qs.filter(app="sessions")


def test_old_backups_are_thinned_and_other_files_left_alone(stick):
    now = datetime(2016, 12, 4, 18, 0, tzinfo=UTC)

    def make(occasion=Occasion.AUTOMATIC, **ago):
        path = stick / storage.file_name(now - timedelta(**ago), occasion)
        path.touch()
        return path

    last_hour = [make(minutes=minutes) for minutes in range(2, 60, 2)]
    noon = [make(hours=5, minutes=minutes) for minutes in (10, 20, 30)]
    draw = make(Occasion.DRAW, hours=5, minutes=40)
    last_week = [make(days=7, hours=hours) for hours in (1, 2, 3)]
    september = [make(days=70), make(Occasion.DRAW, days=71), make(days=72)]
    theirs = stick / "fourtop-mine.sqlite3"
    theirs.touch()
    abandoned, being_written = stick / ".fourtop-draft-a", stick / ".fourtop-draft-b"
    abandoned.touch()
    being_written.touch()
    os.utime(abandoned, (0, 0))

    storage.prune(stick, now)
    kept = {*last_hour, noon[0], draw, last_week[0], september[0], theirs, being_written}
    assert set(stick.iterdir()) == kept
    # However old they get, the latest ten stay.
    storage.prune(stick, now + timedelta(days=900))
    assert [backup.path for backup in storage.backups(stick)][:10] == last_hour[:10]


def test_the_latest_backup_is_the_last_made_even_if_the_clock_was_put_back(hall, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(timezone, "now", lambda: datetime(2999, 1, 1, tzinfo=UTC))
        back_up()
    hall.register("Ada")
    back_up()
    assert names_in(restore_hint().split('"')[1]) == ["Ada"]
    assert names_in(status()["kept"][0].path) == ["Ada"]


def test_the_second_folder_gets_a_copy_at_once_and_after_each_change(hall, owner, stick):
    assert "on this laptop only" in panel(owner, hall)
    owner.post("/backups/", {"folder": f'"{stick}"'})
    hall.register("Ada")
    back_up()
    newest, first = storage.backups(stick)
    assert (names_in(newest.path), names_in(first.path)) == (["Ada"], [])
    local = newest.made_at.astimezone(hall.event.zone)
    assert f"{local:%H:%M}</time>" in panel(owner, hall).split("Second copy")[1]


@pytest.mark.parametrize("leaves_a_mount_point", [False, True])
def test_a_pulled_stick_is_reported_and_never_recreated(hall, owner, stick, leaves_a_mount_point):
    owner.post("/backups/", {"folder": stick})
    pocket = stick.rename(stick.with_name("pocket"))
    if leaves_a_mount_point:
        stick.mkdir()
    hall.register("Ada")
    back_up()
    assert "Nothing is being copied" in panel(owner, hall)
    if leaves_a_mount_point:
        stick.rmdir()
    assert not stick.exists()

    pocket.rename(stick)
    back_up()
    assert names_in(storage.backups(stick)[0].path) == ["Ada"]
    assert "Nothing is being copied" not in panel(owner, hall)


def test_a_full_stick_is_reported(hall, owner, stick, monkeypatch):
    owner.post("/backups/", {"folder": stick})
    before = second_folder.status().copied
    hall.register("Ada")
    monkeypatch.setattr(second_folder, "write_whole", disk_full)
    back_up()
    assert f"The copy to {stick} failed: No space left" in panel(owner, hall)
    assert second_folder.status().copied == before


def test_a_bad_second_folder_is_refused(hall, owner, home, stick):
    for typed in ("relative", stick / "absent", home, "~nobody-by-this-name/x", "/" + "x" * 400):
        page = owner.post("/backups/", {"folder": typed})
        assert list(page.context["form"].errors) == ["folder"]
    assert second_folder.chosen() is None


def test_a_backup_from_before_a_restore_is_never_thinned(stick):
    now = datetime(2020, 1, 31, tzinfo=UTC)
    for day, occasion in enumerate([Occasion.AUTOMATIC] * 12 + [Occasion.RESTORE, Occasion.DRAW]):
        (stick / storage.file_name(now - timedelta(days=day), occasion)).touch()
    storage.prune(stick, now + timedelta(days=900))
    assert [backup.occasion for backup in storage.backups(stick)][10:] == [Occasion.RESTORE]


def test_a_lost_databases_last_backup_outlives_the_restore_of_another(hall):
    hall.register("Ada")
    back_up()
    call_command("flush", interactive=False)
    restoring.restore(DEMO)
    (spared,) = (b.path for b in storage.backups() if b.occasion is Occasion.RESTORE)
    assert names_in(spared) == ["Ada"]


def test_two_sites_on_one_stick_get_a_folder_each(hall, owner, stick):
    owner.post("/backups/", {"folder": stick})
    (first,) = storage.backups(stick)
    # As release 0.1.0 copied it, with no mark of its site.
    demo = shutil.copyfile(DEMO, stick / storage.file_name(timezone.now(), Occasion.AUTOMATIC))
    hall.register("Ada")
    back_up()
    (ours,) = stick.glob("fourtop-toulon-*")
    (theirs,) = {path for path in stick.iterdir() if path.is_dir()} - {ours}
    assert storage.backups(stick) == []
    assert [names_in(backup.path) for backup in storage.backups(ours)] == [["Ada"], []]
    assert str(ours) in text_of(owner.get("/backups/"))

    # Having restored the other site, this laptop is that site, and its own past stays apart.
    restoring.restore(theirs / demo.name)
    assert [len(storage.backups(place)) for place in (stick, ours, theirs)] == [0, 2, 2]
    assert (ours / first.path.name).exists()


def test_a_spare_laptop_with_only_a_login_puts_nothing_on_the_stick(owner, stick):
    owner.post("/backups/", {"folder": stick})
    assert (len(storage.backups()), storage.backups(stick)) == (1, [])
