"""The organiser's pages for the staff and their logins."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.contrib.auth import get_user_model, update_session_auth_hash
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from tournament.changes import Change, changing
from tournament.events import staff
from tournament.events.staff_forms import PasswordForm, RenameForm, StaffForm
from tournament.models import Role, Staff
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted, refusals_into
from tournament.web.pages import change_page
from tournament.web.repeats import once


class Member(NamedTuple):
    user: Any
    # None for former staff, and for an owner who did not create the event.
    post: Staff | None
    manageable: bool
    deletable: bool


@event_page(Role.ORGANISER)
def staff_list(request: EventRequest) -> HttpResponse:
    form, taken = StaffForm(posted(request)), None

    def add(change: Change) -> int:
        existing = request.POST.get("existing", "")
        return staff.add_staff(change, **form.cleaned_data, existing=existing).user_id

    if form.is_valid():
        with refusals_into(form):
            try:
                with changing(request.event, request.actor) as change:
                    added = get_user_model().objects.get(pk=once(request, lambda: add(change)))
            except staff.LoginTaken as question:
                taken = question
            else:
                messages.success(request, _("%(name)s is on the staff.") % {"name": added.name})
                return to(request, "staff")
    members = _members(request)
    context = {
        "form": form,
        "taken": taken,
        "members": [each for each in members if each.post or each.user.is_owner],
        "former": [each for each in members if not (each.post or each.user.is_owner)],
    }
    return render(request, "events/staff.html", context)


def _members(request: EventRequest) -> list[Member]:
    actor, posts = request.actor, {post.user_id: post for post in request.event.staff.all()}
    members = [
        Member(
            user,
            posts.get(user.pk),
            actor.may_hand_out_access(user),
            staff.may_delete(actor, user),
        )
        for user in staff.logins(request.event).order_by("-is_owner", "name")
    ]
    return sorted(members, key=lambda each: bool(each.post and each.post.role == Role.REFEREE))


@button(Role.ORGANISER, back="staff")
def set_role(request: EventRequest, change: Change, post: int) -> None:
    wanted = request.POST.get("role")
    # A second tap on Remove finds them gone.
    if wanted in (*Role.values, "none") and (found := change.event.staff.filter(pk=post).first()):
        staff.set_role(change, found, None if wanted == "none" else Role(wanted))


@event_page(Role.ORGANISER)
def set_password(request: EventRequest, post: int) -> HttpResponse:
    found = get_object_or_404(request.event.staff, pk=post)
    form = PasswordForm(posted(request))

    def act(change: Change) -> None:
        staff.set_password(change, found, form.cleaned_data["password"])
        if found.user_id == change.actor.user_id:
            update_session_auth_hash(request, found.user)

    return change_page(
        request,
        form,
        act,
        back=to(request, "staff"),
        done=_("The password is changed."),
        title=_("New password for %(name)s") % {"name": found.user.name},
        submit=_("Save"),
    )


@event_page(Role.ORGANISER)
def rename_login(request: EventRequest, login: int) -> HttpResponse:
    user = get_object_or_404(staff.logins(request.event), pk=login)
    if not request.actor.may_hand_out_access(user):
        raise PermissionDenied
    form = RenameForm(posted(request), initial={"name": user.name, "username": user.username})

    def act(change: Change) -> None:
        # Read again under the lock, or a login deleted meanwhile would get a name back.
        current = get_object_or_404(staff.logins(change.event), pk=login)
        staff.rename_login(change, current, **form.cleaned_data)

    return change_page(
        request,
        form,
        act,
        back=to(request, "staff"),
        done=_("The login is renamed."),
        title=_("Rename %(name)s") % {"name": user.name},
        intro=_("Sheets and the log will show the new name. Their devices stay logged in."),
        submit=_("Save"),
    )


@button(Role.ORGANISER, back="staff")
def delete_login(request: EventRequest, change: Change, login: int) -> str | None:
    if not (user := staff.logins(change.event).filter(pk=login).first()):
        return None
    staff.delete_login(change, user)
    return _("The login is deleted.")
