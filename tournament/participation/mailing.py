"""Sends the emails that are due, as a job. Each is claimed first, so two jobs never share one."""

import logging
import smtplib
import time
from contextlib import suppress
from datetime import timedelta
from email.utils import parseaddr

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone, translation

from tournament.address import site_address
from tournament.changes import TERMINAL
from tournament.jobs import queue
from tournament.jobs.work import JobInput, Outcome, key_of
from tournament.models import Job, Mail
from tournament.models.jobs import OPEN

log = logging.getLogger(__name__)

LOOK_SECONDS = 2
BATCH = 100
# Before each new attempt. The first outlasts any one sending, since it is also the claim.
PAUSE_MINUTES = (1, 2, 5, 10, 30, 60, 60, 60, 240, 480)


def _due() -> QuerySet[Mail]:
    return Mail.objects.filter(state=Mail.State.WAITING, due_at__lte=timezone.now())


def queue_due() -> None:
    """One job at a time, so that a slow mail server leaves a runner free for a draw."""
    if _due().exists() and not Job.objects.filter(work=key_of(send_due), state__in=OPEN).exists():
        queue.add(send_due, JobInput(None, TERMINAL, {"period": time.time() // LOOK_SECONDS}))


def send_due(job_input: JobInput) -> Outcome:
    # A changed table is urgent, and a link is not.
    batch = list(_due().order_by("-kind", "id")[:BATCH])
    server = get_connection()
    try:
        server.open()
    except OSError as error:
        log.warning("The mail server does not answer, so emails wait: %s", error)
        for mail in batch:
            _claim(mail)
        return Outcome()
    try:
        for mail in filter(_claim, batch):
            _send(mail, server)
    except OSError as error:
        # The server's own words may quote an address.
        log.warning("The mail server broke off, so emails wait: %s", type(error).__name__)
    finally:
        with suppress(OSError):
            server.close()
    return Outcome()


def _claim(mail: Mail) -> bool:
    unclaimed = Mail.objects.filter(pk=mail.pk, state=Mail.State.WAITING, attempts=mail.attempts)
    if mail.attempts >= len(PAUSE_MINUTES):
        unclaimed.update(state=Mail.State.FAILED)
        return False
    due_at = timezone.now() + timedelta(minutes=PAUSE_MINUTES[mail.attempts])
    return bool(unclaimed.update(attempts=mail.attempts + 1, due_at=due_at))


def _send(mail: Mail, server: BaseEmailBackend) -> None:
    try:
        sent = server.send_messages([_written(mail)])
    except smtplib.SMTPRecipientsRefused as refused:
        if all(code < 500 for code, _words in refused.recipients.values()):
            return
        sent = 0
    except ValueError:
        # An imported address may be no address at all.
        sent = 0
    Mail.objects.filter(pk=mail.pk).update(state=Mail.State.SENT if sent else Mail.State.FAILED)


def _written(mail: Mail) -> EmailMessage:
    """From the facts as they are now, so a late email never gives an outdated table or link."""
    player = mail.player
    seats = player.seats.filter(occupied=True, game__round__draw_published=True)
    context = {
        "kind": mail.kind,
        "event": " ".join(player.event.name.split()),
        "player": player,
        "table": seats.values_list("game__table_number", flat=True).first(),
        "link": site_address() + player.own_page,
    }
    with translation.override(player.language or settings.LANGUAGE_CODE):
        subject, body = render_to_string("participation/email.html", context).strip().split("\n", 1)
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    headers = {"Message-ID": f"<{mail.uuid}@{domain}>", "Auto-Submitted": "auto-generated"}
    return EmailMessage(subject, body, to=[player.email], headers=headers)
