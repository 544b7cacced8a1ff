"""The refusals that every service may raise."""

from django.utils.translation import gettext as _

from games.text import Refusal, Text
from tournament.rules.names import tidy

MAX_REASON = 500


class NotAllowed(Refusal):
    code = "not_allowed"


class FieldRefusal(Refusal):
    """A refusal that a form can show beside one of its fields."""

    def __init__(self, field: str, reason: Text | str, code: str) -> None:
        super().__init__(reason, code)
        self.field = field


def required_reason(reason: str, name: str = "reason") -> str:
    reason = tidy(reason)
    if not reason:
        raise FieldRefusal(name, _("A reason is required."), "reason_required")
    if len(reason) > MAX_REASON:
        message = _("A reason is limited to %(limit)s characters.") % {"limit": MAX_REASON}
        raise FieldRefusal(name, message, "reason_too_long")
    return reason
