"""The organiser's page of tokens."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tournament.changes import Change, changing
from tournament.models import Role
from tournament.programs import tokens
from tournament.web.access import EventRequest, button, event_page
from tournament.web.forms import LineField, posted, refusals_into


class TokenForm(forms.Form):
    name = LineField(
        label=gettext_lazy("Name"),
        help_text=gettext_lazy("The log gives it for each change, as in “Federation site”."),
        max_length=tokens.MAX_NAME,
    )
    role = forms.ChoiceField(label=gettext_lazy("Role"), choices=Role)


@event_page(Role.ORGANISER)
def token_list(request: EventRequest) -> HttpResponse:
    """With no redirect, so that the secret is stored nowhere. A reload meets its own name."""
    form, secret = TokenForm(posted(request)), ""
    if form.is_valid():
        with refusals_into(form), changing(request.event, request.actor) as change:
            secret = tokens.make_token(
                change, Role(form.cleaned_data["role"]), form.cleaned_data["name"]
            )
    context = {
        "title": _("Tokens for programs"),
        "form": TokenForm() if secret else form,
        "secret": secret,
        "tokens": tokens.tokens_of(request.event),
    }
    return render(request, "programs/tokens.html", context)


@button(Role.ORGANISER, back="tokens")
def revoke(request: EventRequest, change: Change, token: int) -> str:
    tokens.revoke_token(change, token)
    return _("The token is revoked.")
