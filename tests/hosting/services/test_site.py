"""Several processes on one PostgreSQL database, and moving between it and a laptop."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.backups.files import query
from tests.hosting.sites import HOSTED, this_site
from tests.programs import PASSWORD, Server, fourtop

ODILE = {"name": "Odile", "username": "odile", "password": PASSWORD}


class Proxy:
    """One browser, as a TLS proxy passes it on: to each web process in turn."""

    def __init__(self, servers, client):
        self.servers, self.client, self.cookies = list(servers), client, {}

    def open(self, path, fields=None, **changed):
        self.servers.append(server := self.servers.pop(0))
        headers = {
            "Host": "cup.example.org",
            "Origin": HOSTED["FOURTOP_URL"],
            "X-Forwarded-Proto": "https",
            "X-Forwarded-For": self.client,
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(map("=".join, self.cookies.items())),
            "X-CSRFToken": self.cookies.get("csrftoken", ""),
        } | {name.replace("_", "-"): value for name, value in changed.items()}
        connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        connection.request("POST" if fields else "GET", path, fields and urlencode(fields), headers)
        reply = connection.getresponse()
        for cookie in reply.headers.get_all("Set-Cookie", []):
            assert "; Secure" in cookie
            self.cookies.update([cookie.split(";")[0].split("=", 1)])
        connection.close()
        return reply

    def log_in(self, password):
        self.open("/login/")
        return self.open("/login/", {**ODILE, "password": password}).status


def test_web_processes_that_share_no_folder_start_together_and_act_as_one(empty_database, web):
    site = this_site(DATABASE_URL=empty_database, **HOSTED)
    with ThreadPoolExecutor() as pool:
        servers = list(pool.map(Server.start, [web(site), web(site)]))
    (path,) = {re.search(r"https://cup.example.org(/setup/\S+)", s.banner)[1] for s in servers}

    odile = Proxy(servers, "192.0.2.1")
    assert "max-age" in odile.open(path).headers["Strict-Transport-Security"]
    assert odile.open(path, ODILE).status == 302
    assert [odile.open("/password/").status for _ in servers] == [200, 200]
    assert odile.open("/", Host="other.example.org").status == 400
    plain = partial(odile.open, X_Forwarded_Proto="http")
    assert plain("/login/").headers["Location"] == "https://cup.example.org/login/"
    assert plain("/healthz", Host="127.0.0.1").status == 200

    guesser = Proxy(servers, "192.0.2.66")
    for _ in range(5):
        # So that the guesses are shared between the processes.
        guesser.servers.reverse()
        guesser.log_in("wrong")
    assert guesser.log_in(PASSWORD) == 429
    assert Proxy(servers, "192.0.2.2").log_in(PASSWORD) == 302
    assert not any(
        (s.home / kept).exists() for s in servers for kept in ("secret-key", "machine/network.json")
    )


def rows_in(file):
    """Without what a restore changes on purpose: stamps, sheet counters and its own log entry."""
    tables = [
        name for (name,) in query(file, "SELECT name FROM sqlite_master WHERE type = 'table'")
    ]
    ours = [name for name in tables if re.match("tournament_|scoring_|console_|fourtop_user", name)]
    moved = "stamp = '', last_sheet_number = 0, first_player_number = 1, lot_seed_is_out = 1"
    query(file, f"UPDATE tournament_event SET {moved}")
    query(file, "DELETE FROM tournament_auditentry WHERE action = 'restored'")
    return {
        name: list(map(_parsed, query(file, f"SELECT * FROM {name} ORDER BY 1"))) for name in ours
    }


def _parsed(row):
    """PostgreSQL does not keep the order of an object's keys."""
    return [json.loads(cell) if str(cell)[:1] in ("{", "[") else cell for cell in row]


def test_a_laptops_backup_restores_into_postgresql_and_back(empty_database, tmp_path):
    laptop, spare, first, second, third = (tmp_path / name for name in "abcde")
    hosted = partial(fourtop, tmp_path / "host", DATABASE_URL=empty_database)
    Server(laptop).script("from fourtop.demo.events import prepare_demo; prepare_demo()")
    fourtop(laptop, "backup", first)
    hosted("restore", first)
    hosted("backup", second)
    fourtop(spare, "restore", second)
    fourtop(spare, "backup", third)
    standings = "standings", "finished", "--format", "json"
    assert hosted(*standings).stdout == fourtop(laptop, *standings).stdout
    # New rows take ids beyond the restored ones.
    hosted("create-event", "next", "--preset", "france-2016")
    before = rows_in(first)
    assert before["scoring_sheetversion"] and before["console_storedaction"]
    assert rows_in(third) == before
