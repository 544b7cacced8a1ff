import sqlite3
from contextlib import closing

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from fourtop.accounts import first_start
from fourtop.backups import manual, restoring, storage
from fourtop.models import User
from tests.backups.files import names_in
from tests.hall import Hall, make_user
from tests.network.laptop import text_of
from tournament.changes import TERMINAL
from tournament.events.services import create_event
from tournament.models import Event


def upload(client, content, **fields):
    fields = {"file": SimpleUploadedFile("stick.sqlite3", content), "understood": "on", **fields}
    return client.post("/backups/restore/", fields, follow=True)


def test_only_the_owner_reaches_backups(hall, owner, organiser, referee, outsider):
    owner.post("/backups/now/")
    name = storage.backups()[0].path.name
    named = [f"{page}/{name}" for page in ("download", "restore", "delete")]
    for path in ("", "now/", "download/", "restore/", *named):
        for method in ("get", "post"):
            answers = [
                getattr(c, method)(f"/backups/{path}") for c in (organiser, referee, outsider)
            ]
            assert [answer.status_code for answer in answers] == [403, 403, 302]
    assert outsider.get("/backups/restored/").status_code == 302
    assert "/backups/" not in text_of(organiser.get(hall.url("laptop-panel")))
    assert owner.get("/backups/download/..%5Csecret-key").status_code == 404


def test_one_click_downloads_a_backup_that_the_page_restores(hall, owner, file):
    hall.register("Ada")
    assert "/backups/download/" in text_of(owner.get(hall.url("laptop-panel")))
    reply = owner.get("/backups/download/")
    assert reply["Content-Disposition"].startswith('attachment; filename="fourtop-')
    file.write_bytes(b"".join(reply))
    reply.close()
    assert names_in(file) == ["Ada"]

    hall.register("Bob")
    page = upload(owner, file.read_bytes())
    assert "Players in the backup: 1." in text_of(page)
    # So that reloading it restores nothing.
    assert page.redirect_chain == [("/backups/restored/", 302)]
    assert hall.event.players.count() == 1
    assert hall.event.audit.last().user == owner.user
    assert owner.get("/backups/").status_code == 200


def test_a_listed_backup_is_restored_only_once_confirmed(hall, owner):
    owner.post("/backups/now/")
    path = f"/backups/restore/{storage.backups()[0].path.name}"
    assert path in text_of(owner.get("/backups/"))
    hall.register("Ada")
    assert owner.get(path).status_code == 200
    assert list(owner.post(path).context["form"].errors) == ["understood"]
    assert hall.event.players.count() == 1
    owner.post(path, {"understood": "on"})
    assert hall.event.players.count() == 0


def test_a_wrong_upload_is_refused_by_its_name(hall, owner):
    assert "stick.sqlite3 is not a Fourtop backup" in text_of(upload(owner, b"name\nAda\n"))


def test_a_live_database_is_not_restored_without_the_log_that_holds_its_last_sheets(
    hall, owner, file
):
    manual.write(file)
    with closing(sqlite3.connect(file)) as live:
        live.executescript("DROP TABLE fourtop_backup; PRAGMA journal_mode=WAL")
    hall.register("Ada")
    assert "in the -wal file beside it" in text_of(upload(owner, file.read_bytes()))
    assert hall.event.players.count() == 1


def test_a_spare_laptops_own_login_gives_way_to_the_backups(hall, owner, file):
    manual.write(file)
    User.objects.all().delete()
    owner.force_login(make_user("spare", is_owner=True))
    page = upload(owner, file.read_bytes())
    assert 'class="button" href="/login/"' in text_of(page)
    assert owner.get("/backups/").status_code == 302


def test_restoring_a_backup_with_no_owner_does_not_strand_the_owner(hall, outsider, file):
    manual.write(file)
    outsider.force_login(make_user("spare", is_owner=True))
    assert first_start.link_path() in text_of(upload(outsider, file.read_bytes()))


