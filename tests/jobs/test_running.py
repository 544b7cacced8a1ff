"""What every job can count on."""

import pytest
from django.db import OperationalError, transaction
from django.utils import timezone, translation

from games.text import Refusal
from tests.jobs import works
from tests.jobs.works import add, age, run_all
from tests.pages import text
from tournament.changes import changing
from tournament.jobs import progress, queue, running
from tournament.models import Job, JobChunk, JobUpload, Role
from tournament.privacy.services import anonymise


class Killed(BaseException):
    pass


def names(hall):
    return [player.name for player in hall.event.players.all()]


def files_kept():
    return JobUpload.objects.count() + JobChunk.objects.count()


def interrupted(monkeypatch, error):
    """Runs the waiting jobs, which die inside their transaction."""

    def die(change, player):
        real(change, player)
        raise error

    real = works.register
    with monkeypatch.context() as patch:
        patch.setattr(works, "register", die)
        run_all()


def test_a_job_runs_with_its_askers_role_language_and_time_zone(hall, referee):
    with translation.override("fr"), timezone.override("America/Martinique"):
        job = add(hall, referee, works.describe, Role.REFEREE)
    assert "Waiting for its turn" in text(referee.get(hall.url("job", job.pk)))
    run_all()
    assert referee.get(hall.url("job-file", job.pk)).getvalue() == b"referee fr America/Martinique"


def test_only_the_asker_or_an_organiser_gets_the_result(
    hall, referee, second_referee, organiser, stranger, outsider
):
    job = add(hall, referee, works.describe, Role.REFEREE)
    run_all()
    cast = referee, organiser, second_referee, stranger, outsider
    for route in ("job", "job-file"):
        answers = [client.get(hall.url(route, job.pk)).status_code for client in cast]
        assert answers == [200, 200, 403, 403, 302]
        elsewhere = hall.url(route, job.pk).replace("toulon", "lille")
        assert stranger.get(elsewhere).status_code == 404


def test_an_asker_who_has_lost_the_role_gets_nothing(hall, organiser):
    done = add(hall, organiser, works.describe)
    run_all()
    waiting = add(hall, organiser, works.register_ada)
    hall.event.staff.update(role=Role.REFEREE)
    run_all()
    waiting.refresh_from_db()
    assert (names(hall), waiting.state) == ([], "failed")
    assert organiser.get(hall.url("job-file", done.pk)).status_code == 403


def test_a_refusal_is_shown_in_the_askers_language_and_a_crash_gives_nothing_away(hall, organiser):
    with translation.override("fr"):
        refused = add(hall, organiser, works.refuse)
    crashed = add(hall, organiser, works.crash)
    run_all()
    assert "Pas aujourd’hui." in text(organiser.get(hall.url("job", refused.pk)))
    page = text(organiser.get(hall.url("job", crashed.pk)))
    assert "An unexpected error stopped job" in page and "secret" not in page


def test_runners_are_woken_only_by_the_commit(hall, organiser, django_capture_on_commit_callbacks):
    queue.added.clear()
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        add(hall, organiser, works.register_ada)
        transaction.set_rollback(True)
    assert not queue.added.is_set() and not Job.objects.exists()
    with django_capture_on_commit_callbacks(execute=True):
        add(hall, organiser, works.register_ada)
        assert not queue.added.is_set()
    assert queue.added.is_set()


def test_a_job_asked_twice_and_delivered_twice_is_done_once(hall, organiser):
    job = add(hall, organiser, works.register_ada)
    assert add(hall, organiser, works.register_ada) == job
    assert [running.run(job.pk), running.run(job.pk)] == [True, False]
    assert names(hall) == ["Ada"]


def test_one_login_cannot_fill_the_queue(hall, organiser, referee):
    for number in range(5):
        add(hall, organiser, works.describe, number=number)
    with pytest.raises(Refusal, match="5 jobs"):
        add(hall, organiser, works.describe)
    assert add(hall, referee, works.describe).is_open


def test_a_job_that_lost_the_database_is_taken_up_once_it_falls_silent(
    hall, organiser, monkeypatch
):
    add(hall, organiser, works.register_ada)
    interrupted(monkeypatch, OperationalError("database is locked"))
    run_all()
    assert names(hall) == []
    age(minutes=1)
    run_all()
    assert names(hall) == ["Ada"]


def test_a_job_that_keeps_killing_its_runner_fails_and_says_so(hall, organiser, monkeypatch):
    job = add(hall, organiser, works.register_ada)
    for _ in range(3):
        with pytest.raises(Killed):
            interrupted(monkeypatch, Killed())
        age(minutes=1)
    run_all()
    assert "interrupted 3 times" in text(organiser.get(hall.url("job", job.pk)))
    assert names(hall) == []


