"""Who is acting, and what they may do. A new sort of actor is one more class here."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django.db.models import QuerySet
from django.utils.translation import gettext, gettext_noop

from scoring.signatures import Signature
from tournament.changes.rights import RIGHTS, Right
from tournament.models import Event, Game, Player, Role, Staff
from tournament.rules.participation import SelfService

_SELF_SERVICE: dict[str, Right] = {
    SelfService.CHECK_IN: Right.CHECK_IN,
    SelfService.QUEUE: Right.QUEUE,
    SelfService.WITHDRAW: Right.WITHDRAW,
    SelfService.CALL: Right.CALL_REFEREE,
    SelfService.NAME: Right.CHOOSE_NAME,
}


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
        return RIGHTS[role] | ({Right.REGISTER} if event.takes_sign_ups else set())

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


@dataclass(frozen=True)
class LinkHolder(Actor):
    """A player, or whoever holds their link."""

    kind = "player"

    player_id: int = 0
    number: int = 0

    @property
    def signature(self) -> Signature:
        return Signature(self.kind, None, str(self.number))

    def rights(self, event: Event, role: Role | None) -> frozenset[Right]:
        terms = event.terms
        own = {Right.OWN_AFFAIRS, *(_SELF_SERVICE[service] for service in terms.self_service)}
        reporting = {Right.ENTER_SHEET, Right.DISPUTE} if terms.reports else set()
        return super().rights(event, role) | own | reporting

    def reaches(self, about: Player | Game | None) -> bool:
        if isinstance(about, Game):
            is_known = about.round is None or about.round.draw_published
            return is_known and about.seats.filter(player=self.player_id).exists()
        return about is not None and about.pk == self.player_id


@dataclass(frozen=True)
class Program(Actor):
    """Whatever holds one of an event's tokens."""

    kind = "token"

    event_id: int = 0
    granted: Role = Role.REFEREE
    name: str = ""

    @property
    def signature(self) -> Signature:
        return Signature(self.kind, None, self.name)

    def role(self, event: Event) -> Role | None:
        return self.granted if event.pk == self.event_id else None


class Table(Actor):
    """Enough of a table's players, who agree on their sheet."""

    kind = "table"

    def rights(self, event: Event, role: Role | None) -> frozenset[Right]:
        return frozenset({Right.ENTER_SHEET, Right.CONFIRM_SHEET})


VISITOR = Visitor()
TABLE = Table()
TERMINAL = Terminal(runs_site=True)

_NAMELESS = {
    VISITOR.kind: gettext_noop("Public page"),
    TERMINAL.kind: gettext_noop("Terminal"),
    TABLE.kind: gettext_noop("The table’s players"),
}


def signed_as(signature: Signature, login_name: str) -> str:
    """`login_name` is empty if they have no login."""
    if signature.kind == LinkHolder.kind:
        return gettext("Player %(number)s") % {"number": signature.label}
    if signature.kind == Program.kind:
        return gettext("Token “%(name)s”") % {"name": signature.label}
    return login_name or signature.label or gettext(_NAMELESS.get(signature.kind, signature.kind))
