"""Long work that is done in the background. It stays out of backups, and soon expires."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from tournament.models.events import Event


class Job(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        # By an anonymisation, with whatever it held.
        ERASED = "erased"

    # Null for the site's own, such as a backup.
    event = models.ForeignKey(Event, models.CASCADE, null=True, related_name="jobs")
    # Null for a timed one.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    # What the asker must still be when it runs, and when they fetch its result.
    role = models.CharField(max_length=20)
    language = models.CharField(max_length=10)
    time_zone = models.CharField(max_length=60)
    title = models.CharField(max_length=200)
    # The page that it was asked from.
    back = models.CharField(max_length=200)
    # A key of the setting `JOB_WORKS`.
    work = models.CharField(max_length=200)
    arguments = models.JSONField(default=dict)
    # The same for the same request, so that asking twice makes one job.
    key = models.CharField(max_length=64)
    state = models.CharField(max_length=10, default=State.WAITING)
    # Random for each attempt. Only its holder may save anything.
    claim = models.CharField(max_length=32, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    # Has been sent to the workers since it began to wait.
    offered = models.BooleanField(default=False)
    percent = models.PositiveSmallIntegerField(default=0)
    outcome = models.JSONField(default=dict)
    asked_at = models.DateTimeField(default=timezone.now)
    # The last change of state, or sign of life.
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["key"],
                condition=models.Q(state__in=["waiting", "running"]) | models.Q(user=None),
                name="one_job_a_request",
            )
        ]

    @property
    def is_open(self) -> bool:
        return self.state in OPEN


OPEN = (Job.State.WAITING, Job.State.RUNNING)


class JobUpload(models.Model):
    """Kept until its job ends. It has its own table because the job's row is written often."""

    job = models.OneToOneField(Job, models.CASCADE, primary_key=True, related_name="upload")
    data = models.BinaryField()


class JobChunk(models.Model):
    """A piece of the file that a job made."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="chunks")
    data = models.BinaryField()

    class Meta:
        ordering = ["id"]
