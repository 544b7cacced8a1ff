"""A draw as background work."""

from functools import partial

from django.urls import reverse
from django.utils.translation import gettext as _

from tournament.changes import Change
from tournament.draws import services
from tournament.draws.searching import PreparedDraw, with_prepared_draw
from tournament.jobs.work import JobInput, Outcome


def draw_or_redraw(job_input: JobInput) -> Outcome:
    number, replaced, typed = (job_input.arguments[key] for key in ("number", "replaced", "typed"))

    def act(change: Change, prepared: PreparedDraw) -> Outcome:
        if replaced is None:
            services.draw_round(change, number, prepared=prepared, **typed)
        else:
            services.redraw(change, replaced, prepared=prepared, **typed)
        done = _("The draw is made. Only the staff can see it.")
        return Outcome(done, to=reverse("rounds", args=[change.event.slug]))

    return with_prepared_draw(
        job_input.event, lambda prepared: job_input.write(partial(act, prepared=prepared))
    )
