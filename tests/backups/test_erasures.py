"""An erasure reaches the kept backups, and holds after a restore. All people are invented."""

import shutil
import zipfile

import pytest
from django.utils import timezone

from fourtop.backups import erasing, manual, restoring, second_folder, storage
from fourtop.backups.storage import Occasion
from fourtop.backups.tasks import back_up
from fourtop.models import User
from games.text import Refusal
from tests.backups.files import names_in, query
from tests.hall import Hall
from tests.network.laptop import text_of
from tests.programs import ROOT
from tournament.events.staff import rename_login
from tournament.models import AuditEntry, Event, Player
from tournament.privacy import remnants, signals
from tournament.privacy.services import anonymise, erase_contacts
from tournament.registration import sanctions

ZELIE = "Zélie Quenneville"


def holding(word, *folders):
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    return [path.name for path in files if word.encode() in path.read_bytes()]


def players(hall):
    return list(hall.event.players.values_list("name", flat=True))


@pytest.fixture
def family(hall, stick):
    second_folder.choose(str(stick))
    hall.register(ZELIE, email="zq@example.org", group="Quenneville")
    back_up()
    hall.register("Tom Blanc", email="tom@example.org", group="Les Quennevilles")
    hall.do(sanctions.warn, hall.player(2), "Shouted at Quenneville")
    back_up()


def test_an_erasure_reaches_every_kept_backup_and_each_still_restores(hall, family, home, stick):
    kept = storage.backups()
    dates = [query(backup.path, "SELECT made_at FROM fourtop_backup") for backup in kept]
    assert len(holding("Quenneville", home, stick)) == 4
    hall.do(anonymise, hall.player(1))
    assert holding("Quenneville", home, stick) == holding("zq@", home, stick) == []
    assert [query(backup.path, "SELECT made_at FROM fourtop_backup") for backup in kept] == dates

    restoring.restore(stick / kept[0].path.name)
    assert players(hall) == ["", "Tom Blanc"]
    assert hall.event.audit.filter(action="anonymised").count() == 1


def test_a_stick_that_was_out_is_reached_when_it_is_back(hall, family, organiser, stick):
    pocket = stick.rename(stick.with_name("pocket"))
    hall.do(erase_contacts)
    assert "The stick is out" in text_of(organiser.get(hall.url("privacy")))
    pocket.rename(stick)
    assert "has not reached 2 backups" in text_of(organiser.get(hall.url("privacy")))
    back_up()
    assert holding("@example.org", stick) == []
    assert "has not reached" not in text_of(organiser.get(hall.url("privacy")))


def test_an_erasure_is_made_again_in_a_backup_from_elsewhere(hall, family, home, file):
    manual.write(file)
    content = file.read_bytes()
    hall.do(anonymise, hall.player(1))
    hall.do(erase_contacts)
    remnants.purge()
    # The second time, nothing that it replaces has ever held the name.
    for _ in range(2):
        restoring.restore(file)
        assert list(hall.event.players.values_list("name", "email")) == [
            ("", ""),
            ("Tom Blanc", ""),
        ]
    assert holding("Quenneville", home) == []
    assert file.read_bytes() == content


def test_it_holds_after_a_restore_to_before_the_player_and_with_no_backup_left(hall, stick, file):
    manual.write(stick / "friday")
    hall.register(ZELIE)
    manual.write(file)
    hall.do(anonymise, hall.player(1))
    restoring.restore(stick / "friday")
    shutil.rmtree(storage.folder())
    restoring.restore(file)
    assert players(hall) == [""]


def test_somebody_else_under_the_same_number_is_spared(hall, stick, file):
    manual.write(stick / "friday")
    hall.register("Tom Blanc")
    manual.write(file)
    restoring.restore(stick / "friday")
    hall.register(ZELIE, number=1)
    hall.do(anonymise, hall.player(1))
    restoring.restore(file)
    assert players(hall) == ["Tom Blanc"]


@pytest.mark.parametrize("number", [1, None])
def test_somebody_registered_again_after_a_restore_goes_from_both(hall, home, file, number):
    manual.write(file)
    hall.register(ZELIE, "Tom Blanc")
    replaced = restoring.restore(file).replaced
    [number] = hall.register("zelie quenneville", number=number)
    hall.do(anonymise, hall.player(number))
    assert names_in(replaced) == ["", "Tom Blanc"]


