"""The pages for logins."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from fourtop.accounts import first_start, joining, passwords
from fourtop.accounts.forms import FirstOrganiserForm, LoginForm, OwnPasswordForm
from fourtop.models import User
from tournament.changes import Actor
from tournament.models import Event
from tournament.web.forms import posted, refusals_into


@never_cache
def first_organiser(request: HttpRequest, token: str) -> HttpResponse:
    if not first_start.opens(token):
        return dead_link(request)
    form = FirstOrganiserForm(posted(request))
    if form.is_valid():
        with refusals_into(form):
            joining.log_in(request, first_start.create_owner(**form.cleaned_data))
            return redirect("home" if Event.objects.exists() else "new-event")
    return render(request, "accounts/first_organiser.html", {"form": form})


def dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/dead_link.html", status=404)


def _landing(request: HttpRequest) -> str:
    """With one event there is nothing to choose."""
    actor = Actor.of(request.user)
    events = (
        Event.objects.all() if actor.runs_site else Event.objects.filter(staff__user=actor.user_id)
    )
    slugs = events.values_list("slug", flat=True)[:2]
    return reverse("enter", args=[slugs[0]]) if len(slugs) == 1 else reverse("home")


class Login(LoginView):
    template_name = "accounts/login.html"
    form_class = LoginForm

    def get_default_redirect_url(self) -> str:
        return _landing(self.request)


def locked_out(request: HttpRequest, *axes: object) -> HttpResponse:
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60
    return render(request, "accounts/locked_out.html", {"minutes": minutes}, status=429)


@never_cache
@login_required
def change_password(request: HttpRequest) -> HttpResponse:
    if not (isinstance(user := request.user, User) and user.has_usable_password()):
        # With no password to ask for, a phone left lying about could be given a lasting way in.
        return render(request, "accounts/no_password.html")
    form = OwnPasswordForm(request, posted(request))
    if form.is_valid():
        passwords.change(user, form.cleaned_data["password"], Actor.of(user))
        update_session_auth_hash(request, user)
        messages.success(request, _("Your password is changed. Your other devices are logged out."))
        return redirect(_landing(request))
    return render(request, "accounts/change_password.html", {"form": form})
