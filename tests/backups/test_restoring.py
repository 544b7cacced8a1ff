import os
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.db.migrations import Migration, RunSQL
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.test import Client
from django.utils import timezone

from fourtop import __version__
from fourtop.accounts import joining
from fourtop.backups import manual, restoring, second_folder, storage, tables
from fourtop.models import JoinLink, User
from fourtop.network import address
from fourtop.runtime import sqlite
from games.text import Refusal
from tests.backups.files import disk_full, names_in, query, scribble_on
from tests.hall import make_user
from tests.logos import give_logo
from tests.network.laptop import text_of
from tournament.events import audit
from tournament.models import AuditEntry, Event, Font, Mail, Player
from tournament.participation.reaching import replace_link
from tournament.play.sheet_numbers import take_numbers
from tournament.printing.services import number_blanks
from tournament.state.listings import standings_rows


def everything(*but):
    return {
        model: list(model._base_manager.order_by("pk").values())
        for model in tables.carried(apps)
        if model not in but
    }


def names(hall):
    return [player.name for player in hall.event.players.all()]


def seating(hall):
    return [
        (table.sheet_number, table.banker_position, [seat.player.number for seat in table.seats])
        for table in hall.public.round.tables
    ]


def print_blanks(hall, count):
    def number(change):
        numbers = take_numbers(change, count)
        change.log("blanks_numbered", first=numbers[0], last=numbers[-1])
        return numbers

    return hall.do(number)


def test_a_restore_gives_the_same_standings_and_draws(hall, referee, file):
    hall.saturday()
    hall.advance()
    Font.objects.create(event=hall.event, name="Invented", data=bytes(range(256)))
    give_logo(hall, "Invented Club")
    before = standings_rows(hall.public.standings), seating(hall)
    rows, stamp = everything(Event, AuditEntry), hall.event.stamp
    manual.write(file)
    hall.finish()
    assert hall.public.finished

    restoring.restore(file)
    assert (standings_rows(hall.public.standings), seating(hall)) == before
    assert everything(Event, AuditEntry) == rows
    assert hall.event.stamp != stamp
    hall.finish()
    assert len(hall.state.ranking) == 42


def test_no_carried_model_points_at_one_that_stays_behind():
    carried = set(tables.carried(apps))
    assert {field.related_model for m in carried for field in m._meta.fields} <= {None, *carried}


def test_a_restore_keeps_what_it_replaces_and_leaves_the_file_alone(hall, file):
    manual.write(file)
    content = file.read_bytes()
    hall.register("Ada")
    replaced = restoring.restore(file).replaced
    assert (names(hall), file.read_bytes()) == ([], content)
    restoring.restore(replaced)
    assert names(hall) == ["Ada"]


def test_it_says_from_when_to_enter_sheets_again_in_each_events_zone(
    hall, organiser, stranger, file, monkeypatch
):
    Event.objects.filter(slug="lille").update(time_zone="America/Martinique")
    with monkeypatch.context() as patch:
        patch.setattr(timezone, "now", lambda: datetime(2016, 12, 3, 10, 0, 59, tzinfo=UTC))
        manual.write(file)
    paris = "2016-12-03 11:00 (Europe/Paris)"
    times = {event.since for event in restoring.restore(file).events}
    assert times == {paris, "2016-12-03 06:00 (America/Martinique)"}
    assert paris in text_of(organiser.get(hall.url("laptop-panel")))
    assert paris in audit.read(hall.event, [hall.event.audit.last()])[0].sentence


def test_sheet_numbers_printed_after_the_backup_are_not_given_out_again(hall, file):
    hall.qualify(3)
    manual.write(file)
    assert print_blanks(hall, 20)[-1] == 23
    assert restoring.restore(file).events[0].next_sheet == 24
    assert print_blanks(hall, 1) == [24]


