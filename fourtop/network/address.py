"""The address that QR codes carry, and whether it has changed since they were printed."""

import re
import threading
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from fourtop.network import interfaces
from fourtop.runtime import machine_notes
from tournament.changes import Actor, FieldRefusal
from tournament.models import Event, Role
from tournament.models.events import new_stamp

DEFAULT_PORT = 8000
TYPED = re.compile(
    r"(?:(?P<scheme>https?)://)?(?P<host>[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?)(?::(?P<port>[0-9]{1,5}))?/?"
)

# The watching thread and a request both read the note and write it back.
_noting = threading.RLock()


class NetworkNote(NamedTuple):
    """How `serve` last ran. It outlives the server, for commands that print."""

    lan: bool = False
    port: int = DEFAULT_PORT
    fixed: str = ""
    # Found among the network interfaces, under `--lan`.
    found: str = ""
    # What printed QR codes may carry, until an organiser says that they are replaced.
    former: str = ""

    @property
    def address(self) -> str:
        return self.fixed or self.found


class Venue(NamedTuple):
    address: str
    note: NetworkNote
    is_open: bool
    # These two can be true only under `--lan`.
    is_offline: bool
    lacks_fixed_address: bool
    others: list[str]


def noted() -> NetworkNote:
    if settings.SITE_URL:
        return NetworkNote(fixed=settings.SITE_URL)
    stored = machine_notes.read("network")
    return NetworkNote(**{key: stored[key] for key in NetworkNote._fields if key in stored})


def _note(old: NetworkNote, new: NetworkNote) -> None:
    if new.address != old.address:
        former = old.former or old.address
        new = new._replace(former="" if former == new.address else former)
    machine_notes.write("network", **new._asdict())
    if new.address != old.address:
        _renew_stamps()


def _renew_stamps() -> None:
    """The projector's page is cached by stamp, with the address in it."""
    for pk in Event.objects.values_list("pk", flat=True):
        Event.objects.filter(pk=pk).update(stamp=new_stamp())


def start(*, lan: bool, port: int) -> None:
    if settings.SITE_URL:
        return
    with _noting:
        old = noted()
        # Nothing answers on the former port now.
        fixed = re.sub(f":{old.port}$", f":{port}", old.fixed)
        _note(old, old._replace(lan=lan, port=port, fixed=fixed))
        look_again()


def look_again() -> bool:
    """True if the address has changed. With the wifi off it stays, as it may come back."""
    with _noting:
        old = noted()
        # Printed QR codes work again if their address comes back.
        preferred = _host(old.former), _host(old.found)
        if old.lan and (ip := interfaces.best(interfaces.listed(), *preferred)):
            _note(old, old._replace(found=f"http://{ip}:{old.port}"))
        return noted().address != old.address


def fix(typed: str) -> None:
    """An empty address goes back to the one that is found."""
    with _noting:
        old = noted()
        _note(old, old._replace(fixed=_cleaned(typed, old.port) if typed.strip() else ""))


def forget_former() -> None:
    with _noting:
        _note(noted(), noted()._replace(former=""))


def _cleaned(typed: str, port: int) -> str:
    parts = TYPED.fullmatch(typed.strip().lower())
    mistyped = parts and re.fullmatch(r"[0-9.]+", parts["host"]) and not _ip(parts["host"])
    if not parts or mistyped or not 1 <= int(parts["port"] or 1) <= 65535:
        message = _("Type an address such as 192.168.1.20 or http://fourtop.lan:8000.")
        raise FieldRefusal("address", message, "bad_address")
    if _is_loopback(parts["host"]):
        raise FieldRefusal(
            "address", _("Phones cannot reach this address: it means “myself”."), "loopback_address"
        )
    # The server's port is added, unless a port or a scheme was typed.
    suffix = f":{parts['port'] or port}" if parts["port"] or not parts["scheme"] else ""
    return f"{parts['scheme'] or 'http'}://{parts['host']}{suffix}"


def _host(address: str) -> str:
    return urlsplit(address).hostname or ""


def _ip(host: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        return ip_address(host)
    return None


def _is_loopback(host: str) -> bool:
    ip = _ip(host)
    return ip.is_loopback or ip.is_unspecified if ip else host.rpartition(".")[2] == "localhost"


def _is_remote(request: HttpRequest | None) -> bool:
    return request is not None and not _is_loopback(_host(f"//{request.get_host()}"))


def site_address(request: HttpRequest | None = None) -> str:
    note = noted()
    asked = f"{request.scheme}://{request.get_host()}" if request else ""
    # Behind a proxy the Host header gives the address. Under `--lan` it is not trusted: anybody
    # can send any, and the projector's page is cached for all.
    if _is_remote(request) and not note.lan and not note.fixed:
        return asked
    return note.address or asked or f"http://127.0.0.1:{note.port}"


def venue(request: HttpRequest | None = None) -> Venue:
    note, address = noted(), site_address(request)
    found = interfaces.listed() if note.lan else []
    ips = [each.ip for each in found]
    return Venue(
        address,
        note,
        is_open=bool(settings.SITE_URL) or note.lan or _is_remote(request),
        is_offline=note.lan and not interfaces.best(found) and _host(note.fixed) not in ips,
        lacks_fixed_address=bool(ips and _ip(_host(note.fixed)) and _host(note.fixed) not in ips),
        others=[url for ip in ips if (url := f"http://{ip}:{note.port}") != address],
    )


def may_change(actor: Actor) -> bool:
    """The address is every event's. A hosted site's comes from its environment."""
    if settings.SITE_URL:
        return False
    others = Event.objects.exclude(
        pk__in=Event.objects.filter(staff__user=actor.user_id, staff__role=Role.ORGANISER)
    )
    return actor.runs_site or not others.exists()
