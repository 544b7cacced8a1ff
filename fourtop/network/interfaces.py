"""This machine's addresses, from its list of interfaces. Nothing is sent to find them."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

# Containers, virtual machines and VPNs, which phones in the hall cannot reach.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vboxnet|vmnet|u?tun|tap|wg|zt|ppp|bridge\d|vmenet|awdl|llw)"
    r"|virtualbox|vmware|hyper-v|vethernet|parallels|wsl|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    # Virtual, or what a laptop gives itself when no router answers. False sorts first.
    unlikely: bool
    rank: int
    ip: str


def listed() -> list[Interface]:
    """Sorted with the likeliest address on the venue's network first."""
    found = set()
    for adapter in ifaddr.get_adapters():
        virtual = bool(VIRTUAL.search(adapter.nice_name))
        for ip in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not ip.is_loopback and not ip.is_unspecified:
                # Home and travel routers hand out 192.168.x.x.
                rank = 0 if str(ip).startswith("192.168.") else 1 if ip.is_private else 2
                found.add(Interface(virtual or ip.is_link_local, rank, str(ip)))
    return sorted(found)


def best(found: list[Interface], *preferred: str) -> str | None:
    """Stays with a preferred one if it can, so that plugging in a cable breaks no QR code."""
    likely = [each.ip for each in found if not each.unlikely]
    return next((ip for ip in (*preferred, *likely) if ip in likely), None)