def test_a_newcomer_never_gets_the_number_of_a_player_that_a_restore_lost(hall, organiser, file):
    hall.register("Ada")
    manual.write(file)
    hall.register("Bob", "Cyd")
    # The second time, what it replaces no longer holds them either.
    for _ in range(2):
        assert restoring.restore(file).events[0].next_player == 4
    assert "New players start at number 4." in text_of(organiser.get(hall.url("laptop-panel")))
    assert hall.register("Dee") == [4]
    assert hall.register("Cyd", number=3) == [3]


def test_a_restore_that_loses_nobody_skips_no_players_number(hall, file):
    hall.register("Ada")
    manual.write(file)
    restoring.restore(file)
    assert hall.register("Bob") == [2]


def test_blank_sheets_printed_after_the_backup_are_still_accounted_for(hall, file):
    manual.write(file)
    hall.do(number_blanks, 3)
    restoring.restore(file)
    assert list(hall.event.blanks.values_list("number", flat=True)) == [1, 2, 3]


def test_a_spare_laptop_with_an_old_copy_leaves_a_gap_in_the_numbers(hall, file, tmp_path):
    manual.write(tmp_path / "rehearsal")
    hall.qualify(3)
    manual.write(file)
    restoring.restore(tmp_path / "rehearsal")
    restoring.restore(file)
    assert print_blanks(hall, 1) == [201]
    assert hall.register("Newcomer") == [201]


def test_the_gap_covers_a_whole_round_drawn_after_the_backup(hall, file):
    """A draw seats everybody, however few tables the event's settings name."""
    field = range(1, 1001)
    Player.objects.bulk_create(Player(event=hall.event, number=n, lot=n) for n in field)
    manual.write(file)
    Event.objects.update(created_at=datetime(2000, 1, 1, tzinfo=UTC))
    assert restoring.restore(file).events[0].next_sheet > len(field) // 2


def test_a_session_never_lands_on_another_users_id(hall, referee, organiser, file):
    manual.write(file)
    # As on a spare laptop, where the same id is somebody else's.
    User.objects.filter(pk=organiser.user.pk).update(username="prankster")
    latecomer = Client()
    latecomer.force_login(make_user("late"))
    restoring.restore(file)
    answers = [client.get("/password/").status_code for client in (referee, organiser, latecomer)]
    assert answers == [200, 302, 302]


def test_a_restore_revives_no_revoked_link_and_keeps_the_others(hall, referee, organiser, file):
    posts = [referee.user.posts.get(), organiser.user.posts.get()]
    for post in posts:
        hall.do(joining.make, post)
    kept, revoked = (joining.link_path(link) for link in JoinLink.objects.order_by("pk"))
    lost_phone = Client()
    lost_phone.post(revoked)
    manual.write(file)
    hall.do(joining.revoke, posts[1])
    newcomer = hall.event.staff.create(user=make_user("late"), role="referee")
    hall.do(joining.make, newcomer)

    restoring.restore(file)
    assert [Client().post(link).status_code for link in (kept, revoked)] == [302, 404]
    assert lost_phone.get("/password/").status_code == 302
    assert JoinLink.objects.count() == 1


def test_a_backup_holds_no_session_key_or_machine_setting(hall, referee, file, stick, settings):
    address.fix("192.168.1.50")
    second_folder.choose(str(stick))
    manual.write(file)
    for secret in (referee.session.session_key, settings.SECRET_KEY, "192.168.1.50", str(stick)):
        assert secret.encode() not in file.read_bytes()
    address.fix("192.168.1.60")
    restoring.restore(file)
    assert (address.site_address(), second_folder.chosen()) == ("http://192.168.1.60:8000", stick)


def test_a_restore_logged_with_no_next_player_gets_the_number_that_followed(hall):
    hall.register("Ada", "Bob")
    facts = {"since": "noon", "count": 2, "next_sheet": 101}
    hall.event.audit.create(action="restored", at=timezone.now(), details=facts)
    hall.register("Cy")
    migration = import_module("tournament.migrations.0010_next_player_of_restores")
    migration.fill(apps, SimpleNamespace(connection=connection))
    assert restoring.last_restore(hall.event)[1:] == ("noon", 2, 101, 3)


