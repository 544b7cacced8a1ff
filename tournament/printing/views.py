"""The print page, the PDFs, and the public rules."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.text import Refusal
from tournament.address import site_address
from tournament.changes import Change, changing
from tournament.jobs.views import ask, recent
from tournament.models import Event, Role
from tournament.printing import documents, pictures, requests, services
from tournament.printing.checklist import prices_of
from tournament.printing.requests import Copy, PrintRequest
from tournament.printing.rules import sections
from tournament.printing.score_sheets import none_in_play
from tournament.printing.tasks import print_document
from tournament.printing.typesetting import code_points
from tournament.rules.identity import last_prize_rank
from tournament.state import current, published
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted, refusals_into
from tournament.web.live import public_page
from tournament.web.repeats import once
from tournament.words import say

# A second press within this time is a double tap. A later one asks for more blanks.
DOUBLE_TAP = timedelta(seconds=5)
GAPS_SHOWN = 20
# With more tables, a field replaces their links.
TABLES_LINKED = 12


class OptionsForm(forms.Form):
    copy = forms.ChoiceField(choices=[(copy.value, copy.value) for copy in Copy], required=False)
    sheet = forms.IntegerField(min_value=1, required=False)
    tables = forms.CharField(max_length=200, required=False)
    count = forms.IntegerField(min_value=1, required=False)
    from_player = forms.IntegerField(min_value=1, required=False)


class BlanksForm(forms.Form):
    count = forms.IntegerField(
        label=gettext_lazy("How many sheets"), min_value=1, max_value=services.MAX_BLANKS
    )


class FontForm(forms.Form):
    font = forms.FileField(
        label=gettext_lazy("Font file"), widget=forms.FileInput({"accept": ".ttf,.otf,.ttc"})
    )


def _kit(request: EventRequest, **refused: forms.Form) -> HttpResponse:
    event, address = request.event, site_address(request)
    gaps = documents.unprintable(event)
    tables = PrintRequest(event, address, Copy.STAFF).in_play
    context: dict[str, Any] = {
        "title": _("Print"),
        "blanks_form": BlanksForm(initial={"count": event.tables}),
        "font_form": FontForm(),
        "fonts": event.fonts.defer("data"),
        "font_limit": services.MAX_FONT_MB,
        "gaps": [(text, code_points("".join(gaps[text])[:6])) for text in list(gaps)[:GAPS_SHOWN]],
        "more_gaps": max(0, len(gaps) - GAPS_SHOWN),
        "address": address,
        "recent_jobs": recent(request),
        "this_computer_only": urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1"),
        "state": current(event),
        "public": published(event),
        "tables": tables,
        "many_tables": (len(tables) or event.tables) > TABLES_LINKED,
        "table_pattern": f"{requests.TABLE_RANGE}(,{requests.TABLE_RANGE})*",
        "none_in_play": none_in_play(event),
        "public_tables": PrintRequest(event, address).in_play,
        "prize_count": last_prize_rank(event.identity) or current(event).prizes,
        "no_checklist": _why_no_checklist(event),
        "hidden_draw": requests.has_hidden_draw(event),
        "hidden_results": requests.has_hidden_results(event),
    }
    return render(request, "printing/kit.html", context | refused)


def _why_no_checklist(event: Event) -> str:
    try:
        prices_of(event)
    except Refusal as refusal:
        return say(refusal.reason)
    return ""


@event_page(Role.REFEREE)
def kit(request: EventRequest) -> HttpResponse:
    return _kit(request)


@event_page(Role.REFEREE)
def pdf(request: EventRequest, document: str) -> HttpResponse:
    if document not in documents.DOCUMENTS:
        raise Http404
    if document == documents.BLANKS:
        return _blanks(request)
    form = OptionsForm(request.GET)
    try:
        if not form.is_valid():
            name, errors = next(iter(form.errors.items()))
            raise Refusal(f"{name}: {errors[0]}", "bad_option")
        copy = form.cleaned_data["copy"] or Copy.PUBLIC
        return _start_printing(request, document, {**form.cleaned_data, "copy": copy})
    except Refusal as refusal:
        messages.error(request, say(refusal.reason))
        return to(request, "print-kit")


def _blanks(request: EventRequest) -> HttpResponse:
    """Only a POST takes numbers: a browser may prefetch a link."""
    if request.method != "POST":
        return to(request, "print-kit")
    form = BlanksForm(request.POST)
    if form.is_valid():
        with refusals_into(form):
            with changing(request.event, request.actor) as change:
                count = form.cleaned_data["count"]
                numbers = once(request, lambda: services.number_blanks(change, count), DOUBLE_TAP)
            return _start_printing(
                request, documents.BLANKS, {"blanks": numbers, "copy": Copy.PUBLIC}
            )
    return _kit(request, blanks_form=form)


def _start_printing(request: EventRequest, document: str, options: dict[str, Any]) -> HttpResponse:
    options["address"] = site_address(request)
    return ask(
        request,
        print_document,
        {"document": document, "options": options},
        large=documents.is_large(document, PrintRequest.from_options(request.event, options)),
        title=_(documents.DOCUMENTS[document].title),
        back="print-kit",
        role=Role.REFEREE,
    )


@event_page(Role.ORGANISER)
def add_font(request: EventRequest) -> HttpResponse:
    form = FontForm(posted(request), request.FILES or None)
    if form.is_valid():
        upload = form.cleaned_data["font"]
        with refusals_into(form):
            data = upload.read(services.MAX_FONT_BYTES + 1)
            with changing(request.event, request.actor) as change:
                services.add_font(change, upload.name, data)
            messages.success(request, _("The font is added."))
            return to(request, "print-kit")
    return _kit(request, font_form=form)


@button(Role.ORGANISER, "print-kit")
def remove_font(request: EventRequest, change: Change, number: int) -> str:
    services.remove_font(change, number)
    return _("The font is removed.")


@public_page
def rules(request: EventRequest) -> HttpResponse:
    context = {"title": _("Rules"), "sections": sections(request.event)}
    return render(request, "printing/rules.html", context)


@public_page
def picture(request: EventRequest, name: str) -> HttpResponse:
    try:
        return HttpResponse(pictures.picture(name, PrintRequest(request.event, "")), "image/png")
    except Refusal:
        raise Http404 from None
