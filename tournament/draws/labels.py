"""What the button that publishes a draw says."""

from django.utils.translation import gettext as _

from tournament.state import EventState


def publish_draw_label(state: EventState) -> str:
    """A draw shows who came through, so it cannot go out before those results."""
    if any(not round_.results_published for round_ in state.bracket_rounds[:-1]):
        return _("Publish the last results and the draw")
    return _("Publish the draw")
