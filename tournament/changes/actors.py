"""Who is acting, and what they may do. A new sort of actor is one more class here."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django.db.models import QuerySet
from django.utils.translation import gettext, gettext_noop

from scoring.signatures import Signature
from tournament.changes.rights import RIGHTS, Right
from tournament.models import Event, Game, Player, Role, Staff


@dataclass(frozen=True)
class Actor:
    # Stored with what they do, so it never changes.
    kind: ClassVar[str]

    user_id: int | None = None
    # Organises every event of the site.
    runs_site: bool = False

    @staticmethod
    def of(user: Any) -> "Actor":
        return StaffMember(user.pk, user.is_owner) if user.is_authenticated else VISITOR

    @property
    def signature(self) -> Signature:
        return Signature(self.kind, self.user_id)

    def role(self, event: Event) -> Role | None:
        if self.runs_site:
            return Role.ORGANISER
        post = event.staff.filter(user_id=self.user_id).first() if self.user_id else None
        return Role(post.role) if post else None

    def rights(self, event: Event, role: Role | None) -> frozenset[Right]:
        return RIGHTS[role] | ({Right.REGISTER} if event.sign_up_open else set())

    def reaches(self, about: Player | Game | None) -> bool:
        """Whether their rights hold for this player or game. None is the event as a whole."""
        return True

    def may_create_events(self) -> bool:
        return self.runs_site or self._organiser_posts().exists()

    def may_hand_out_access(self, user: Any) -> bool:
        """Whoever sets a password can use it, so they must already run all that it opens."""
        others = user.posts.exclude(event__in=self._organiser_posts().values("event"))
        return self.runs_site or not (user.is_owner or others.exists())

    def _organiser_posts(self) -> QuerySet[Staff]:
        return Staff.objects.filter(user_id=self.user_id or 0, role=Role.ORGANISER)


class Visitor(Actor):
    kind = "visitor"


class StaffMember(Actor):
    kind = "staff"


class Terminal(Actor):
    kind = "terminal"

    def rights(self, event: Event, role: Role | None) -> frozenset[Right]:
        return frozenset(Right)


VISITOR = Visitor()
TERMINAL = Terminal(runs_site=True)

_NAMELESS = {VISITOR.kind: gettext_noop("Public page"), TERMINAL.kind: gettext_noop("Terminal")}


def signed_as(signature: Signature, login_name: str) -> str:
    """`login_name` is empty if they have no login."""
    return login_name or signature.label or gettext(_NAMELESS.get(signature.kind, signature.kind))
