"""An event as one file."""

import io
import json
import random
import zipfile

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from fourtop.backups import storage, tables
from games.console import store
from games.match import bot_match
from games.text import Refusal
from tests.hall import Hall, bankrupt, survivor
from tests.logos import give_logo
from tests.pages import text
from tests.programs import ROOT
from tests.seasons.scenes import regional, season_of, table
from tournament.boxes.services import copy_box
from tournament.changes import TERMINAL
from tournament.draws import services as draws
from tournament.events import audit
from tournament.events.staff import set_role
from tournament.matches.services import open_match
from tournament.models import (
    AuditEntry,
    Bye,
    Draw,
    Event,
    Font,
    Notice,
    Player,
    Role,
    Staff,
    TableMatch,
)
from tournament.printing.services import number_blanks
from tournament.privacy.services import anonymise, erase_contacts
from tournament.programs.tokens import make_token, tokens_of
from tournament.public import records
from tournament.registration import sanctions
from tournament.registration.merging import merge
from tournament.registration.services import edit
from tournament.rules.verifying import verify
from tournament.seasons.services import put_event
from tournament.sheets import services as sheets
from tournament.travel import layout, services
from tournament.travel.reading import EventFile
from tournament.travel.writing import write_event

PINNED = ROOT / "tests" / "data" / "events" / "version-1.fourtop"


