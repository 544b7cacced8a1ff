"""The page that shows a joining link, and the one that it opens."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from fourtop.accounts import joining
from fourtop.accounts.views.logins import dead_link
from fourtop.models import JoinLink
from fourtop.network import address
from tournament.changes import Change
from tournament.models import Event, Role, Staff
from tournament.web.access import EventRequest, button, event_page
from tournament.web.live import live


@never_cache
@csrf_exempt
def join(request: HttpRequest, link: int, token: str) -> HttpResponse:
    found = JoinLink.objects.filter(pk=link).first()
    if found and joining.opens(request, found, token):
        return _use(request, found.post, token)
    # A phone that has joined comes back by Back or a second tap, with a form that is now stale.
    if found and found.post.user_id == request.user.pk:
        return redirect("enter", found.post.event.slug)
    return dead_link(request)


@csrf_protect
def _use(request: HttpRequest, post: Staff, token: str) -> HttpResponse:
    """Only the button logs in: a messaging app fetches links to preview them."""
    if request.method != "POST":
        return render(request, "accounts/join.html", {"post": post})
    if joining.join(request, post, token):
        return redirect("enter", post.event.slug)
    return dead_link(request)


def _post(event: Event, post: int) -> Staff:
    return get_object_or_404(event.staff, pk=post)


@event_page(Role.ORGANISER)
@live
def join_link(request: EventRequest, post: int) -> HttpResponse:
    holder = _post(request.event, post)
    if not request.actor.may_hand_out_access(holder.user):
        raise PermissionDenied
    link, venue = JoinLink.objects.filter(post=holder).first(), address.venue(request)
    context: dict[str, object] = {"post": holder, "link": link, "venue": venue}
    if link and joining.is_usable(link):
        context |= {"url": venue.address + joining.link_path(link), "token": joining.token(link)}
    return render(request, "accounts/join_link.html", context)


@button(Role.ORGANISER, "staff")
def make_join_link(request: EventRequest, change: Change, post: int) -> None:
    joining.make(change, _post(change.event, post), request.POST.get("replacing", ""))


@button(Role.ORGANISER, "staff")
def revoke_join_link(request: EventRequest, change: Change, post: int) -> str:
    joining.revoke(change, _post(change.event, post))
    return _("The link is revoked, and the phones that used it are logged out.")
