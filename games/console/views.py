"""The console, the audience view and the aids, for a host page that has checked who is asking.

Each answers at one address: the page, or with `?json` the state that its script polls.
"""

import hashlib
import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed, JsonResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.catalogue import find_title
from games.console import evidence, parts, reports, store
from games.console.host import Host, Link
from games.console.models import StoredMatch
from games.console.replies import cached_reply
from games.console.reports import localised
from games.match import Illegal, Match, write_match
from games.match.boxes import Provenance
from games.match.engine import Json
from games.match.fields import check_integer, check_object, check_text
from games.match.names import Names
from games.text import Refusal

MAX_REQUEST = 20_000
_REQUEST_KEYS = ("action", "after", "key", "pressed", "take_over")
_LATEST_MOMENT = 10**13

# Called again after an action that started a clock or filled in a sheet.
GetHost = Callable[[], Host]


def console(request: HttpRequest, stored: StoredMatch, get_host: GetHost) -> HttpResponse:
    device = request.headers.get("X-Device", "")
    if request.method == "POST" and request.content_type != "application/json":
        # Not from a console: the form that opened the match, sent a second time.
        return redirect(request.path)
    if request.method == "POST":
        return _write(request, stored, get_host, device)
    host = get_host()
    if "log" in request.GET:
        return _json({"lines": reports.log(store.load(stored), host)})
    if "json" not in request.GET:
        return _page(request, "console/console.html", stored, host)
    if request.headers.get("X-Stamp") == _scribe_stamp(stored, host, device):
        return HttpResponse(status=204)
    return _state(stored, host, device)


def _scribe_stamp(stored: StoredMatch, host: Host, device: str) -> str:
    return f"{stored.stamp}-{host.stamp}-{stored.scribe in ('', device)}"


def _state(stored: StoredMatch, host: Host, device: str, **more: Any) -> HttpResponse:
    state = reports.for_scribe(stored, host, device)
    state["stamp"] = _scribe_stamp(stored, host, device)
    return _json({"state": state, **more}, 409 if more else 200)


def _write(
    request: HttpRequest, stored: StoredMatch, get_host: GetHost, device: str
) -> HttpResponse:
    host, action = get_host(), None

    def on_saved(before: Match, after: Match) -> None:
        nonlocal host
        # Checked last, so that the repeat of an action already saved is still told so.
        if host.closed:
            raise store.OutOfStep(host.closed, code="match_closed")
        if host.on_action(before, after):
            host = get_host()

    try:
        body = check_object(_read(request.body), "request", _REQUEST_KEYS)
        check_text(device, "X-Device", 64)
        if body.get("take_over"):
            store.take_over(stored, device)
        else:
            after, key = (
                check_integer(body.get("after"), "after"),
                check_text(body.get("key"), "key", 64),
            )
            action = body.get("action")
            sent = store.SentAction(action, after, key, device, _moment(body.get("pressed")))
            stored = store.record(stored.pk, sent, on_saved, last_minutes=host.last_minutes)
    except Refusal as refusal:
        stored.refresh_from_db()
        may_stand = isinstance(refusal, Illegal) and _may_stand(store.load(stored), action)
        refused = _refused(refusal, host.names) | {"may_stand": may_stand}
        return _state(stored, host, device, refused=refused)
    return _state(stored, host, device)


def _moment(milliseconds: object) -> datetime | None:
    """A time that makes no sense is dropped, since it must not cost the action."""
    if type(milliseconds) is int and 0 < milliseconds < _LATEST_MOMENT:
        return datetime.fromtimestamp(milliseconds / 1000, UTC)
    return None


def _may_stand(match: Match, action: object) -> bool:
    """Whether a ruling alone would let it through, with no change to the table."""
    try:
        match.check({"do": "ruling", "reason": "?", "stands": action})
    except Refusal:
        return False
    return True


def _read(data: bytes | str) -> Any:
    try:
        if len(data) <= MAX_REQUEST:
            return json.loads(data)
    except (ValueError, RecursionError):
        pass
    raise Refusal(_("The request could not be read."), code="unreadable_request")


