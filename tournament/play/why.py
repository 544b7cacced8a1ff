"""Why seats that were drawn change: a cause for the public, and words for the staff alone."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from tournament.changes import FieldRefusal, required_reason
from tournament.rules.causes import Cause
from tournament.rules.names import tidy
from tournament.words import say


class ChangeReason(NamedTuple):
    cause: str = ""
    reason: str = ""

    @classmethod
    def of(cls, cause: str, reason: str) -> "ChangeReason":
        """The cause "other" needs a typed reason."""
        if tidy(reason):
            return cls(str(cause), required_reason(reason))
        if Cause(cause) is Cause.OTHER:
            raise FieldRefusal(
                "reason", _("Choose a more precise reason, or give details."), "reason_required"
            )
        return cls(str(cause))

    @property
    def logged(self) -> str:
        return self.reason or say(Cause(self.cause).label)
