"""The page that fixes the laptop's address."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from fourtop.network import address
from tournament.models import Role
from tournament.web.access import EventRequest, event_page, to
from tournament.web.forms import posted, refusals_into


class AddressForm(forms.Form):
    address = forms.CharField(
        label=_("Fixed address"),
        help_text=_("Leave it empty to use the address that Fourtop finds."),
        required=False,
        max_length=200,
        widget=forms.TextInput({"autocapitalize": "none", "inputmode": "url"}),
    )


@event_page(Role.ORGANISER)
def network(request: EventRequest) -> HttpResponse:
    may_change = address.may_change(request.actor)
    if request.method == "POST" and not may_change:
        raise PermissionDenied
    if "reprinted" in request.POST:
        address.forget_former()
        return to(request, "control")
    form = AddressForm(posted(request), initial={"address": address.noted().fixed})
    if form.is_valid():
        with refusals_into(form):
            address.fix(form.cleaned_data["address"])
            messages.success(request, gettext("The address is saved."))
            return to(request, "network")
    context = {"form": form, "venue": address.venue(request), "may_change": may_change}
    return render(request, "network/network.html", context | {"hosted": settings.SITE_URL})
