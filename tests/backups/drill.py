"""Sixteen referees against the real server, for the tests and for `benchmarks.kills`.

The players and their results are invented.
"""

import json
import random
import threading
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from tests.backups.files import query
from tests.network.phone import Phone

REFEREES = 16
SCENE = """
from fourtop.accounts import joining
from fourtop.models import User
from tournament.changes import TERMINAL, changing
from tournament.events.services import create_event
from tournament.models import Player
from tournament.registration.services import register
from tournament.sheets.services import record_game

with changing(create_event(TERMINAL, "drill", "france-2016"), TERMINAL) as change:
    players = [register(change, Player(name=name)) for name in ("Ada", "Bob", "Cyd", "Dee")]
    for _ in range({sheets}):
        record_game(change, players)
    for number in range({referees}):
        user = User.objects.create(username=f"referee{{number}}", name="Invented Referee")
        post = change.event.staff.create(user=user, role="referee")
        joining.make(change, post)
        print(joining.link_path(post.join_link))
"""


def worths(sheet, referee=0):
    """Different for each sheet and each referee, so that a mix-up shows."""
    return [1000 * seat + 100_000 * sheet + referee for seat in (1, 2, 3, 4)]


def gather(server, sheets):
    """Starts the server with that many sheets due. Returns the referees' phones, logged in."""
    links = server.start().script(SCENE.format(sheets=sheets, referees=REFEREES)).split()
    phones = [Phone(server) for _ in links]
    for phone, link in zip(phones, links, strict=True):
        phone.open(link)
        phone.open(link, {})
    return phones


def fields_of(amounts, key):
    fields = {"step": "confirm", "based_on": 0, "retry_key": key}
    for player, amount in enumerate(amounts, 1):
        fields |= {f"p{player}-status": "survivor", f"p{player}-net_worth": amount}
    return fields


def send(phone, sheet, amounts, key):
    """As the sheet's page does. True if it is told "saved", false if shown a conflict."""
    path = f"/e/drill/sheets/{sheet}/"
    status, _, reply = phone.open(path, fields_of(amounts, key), {"X-Sheet": "1"})
    assert status == 200, (sheet, status)
    if not reply:
        raise ConnectionError("The server died between the headers and the body.")
    if reply.startswith("{"):
        return json.loads(reply)["saved"] == path
    assert "Nothing was overwritten" in reply, reply
    return False


def stored(server):
    """The amounts of every version of every sheet, checked against the audit log."""
    database = server.home / "fourtop.sqlite3"
    assert query(database, "PRAGMA integrity_check") == [("ok",)]
    versions = {}
    for sheet, state, seats in query(
        database,
        "SELECT game.sheet_number, state, seats FROM scoring_sheetversion "
        "JOIN tournament_game AS game USING (sheet_id)",
    ):
        assert state == "confirmed"
        versions.setdefault(sheet, []).append(
            [seat["figures"]["net_worth"] for seat in json.loads(seats)]
        )
    logged = query(database, "SELECT details FROM tournament_auditentry WHERE action LIKE 'sheet%'")
    assert sorted(json.loads(details)["sheet"] for (details,) in logged) == sorted(versions)
    return versions


def survive_kills(server, kills, seed):
    """Kills the server mid-write, and checks after each restart. Returns what it counted."""
    dice, due = random.Random(seed), deque(range(1, 25 * kills + 2 * REFEREES))
    phones = gather(server, len(due))
    told_saved, cut_off = set(), []

    def referee(phone, answered):
        while due:
            sheet = due.popleft()
            try:
                assert send(phone, sheet, worths(sheet), f"key{sheet}")
            except (OSError, HTTPException):
                # The phone keeps it, and sends it again.
                cut_off.append(sheet)
                due.appendleft(sheet)
                return
            told_saved.add(sheet)
            answered.release()

    saved_unheard = set()
    for _ in range(kills):
        answered = threading.Semaphore(0)
        with ThreadPoolExecutor(REFEREES) as pool:
            working = [pool.submit(referee, phone, answered) for phone in phones]
            busy = all(answered.acquire(timeout=60) for _ in range(dice.randint(1, 8)))
            time.sleep(dice.random() / 50)
            server.stop()
        for each in working:
            each.result()
        assert busy and due, "The kill must land among writes."
        found = stored(server.start())
        assert told_saved <= found.keys(), f"Lost: {told_saved - found.keys()}"
        assert found == {sheet: [worths(sheet)] for sheet in found}
        saved_unheard |= found.keys() - told_saved

    for sheet in set(cut_off) - told_saved:
        assert send(phones[0], sheet, worths(sheet), f"key{sheet}")
        told_saved.add(sheet)
    assert stored(server) == {sheet: [worths(sheet)] for sheet in told_saved}
    return {
        "kills": kills,
        "sheets acknowledged, each stored once": len(told_saved),
        "requests cut off and sent again": len(cut_off),
        "sheets stored whose reply was lost": len(saved_unheard),
    }
