import gzip
import json
import re

import pytest
from django.test import Client
from pydantic import TypeAdapter

from fourtop.api import schemas
from tests.hall import ABSENT, EXCLUDED, bankrupt, sample, survivor
from tournament.draws import services as draws
from tournament.models import Event, Round
from tournament.privacy.services import anonymise
from tournament.registration.services import edit
from tournament.sheets import services as sheets

EVENT = "/api/v1/events/toulon"
SHAPES = {
    "/api/v1/events": list[schemas.Event],
    EVENT: schemas.EventDetail,
    f"{EVENT}/standings": list[schemas.Standing],
    f"{EVENT}/teams": list[schemas.Team],
    f"{EVENT}/categories": list[schemas.Category],
    f"{EVENT}/draws": list[schemas.Draw],
    f"{EVENT}/results": list[schemas.Result],
    f"{EVENT}/ranking": list[schemas.Rank],
}


def get(part):
    return Client().get(f"{EVENT}/{part}").json()


def everything(client=None):
    return {url: (client or Client()).get(url).content.decode() for url in SHAPES}


def test_the_standings_are_those_of_the_sample_with_the_commands_keys(hall):
    hall.saturday()
    keys = ["rank", "number", "name", "points", "net_worth", "wins", "games"]
    expected = [
        {key: row[key] if key == "name" else int(row[key]) for key in keys}
        for row in sample("standings.csv")
    ]
    assert get("standings") == expected
    assert list(get("standings")[0]) == keys


def test_a_new_event_has_empty_lists(hall, outsider):
    assert [get(part) for part in ("standings", "draws", "results", "ranking")] == [[]] * 4
    facts = {
        "slug": "toulon",
        "name": "Toulon 2016",
        "game": "monopoly",
        "venue": "",
        "starts_on": None,
        "ends_on": None,
        "time_zone": "Europe/Paris",
        "made_up": False,
    }
    assert outsider.get("/api/v1/events").json() == [facts]
    assert outsider.get(EVENT).json() == facts | {"finished": False, "players": []}


def test_a_result_gives_each_seat_what_counts_for_it(hall):
    hall.crowd(4)
    results = {1: survivor(900), 2: survivor(2000), 3: bankrupt(), 4: bankrupt()}
    hall.play(results, stand_ins=hall.players(2))
    hall.do(sheets.void, hall.game(hall.play({1: survivor(1), 2: bankrupt()})), "wrong box")
    hall.do(sheets.record_game, hall.players(3, 4))
    keys = "number", "status", "place", "points", "net_worth", "stand_in", "advances"
    # Two survivors pay 25 and 14, and a stand-in's points go to nobody.
    seats = [
        (1, "survivor", 2, 14, 900, False, False),
        (2, "survivor", 1, 0, 2000, True, False),
        (3, "bankrupt", 3, 0, 0, False, False),
        (4, "bankrupt", 3, 0, 0, False, False),
    ]
    figures = [{"net_worth": 900}, {"net_worth": 2000}, {}, {}]
    seats = [
        dict(zip(keys, seat, strict=True), figures=own, penalty=0)
        for seat, own in zip(seats, figures, strict=True)
    ]
    assert get("results") == [{"sheet": 1, "round": None, "table": None, "seats": seats}]


def test_a_draw_shows_nowhere_until_it_is_published(hall):
    hall.qualify(4)
    hall.do(draws.close_qualifying)
    before = everything()
    round_ = hall.do(draws.draw_round, 1, seed="six and five")
    assert everything() == before
    hall.do(draws.publish_draw, round_)
    table = {"table": 1, "sheet": 5, "banker": None, "players": hall.lineup(5)}
    assert get("draws") == [
        {"round": "final", "seed": "six and five", "tables": [table], "byes": []}
    ]
    hall.do(draws.hide, Round.objects.get(), draw=True)
    assert everything() == before


def test_knock_out_results_show_nowhere_until_they_are_published(hall, organiser):
    hall.qualify(4)
    sheet = hall.advance().tables[0].sheet_number
    before = everything()
    hall.enter(sheet, {1: EXCLUDED, 2: bankrupt(1), 3: survivor(4321), 4: bankrupt(2)})
    assert everything(organiser) == everything() == before
    hall.advance()
    assert [(rank["rank"], rank["number"]) for rank in get("ranking")] == [(1, 3), (2, 4), (3, 2)]
    final = get("results")[-1]
    assert final["round"] == "final"
    assert [seat["number"] for seat in final["seats"] if seat["advances"]] == [3]
    hall.do(draws.hide, Round.objects.get(), draw=False)
    assert everything() == before