def hidden(page):
    return {name: page.context["form"][name].value() or "" for name in ("named", "ticket")}


def slugs():
    return sorted(Event.objects.values_list("slug", flat=True))


@pytest.mark.parametrize("is_upload", [False, True])
def test_a_restore_names_the_events_that_it_removes_first(hall, owner, home, is_upload):
    owner.post("/backups/now/")
    backup = storage.backups()[0].path
    Hall(create_event(TERMINAL, "lille", "world", name="Lille Open")).register("Ada", "Bob")
    if is_upload:
        page = upload(owner, backup.read_bytes())
    else:
        page = owner.get(f"/backups/restore/{backup.name}")
    address = page.request["PATH_INFO"]
    assert "Lille Open</bdi></strong> · 2 players" in text_of(page)
    assert "Toulon" not in text_of(page)

    create_event(TERMINAL, "nice", "world", name="Made Meanwhile")
    page = owner.post(address, {"understood": "on", **hidden(page)}, follow=True)
    assert "Made Meanwhile" in text_of(page)
    assert slugs() == ["lille", "nice", "toulon"]
    page = owner.post(address, {"understood": "on", **hidden(page)}, follow=True)
    assert ("Lille Open" in text_of(page), slugs()) == (True, ["toulon"])
    assert list(home.glob(".fourtop-draft-*")) == []


def test_a_restore_sent_twice_is_made_once(hall, owner):
    owner.post("/backups/now/")
    address = f"/backups/restore/{storage.backups()[0].path.name}"
    fields = {"understood": "on", **hidden(owner.get(address))}
    owner.post(address, fields)
    hall.register("Ada")
    assert "restored already" in text_of(owner.post(address, fields, follow=True))
    assert hall.event.players.count() == 1


def test_an_empty_site_offers_its_owner_a_restore(owner, outsider):
    assert "/backups/restore/" in text_of(owner.get("/"))
    assert "/backups/restore/" not in text_of(outsider.get("/"))
    create_event(TERMINAL, "lille", "world")
    assert "/backups/restore/" not in text_of(owner.get("/"))


def test_a_backup_is_deleted_with_its_copy_once_confirmed(hall, owner, stick):
    owner.post("/backups/", {"folder": stick})
    owner.post("/backups/now/")
    latest, first = (backup.path.name for backup in storage.backups())
    address = f"/backups/delete/{first}"
    assert address in text_of(owner.get("/backups/"))
    assert (owner.get(address).status_code, len(storage.backups())) == (200, 2)
    for _ in range(2):
        assert owner.post(address).url == "/backups/"
    assert [b.path.name for b in (*storage.backups(), *storage.backups(stick))] == [latest, latest]


def test_deleting_the_earlier_ones_spares_an_events_last_copy(hall, owner, file):
    manual.write(file)
    owner.post("/backups/now/")
    create_event(TERMINAL, "lille", "world", name="Lille Open")
    last_copy = restoring.restore(file).replaced
    owner.post("/backups/now/")
    owner.post("/backups/now/")
    latest, chosen, *_ = (backup.path for backup in storage.backups())
    owner.post(f"/backups/delete/{chosen.name}", {"earlier": "on"})
    assert [backup.path for backup in storage.backups()] == [latest, last_copy]
    assert "Lille Open" in text_of(owner.get(f"/backups/delete/{last_copy.name}"))


def test_a_database_that_was_set_aside_is_listed_and_deleted_with_its_log(owner):
    storage.folder().mkdir()
    name = storage.file_name(timezone.now(), storage.UNUSABLE)
    for side in ("", "-wal"):
        (storage.folder() / f"{name}{side}").write_bytes(b"garbage")
    assert f"/backups/delete/{name}" in text_of(owner.get("/backups/"))
    assert name in text_of(owner.get(f"/backups/delete/{name}"))
    owner.post(f"/backups/delete/{name}")
    assert list(storage.folder().iterdir()) == []
