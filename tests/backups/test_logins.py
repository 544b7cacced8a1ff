"""A restore hands back no access that this machine has since taken away."""

import shutil

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from fourtop.backups import manual, restoring
from fourtop.backups.tasks import back_up
from fourtop.models import User
from tournament.events import audit, staff
from tournament.models import Event, Role, Staff


def hire(hall, username, role=Role.REFEREE):
    return hall.do(staff.add_staff, username, username.title(), "first password", role)


def roles():
    return dict(Staff.objects.values_list("user__username", "role"))


def opens(username, password):
    fields = {"username": username, "password": password}
    return Client().post("/login/", fields).status_code == 302


def as_another_laptop(home):
    """It has the data, and none of the first one's backups or notes."""
    for folder in ("backups", "machine"):
        shutil.rmtree(home / folder, ignore_errors=True)


def test_removals_demotions_and_passwords_since_the_backup_hold(hall, file):
    gone, demoted, promoted = (
        hire(hall, "rene"),
        hire(hall, "olga", "organiser"),
        hire(hall, "rita"),
    )
    manual.write(file)
    hall.do(staff.set_role, gone, None)
    hall.do(staff.set_role, demoted, Role.REFEREE)
    hall.do(staff.set_role, promoted, Role.ORGANISER)
    hall.do(staff.set_password, promoted, "second password")
    for _ in range(2):
        restoring.restore(file)
        assert roles() == {"olga": "referee", "rita": "referee"}
        assert (opens("rita", "first password"), opens("rita", "second password")) == (False, True)
    said = [line.sentence for line in audit.read(hall.event, hall.event.audit.all())]
    assert said.count("Took Rene off the staff") == 1


def test_a_password_changed_with_no_entry_holds_and_its_phone_stays_in(hall, referee, file):
    manual.write(file)
    referee.user.set_password("second password")
    referee.user.save()
    referee.force_login(referee.user)
    restoring.restore(file)
    assert opens("rene", "second password")
    assert referee.get(hall.url("floor")).status_code == 200


def test_deleted_and_renamed_logins_stay_so_even_with_their_names_swapped(hall, file):
    ada, bob, cyd = (hire(hall, name).user for name in ("ada", "bob", "cyd"))
    manual.write(file)
    hall.do(staff.delete_login, cyd)
    hall.do(staff.rename_login, bob, "cyd", "Second")
    hall.do(staff.rename_login, ada, "bob", "First")
    before = list(User.objects.order_by("pk").values_list("username", "name", "is_active"))
    restoring.restore(file)
    assert list(User.objects.order_by("pk").values_list("username", "name", "is_active")) == before
    assert set(Staff.objects.values_list("user", flat=True)) == {ada.pk, bob.pk}


def test_somebody_taken_off_and_put_back_stays(hall, file):
    post = hire(hall, "rene")
    manual.write(file)
    hall.do(staff.set_role, post, None)
    hall.do(staff.add_staff, "rene", "", "", Role.REFEREE, "rene")
    restoring.restore(file)
    assert roles() == {"rene": "referee"}


def test_undoing_a_restore_brings_back_the_staff_that_only_the_restore_took(hall, file):
    manual.write(file)
    hire(hall, "rene")
    restoring.restore(restoring.restore(file).replaced)
    assert roles() == {"rene": "referee"}


def test_a_removal_holds_through_a_restore_to_before_the_login(hall, file, stick):
    manual.write(stick / "friday")
    post = hire(hall, "rene")
    manual.write(file)
    hall.do(staff.set_password, post, "second password")
    hall.do(staff.set_role, post, None)
    restoring.restore(stick / "friday")
    restoring.restore(file)
    assert (roles(), opens("rene", "first password")) == ({}, False)


def test_a_removal_holds_when_the_database_is_lost(hall, file):
    post = hire(hall, "rene")
    manual.write(file)
    hall.do(staff.set_role, post, None)
    back_up()
    call_command("flush", interactive=False)
    restoring.restore(file)
    assert roles() == {}


@pytest.mark.parametrize("is_logged", [True, False])
def test_a_spare_laptops_old_copy_does_not_beat_the_sticks_new_one(hall, home, stick, is_logged):
    post = hire(hall, "rene")
    hall.do(staff.set_role, post, None)
    manual.write(stick / "rehearsal")
    old = User.objects.get().password
    post = hall.do(staff.add_staff, "rene", "", "", Role.REFEREE, "rene")
    hall.do(staff.set_password, post, "second password")
    if not is_logged:
        hall.event.audit.filter(action="password_set").delete()
    manual.write(stick / "saturday")

    call_command("flush", interactive=False)
    restoring.restore(stick / "rehearsal")
    as_another_laptop(home)
    assert (roles(), User.objects.get().password) == ({}, old)
    restoring.restore(stick / "saturday")
    assert (roles(), opens("rene", "second password")) == ({"rene": "referee"}, True)


def test_another_sites_login_of_the_same_id_and_name_lends_no_password(hall, file):
    post = hire(hall, "rene")
    manual.write(file)
    hall.do(staff.set_password, post, "second password")
    Event.objects.update(created_at=timezone.now())
    restoring.restore(file)
    assert opens("rene", "first password")