def test_case_21_no_reply_holds_a_private_name_or_a_contact(hall):
    hall.register("Zelda Secretan", unnamed=True, email="zelda@example.org", phone="0494000000")
    hall.register("Yves Masqué", alias="Top Hat", group="Les Cachottiers")
    hall.register("Xavier Mineur", minor=True)
    hall.register("Wanda Partie")
    hall.play({1: survivor(4), 2: survivor(3), 3: survivor(2), 4: survivor(1)})
    hall.finish()
    assert "Wanda Partie" in everything()[EVENT]
    hall.do(anonymise, hall.player(4))
    replies = "".join(everything(Client(headers={"Accept-Language": "fr"})).values())
    private = "Zelda Secretan Yves Masqué Mineur example.org 0494000000 Cachottiers Wanda Partie"
    assert [word for word in private.split() if word in replies] == []
    names = ["Player 1", "Top Hat", "Xavier M.", "Player 4"]
    for listed in (get("standings"), get("ranking"), Client().get(EVENT).json()["players"]):
        assert [player["name"] for player in listed] == names


def test_every_reply_has_exactly_its_published_shape(hall, outsider):
    hall.qualify(5)
    hall.do(edit, hall.player(1), {"team": "Invented", "categories": "Junior"})
    hall.play({1: survivor(1), 2: bankrupt(), 3: ABSENT})
    hall.finish()
    for url, reply in everything().items():
        shape = TypeAdapter(SHAPES[url])
        read = shape.validate_json(reply, strict=True)
        assert read and shape.dump_python(read, mode="json") == json.loads(reply)
    described = outsider.get("/api/v1/openapi.json").json()["paths"]
    read = (path for path, each in described.items() if "get" in each and "seasons" not in path)
    assert {path.replace("{slug}", "toulon") for path in read} == set(SHAPES)


@pytest.mark.parametrize(
    ("method", "url", "status", "detail"),
    [
        ("get", "/api/v1/events/lyon/standings", 404, "There is no event “lyon”."),
        ("get", "/api/v1/events/a%00", 404, "There is no event"),
        ("get", f"{EVENT}/people", 404, "There is no such route."),
        ("post", f"{EVENT}/standings", 405, "takes GET"),
        ("delete", EVENT, 405, "takes GET"),
        ("get", f"{EVENT}/players", 405, "takes POST"),
    ],
)
def test_an_error_is_json_that_any_site_can_read(hall, method, url, status, detail):
    reply = getattr(Client(enforce_csrf_checks=True), method)(url)
    assert reply.status_code == status and detail in reply.json()["detail"]
    assert reply["Access-Control-Allow-Origin"] == "*"


def test_a_failure_is_json_too_and_tells_nothing(hall, outsider, monkeypatch):
    monkeypatch.setattr("fourtop.api.v1.published", lambda event: 1 / 0)
    reply = outsider.get(EVENT)
    assert reply.status_code == 500
    assert reply.json() == {"detail": "The server failed to answer.", "code": "server_error"}


@pytest.mark.parametrize("url", ["/api/v1/events", f"{EVENT}/standings"])
def test_an_unchanged_reply_is_not_sent_again(hall, outsider, url):
    known = {"If-None-Match": outsider.get(url)["ETag"]}
    assert outsider.options(url)["Access-Control-Allow-Headers"] == "*"
    assert outsider.head(url)["ETag"] == known["If-None-Match"]
    same = outsider.get(url, headers=known)
    assert (same.status_code, same["Access-Control-Expose-Headers"]) == (304, "ETag")
    Event.objects.update(venue="Neptune")
    hall.qualify(2)
    changed = outsider.get(url, headers=known)
    assert changed.status_code == 200 and not changed.cookies


def test_a_reply_is_compressed_only_for_who_asks(hall, outsider):
    plain = outsider.get(EVENT).content
    packed = outsider.get(EVENT, headers={"Accept-Encoding": "br, gzip;q=0.5"})
    assert packed["Content-Encoding"] == "gzip" and gzip.decompress(packed.content) == plain
    assert outsider.get(EVENT, headers={"Accept-Encoding": "gzip;q=0"}).content == plain


def test_the_page_describes_every_field_and_links_to_every_reply(hall, stranger, outsider):
    page = outsider.get("/api/v1/docs?event=toulon").text
    assert set(re.findall(r'href="(/api/v1/events[^"]*)"', page)) == set(SHAPES)
    for shape in outsider.get("/api/v1/openapi.json").json()["components"]["schemas"].values():
        assert all(f"<strong>{field}</strong>" in page for field in shape.get("properties", ()))
    assert all(f'id="{name}"' in page for name in re.findall(r'href="#(\w+)"', page))
    assert "<code>bankrupt</code>" in page and "integer or null" in page
    assert "/api/v1/events/lille/draws" in outsider.get("/api/v1/docs?event=lille").text
    assert "nowhere" not in outsider.get("/api/v1/docs?event=nowhere").text.split("<main>")[1]