def _refused(refusal: Refusal, names: Names) -> Json:
    return {
        "text": refusal.naming(names) if isinstance(refusal, Illegal) else refusal.reason,
        "illegal": isinstance(refusal, Illegal),
        "rule": refusal.rule if isinstance(refusal, Illegal) else None,
        "stale": isinstance(refusal, store.OutOfStep),
    }


def audience(request: HttpRequest, stored: StoredMatch, host: Host) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        return HttpResponseNotAllowed(["GET", "HEAD"])
    if "json" not in request.GET:
        return _page(request, "console/audience.html", stored, host)
    asked = request.GET.get("step", "")
    step = int(asked) if asked.isdecimal() and len(asked) < 10 else None
    if step is not None and host.revealed:
        return _json({"state": reports.for_audience(stored, host, step)})

    def make() -> Json:
        state: Json = localised(reports.for_audience(stored, host, None))
        # A hash of what is shown, so that the audience cannot tell when the scribe writes.
        return state | {"stamp": hashlib.sha256(repr(state).encode()).hexdigest()[:24]}

    name = f"audience {stored.pk} {host.revealed} {get_language()}"
    state = cached_reply(name, f"{stored.stamp} {host.stamp}", make, group=("match", stored.pk))
    if request.headers.get("X-Stamp") == state["stamp"]:
        return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
    return _json({"state": state})


def review(
    request: HttpRequest, stored: StoredMatch, host: Host, *links: Link, base: str
) -> HttpResponse:
    """Times, trades and rulings, with their reasons: for staff only."""
    context = {
        "base": base,
        "host": host,
        "links": links,
        "evidence": evidence.gather(stored, host),
        "time_labels": evidence.time_labels(),
        "times_note": evidence.times_note(),
    }
    return render(request, "console/review.html", context)


def if_damaged(
    request: HttpRequest, stored: StoredMatch, *links: Link, public: bool = False
) -> HttpResponse | None:
    """The page to show in place of a match that cannot be rebuilt."""
    try:
        store.load(stored)
    except store.DamagedMatch as damage:
        said = _("Its stored record is damaged. No result depends on it.")
        context = {"said": said if public else f"{said} {localised(damage.reason)}", "links": links}
        return render(request, "console/damaged.html", context, status=410)
    return None


def download(stored: StoredMatch, name: str) -> HttpResponse:
    """The whole log, with its reasons and secrets: for staff only."""
    headers = {"Content-Disposition": f'attachment; filename="{name}.json"'}
    return HttpResponse(write_match(store.load(stored)), "application/json", headers=headers)


def aid(request: HttpRequest, name: str, match: Match) -> HttpResponse:
    """Answers the question in `?q=`, with the box and settings of `match`."""
    setup = match.setup
    title = find_title(setup["game"])
    if name == "extras":
        ranked = Provenance.of(setup["box"]).ranked
        return _json(parts.extras(title, setup["box"], match.settings) | {"ranked": ranked})
    if (answer := parts.aids(title).get(name)) is None:
        raise Http404
    try:
        question = check_object(_read(request.GET.get("q", "")), "q")
        return _json(answer(question, setup["box"], match.settings))
    except Refusal as refusal:
        return _json({"refused": _refused(refusal, {})}, 409)


def _page(request: HttpRequest, template: str, stored: StoredMatch, host: Host) -> HttpResponse:
    setup, title = store.load(stored).setup, stored.title
    fixed = {
        # With the creation time, because a restore can give this address to another match.
        "id": f"{request.path}@{stored.created_at.timestamp()}",
        "match": stored.pk,
        "settings": setup["settings"],
        "extras": parts.extras(title, setup["box"], setup["settings"]),
        "worthLabel": title.sheet.worth_label,
        "deals": bool(stored.seed),
        "board": parts.static_part(title.key, "board.js"),
        "console": parts.static_part(title.key, "console.js"),
    }
    context = {
        "host": host,
        "game": title.key,
        "title": host.title,
        "fixed": localised(fixed),
        "style": parts.static_part(title.key, "style.css"),
    }
    return render(request, template, context)


def _json(data: Json, status: int = 200) -> HttpResponse:
    response = JsonResponse(localised(data), status=status)
    add_never_cache_headers(response)
    return response
