"""The Celery app. A message holds only a job's number, so losing or repeating one is harmless."""

import logging
import os
import ssl

from celery import Celery
from django.conf import settings

log = logging.getLogger(__name__)

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fourtop.settings")

app = Celery("fourtop", broker=settings.REDIS_URL)
app.conf.update(
    task_ignore_result=True,
    # A long job must not hold back one that another worker could take.
    task_acks_late=True,
    worker_prefetch_multiplier=1,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
)
if settings.REDIS_URL.startswith("rediss:"):
    # As the cache does. By default Celery would give the password to any certificate.
    app.conf.broker_use_ssl = {"ssl_cert_reqs": ssl.CERT_REQUIRED}


@app.task(name="fourtop.run_job")  # type: ignore[untyped-decorator]
def run_job(number: int) -> None:
    from tournament.jobs import running

    running.run(number)


def offer(number: int) -> bool:
    """False if Redis did not take the message, which is known within seconds."""
    timeouts = {"socket_timeout": 1, "socket_connect_timeout": 1, "max_retries": 0}
    try:
        with app.connection_for_write(connect_timeout=1, transport_options=timeouts) as broker:
            run_job.apply_async([number], connection=broker, retry=False)
    except Exception as error:
        log.warning("Redis did not take job %s, so a web process runs it: %s", number, error)
        return False
    return True