@pytest.fixture
def busy(hall, organiser, referee):
    """It has a row in every part."""
    hall.reformat(walk_in={"cut": 10}, rounds={"rounds": 1, "cut": 8})
    hall.qualify(10)
    hall.do(
        edit, hall.player(1), {"email": "one@example.org", "group": "Lee", "user": referee.user}
    )
    hall.do(edit, hall.player(2), {"group": "Lee"})
    hall.do(merge, *hall.players(*hall.register("Twin"), 6))
    hall.do(sanctions.warn, hall.player(3), "wrote to one@example.org", by=referee)
    hall.enter(2, {2: survivor(8985), 10: bankrupt()}, reason="recount", by=referee)
    hall.do(set_role, Staff.objects.get(user=referee.user), Role.ORGANISER, by=organiser)
    hall.do(copy_box, next(iter(hall.event.title.engine.boxes)))
    hall.do(number_blanks, 1)
    give_logo(hall, "Invented Club")
    hall.do(draws.close_qualifying, rest_unused=True)
    hall.advance()
    hall.do(draws.redraw, Draw.objects.last().pk, "a slip", cause="mistake")
    hall.do(draws.publish_draw, hall.event.rounds.last())
    game = hall.game(hall.state.due[0].sheet_number)
    hall.do(open_match, game, bot_match("monopoly", "travel", seats=game.seats.count()))
    hall.play_round()
    hall.advance()
    Font.objects.create(event=hall.event, name="Invented", data=b"not read until printed")
    Bye.objects.create(round=hall.event.rounds.first(), player=hall.player(11).merged_into)
    Notice.objects.create(round=hall.event.rounds.last(), missed=[9], kept=[8])
    return hall


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    with zipfile.ZipFile(
        file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def imported(data, slug="copy"):
    return Hall(services.add_event(TERMINAL, EventFile(data), slug))


def counts():
    return {model: model._base_manager.count() for model in tables.carried(apps)}


def test_an_event_comes_back_whole_and_plays_on(busy):
    data = write_event(busy.event, with_contacts=True)
    copy = imported(data)
    there, back = members(data), members(write_event(copy.event, with_contacts=True))
    assert back.pop("log.jsonl").startswith(there.pop("log.jsonl"))
    assert {name for name in there if there[name] != back[name]} == {layout.LABEL}
    assert all(there.values())
    said, says = (
        [line[:5] for line in audit.read(h.event, h.event.audit.order_by("id"))]
        for h in (busy, copy)
    )
    assert says[:-1] == said and {"Rene", "Olga"} <= {line[1] for line in says}
    for round_ in copy.state.rounds:
        assert not verify(records.of_round(copy.event, round_)).faults
    assert store.load(TableMatch.objects.get(game__event=copy.pk).match).finished
    for hall in (busy, copy):
        hall.finish()
    assert len({tuple(r.player.number for r in h.state.ranking) for h in (busy, copy)}) == 1


def test_logins_links_tokens_and_contacts_stay_behind(busy, referee):
    secret = busy.do(make_token, Role.REFEREE)
    everything = b"".join(members(write_event(busy.event)).values()).decode("latin-1")
    for private in (secret, busy.player(1).link, "one@example.org", referee.user.password, "rene"):
        assert private not in everything
    copy = imported(write_event(busy.event))
    assert not (copy.event.staff.exists() or tokens_of(copy.event) or copy.player(1).user)
    assert copy.player(1).link != busy.player(1).link


def test_every_stored_field_travels_or_is_known_to_stay(busy):
    """If this fails after a change of the models, the file needs a new version."""
    staying = {
        "Staff",
        "Message",
        "Receipt",
        "Season",
        "SeasonEvent",
        "Decline",
        "Likeness",
        "User",
    }
    assert {m.__name__ for m in tables.carried(apps) if m not in layout.PART_OF} == staying
    pinned, now = members(PINNED.read_bytes()), members(write_event(busy.event, with_contacts=True))
    for name in (part.file for part in layout.PARTS):
        assert (
            json.loads(pinned[name].splitlines()[0]).keys()
            == json.loads(now[name].splitlines()[0]).keys()
        )


def test_a_file_of_version_1_opens_and_plays_to_its_end(db):
    hall = imported(PINNED.read_bytes())
    hall.finish()
    assert hall.state.champion.number == 1


def test_a_damaged_or_oversized_file_is_refused_and_changes_nothing(busy, monkeypatch):
    data = write_event(busy.event)
    files, before = members(data), counts()

    def with_(name, old, new):
        assert old.encode() in files[name]
        return zipped(files | {name: files[name].replace(old.encode(), new.encode(), 1)})

    for bad, said in (
        (b"", "not a Fourtop event file"),
        (data[: len(data) // 2], "cut short"),
        (zipped({"other": "x"}), "not a Fourtop event file"),
        (data[:2000] + bytes(40) + data[2040:], "damaged"),
        (with_(layout.LABEL, '"version": 1', '"version": 2'), "newer Fourtop"),
        (with_("players.jsonl", '"number": 2', '"number": 1'), "players.jsonl"),
        (with_("players.jsonl", '"number": 2', '"number": "2"'), "players.jsonl:2"),
        (with_("players.jsonl", '"name": "', '"name": "\\u0000'), "players.jsonl:1"),
        (with_("players.jsonl", '"name": "', '"user": 1, "name": "'), "players.jsonl:1"),
        (with_("seats.jsonl", '"player": 1,', '"player": 99,'), "seats.jsonl"),
        (with_("event.jsonl", "Europe/Paris", "../nowhere"), "event.jsonl"),
        (with_("event.jsonl", '"identity": {', '"identity": {"accent": "red}", '), "event.jsonl"),
        (with_("versions.jsonl", "survivor", "winner"), "damaged"),
        (with_("actions.jsonl", '"do": "', '"do": "x'), "damaged"),
        (with_("log.jsonl", '"user": "Rene"', '"user": 1'), "log.jsonl"),
        (with_("log.jsonl", '"details": {', '"details": ' + "[" * 100_000), "log.jsonl:1"),
        (with_("logos.jsonl", '"digest": "', '"digest": "../'), "logos.jsonl"),
    ):
        with pytest.raises(Refusal, match=said):
            imported(bad)
    monkeypatch.setattr("tournament.travel.reading.MAX_UNPACKED", 100_000)
    with pytest.raises(Refusal, match="limited to"):
        imported(zipped(files | {"padding": bytes(100_000)}))
    assert counts() == before


def test_whatever_one_value_becomes_the_file_is_refused_or_its_pages_open(busy, organiser):
    files, chance = members(write_event(busy.event)), random.Random(17)
    names = [name for name in files if name.endswith(".jsonl") and files[name]]
    outcomes = set()
    for attempt in range(40):
        lines = files[name := chance.choice(names)].splitlines()
        row = json.loads(lines[at := chance.randrange(len(lines))])
        row[chance.choice([*row, "x"])] = chance.choice([None, 0, 3, -1, "x", [], {}, [[]], True])
        lines[at] = json.dumps(row).encode()
        try:
            copy = imported(zipped(files | {name: b"\n".join(lines)}), f"copy-{attempt}")
        except Refusal:
            outcomes.add("refused")
            continue
        outcomes.add("opened")
        Staff.objects.create(event=copy.event, user=organiser.user, role=Role.ORGANISER)
        for route in ("public", "standings", "bracket", "control", "rounds"):
            assert organiser.get(copy.url(route)).status_code == 200
    assert outcomes == {"refused", "opened"}


def upload(client, data, **fields):
    return client.post("/import-event/", {"file": SimpleUploadedFile("event", data), **fields})


def confirm(client, data, button, page=None):
    context = (page or upload(client, data)).context
    stamp = context["own"].stamp if button == "replace" else ""
    for _tap in range(2):
        reply = upload(client, data, **{button: context["digest"] + stamp}, retry_key="one page")
    return reply


@pytest.mark.django_db(transaction=True)
def test_a_newer_file_replaces_an_import_after_a_preview_and_erasures_hold(
    home, organiser, stranger
):
    laptop = regional("Lille", "Ann Lee/1", ("Bob Roy", {"email": "bob@example.org"}), "Cyd Fox")
    older = write_event(laptop.event, with_contacts=True)
    assert "only its organisers can replace it" in text(upload(organiser, older))
    confirm(organiser, older, "add")
    site = Hall(Event.objects.get(copy_of=laptop.event.uuid))
    season = season_of(site)
    with pytest.raises(Refusal, match="copy of the same event"):
        put_event(season, TERMINAL, laptop.event, 1, 0)
    site.do(anonymise, site.player(1))
    site.do(erase_contacts)
    site.do(edit, site.player(3), {"unnamed": True})
    site.do(make_token, Role.REFEREE)
    link = site.player(2).link
    laptop.enter(3, {3: survivor(9999), 1: bankrupt()}, reason="Ann miscounted")
    newer = write_event(laptop.event, with_contacts=True)

    assert "own" not in upload(stranger, newer).context
    preview = upload(organiser, newer)
    assert "undoes 1 change that the file lacks" in text(preview)
    site.do(sheets.dispute, site.game(1), "late")
    assert "changed since the preview" in text(confirm(organiser, newer, "replace", preview))
    assert confirm(organiser, newer, "replace")["Location"] == site.url("control")

    assert table() == [(1, "Cyd Fox", 1000), (2, "", 500), (3, "Bob Roy", 0)]
    assert (site.player(2).email, site.player(2).link, site.player(3).unnamed) == ("", link, True)
    assert not AuditEntry.objects.filter(event=site.pk, reason__contains="Ann")
    assert tokens_of(site.event) and organiser.get(site.url("audit")).status_code == 200
    assert [b.occasion for b in storage.backups()].count(storage.Occasion.IMPORT) == 1
    assert "It may be an older file" in text(upload(organiser, older))


def test_an_event_sent_out_without_contacts_keeps_them_when_it_returns(hall, monkeypatch):
    monkeypatch.setattr("fourtop.backups.automatic.keep", lambda occasion: None)
    hall.register("Ann Lee", email="ann@example.org")
    hall.do(make_token, Role.REFEREE)
    laptop = imported(write_event(hall.event))
    laptop.register("Bob Roy")
    hall.do(services.replace_event, EventFile(write_event(laptop.event)))
    assert list(hall.event.players.values_list("email", flat=True)) == ["ann@example.org", ""]
    assert hall.event.audit.filter(action="token_made").count() == 1


def test_an_official_who_played_loses_their_name_in_an_imported_log(busy):
    busy.do(edit, busy.player(1), {"name": "Rene Invented"})
    copy = imported(write_event(busy.event))
    copy.do(anonymise, Player.objects.get(event=copy.pk, number=1))
    left = b"".join(members(write_event(copy.event)).values())
    assert b"Rene" not in left and b"Olga" in left
