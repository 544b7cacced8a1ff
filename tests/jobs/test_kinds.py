"""Each kind of long work, through its page."""

import pytest
from django.db import connection

from fourtop.backups import restoring, storage, tasks
from games.text import Refusal
from tests.backups.files import names_in
from tests.jobs import works
from tests.jobs.works import add, run_all
from tests.pages import text
from tests.printing.reading import texts
from tests.spreadsheets.files import HEAD
from tests.spreadsheets.test_pages import send
from tournament.changes import TERMINAL, changing
from tournament.draws import searching
from tournament.draws.services import close_qualifying, draw_round
from tournament.models import Draw, Job
from tournament.privacy.services import anonymise


def finished(client, asked):
    """Sees the bar, has the job run, and returns what its page then leads to."""
    assert "<progress" in client.get(asked["Location"]).text
    run_all()
    return client.get(asked["Location"], follow=True)


def file_of(client, asked):
    assert "The file is ready" in text(finished(client, asked))
    return client.get(asked["Location"] + "file/")


def test_small_work_makes_no_job(hall, organiser):
    hall.qualify(8)
    hall.do(close_qualifying)
    assert organiser.post(hall.url("draw", 1))["Location"] == hall.url("rounds")
    for address in (hall.url("print", "sheets"), hall.url("export")):
        assert "Content-Disposition" in organiser.get(address)
    assert not Job.objects.exists()


def test_a_rounds_sheets_are_a_job_but_one_tables_is_one_click(hall, referee, all_large):
    hall.qualify(8)
    tables = hall.advance().tables
    address = hall.url("print", "sheets")
    assert len(texts(referee.get(address, {"sheet": tables[0].sheet_number}).content)) == 1
    asked = referee.get(address)
    assert asked["Location"] in referee.get(hall.url("print-kit")).text
    assert len(texts(file_of(referee, asked).getvalue())) == len(tables) == 4


def test_blank_sheets_take_their_numbers_once(hall, referee, all_large):
    file = file_of(referee, referee.post(hall.url("print", "blank-sheets"), {"count": 3}))
    assert file["Content-Disposition"] == 'attachment; filename="toulon-blank-sheets-1-3.pdf"'
    assert hall.event.last_sheet_number == 3


def test_an_export_is_in_its_askers_language(hall, organiser, all_large):
    hall.register("Ada")
    organiser.cookies["django_language"] = "fr"
    asked = organiser.get(hall.url("export"), {"what": "players", "format": "csv"})
    del organiser.cookies["django_language"]
    heading, row = file_of(organiser, asked).getvalue().decode("utf-8-sig").splitlines()
    assert heading.startswith("Numéro;") and row.startswith("1;Ada;")


def test_an_import_is_refused_previewed_and_confirmed_by_jobs(hall, organiser, all_large):
    hall.register("<i>Ada", "Bob")
    address, file = hall.url("import-results"), HEAD + "4,1,survivor,5\n4,2,left,\n"
    refused = finished(organiser, send(organiser, address, file.replace("4,2", "4,9")))
    assert "No player has number 9." in text(refused)
    preview = finished(organiser, send(organiser, address, file))
    assert "Sheets to enter: 1." in text(preview) and "&lt;i&gt;Ada" in preview.text
    assert not hall.event.games.exists()
    digest = preview.text.partition('name="confirm" value="')[2][:64]
    done = finished(organiser, send(organiser, address, file, confirm=digest))
    assert "Sheets entered: 1." in text(done)
    assert hall.lineup(4) == [1, 2]


def test_a_large_draw_is_a_job_and_a_second_one_fails_clearly(hall, organiser, all_large):
    hall.qualify(8)
    hall.do(close_qualifying)
    first, second = (organiser.post(hall.url("draw", 1), {"seed": seed}) for seed in ("a", "b"))
    assert "The draw is made" in text(finished(organiser, first))
    assert "already been drawn" in text(organiser.get(second["Location"]))
    assert Draw.objects.get().seed == "a"
    assert hall.event.audit.last().user == organiser.user


def draw_while(hall, monkeypatch, meanwhile):
    def search(*arguments, **options):
        assert not connection.in_atomic_block
        meanwhile()
        return make_draw(*arguments, **options)

    def draw(prepared):
        with changing(hall.event, TERMINAL) as change:
            draw_round(change, 1, prepared=prepared)

    hall.reformat(walk_in=None, rounds={}, knockout=None)
    hall.crowd(7)
    make_draw = searching.make_draw
    monkeypatch.setattr(searching, "make_draw", search)
    searching.with_prepared_draw(hall.event, draw)


@pytest.mark.django_db(transaction=True)
def test_a_search_holds_no_lock_and_whoever_registers_meanwhile_is_seated(hall, monkeypatch):
    late = ["Latecomer"]
    draw_while(hall, monkeypatch, lambda: late and hall.register(late.pop()))
    assert Draw.objects.get().entrants == [1, 2, 3, 4, 5, 6, 7, 8]
    assert storage.backups()[0].occasion == "before-draw"


@pytest.mark.django_db(transaction=True)
def test_a_field_that_never_stands_still_is_refused(hall, monkeypatch):
    monkeypatch.setattr(searching.before_draw, "receivers", [])
    with pytest.raises(Refusal, match="kept changing"):
        draw_while(hall, monkeypatch, lambda: hall.register("Latecomer"))
    assert not Draw.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_backup_is_a_job_and_holds_no_job(hall, owner, organiser, all_large, tmp_path):
    hall.register("Ada")
    asked = owner.get("/backups/download/")
    add(hall, organiser, works.refuse, upload=b"an invented upload")
    (file := tmp_path / "backup").write_bytes(file_of(owner, asked).getvalue())
    assert names_in(file) == ["Ada"] and b"an invented upload" not in file.read_bytes()
    assert organiser.get(asked["Location"] + "file/").status_code == 403
    hall.do(anonymise, hall.player(1))
    assert owner.get(asked["Location"] + "file/").status_code == 404

    add(hall, organiser, works.register_ada)
    restoring.restore(file)
    assert not Job.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_many_web_processes_make_one_timed_backup_a_period(hall, monkeypatch):
    for now, jobs in ((0, 1), (1, 1), (600, 2)):
        monkeypatch.setattr(tasks, "time", type("Clock", (), {"time": lambda now=now: now}))
        tasks.queue_timed()
        run_all()
        assert Job.objects.filter(state="done").count() == jobs
    assert len(storage.backups()) == 1
