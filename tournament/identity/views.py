"""The pages for an event's identity, and its logos as files."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from tournament.changes import Change, changing
from tournament.identity import images, services
from tournament.identity.forms import IdentityForm, LogoForm
from tournament.models import Role
from tournament.state import current
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted, refusals_into
from tournament.web.pages import change_page


@event_page(Role.ORGANISER)
def identity(request: EventRequest) -> HttpResponse:
    form = IdentityForm(posted(request), request.event.identity, current(request.event))
    return change_page(
        request,
        form,
        lambda change: services.update_identity(change, form.changes()),
        back=to(request, "settings"),
        done=_("The changes are saved."),
        template="identity/identity.html",
        title=_("Look and prizes"),
        submit=_("Save"),
    )


@event_page(Role.ORGANISER)
def logos(request: EventRequest) -> HttpResponse:
    form = LogoForm(posted(request), request.FILES or None)
    if form.is_valid():
        data = form.cleaned_data
        with refusals_into(form):
            picture = images.logo_from(data["image"].read(images.MAX_BYTES + 1))
            with changing(request.event, request.actor) as change:
                services.add_logo(change, picture, data["name"], is_sponsor=data["is_sponsor"])
            messages.success(request, _("The logo is added."))
            return to(request, "logos")
    return render(request, "identity/logos.html", {"form": form, "title": _("Logos")})


@button(Role.ORGANISER, back="logos")
def remove_logo(request: EventRequest, change: Change, digest: str) -> str:
    services.remove_logo(change, digest)
    return _("The logo is removed.")


@event_page(None)
def logo(request: EventRequest, digest: str) -> HttpResponse:
    png = get_object_or_404(request.event.logo_images, digest=digest).png
    kept = {"Cache-Control": "public, max-age=31536000, immutable"}
    return HttpResponse(bytes(png), "image/png", headers=kept)
