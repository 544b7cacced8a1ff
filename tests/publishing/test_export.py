import io
import json
import re
import zipfile
from datetime import UTC, datetime

import pytest

from fourtop.commands.site_folder import write_folder
from games.text import Refusal
from tests.hall import bankrupt, survivor
from tests.programs import fourtop
from tournament.draws import services as draws
from tournament.events.services import update_event
from tournament.floor import clocks
from tournament.jobs.running import run
from tournament.models import Draw, Job, Round
from tournament.privacy.services import anonymise
from tournament.public import records
from tournament.publishing.output import LIST
from tournament.publishing.pages import site_files
from tournament.registration.merging import merge


@pytest.fixture(autouse=True)
def _ten_o_clock_in_london(monkeypatch):
    moment = datetime(2016, 12, 4, 10, tzinfo=UTC)
    monkeypatch.setattr("tournament.publishing.rendering.now", lambda: moment)


def texts(hall):
    return {path: data.decode(errors="ignore") for path, data in site_files(hall.event)}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def check_stands_alone(folder):
    for page in folder.rglob("*.html"):
        html = page.read_text(encoding="utf-8")
        assert not re.search(r"hx-|htmx|csrf|type=\"module\"|data-ends|<a(?![^>]* href)[ >]", html)
        for address in re.findall(r'(?:href|src|action)="([^"]*)"', html):
            target = (page.parent / address.partition("#")[0]).resolve()
            assert target.is_file() and target.is_relative_to(folder), (page, address)
            assert not address.startswith("/")


def test_every_link_leads_to_a_file_at_each_moment_of_an_event(hall, tmp_path):
    def check():
        write_folder(hall.event, tmp_path)
        check_stands_alone(tmp_path.resolve())

    check()
    hall.qualify(5)
    hall.do(update_event, {"sign_up_open": True})
    sheet = hall.seat(1, 1, 2)
    hall.do(clocks.start, [hall.game(sheet)])
    check()
    hall.enter(sheet, {1: survivor(1), 2: bankrupt()})
    hall.finish()
    check()
    files = contents(tmp_path)
    players = {f"{code}/player/{n}.html" for code in ("en", "fr") for n in range(1, 6)}
    assert players | {"draws/1.json", "draws/2.json", "draws/lots.json"} <= set(files)
    assert sum(path.endswith(".woff2") for path in files) == 2
    assert b'content="noindex"' in files["fr/player/1.html"]
    assert "Copy made on 4 December 2016 at 11:00" in files["en/index.html"].decode()
    assert "Copie faite le 4 décembre 2016 à 11:00" in files["fr/player/1.html"].decode()
    fourtop(tmp_path / "home", "verify-draw", tmp_path / "draws" / "1.json")


def test_what_is_hidden_changes_no_file(hall):
    hall.qualify(4)
    hall.do(draws.close_qualifying)
    before = texts(hall)
    round_ = hall.do(draws.draw_round, 1)
    assert texts(hall) == before
    hall.do(draws.publish_draw, round_)
    hall.play_round()
    before = texts(hall)
    other_way = {1: bankrupt(1), 2: bankrupt(2), 3: bankrupt(3), 4: survivor(77)}
    hall.enter(hall.state.round.tables[0].sheet_number, other_way, reason="recount")
    assert texts(hall) == before


def test_a_redraw_during_the_export_stays_hidden(hall, monkeypatch):
    def overtaken(event, round_):
        monkeypatch.setattr(records, "of_round", of_round)
        hall.do(draws.redraw, Draw.objects.get().pk, "a latecomer")
        return of_round(event, round_)

    hall.qualify(8)
    hall.advance()
    before, of_round = texts(hall), records.of_round
    monkeypatch.setattr(records, "of_round", overtaken)
    assert texts(hall) == before


def test_case_21_no_file_holds_a_private_name_or_a_contact(hall):
    hall.register("Zelda Secretan", unnamed=True, email="zelda@example.org", phone="0494000000")
    hall.register("Yves Masqué", alias='Top Hat href="/e/"', group="Les Cachottiers")
    hall.register("Xavier Mineur", minor=True)
    hall.play({1: survivor(3), 2: survivor(2), 3: survivor(1)})
    hall.finish()
    site = "".join(texts(hall).values())
    assert "Top Hat href=&quot;/e/&quot;" in site and "Xavier M." in site
    private = "Zelda Secretan Yves Masqué Mineur example.org 0494000000 Cachottiers"
    assert [word for word in private.split() if word in site] == []


def test_exporting_again_leaves_nothing_stale_and_keeps_other_files(hall, tmp_path):
    hall.register("Wanda Partie", "Bo", "Wanda Partye")
    hall.play({1: survivor(2), 2: bankrupt()})
    hall.advance()
    write_folder(hall.event, tmp_path)
    assert b"Partye" in contents(tmp_path)["fr/player/3.html"]
    theirs = {"CNAME": b"a", "en/player/99.html": b"b", "draws/notes.json": b"c"}
    for path, data in theirs.items():
        (tmp_path / path).write_bytes(data)
    hall.do(draws.hide, Round.objects.get(), draw=True)
    hall.do(merge, *hall.players(3, 1))
    hall.do(anonymise, hall.player(1))
    write_folder(hall.event, tmp_path)
    files = contents(tmp_path)
    assert "draws/1.json" not in files and not any(b"Wanda" in data for data in files.values())
    assert {path: files[path] for path in theirs} == theirs
    assert set(json.loads(files[LIST])["files"]) == set(files) - {LIST, *theirs}


def listing(**changed):
    return json.dumps({"version": 1, "event": "toulon", "files": []} | changed)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("index.html", "The federation's own page", "index.html is in the way"),
        ("fr", "A file where a folder goes", "fr is in the way"),
        (LIST, listing(event="lille"), "holds the site of “lille”"),
        (LIST, listing(version=2), "newer release"),
        (LIST, listing(files=["../precious"]), "damaged"),
        (LIST, listing(files=[1]), "damaged"),
        (LIST, "{", "damaged"),
    ],
)
def test_a_folder_that_is_not_ours_to_change_is_left_alone(hall, tmp_path, name, content, cause):
    (tmp_path / "site").mkdir()
    (tmp_path / "precious").write_bytes(b"kept")
    (tmp_path / "site" / name).write_text(content, encoding="utf-8")
    before = contents(tmp_path)
    with pytest.raises(Refusal, match=cause):
        write_folder(hall.event, tmp_path / "site")
    assert contents(tmp_path) == before


def test_the_button_gives_the_same_files_as_the_command(hall, organiser, tmp_path, monkeypatch):
    hall.qualify(2)
    write_folder(hall.event, tmp_path)
    assert hall.url("export-site") in organiser.get(hall.url("files")).content.decode()
    monkeypatch.setattr("tournament.publishing.output.CHUNK_BYTES", 5000)
    at_once = organiser.post(hall.url("export-site"))
    monkeypatch.setattr("tournament.publishing.views.MANY_PLAYERS", 1)
    # Its sign of life would wait for this test's transaction.
    monkeypatch.setattr("tournament.jobs.running.BEAT_SECONDS", 3600)
    job_page = organiser.post(hall.url("export-site"))["Location"]
    run(Job.objects.get().pk)
    assert Job.objects.get().chunks.count() > 5
    for reply in (at_once, organiser.get(f"{job_page}file/")):
        assert "toulon-site.zip" in reply["Content-Disposition"]
        with zipfile.ZipFile(io.BytesIO(reply.getvalue())) as archive:
            assert {name: archive.read(name) for name in archive.namelist()} == contents(tmp_path)