def test_a_runner_that_was_given_up_for_dead_saves_nothing(hall, organiser, monkeypatch):
    def overtaken(event, actor):
        monkeypatch.undo()
        age(minutes=1)
        run_all()
        return changing(event, actor)

    job = add(hall, organiser, works.register_ada)
    monkeypatch.setattr("tournament.jobs.work.changing", overtaken)
    run_all()
    job.refresh_from_db()
    assert (names(hall), job.state, job.attempts) == (["Ada"], "done", 2)


def test_an_upload_is_never_served_and_goes_when_its_job_ends(hall, organiser):
    job = add(hall, organiser, works.refuse, upload=b"name\nAda\n")
    assert organiser.get(hall.url("job-file", job.pk)).status_code == 404
    run_all()
    assert not files_kept()


def test_results_expire_after_an_hour_and_unfinished_jobs_after_a_day(hall, organiser):
    done = add(hall, organiser, works.describe)
    run_all()
    add(hall, organiser, works.refuse, upload=b"name\nAda\n")
    for span, left in (({"minutes": 59}, 2), ({"minutes": 61}, 1), ({"hours": 25}, 0)):
        age(**span)
        queue.tidy()
        assert (Job.objects.count(), files_kept()) == (left, left)
    assert "has expired" in text(organiser.get(hall.url("job", done.pk)))


def test_anonymising_erases_uploads_results_and_failures(hall, organiser):
    hall.register("Zélie")
    jobs = [add(hall, organiser, works.describe), add(hall, organiser, works.refuse)]
    run_all()
    jobs += [add(hall, organiser, works.register_ada, upload=b"Zelie", reason="Zelie")]
    hall.do(anonymise, hall.player(1))
    run_all()
    assert not files_kept()
    assert list(Job.objects.values_list("arguments", "outcome")) == [({}, {})] * 3
    assert all("was erased" in text(organiser.get(hall.url("job", job.pk))) for job in jobs)


def test_a_result_that_was_being_made_during_an_anonymisation_is_not_stored(
    hall, organiser, monkeypatch
):
    hall.register("Zélie")
    add(hall, organiser, works.describe)
    monkeypatch.setattr(works, "get_language", lambda: hall.do(anonymise, hall.player(1)) or "en")
    run_all()
    assert (Job.objects.get().state, files_kept()) == ("erased", 0)


def halfway(monkeypatch, meanwhile):
    """Runs the waiting jobs, and calls `meanwhile` once two chunks are stored."""

    def letters():
        yield from (b"x", b"y")
        assert JobChunk.objects.count() == 2
        meanwhile()
        yield b"z"

    with monkeypatch.context() as patch:
        patch.setattr(works, "letters", letters)
        run_all()


def test_a_half_made_file_is_not_served_and_the_next_attempt_replaces_it(
    hall, organiser, monkeypatch
):
    def lose_database():
        raise OperationalError

    address = hall.url("job-file", add(hall, organiser, works.spell).pk)
    halfway(monkeypatch, lose_database)
    assert (files_kept(), organiser.get(address).status_code) == (2, 404)
    age(minutes=1)
    run_all()
    reply = organiser.get(address)
    assert (reply.getvalue(), reply["Content-Length"]) == (b"abc", "3")


def test_an_overtaken_runner_adds_nothing_to_the_file(hall, organiser, monkeypatch):
    def overtake(letters=works.letters):
        works.letters = letters
        age(minutes=1)
        run_all()

    job = add(hall, organiser, works.spell)
    halfway(monkeypatch, overtake)
    assert organiser.get(hall.url("job-file", job.pk)).getvalue() == b"abc"


def test_a_half_made_file_goes_with_an_anonymisation(hall, organiser, monkeypatch):
    hall.register("Zélie")
    add(hall, organiser, works.spell)
    halfway(monkeypatch, lambda: hall.do(anonymise, hall.player(1)))
    assert (Job.objects.get().state, files_kept()) == ("erased", 0)


def test_a_half_made_file_goes_when_its_job_fails(hall, organiser, monkeypatch):
    add(hall, organiser, works.spell)
    halfway(monkeypatch, lambda: works.refuse(None))
    assert (Job.objects.get().outcome["message"], files_kept()) == ("Not today.", 0)


def test_the_bar_follows_the_count_and_never_goes_back():
    with progress.measuring() as meter:
        assert [meter.percent for _ in progress.counted("abcd", 20, 60)] == [20, 30, 40, 50]
        assert [meter.percent for _ in progress.counted("ab", 0, 60)] == [50, 50]