def test_a_backup_of_an_older_release_is_migrated_on_a_copy(hall, file, monkeypatch):
    hall.register("Ada")
    manual.write(file)
    content, load_disk = file.read_bytes(), MigrationLoader.load_disk
    upgrade = Migration("9999_shout", "tournament")
    upgrade.dependencies = MigrationLoader(None).graph.leaf_nodes("tournament")
    upgrade.operations = [RunSQL("UPDATE tournament_player SET name = UPPER(name)")]

    def next_release(loader):
        load_disk(loader)
        loader.disk_migrations["tournament", upgrade.name] = upgrade

    monkeypatch.setattr(MigrationLoader, "load_disk", next_release)
    monkeypatch.setattr(tables, "_newest_migrations", tables._newest_migrations.__wrapped__)
    try:
        restoring.restore(file)
    finally:
        MigrationRecorder(connection).record_unapplied("tournament", upgrade.name)
    assert (names(hall), file.read_bytes()) == (["ADA"], content)


def _sql(statement):
    return lambda file: query(file, statement)


def _bytes(change):
    return lambda file: file.write_bytes(change(file.read_bytes()))


def _unlabelled(statement):
    """As a copy of a data folder's database, which has no digest to give the damage away."""
    return lambda file: [query(file, sql) for sql in ("DROP TABLE fourtop_backup", statement)]


