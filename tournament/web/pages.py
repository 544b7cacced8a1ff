"""A page that is one form for one change."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render

from tournament.changes import Change, changing
from tournament.draws.repair import Repair, digest
from tournament.web.access import EventRequest
from tournament.web.forms import refusals_into


def is_unseen(request: EventRequest, repairs: list[Repair] | None) -> bool:
    """Seats would change in a way that the form's last preview did not show."""
    return (
        repairs is not None and bool(repairs) and request.POST.get("previewed") != digest(repairs)
    )


def change_page(
    request: EventRequest,
    form: forms.BaseForm,
    act: Callable[[Change], list[Repair] | None],
    *,
    back: HttpResponse,
    done: str,
    template: str = "parts/change_page.html",
    **context: Any,
) -> HttpResponse:
    """`context` gives the `title`, the `submit` label and perhaps an `intro` or `grave`.

    If the change would alter the seats of a drawn round, that is shown first (C3).
    """
    repairs = None
    if form.is_valid():
        with refusals_into(form):
            with changing(request.event, request.actor) as change:
                repairs = act(change)
                change.is_preview = is_unseen(request, repairs)
            if not change.is_preview:
                messages.success(request, done)
                return back
    context |= {
        "form": form,
        "repairs": repairs,
        "previewed": digest(repairs or ()),
        "back": back["Location"],
    }
    return render(request, template, context)
