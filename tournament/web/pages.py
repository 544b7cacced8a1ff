"""A page that is one form for one change."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import ngettext

from tournament.changes import Change, changing
from tournament.play.repair import Repair, digest
from tournament.web.access import EventRequest
from tournament.web.forms import refusals_into
from tournament.words import listed


def needs_preview(request: EventRequest, repairs: list[Repair] | None) -> bool:
    """Whether seats would change in a way that the form's last preview did not show."""
    return (
        repairs is not None and bool(repairs) and request.POST.get("previewed") != digest(repairs)
    )


def say_what_to_reprint(request: EventRequest, repairs: list[Repair] | None) -> None:
    if tables := [table for repair in repairs or () for table in repair.tables]:
        words = ngettext(
            "Print again the sheet of table %(numbers)s",
            "Print again the sheets of tables %(numbers)s",
            len(tables),
        )
        address = reverse("print", args=[request.event.slug, "sheets"])
        link = f"{address}?tables={','.join(map(str, tables))}"
        said = words % {"numbers": listed(tables)}
        messages.warning(request, format_html('<a href="{}">{}</a>', link, said))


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
                change.is_preview = needs_preview(request, repairs)
            if not change.is_preview:
                messages.success(request, done)
                say_what_to_reprint(request, repairs)
                return back
    context |= {
        "form": form,
        "repairs": repairs,
        "previewed": digest(repairs or ()),
        "back": back["Location"],
    }
    return render(request, template, context)