def test_contacts_given_after_an_erasure_stay(hall, family, file):
    manual.write(file)
    hall.do(erase_contacts)
    restoring.restore(file)
    Player.objects.filter(number=2).update(email="prize@example.org")
    back_up()
    restoring.restore(storage.latest_first()[0].path)
    assert hall.player(2).email == "prize@example.org"


def test_a_login_loses_its_name_in_the_backups_from_before_it_played(hall, referee, home, file):
    hall.do(rename_login, referee.user, "zelie.q", ZELIE)
    back_up()
    manual.write(file)
    hall.register(ZELIE, user=referee.user)
    hall.do(anonymise, hall.player(1))
    assert holding("zelie.q", home) == holding("Quenneville", home) == []
    restoring.restore(file)
    nameless = f"anonymous-{referee.user.pk}"
    assert list(User.objects.values_list("username", "name")) == [(nameless, nameless)]
    assert referee.get(hall.url("floor")).status_code == 200


def test_an_erasure_that_only_the_log_tells_of_is_carried_too(hall, family, home, monkeypatch):
    """As release 0.1.0 made them."""
    with monkeypatch.context() as patch:
        patch.setattr(signals.erased, "send", lambda *sender, **facts: [])
        hall.do(anonymise, hall.player(1))
    assert holding("zq@", home)
    back_up()
    assert holding("zq@", home) == []


def test_an_erasure_that_only_a_backup_tells_of_holds_after_a_restore(hall, family, home, file):
    manual.write(file)
    hall.do(anonymise, hall.player(1))
    (home / "machine" / "erasures.json").unlink()
    AuditEntry.objects.filter(action="anonymised").delete()
    restoring.restore(file)
    assert players(hall) == ["", "Tom Blanc"]


def test_a_backup_of_the_first_release_is_reached_and_still_restores(db, tmp_path, home):
    with zipfile.ZipFile(ROOT / "tests/data/released/0.1.0/france-2016.zip") as archive:
        file = archive.extract("backup.sqlite3", tmp_path)
    restoring.restore(tmp_path / "backup.sqlite3")
    old = shutil.copyfile(
        file, storage.folder() / storage.file_name(timezone.now(), Occasion.MIGRATION)
    )
    made_at = query(old, "SELECT made_at FROM fourtop_backup")
    for event in Event.objects.all():
        hall = Hall(event)
        Player.objects.filter(event=event, number=1).update(email="a@example.org")
        hall.do(erase_contacts)
        hall.do(anonymise, hall.player(1))
    assert erasing.unreached() == []
    assert set(query(old, "SELECT name FROM tournament_player WHERE number = 1")) == {("",)}
    assert query(old, "SELECT DISTINCT email, phone FROM tournament_player") == [("", "")]
    assert query(old, "SELECT made_at FROM fourtop_backup") == made_at
    restoring.restore(old)


def test_a_damaged_backup_is_not_made_to_look_sound_and_is_named(hall, family, owner):
    damaged = storage.backups()[0].path
    damaged.write_bytes(damaged.read_bytes().replace(b"Tom Blanc", b"Tom Blank"))
    hall.do(anonymise, hall.player(1))
    assert erasing.unreached() == [damaged]
    assert f"<code>{damaged}</code>" in text_of(owner.get("/backups/"))
    assert owner.get(f"/backups/download/{damaged.name}").status_code == 302
    with pytest.raises(Refusal, match="damaged"):
        restoring.restore(damaged)


def test_a_backup_that_is_still_waiting_downloads_without_the_name(
    hall, family, owner, monkeypatch
):
    monkeypatch.setattr(erasing, "SECONDS", -1)
    hall.do(anonymise, hall.player(1))
    waiting = erasing.unreached()[0]
    assert b"Quenneville" in waiting.read_bytes()
    data = b"".join(owner.get(f"/backups/download/{waiting.name}"))
    assert (b"Tom Blanc" in data, b"Quenneville" in data) == (True, False)
