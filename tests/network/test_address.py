import re
import socket
import threading
from argparse import Namespace
from types import SimpleNamespace

import pytest
import segno
from django.test import RequestFactory

from fourtop.commands import serve
from fourtop.network import address, terminal
from fourtop.server import background
from fourtop.site.tags import qr_image
from tests.network.laptop import text_of
from tournament.address import site_address

WIFI = "http://192.168.1.20:8000"


def asked_at(host):
    return RequestFactory().get("/", headers={"host": host})


@pytest.fixture
def on_wifi(hall, plug):
    plug(wlan0="192.168.1.20")
    address.start(lan=True, port=8000)


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ({"docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"VirtualBox Host-Only Adapter": "192.168.56.1", "Intel Wi-Fi": "10.1.1.5"}, "10.1.1.5"),
        ({"utun3": "10.8.0.2", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"eth0": "169.254.3.3", "wlan0": "172.16.0.9"}, "172.16.0.9"),
        ({"eth0": "10.0.0.7", "wlan0": "192.168.0.5"}, "192.168.0.5"),
        ({"bridge100": "192.168.64.1", "en0": "10.0.0.7"}, "10.0.0.7"),
    ],
)
def test_the_venues_interface_is_chosen_without_opening_a_socket(
    db, plug, monkeypatch, interfaces, expected
):
    plug(**interfaces)
    monkeypatch.delattr(socket, "socket")
    address.start(lan=True, port=8123)
    assert site_address() == f"http://{expected}:8123"


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost:8000", "[::1]:8000", "evil.test"])
def test_qr_codes_carry_the_wifi_address_whatever_the_browser_asked_for(on_wifi, host):
    assert site_address(asked_at(host)) == WIFI


def test_sheets_printed_later_without_lan_keep_the_venues_address(on_wifi):
    address.start(lan=False, port=8000)
    assert site_address(asked_at("127.0.0.1:8000")) == site_address() == WIFI


def test_a_hosted_site_uses_the_address_that_it_was_asked_at(db):
    assert site_address(asked_at("fourtop.test")) == "http://fourtop.test"
    assert address.venue(asked_at("fourtop.test")).is_open


def test_the_control_room_says_that_phones_need_lan(hall, owner):
    address.start(lan=False, port=8000)
    page = text_of(owner.get(hall.url("control")))
    assert "Phones cannot connect" in page
    assert "laptop-qr" not in page


def test_the_control_room_shows_the_address_and_its_qr_code(on_wifi, hall, owner):
    page = text_of(owner.get(hall.url("control")))
    assert f">{WIFI}<" in page
    assert qr_image(f"{WIFI}/e/toulon/") in page
    assert "has changed" not in page


def test_a_changed_address_warns_until_the_codes_are_replaced(on_wifi, hall, owner, plug):
    stamp = hall.event.stamp
    plug(wlan0="192.168.1.21")
    assert address.look_again()
    assert hall.event.stamp != stamp
    plug(wlan0="192.168.1.22")
    address.start(lan=True, port=8000)
    assert f"QR codes printed for {WIFI} no longer" in text_of(owner.get(hall.url("laptop-panel")))
    assert f"QR codes printed for {WIFI}" in "".join(terminal.lines(address.venue()))
    owner.post(hall.url("network"), {"reprinted": 1})
    assert "has changed" not in text_of(owner.get(hall.url("laptop-panel")))


def test_the_projector_follows_a_changed_address(on_wifi, hall, owner, plug):
    assert f"{WIFI}/e/toulon/" in text_of(owner.get(hall.url("screen")))
    plug(wlan0="192.168.1.21")
    address.look_again()
    assert "http://192.168.1.21:8000/e/toulon/" in text_of(owner.get(hall.url("screen")))


def test_another_port_is_another_address(on_wifi):
    address.start(lan=True, port=8001)
    assert address.noted().former == WIFI


@pytest.mark.parametrize(
    ("typed", "expected", "former"),
    [
        ("192.168.1.20", "http://192.168.1.20:8001", WIFI),
        ("fourtop.lan:9000", "http://fourtop.lan:9000", ""),
        ("https://cup.test", "https://cup.test", ""),
    ],
)
def test_a_fixed_address_follows_the_port_that_it_named(on_wifi, typed, expected, former):
    address.fix(typed)
    address.forget_former()
    address.start(lan=True, port=8001)
    assert (site_address(), address.noted().former) == (expected, former)


def test_the_warning_goes_when_the_address_comes_back(on_wifi, plug):
    for ip in ("192.168.1.21", "192.168.1.20"):
        plug(wlan0=ip)
        address.look_again()
    assert address.noted().former == ""


def test_neither_a_cable_nor_a_wifi_cut_changes_the_address(on_wifi, hall, owner, plug):
    stamp = hall.event.stamp
    plug(eth0="192.168.0.2", wlan0="192.168.1.20")
    assert not address.look_again()
    plug()
    assert not address.look_again()
    assert (site_address(), hall.event.stamp) == (WIFI, stamp)
    assert "on no network" in text_of(owner.get(hall.url("laptop-panel")))


