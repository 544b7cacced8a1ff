import re
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from django.conf import settings

from fourtop.accounts import first_start
from fourtop.models import User
from tests.network.phone import Phone, printed_password
from tests.programs import PASSWORD, fourtop
from tests.races import both_ways

ODILE = {"name": "Odile", "username": "Odile", "password": PASSWORD}


def test_a_first_start_has_no_login_until_the_link_is_used_once(server):
    link = server.start().setup_link
    assert "start with --lan" in server.banner
    with closing(sqlite3.connect(server.home / "fourtop.sqlite3")) as database:
        assert database.execute("SELECT * FROM fourtop_user").fetchall() == []
    laptop, latecomer = Phone(server), Phone(server)
    assert link.split("/")[-2] not in laptop.open("/")[2]
    assert "URLconf" not in laptop.open("/no-page")[2]

    latecomer.open(link)
    laptop.open(link)
    assert laptop.open(link, ODILE)[:2] == (200, "/new-event/")
    assert latecomer.open(link, {**ODILE, "username": "late"})[0] == 404

    # The key is kept, or a restart would log the whole hall out.
    key = (server.home / "secret-key").read_bytes()
    server.stop()
    assert "/setup/" not in server.start().banner
    assert (server.home / "secret-key").read_bytes() == key
    assert key.decode() != settings.SECRET_KEY
    assert laptop.is_logged_in()

    password = printed_password(fourtop(server.home, "reset-password", "ODILE").stdout)
    assert not laptop.is_logged_in()
    assert laptop.log_in("odile", password)


def test_a_guessed_link_or_a_weak_password_makes_no_owner(outsider):
    assert outsider.post(f"/setup/{'0' * 32}/", ODILE).status_code == 404
    page = outsider.post(first_start.link_path(), {**ODILE, "password": "password"})
    assert list(page.context["form"].errors) == ["password"]
    assert not User.objects.exists()


def test_the_demo_keeps_to_its_own_folder_and_its_logins_work(server):
    logins = re.findall(r"  (\w+)  password: (\S+)", server.start("--demo").banner)
    assert [name for name, _ in logins] == ["organiser", "referee"]
    assert all(Phone(server).log_in(*login) for login in logins)
    assert [path.name for path in server.home.iterdir()] == ["demo"]


def test_commands_may_start_together_and_a_busy_port_is_refused(home):
    with ThreadPoolExecutor() as pool, socket.create_server(("127.0.0.1", 0)) as taken:
        other = pool.submit(fourtop, home, "create-event", "toulon", "--preset", "france-2016")
        port = taken.getsockname()[1]
        refusal = fourtop(home, "serve", "--port", port, ok=False).stderr
        other.result()
    assert f"Cannot serve on port {port}" in refusal
    assert "--port" in refusal


def test_a_damaged_database_is_refused_and_left_as_it_is(home):
    (home / "fourtop.sqlite3").write_bytes(b"garbage" * 1000)
    refusal = fourtop(home, "serve", ok=False).stderr
    assert "is damaged" in refusal
    assert "fourtop restore" in refusal
    assert (home / "fourtop.sqlite3").read_bytes() == b"garbage" * 1000


# Each process waits for the other, once it has found the database empty.
MIGRATING = """
import contextlib, os, pathlib, time
from django.conf import settings
from fourtop.runtime import database
if not {locked}:
    database._migration_lock = contextlib.nullcontext

def migrate(*words, **options):
    home, deadline = pathlib.Path(settings.HOME), time.monotonic() + (1 if {locked} else 30)
    (home / f"migrating-{{os.getpid()}}").touch()
    while len(list(home.glob("migrating-*"))) < 2 and time.monotonic() < deadline:
        time.sleep(0.05)
    if {locked}:
        real(*words, **options)

real, database.call_command = database.call_command, migrate
database.migrate()
"""


@both_ways
def test_of_two_commands_that_start_together_only_one_migrates(home, locked):
    script = MIGRATING.format(locked=locked)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: fourtop(home, "shell", "-c", script), range(2)))
    assert len(list(home.glob("migrating-*"))) == (1 if locked else 2)
