"""The organiser's pages for boxes."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse, HttpResponseNotAllowed, QueryDict
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from games.console.boxes import BoxOption, on_offer
from games.match import editing
from games.match.box_files import read_box_file, write_box_file
from games.match.boxes import Provenance
from games.match.engine import Engine, Json
from games.match.files import MAX_BYTES
from games.text import Refusal
from tournament.boxes import drafts, services
from tournament.boxes.forms import BoxUploadForm, CheckForm, GameForm
from tournament.boxes.layout import EditorLayout
from tournament.boxes.offers import default_key, offered, own_boxes
from tournament.changes import Change, FieldRefusal, changing
from tournament.models import Box, Event, Role
from tournament.web.access import EventRequest, button, event_page, to
from tournament.web.forms import posted
from tournament.web.pages import change_page
from tournament.web.repeats import once
from tournament.words import say


def _engine(event: Event) -> Engine[Any]:
    if not event.title.engine_module:
        raise Http404
    return event.title.engine


def _box_of(event: Event, number: int) -> Box:
    return get_object_or_404(own_boxes(event), number=number)


def _shipped(event: Event, name: str) -> BoxOption:
    if name not in _engine(event).boxes:
        raise Http404
    return on_offer(event.title)[name]


def _about(engine: Engine[Any], data: Json) -> dict[str, Any]:
    return {"provenance": Provenance.of(data), "layout": EditorLayout(engine, data)}


@event_page(Role.ORGANISER)
def boxes(request: EventRequest) -> HttpResponse:
    event, engine = request.event, _engine(request.event)
    form = BoxUploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            file = read_box_file(engine, form.cleaned_data["file"].read(MAX_BYTES + 1))
            with changing(event, request.actor) as change:
                number = once(request, lambda: services.upload_box(change, file).number)
                box = change.event.boxes.get(number=number)
        except Refusal as refusal:
            form.add_error("file", say(refusal.reason))
        else:
            messages.success(request, _("The file is now a new box. It is not checked."))
            if box.provenance.practice:
                messages.warning(request, _("It is a practice box until you mark it checked."))
            return to(request, "box", box.number)
    context = {
        "form": form,
        "default": default_key(event, offered(event)),
        "own": [{"key": b.key, "box": b, **_about(engine, b.data)} for b in own_boxes(event)],
        "shipped": [
            {"key": key, "label": offer.label, **_about(engine, offer.data)}
            for key, offer in on_offer(event.title).items()
        ],
    }
    return render(request, "boxes/boxes.html", context)


@event_page(Role.ORGANISER)
def shipped(request: EventRequest, name: str) -> HttpResponse:
    offer = _shipped(request.event, name)
    context = {"key": name, "title": say(offer.label), **_about(_engine(request.event), offer.data)}
    return render(request, "boxes/shipped.html", context)


@event_page(Role.ORGANISER)
def copy(request: EventRequest) -> HttpResponse:
    if request.method != "POST":
        return HttpResponseNotAllowed(["POST"])
    try:
        with changing(request.event, request.actor) as change:
            key = request.POST.get("box", "")
            number = once(request, lambda: services.copy_box(change, key).number)
    except Refusal as refusal:
        messages.error(request, say(refusal.reason))
        return to(request, "boxes")
    return to(request, "box", number)


@button(Role.ORGANISER, back="boxes")
def make_default(request: EventRequest, change: Change) -> str:
    services.set_game_settings(change, {"box": request.POST.get("box", "")})
    return _("New matches, the calculator and the referee’s aids now use this box.")


def _typed(sent: QueryDict, layout: EditorLayout) -> services.BoxEdits:
    """Only what this organiser changed, so that two of them can share the typing."""
    names = [name for name in (services.NAME, *layout.cells) if name in sent]
    was = {name: sent.get(f"was.{name}", "") for name in names}
    now = {name: text for name in names if (text := sent.get(name, "")) != was[name]}
    ticked = [row for row in layout.rows if row.cells[0].name in sent.getlist("same")]
    return services.BoxEdits(now, was, [cell.name for row in ticked for cell in row.cells])


@event_page(Role.ORGANISER)
def edit(request: EventRequest, number: int) -> HttpResponse:
    engine = _engine(request.event)
    if request.method != "POST":
        box = _box_of(request.event, number)
        layout = EditorLayout(engine, box.data, box.draft)
        faults = drafts.apply_draft(engine, box.data, box.draft).faults
        layout.add_faults({name: say(text) for name, text in faults.items()})
        return _editor(request, box, layout, name=box.name)
    try:
        with changing(request.event, request.actor) as change:
            box = get_object_or_404(change.event.boxes, number=number)
            typed = _typed(request.POST, EditorLayout(engine, box.data))
            saved = services.save_box(change, box, typed)
    except Refusal as refusal:
        return _refused(request, box, typed, refusal)
    if saved.restored:
        messages.warning(request, _("Somebody had deleted this box. Saving brought it back."))
    if saved.unchecked:
        messages.warning(request, _("The box has changed, so it is no longer checked."))
    if not box.draft:
        messages.success(request, _("The box is saved."))
    ready = "check" in request.POST and not box.draft
    return to(request, "box-check" if ready else "box", number)


def _refused(
    request: EventRequest, box: Box, typed: services.BoxEdits, refusal: Refusal
) -> HttpResponse:
    layout = EditorLayout(_engine(request.event), box.data, box.draft, typed.now, typed.same)
    faults = {}
    if isinstance(refusal, services.EditConflict):
        for name, text in refusal.theirs.items():
            theirs = layout.cells[name].display_of(text) if name in layout.cells else text
            faults[name] = _("Somebody else saved “%(value)s” here.") % {"value": theirs}
    elif isinstance(refusal, FieldRefusal):
        faults[refusal.field] = say(refusal.reason)
    name_fault = faults.pop(services.NAME, "")
    layout.add_faults(faults)
    name = typed.now.get(services.NAME, box.name)
    return _editor(
        request, box, layout, name=name, name_fault=name_fault, refusal=say(refusal.reason)
    )


def _editor(request: EventRequest, box: Box, layout: EditorLayout, **context: str) -> HttpResponse:
    about = {"box": box, "title": box.name, "provenance": box.provenance, "layout": layout}
    file_only = editing.file_only(_engine(request.event), box.data)
    return render(request, "boxes/edit.html", about | context | {"file_only": file_only})


@event_page(Role.ORGANISER)
def check(request: EventRequest, number: int) -> HttpResponse:
    event, engine = request.event, _engine(request.event)
    box = _box_of(event, number)
    layout = EditorLayout(engine, box.data)
    is_default = event.game_settings.get("box") == box.key
    form = CheckForm(posted(request), stand_ins=bool(layout.stand_in_count), is_default=is_default)

    def act(change: Change) -> None:
        accepted, stamp = form.cleaned_data.get("accept", False), request.POST.get("stamp", "")
        services.check_box(change, _box_of(change.event, number), stamp, accept_stand_ins=accepted)
        if form.cleaned_data.get("default"):
            services.set_game_settings(change, {"box": box.key})

    return change_page(
        request,
        form,
        act,
        back=to(request, "boxes"),
        done=_("The box is checked. Matches opened with it from now on fill in their sheet."),
        template="boxes/check.html",
        title=_("Mark as checked"),
        box=box,
        provenance=box.provenance,
        layout=layout,
        file_only=editing.file_only(engine, box.data),
    )


@button(Role.ORGANISER, back="boxes")
def discard(request: EventRequest, change: Change, number: int) -> str:
    services.discard_draft(change, _box_of(change.event, number), request.POST.get("stamp", ""))
    return _("The unfinished changes are discarded.")


@button(Role.ORGANISER, back="boxes")
def delete(request: EventRequest, change: Change, number: int) -> str:
    box, before = _box_of(change.event, number), change.event.game_settings
    services.delete_box(change, box, request.POST.get("stamp", ""))
    if before.get("box") == box.key:
        return _("The box is deleted. The default is again the first box that ships with the game.")
    return _("The box is deleted.")


@event_page(Role.ORGANISER)
def download(request: EventRequest, number: int) -> HttpResponse:
    box = _box_of(request.event, number)
    return _file(request.event, box.key, box.name, box.data)


@event_page(Role.ORGANISER)
def shipped_file(request: EventRequest, name: str) -> HttpResponse:
    offer = _shipped(request.event, name)
    return _file(request.event, name, say(offer.label), offer.data)


def _file(event: Event, key: str, name: str, data: Json) -> HttpResponse:
    disposition = content_disposition_header(True, f"{event.game}-box-{key}.json")
    return HttpResponse(
        write_box_file(_engine(event), name, data),
        content_type="application/json",
        headers={"Content-Disposition": disposition},
    )


@event_page(Role.ORGANISER)
def game_settings(request: EventRequest) -> HttpResponse:
    if not request.event.title.engine_module:
        return to(request, "settings")
    form = GameForm(posted(request), request.event)

    def act(change: Change) -> None:
        chosen = {key: value for key, value in form.cleaned_data.items() if value != ""}
        services.set_game_settings(change, chosen)

    return change_page(
        request,
        form,
        act,
        back=to(request, "settings"),
        done=_("The settings are saved."),
        title=_("Game settings"),
        intro=_("New matches, the calculator and the rules page follow these."),
        submit=_("Save"),
    )
