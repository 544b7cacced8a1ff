"""Jobs through a real Celery worker, and a real Redis that goes away."""

from redis import Redis

from tests.hosting.sites import reaches, this_site, until
from tests.jobs import works
from tests.network.phone import Phone
from tests.pages import sheet_fields
from tests.printing.reading import pages
from tournament.models import Job
from tournament.sheets.services import record_game


def blanks(phone, hall):
    """More than are printed at once. Returns the job's page."""
    status, path, _ = phone.open(hall.url("print", "blank-sheets"), {"count": 41})
    assert (status, "/jobs/" in path) == (200, True)
    return path


def test_only_a_worker_runs_jobs_and_one_killed_mid_job_loses_nothing(
    hall, organiser, redis, web, worker, tmp_path
):
    site, gate = this_site(REDIS_URL=redis.url), tmp_path / "gate"
    phone = Phone(web(site).start())
    assert phone.log_in("olga")
    path = blanks(phone, hall)
    printing = hall.event.jobs.get()
    reaches(printing, offered=True)
    assert "Waiting for its turn" in phone.open(path)[2]

    first = worker(site).start()
    job = works.add(hall, organiser, works.register_ada, gate=str(gate))
    reaches(printing, state="done", attempts=1)
    assert len(pages(organiser.get(f"{path}file/").getvalue())) == 41
    # The timed backup needs no scheduler.
    reaches(Job.objects.filter(user=None).first(), state="done")
    assert list((tmp_path / "worker" / "backups").glob("*-automatic.sqlite3"))

    reaches(job, state="running", percent=50)
    assert 'value="50"' in phone.open(hall.url("job", job.pk))[2]
    first.stop()
    assert not hall.event.players.exists()
    gate.touch()
    worker(site).start()
    reaches(job, state="done", attempts=2)
    assert hall.event.players.get().name == "Ada"


def test_with_redis_frozen_then_dead_sheets_pages_and_jobs_go_on(hall, referee, redis, web, worker):
    site = this_site(REDIS_URL=redis.url)
    worker(site).start()
    phone = Phone(web(site).start())
    assert phone.log_in("rene")
    players = hall.players(*hall.register("Ada", "Bob"))
    phone.open(hall.url("standings"))
    assert Redis.from_url(redis.url).keys("*reply*")

    for worth, fail in ((1111, redis.freeze), (2222, redis.stop)):
        fail()
        sheet = hall.do(record_game, players).sheet_number
        fields = sheet_fields({1: worth, 2: "left"}, step="confirm")
        assert phone.open(hall.url("sheet", sheet), fields)[0] == 200
        assert hall.game(sheet).sheet.state() == "confirmed"
        status, _, page = phone.open(hall.url("standings"))
        assert status == 200 and f"{hall.state.standings[0].record.net_worth:,}" in page
        blanks(phone, hall)
        reaches(hall.event.jobs.last(), state="done")

    # The web process now waits for the worker again, which must have come back by itself.
    redis.start()
    blanks(phone, hall)
    reaches(hall.event.jobs.last(), state="done")
    until(lambda: phone.open(hall.url("standings")) and Redis.from_url(redis.url).keys("*reply*"))


def test_a_job_that_no_worker_takes_is_run_by_the_web_process(hall, organiser, redis, web):
    job = works.add(hall, organiser, works.register_ada)
    web(this_site(REDIS_URL=redis.url, TEST_PATIENCE="1")).start()
    reaches(job, state="done")
    assert hall.event.players.count() == 1
