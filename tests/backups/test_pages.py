from django.core.files.uploadedfile import SimpleUploadedFile

from fourtop.accounts import first_start
from fourtop.backups import by_hand, shelf
from fourtop.models import User
from tests.backups.files import names_in
from tests.hall import make_user
from tests.network.laptop import text_of


def upload(client, content, **fields):
    fields = {"file": SimpleUploadedFile("stick.sqlite3", content), "understood": "on", **fields}
    return client.post("/backups/restore/", fields, follow=True)


def test_only_the_owner_reaches_backups(hall, owner, organiser, referee, outsider):
    owner.post("/backups/now/")
    name = shelf.backups()[0].path.name
    for path in ("", "now/", "download/", f"download/{name}", "restore/", f"restore/{name}"):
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
    path = f"/backups/restore/{shelf.backups()[0].path.name}"
    assert path in text_of(owner.get("/backups/"))
    hall.register("Ada")
    assert owner.get(path).status_code == 200
    assert list(owner.post(path).context["form"].errors) == ["understood"]
    assert hall.event.players.count() == 1
    owner.post(path, {"understood": "on"})
    assert hall.event.players.count() == 0


def test_a_wrong_upload_is_refused_by_its_name(hall, owner):
    assert "stick.sqlite3 is not a Fourtop backup" in text_of(upload(owner, b"name\nAda\n"))


def test_a_spare_laptops_own_login_gives_way_to_the_backups(hall, owner, file):
    by_hand.write(file)
    User.objects.all().delete()
    owner.force_login(make_user("spare", is_owner=True))
    page = upload(owner, file.read_bytes())
    assert 'class="button" href="/login/"' in text_of(page)
    assert owner.get("/backups/").status_code == 302


def test_restoring_a_backup_with_no_owner_does_not_strand_the_owner(hall, outsider, file):
    by_hand.write(file)
    outsider.force_login(make_user("spare", is_owner=True))
    assert first_start.link_path() in text_of(upload(outsider, file.read_bytes()))
