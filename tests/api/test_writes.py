"""What a program can do with a token."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.cache import cache
from django.test import Client

from fourtop.api import writes
from tests.formats.regulations import seat, start
from tests.pages import text
from tests.players.scenes import terms
from tests.programs import ROOT, fourtop
from tournament.events.services import update_event
from tournament.models import Role, Token
from tournament.programs.tokens import make_token

SEATS = [{"player": 1, "net_worth": 3000}, {"player": 2, "status": "bankrupt"}]


class Site:
    def __init__(self, hall, role=Role.REFEREE, secret=None):
        self.slug, self.secret = hall.slug, hall.do(make_token, role) if secret is None else secret

    def send(self, method, path, body, **headers):
        reply = Client(enforce_csrf_checks=True).generic(
            method,
            f"/api/v1/events/{self.slug}/{path}",
            body if isinstance(body, str) else json.dumps(body),
            "application/json",
            headers={"Authorization": f"Bearer {self.secret}", **headers},
        )
        answer = reply.json()
        assert reply.status_code < 400 or answer.keys() == {"detail", "code"}
        return reply.status_code, answer

    def register(self, headers=None, **fields):
        return self.send("POST", "players", fields, **headers or {})

    def put(self, number, seats, **more):
        return self.send("PUT", f"sheets/{number}", {"seats": seats, **more})


@pytest.fixture
def site(hall):
    cache.clear()
    return Site(hall)


def test_a_token_is_shown_once_stored_hashed_named_in_the_log_and_revoked(hall, organiser):
    fields = {"name": "Federation", "role": "referee"}
    secret = organiser.post(hall.url("tokens"), fields).context["secret"]
    assert secret not in organiser.post(hall.url("tokens"), fields).text
    assert secret not in str(list(Token.objects.values())) and Token.objects.count() == 1
    site = Site(hall, secret=secret)
    assert site.register(name="Ann Lee") == (201, {"number": 1, "name": "Ann Lee"})
    assert "Token “Federation”" in text(organiser.get(hall.url("audit")))
    organiser.post(hall.url("revoke-token", Token.objects.get().pk))
    assert site.register(name="Bob Roy")[0] == 401


def test_no_token_is_401_and_another_events_is_403_whatever_is_sent(hall):
    hall.crowd(2)
    other, stamp = Site(start("world"), Role.ORGANISER).secret, hall.event.stamp
    for secret, status in (("", 401), ("wrong", 401), (other, 403)):
        site = Site(hall, secret=secret)
        assert {site.register(name="Ann")[0], site.put(1, SEATS)[0], site.put(1, 7)[0]} == {status}
        assert site.send("PATCH", "players/1", {"withdrawn": True})[0] == status
    assert hall.event.stamp == stamp


def test_a_token_is_throttled(site, monkeypatch):
    monkeypatch.setattr(writes, "WRITES_A_MINUTE", 3)
    statuses = [site.register(name="Ann Lee")[0] for _ in range(7)]
    assert statuses[:3] == [201, 200, 200] and 429 in statuses


def test_a_retry_registers_nobody_twice_and_a_namesake_is_told_apart(hall, site):
    key = {"Idempotency-Key": "order-2"}
    sent = [
        site.register(name="Ann Lee", member="7"),
        site.register(name="ANN LEE"),
        site.register(name="Anne Lee", member="007"),
        site.register(name="Ann Lee", member="8"),
        site.register(key, name="Ann Lee"),
        site.register(key, name="Ann Lee"),
        site.register(name="Bob Roy", number=40),
    ]
    assert [(status, reply["number"]) for status, reply in sent] == [
        *((201, 1), (200, 1), (200, 1), (201, 2), (201, 3), (200, 3), (201, 40))
    ]
    assert site.register(name="Cyd Fox", number=40)[0] == 409


def test_a_players_columns_follow_the_lists_rules(hall, site):
    site.register(first_name="Zoé", last_name="Invented", birth_year=2020, category="U12;Var")
    site.register(name="=Ann; Lee")
    site.register(name="=Ann; Lee", unnamed=True)
    assert [player.name for player in hall.public.players.values()] == ["Zoé I.", ""]
    assert (hall.player(1).categories, hall.player(2).name) == ("U12; Var", "=Ann; Lee")
    stamp = hall.event.stamp
    for bad in ({}, {"name": " "}, {"name": "A", "minr": True}, {"name": "A", "minor": "perhaps"}):
        assert site.register(**bad)[0] == 422
    for body in ("{", "[]", '{"name": ["A"]}', '{"name": "A", "number": 639980001}'):
        assert site.send("POST", "players", body)[0] == 422
    assert site.register(name="A", excluded=True)[0] == 403
    assert site.register(name="A" * 70_000)[0] == 413
    assert hall.event.stamp == stamp


def test_withdrawing_and_checking_in_use_the_desks_services(hall, site):
    terms(hall, capacity=1)
    site.register(name="Ann Lee")
    assert site.register(name="Bob Roy")[1]["waiting"]
    for _retry in range(2):
        assert site.send("PATCH", "players/1", {"withdrawn": True})[1]["withdrawn"]
    reply = site.send("PATCH", "players/2", {"checked_in": True})
    assert reply == (200, {"number": 2, "name": "Bob Roy", "withdrawn": False, "checked_in": True})
    assert site.send("PATCH", "players/1", {"withdrawn": False})[1]["waiting"]
    assert site.send("PATCH", "players/9", {})[0] == 404


def test_a_sheet_is_201_then_200_and_another_result_is_409(hall, site):
    hall.crowd(3)
    assert site.put(7, SEATS) == (201, {"sheet": 7, "state": "confirmed"})
    stamp = hall.event.stamp
    assert site.put(7, SEATS[::-1])[0] == 200
    for seats in ([SEATS[0] | {"net_worth": 3001}, SEATS[1]], [SEATS[0], SEATS[1] | {"player": 3}]):
        status, error = site.put(7, seats)
        assert (status, error["code"]) == (409, "sheet_conflict")
    for change, said in (
        ({"player": 9}, "seats[0].player: Sheet 8: No player has number 9"),
        ({"net_worth": 1.234}, "whole number"),
        ({"net_worth": -5}, "seats[0].net_worth"),
        ({"status": "winner"}, "not a status"),
        ({"networth": 5}, "not a field"),
        ({}, "same players and results"),
    ):
        status, error = site.put(8, [SEATS[0] | change, SEATS[1]])
        assert status == 422 and said in error["detail"]
    assert hall.event.stamp == stamp
    assert site.put(8, SEATS, keep_duplicates=True)[0] == 201
    assert hall.public.standings[0].record.games == 2


def test_a_referees_token_is_no_second_official_and_voids_nothing(hall, site):
    hall.crowd(2)
    hall.do(update_event, {"second_official": True})
    assert [site.put(1, SEATS) for _retry in range(2)] == [
        (status, {"sheet": 1, "state": "submitted"}) for status in (201, 200)
    ]
    assert site.put(2, [{"player": n, "void": True} for n in (1, 2)])[0] == 403
    assert Site(hall, Role.ORGANISER).put(1, SEATS)[1]["state"] == "confirmed"


def test_a_drawn_table_of_another_game_takes_its_own_figures(db):
    hall = start("vtes", 5)
    seat(hall, (1, 2, 3, 4, 5))
    seats = [{"player": n, "score": s} for n, s in enumerate((0, 0.5, 2.5, 1, "1"), 1)]
    site = Site(hall)
    assert (site.put(2, seats)[0], site.put(1, seats)[0]) == (422, 201)
    assert hall.public.standings[0].player.number == 3


def serving(server):
    fourtop(server.home, "create-event", "toulon", "--preset", "france-2016")
    token = fourtop(server.home, "create-token", "toulon", "--role", "organiser").stdout
    assert re.fullmatch(r"\w+\n", token)
    server.start()
    return token.strip()


def test_the_script_in_the_docs_registers_players_and_sends_a_sheet(server):
    script = re.search(
        r"```python\n(.*?)```", (ROOT / "docs" / "developers" / "api.md").read_text("utf-8"), re.S
    )[1]
    command = [sys.executable, "-c", script, f"{server.url}/api/v1/events/toulon"]
    environment = server.environment | {"FOURTOP_TOKEN": serving(server)}
    for _again in range(2):
        printed = subprocess.check_output(command, env=environment, encoding="utf-8")
        assert printed.splitlines() == ["1 Ann Lee 22", "2 Bob Roy 12", "3 Zoé M. 0"]


def test_schemathesis_finds_no_reply_that_the_description_does_not_allow(server, tmp_path):
    token = serving(server)
    fourtop(server.home, "create-season", "toulon")
    # It cannot know that a player must exist, so it may not expect every valid shape to be taken.
    (tmp_path / "schemathesis.toml").write_text(
        'parameters."path.slug" = "toulon"\nchecks.positive_data_acceptance.enabled = false\n',
        encoding="utf-8",
    )
    options = ["--seed", "17", "--max-examples", "15", "--phases", "coverage,fuzzing"]
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "run",
        f"{server.url}/api/v1/openapi.json",
    ]
    done = subprocess.run(
        [*command, *options, "-H", f"Authorization: Bearer {token}"],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout
    assert int(server.script("from tournament.models import Player\nprint(Player.objects.count())"))
