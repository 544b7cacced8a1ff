"""Email, against a real SMTP server on loopback."""

import socket
import threading
from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.utils import timezone

from fourtop.runtime import hosting
from games.text import Refusal
from tests.formats.regulations import seat, start
from tests.pages import text
from tests.players.scenes import Phone, terms
from tests.programs import Server
from tournament.changes import TERMINAL
from tournament.draws import reseating
from tournament.events.services import update_event
from tournament.jobs import running
from tournament.jobs.work import JobInput
from tournament.models import Job, Mail, Player
from tournament.participation import mailing, reaching
from tournament.registration import services as desk


class PostOffice:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.received, self.server, self.arrived = [], None, threading.Event()

    def open(self):
        self.server = Controller(self, hostname="127.0.0.1", port=self.port)
        self.server.start()

    def close(self):
        self.server = self.server and self.server.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        refusals = {"nobody": "550 No such user", "busy": "451 Try later"}
        if refusal := refusals.get(address.partition("@")[0]):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.received.append(message_from_bytes(envelope.content, policy=policy.default))
        self.arrived.set()
        return "250 OK"

    def take(self):
        taken, self.received = self.received, []
        return taken


@pytest.fixture
def post(settings, monkeypatch):
    office = PostOffice()
    monkeypatch.setenv("EMAIL_URL", f"smtp://127.0.0.1:{office.port}")
    for name, value in {**hosting.email(), "SENDS_EMAIL": True}.items():
        setattr(settings, name, value)
    office.open()
    yield office
    office.close()


def send():
    mailing.send_due(JobInput(None, TERMINAL))


def later():
    Mail.objects.update(due_at=timezone.now() - timedelta(seconds=1))


def admit(hall, name, **fields):
    return hall.do(desk.admit, Player(**{"name": name, "email": f"{name}@example.org"} | fields))


def test_a_link_is_sent_once_in_the_players_language_however_often_the_job_runs(hall, post):
    hall.do(update_event, {"name": "Toulon\nBcc: spy@example.org & <co>"})
    admit(hall, "ada", language="fr")
    admit(hall, "bob", email="")
    for _process in range(2):
        mailing.queue_due()
    assert [running.run(Job.objects.get().pk) for _worker in range(2)] == [True, False]
    later()
    send()
    (mail,) = post.take()
    assert mail["Subject"].strip() == "Toulon Bcc: spy@example.org & <co> · Votre page personnelle"
    assert (mail["To"], mail["Bcc"]) == ("ada@example.org", None)
    assert hall.player(1).own_page in mail.get_content()


def test_while_the_server_is_down_nothing_is_lost_and_nobody_waits(hall, post):
    post.close()
    admit(hall, "ada")
    send()
    hall.do(reaching.replace_link, hall.player(1))
    Mail.objects.filter(attempts=0).delete()
    post.open()
    send()
    assert post.take() == []
    later()
    send()
    (mail,) = post.take()
    assert hall.player(1).own_page in mail.get_content()


def test_a_bad_address_holds_up_no_other_and_the_organiser_sees_it(hall, post, organiser):
    for name in ("nobody", "busy", "two words@@", "ada"):
        admit(hall, name)
    for _attempt in range(len(mailing.PAUSE_MINUTES) + 1):
        send()
        later()
    assert [mail["To"] for mail in post.take()] == ["ada@example.org"]
    assert list(Mail.objects.values_list("attempts", flat=True)) == [1, 10, 1, 1]
    assert "sent: 1. Waiting: 0. Failed: 3." in text(organiser.get(hall.url("participation")))


def test_promotions_and_changed_tables_are_sent_to_those_concerned(post, organiser):
    hall = start("world", staff=[organiser])
    terms(hall, capacity=8)
    for number in range(1, 9):
        hall.register(f"Invented Player{number}", email=f"p{number}@example.org")
    admit(hall, "p9")
    for _tap in range(2):
        organiser.post(hall.url("mail-links"))
        send()
    assert sorted(mail["To"] for mail in post.take()) == [f"p{n}@example.org" for n in range(1, 10)]
    Phone(hall, 8).post("withdraw/")
    seat(hall, (1, 2, 3, 4), (5, 6, 7, 9))
    send()
    (mail,) = post.take()
    assert mail["To"] == "p9@example.org" and "You have a place" in mail["Subject"]
    hall.do(reseating.seat_by_hand, hall.state.round.tables_by_player() | {1: 2, 5: 1}, "a swap")
    send()
    told = {mail["To"][:2]: mail for mail in post.take()}
    assert told.keys() == {"p1", "p5"} and "Correction" in told["p1"]["Subject"]
    assert "Go to table 2." in told["p1"].get_content()


def test_the_real_server_sends_by_itself(post, tmp_path):
    server = Server(tmp_path / "home")
    server.script(
        "from tests.formats.regulations import start\n"
        "from tests.players.test_email import admit\n"
        "admit(start('world'), 'ada')"
    )
    try:
        server.start()
        assert post.arrived.wait(60)
    finally:
        server.stop()
    assert f"{server.url}/p/" in post.take()[0].get_content()


def test_without_a_mail_server_nothing_is_queued_or_mentioned(hall, organiser, outsider):
    hall.do(update_event, {"sign_up_open": True})
    admit(hall, "ada")
    assert not Mail.objects.exists()
    for page in (organiser.get(hall.url("participation")), Phone(hall, 1).get()):
        assert "mail" not in text(page).lower()
    assert "sent there" not in text(outsider.get(hall.url("sign-up")))


@pytest.mark.parametrize(
    "url",
    [
        "host:25",
        "smtp://",
        "smtp://host",
        "smtp://host:x",
        "smtp://u:secret@host:25",
        "filemail:///a",
    ],
)
def test_a_bad_or_unsafe_address_is_refused_without_its_password(monkeypatch, url):
    monkeypatch.setenv("EMAIL_URL", url)
    with pytest.raises(Refusal, match="EMAIL_URL") as refusal:
        hosting.email()
    assert "secret" not in str(refusal.value)