FUTURE = "INSERT INTO django_migrations VALUES (9999, 'tournament', '9999_later', '2099-01-01')"
SPOILED = {
    "empty": (_bytes(lambda data: b""), "not a Fourtop backup"),
    "a spreadsheet": (_bytes(lambda data: b"name\nAda\n"), "not a Fourtop backup"),
    "another program's": (_sql("DROP TABLE tournament_event"), "not a Fourtop backup"),
    "cut short": (_bytes(lambda data: data[: len(data) // 2]), "damaged"),
    "one letter changed": (_bytes(lambda data: data.replace(b"Lovelace", b"Lovelice")), "damaged"),
    "a page lost": (lambda file: scribble_on(file, "tournament_seat"), "damaged"),
    "no label": (_sql("DELETE FROM fourtop_backup"), "damaged"),
    "an orphan": (_unlabelled("UPDATE tournament_player SET event_id = 999999"), "damaged"),
    "no such zone": (_unlabelled("UPDATE tournament_event SET time_zone = 'Pariz'"), "damaged"),
    "no such game": (_unlabelled("UPDATE tournament_event SET game = 'monopolx'"), "damaged"),
    "no such format": (_unlabelled("UPDATE tournament_stage SET settings = '7'"), "damaged"),
    "a later migration": (_sql(FUTURE), "newer release"),
    "a later format": (_sql("UPDATE fourtop_backup SET format = 2"), "newer release"),
    "a later release": (_sql(f"UPDATE fourtop_backup SET release = '9{__version__}'"), "newer"),
}


def test_a_bad_file_is_refused_and_changes_nothing(hall, file, home):
    hall.register("Ada Lovelace")
    manual.write(file)
    sound = file.read_bytes()
    hall.register("Bob")
    before = everything()
    for fault, (spoil, message) in SPOILED.items():
        file.write_bytes(sound)
        spoil(file)
        with pytest.raises(Refusal, match=message):
            restoring.restore(file)
        assert (everything(), list(home.iterdir())) == (before, []), fault


def test_random_damage_is_refused_or_harmless(hall, file):
    hall.qualify(4)
    manual.write(file)
    sound, rows, dice = file.read_bytes(), everything(Event, AuditEntry), random.Random(1)
    written = [position for position, byte in enumerate(sound) if byte]
    refused = 0
    for _ in range(20):
        spoiled = bytearray(sound)
        spoiled[dice.choice(written)] ^= 1 << dice.randrange(8)
        file.write_bytes(spoiled)
        try:
            restoring.restore(file)
        except Refusal:
            refused += 1
        assert everything(Event, AuditEntry) == rows
    assert refused


@pytest.mark.parametrize(("module", "step"), [(os, "fsync"), (restoring, "_resume")])
def test_a_restore_that_fails_halfway_changes_nothing(hall, file, monkeypatch, module, step):
    manual.write(file)
    hall.register("Ada")
    before = everything()
    monkeypatch.setattr(module, step, disk_full)
    with pytest.raises(Refusal, match="Fourtop’s data is full"):
        restoring.restore(file)
    assert everything() == before


def test_a_failed_backup_leaves_the_earlier_file_whole(hall, stick, monkeypatch):
    manual.write(stick / "backup")
    hall.register("Ada")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(Refusal, match="No space left"):
        manual.write(stick / "backup")
    assert [(path.name, names_in(path)) for path in stick.iterdir()] == [("backup", [])]


def test_an_empty_site_is_never_backed_up_over_a_real_backup(db, file):
    """As when `backup` is typed for `restore`, on the spare laptop."""
    file.touch()
    manual.write(file)
    manual.write(file)
    make_user("olga")
    manual.write(file)
    content = file.read_bytes()
    User.objects.all().delete()
    with pytest.raises(Refusal, match="holds no event and no login"):
        manual.write(file)
    assert file.read_bytes() == content


def test_a_log_beside_the_file_is_read_only_if_it_is_that_files_own(hall, file, stick):
    hall.register("Ada")
    manual.write(file)
    query(file, "DROP TABLE fourtop_backup")
    copy = stick / "fourtop.sqlite3"
    with closing(sqlite3.connect(file, isolation_level=None)) as dead_laptop:
        dead_laptop.executescript("PRAGMA journal_mode=WAL; UPDATE tournament_player SET name='Z'")
        for side in ("", "-wal"):
            shutil.copyfile(f"{file}{side}", f"{copy}{side}")
    restoring.restore(copy)
    assert names(hall) == ["Z"]
    hall.register("Bob")
    copy.unlink()
    manual.write(copy)
    restoring.restore(copy)
    assert names(hall) == ["Z", "Bob"]


def test_a_file_that_windows_holds_open_for_a_moment_is_still_replaced(hall, file, monkeypatch):
    def held_once(draft, target):
        monkeypatch.undo()
        raise PermissionError(13, "Access is denied")

    hall.register("Ada")
    monkeypatch.setattr(Path, "replace", held_once)
    manual.write(file)
    assert names_in(file) == ["Ada"]


def test_a_backup_is_never_written_over_a_database_a_key_or_a_folder(hall, stick):
    (stick / "secret-key").touch()
    targets = [stick, stick / "absent" / "backup", stick / "secret-key", stick / "FOURTOP.sqlite3"]
    if connection.vendor == "sqlite":
        live = sqlite.live_file()
        targets += [live, live.with_name(f"{live.name}-wal"), live.parent / "x" / ".." / live.name]
        with pytest.raises(Refusal, match="in use, not a backup"):
            restoring.restore(live)
    for target in targets:
        with pytest.raises(Refusal):
            manual.write(target)
    assert [path.name for path in stick.iterdir()] == ["secret-key"]
    assert storage.backups() == []


def test_a_restore_keeps_the_links_in_use_and_sends_no_old_email(hall, file):
    hall.crowd(2)
    manual.write(file)
    hall.do(replace_link, hall.player(1))
    Mail.objects.create(player=hall.player(2), kind="link")
    links = [player.link for player in hall.players(1, 2)]
    restoring.restore(file)
    assert [player.link for player in hall.players(1, 2)] == links
    assert not Mail.objects.exists()
