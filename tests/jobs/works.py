"""Work for the tests to ask for."""

import time
from datetime import timedelta
from pathlib import Path

from django.utils import timezone
from django.utils.translation import get_language

from games.text import Refusal, Text
from tournament.changes import Actor
from tournament.jobs import queue, running
from tournament.jobs.progress import counted
from tournament.jobs.work import JobInput, Outcome
from tournament.models import Job, Player, Role
from tournament.registration.services import register


def add(hall, client, work, role=Role.ORGANISER, upload=b"", **arguments):
    job_input = JobInput(hall.event, Actor.of(client.user), arguments, upload)
    return queue.add(work, job_input, title="Invented", back=hall.url("files"), role=role)


def run_all():
    queue.tidy()
    for job in queue.waiting():
        running.run(job.pk)


def age(**span):
    then = timezone.now() - timedelta(**span)
    Job.objects.update(seen_at=then, asked_at=then)


def describe(job_input):
    facts = (
        job_input.actor.role(job_input.event),
        get_language(),
        timezone.get_current_timezone_name(),
    )
    return Outcome(name="facts.txt", content_type="text/plain", data=" ".join(facts).encode())


def letters():
    yield from (b"a", b"b", b"c")


def spell(job_input):
    return Outcome(name="abc.txt", content_type="text/plain", data=letters())


def refuse(job_input):
    raise Refusal(Text.stored({"en": "Not today.", "fr": "Pas aujourd’hui."}))


def crash(job_input):
    raise KeyError("a secret")


def register_ada(job_input):
    """Done twice, it would leave two Adas. Given a `gate`, it waits half way for that file."""
    for step in counted(range(2), 0, 100):
        while (
            step
            and "gate" in job_input.arguments
            and not Path(job_input.arguments["gate"]).exists()
        ):
            time.sleep(0.05)

    def act(change):
        register(change, Player(name="Ada"))
        return Outcome("Ada is in.", to="/")

    return job_input.write(act)