UNREACHABLE = [
    {"wlan0": "169.254.3.3"},
    {"docker0": "172.17.0.1"},
    {"bridge100": "192.168.64.1"},
    {"Hyper-V Virtual Ethernet Adapter": "172.28.0.1"},
]


@pytest.mark.parametrize("left", UNREACHABLE)
def test_when_the_wifi_drops_the_address_waits_for_it(on_wifi, hall, owner, plug, left):
    plug(**left)
    assert not address.look_again()
    assert site_address() == WIFI
    assert "on no network" in text_of(owner.get(hall.url("laptop-panel")))


@pytest.mark.parametrize("only", UNREACHABLE)
def test_an_unlikely_address_is_used_only_once_it_is_fixed(db, plug, only):
    (ip,) = only.values()
    plug(**only)
    address.start(lan=True, port=8000)
    assert ip not in site_address()
    assert f"If phones can reach http://{ip}:8000" in "".join(terminal.lines(address.venue()))
    address.fix(ip)
    assert (site_address(), address.venue().is_offline) == (f"http://{ip}:8000", False)


def test_the_printed_address_is_taken_back_when_the_wifi_returns(on_wifi, plug):
    plug(eth0="192.168.0.2")
    assert address.look_again()
    plug(eth0="192.168.0.2", wlan0="192.168.1.20")
    assert address.look_again()
    assert (site_address(), address.noted().former) == (WIFI, "")


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (" 192.168.1.50 ", "http://192.168.1.50:8000"),
        ("Fourtop.lan:9000/", "http://fourtop.lan:9000"),
        ("https://cup.test/", "https://cup.test"),
    ],
)
def test_the_organiser_fixes_the_address(on_wifi, hall, organiser, plug, typed, expected):
    stamp = hall.event.stamp
    organiser.post(hall.url("network"), {"address": typed})
    assert hall.event.stamp != stamp
    plug(wlan0="10.0.0.3")
    assert not address.look_again()
    assert site_address(asked_at("127.0.0.1")) == expected
    organiser.post(hall.url("network"), {"address": ""})
    assert site_address() == "http://10.0.0.3:8000"


def test_a_fixed_address_that_the_laptop_lacks_warns(on_wifi, hall, owner, plug):
    address.fix("192.168.1.20")
    assert "does not have" not in text_of(owner.get(hall.url("network")))
    plug(wlan0="192.168.1.21")
    assert "does not have the fixed address" in text_of(owner.get(hall.url("network")))


@pytest.mark.parametrize(
    "typed",
    ["localhost", "127.0.0.1", "0.0.0.0", "192.168.1", "1.2.3.999", "a:0", "ftp://a", "a/b", "a b"],
)
def test_a_bad_address_is_refused_and_stays_in_the_form(on_wifi, hall, organiser, typed):
    page = organiser.post(hall.url("network"), {"address": typed})
    assert list(page.context["form"].errors) == ["address"]
    assert f'value="{typed}"' in text_of(page)
    assert site_address() == WIFI


def test_one_events_organiser_cannot_redirect_anothers_qr_codes(on_wifi, hall, organiser, stranger):
    assert organiser.post(hall.url("network"), {"address": "cup.test"}).status_code == 403
    assert site_address() == WIFI


def test_a_garbled_note_is_as_good_as_none(on_wifi, home):
    (home / "machine" / "network.json").write_bytes(b"\xff{")
    assert site_address() == "http://127.0.0.1:8000"


@pytest.mark.django_db(transaction=True)
def test_lan_prints_the_address_and_a_qr_code_that_is_dark_on_light_in_any_theme(
    plug, monkeypatch, capsys
):
    plug(wlan0="192.168.1.20")
    bound = []
    stub = SimpleNamespace(run=lambda: None)
    monkeypatch.setattr(serve, "listen", lambda *where: bound.append(where) or stub)
    serve.run(Namespace(port=8000, lan=True, demo=False))
    printed = capsys.readouterr().out
    assert bound == [("0.0.0.0", 8000)]
    assert f"open {WIFI}/" in printed

    # Each character is two modules, one above the other. Colour 16 is black, and 231 white.
    drawn = re.findall(r"(?m)^\x1b\[38;5;16;48;5;231m([█▀▄ ]+)\x1b\[0m$", printed)
    dark = [[c in ink for c in line] for line in drawn for ink in ("█▀", "█▄")]
    expected = [list(map(bool, row)) for row in segno.make_qr(f"{WIFI}/").matrix_iter(border=4)]
    assert dark[: len(expected)] == expected


def test_a_chore_goes_on_after_a_failure():
    calls, again = [], threading.Event()

    def chore():
        calls.append(1)
        if len(calls) == 1:
            raise OSError
        again.set()

    with background.repeating(chore, 0.01):
        assert again.wait(10)
