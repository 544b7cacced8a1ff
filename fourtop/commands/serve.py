"""`fourtop serve`"""

import signal
import sys
from argparse import ArgumentParser, Namespace

from django.conf import settings

from fourtop.accounts import first_start
from fourtop.backups import storage
from fourtop.commands.opening import restore_hint
from fourtop.demo.events import prepare_demo
from fourtop.network import address, terminal
from fourtop.runtime import database
from fourtop.server import background
from fourtop.server.listening import listen
from games.text import Refusal
from tournament.models import Event

WATCH_SECONDS = 10


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--demo", action="store_true", help="made-up events, in their own folder")
    parser.add_argument(
        "--port", type=int, default=address.DEFAULT_PORT, metavar="N", help="default: %(default)s"
    )
    parser.add_argument("--lan", action="store_true", help="open to the venue's network")


def run(options: Namespace) -> None:
    if not 1 <= options.port <= 65535:
        raise Refusal("--port must be from 1 to 65535.", "bad_option")
    database.check()
    listening = listen("0.0.0.0" if options.lan else "127.0.0.1", options.port)
    logins = prepare_demo() if options.demo else {}
    address.start(lan=options.lan, port=options.port)
    # A service manager or a container stops the server with SIGTERM.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with background.running(), background.repeating(_watch_address, WATCH_SECONDS):
        print("\n".join(_banner(options.port, logins)), flush=True)
        listening.run()


def _banner(port: int, logins: dict[str, str]) -> list[str]:
    here = settings.SITE_URL or f"http://127.0.0.1:{port}"
    lines = [f"Fourtop is at {here}/", f"Data folder: {settings.HOME}"]
    if settings.SITE_URL:
        lines += [f"This process answers on port {port}."]
    else:
        lines += ["", *terminal.lines(address.venue())]
    if logins:
        lines += ["", "The demo's players and results are made up. Log in as:"]
        lines += [f"  {username}  password: {password}" for username, password in logins.items()]
    if first_start.is_needed():
        if storage.backups() and not Event.objects.exists():
            lines += ["", "WARNING: the database is empty, but has backups.", restore_hint()]
        lines += ["", "Open this one-time link to create the first organiser:"]
        lines += [f"  {here}{first_start.link_path()}"]
    return [*lines, "", "Press Ctrl+C to stop."]


def _watch_address() -> None:
    if address.look_again():
        print("\n".join(["", *terminal.lines(address.venue())]), flush=True)
