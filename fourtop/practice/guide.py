"""What the guided practice match says above the console."""

from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _

from games.console import store
from games.console.host import Countdown, Host, Link, Notice
from games.console.models import StoredMatch
from games.match.lessons import Progress
from games.monopoly.lesson import LESSON
from tournament.words import say


def guided(host: Host, stored: StoredMatch) -> Host:
    """The scribe's host, with the next step, and a clock at zero once it is time to call."""
    if (progress := LESSON.progress(store.load(stored).actions)) is None:
        return host
    is_time_up = any(s.action["do"] == "call_time" for s in LESSON.steps[: progress.done + 1])
    return replace(
        host,
        notices=[_next_step(progress, stored)],
        clock=Countdown(None, 0) if is_time_up else None,
        on_action=lambda before, after: True,
    )


def _next_step(progress: Progress, stored: StoredMatch) -> Notice:
    if progress.done == len(LESSON.steps):
        said = _(
            "That is all. At a real table, the console now fills in a draft sheet."
            " If the wifi drops, keep pressing: nothing is lost."
        )
        review = Link(_("Match review"), reverse("practice-review", args=[stored.pk]))
        return Notice(said, "good", review)
    if progress.astray:
        hint = _("Press “Undo” until the next step shows again.")
        return Notice(_("That is not what happened at the table."), "warn", hint=hint)
    step = LESSON.steps[progress.done]
    said = f"{progress.done + 1}/{len(LESSON.steps)} · {say(step.story)}"
    return Notice(said, "busy", dice=step.dice, hint=say(step.hint))
