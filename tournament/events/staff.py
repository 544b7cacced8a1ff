"""Who organises and who referees an event, and their logins."""

from collections.abc import Callable
from typing import Any

from axes.utils import reset as forget_failures
from django.contrib.auth import get_user_model
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.text import Refusal
from tournament.changes import Actor, Change, FieldRefusal, NotAllowed, Right, changing
from tournament.models import Event, Player, Role, Staff


class LoginTaken(Refusal):
    """The organiser must say whether they mean its holder."""

    code = "login_taken"

    def __init__(self, user: Any) -> None:
        message = _("The login “%(login)s” already belongs to %(name)s.")
        super().__init__(message % {"login": user.username, "name": user.name})
        self.user = user


def add_staff(
    change: Change, username: str, name: str, password: str, role: Role, existing: str = ""
) -> Staff:
    """Makes a new login. To add one that exists, pass its username as `existing` too."""
    change.require(Right.MANAGE_STAFF)
    users = get_user_model()
    username = users.normalize_username(username)
    user = users.objects.filter(username=username).first()
    if user and (user.is_owner or change.event.staff.filter(user=user).exists()):
        raise FieldRefusal("username", _("This login is already on the staff."), "already_staff")
    if user and existing != username:
        raise LoginTaken(user)
    if not user:
        user = users(username=username, name=name or username)
        user.set_password(password or None)
        user.save()
    change.log("staff_added", user=user.pk, role=role, touched=())
    return Staff.objects.create(event=change.event, user=user, role=role)


def set_role(change: Change, post: Staff, role: Role | None) -> None:
    """None takes them off the staff. What they signed keeps their name."""
    change.require(Right.MANAGE_STAFF)
    if post.user_id == change.actor.user_id:
        raise Refusal(_("You cannot change your own role. Ask another organiser."), "own_role")
    if post.user.is_owner:
        raise Refusal(_("The site’s owner organises every event."), "owner_stays")
    if role is None:
        post.delete()
        change.log("staff_removed", user=post.user_id, touched=())
    elif role != post.role:
        post.role = role
        post.save()
        change.log("role_changed", user=post.user_id, role=role, touched=())


def logins(event: Event) -> QuerySet[Any]:
    """Those whose name the event may show: the owner, and its staff past and present."""
    removals = event.audit.filter(action="staff_removed").values_list("details", flat=True)
    return get_user_model().objects.filter(
        Q(is_owner=True)
        | Q(pk__in=event.staff.values("user"))
        | Q(pk__in=[details["user"] for details in removals]),
        is_active=True,
    )


def require_access_to(change: Change, user: Any) -> None:
    change.require(Right.MANAGE_STAFF)
    if not change.actor.may_hand_out_access(user):
        raise NotAllowed(_("This login also opens other events. Ask the site’s owner."))


def set_password(change: Change, post: Staff, password: str) -> None:
    require_access_to(change, post.user)
    post.user.set_password(password)
    post.user.save(update_fields=["password"])
    change.log("password_set", user=post.user_id, touched=())


def rename_login(change: Change, user: Any, username: str, name: str) -> None:
    """Its devices stay logged in, and what it signed shows the new name."""
    require_access_to(change, user)
    username = user.normalize_username(username)
    if get_user_model().objects.filter(username=username).exclude(pk=user.pk).exists():
        raise FieldRefusal("username", _("This login is taken. Choose another."), "login_taken")
    if (username, name or username) != (user.username, user.name):
        forget_failures(username=user.username)
        user.username, user.name = username, name or username
        user.save(update_fields=["username", "name"])
        _in_its_events(
            change, user, lambda each: each.log("login_renamed", user=user.pk, touched=())
        )


def may_delete(actor: Actor, user: Any) -> bool:
    return not user.is_owner and user.pk != actor.user_id and actor.may_hand_out_access(user)


def delete_login(change: Change, user: Any) -> None:
    """It leaves the staff of every event. What it signed stays valid, with no name."""
    require_access_to(change, user)
    if user.is_owner:
        raise Refusal(_("The owner’s login cannot be deleted. Rename it instead."), "owner_stays")
    if user.pk == change.actor.user_id:
        raise Refusal(_("You cannot delete your own login. Ask another organiser."), "own_login")

    def leave(each: Change) -> None:
        each.event.staff.filter(user=user).delete()
        # A player's page would otherwise still tell whose signature it is.
        each.event.players.filter(user=user).update(user=None)
        each.log("login_deleted", user=user.pk, touched=())

    _in_its_events(change, user, leave)
    forget_failures(username=user.username)
    user.erase()


def _in_its_events(change: Change, user: Any, act: Callable[[Change], None]) -> None:
    act(change)
    playing = Player.objects.filter(user=user).values("event")
    others = Event.objects.filter(Q(pk__in=user.posts.values("event")) | Q(pk__in=playing))
    for event in others.exclude(pk=change.event.pk).order_by("pk"):
        with changing(event, change.actor) as other:
            act(other)
