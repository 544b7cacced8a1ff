"""The operations that write. Each takes a token, and is safe to send again."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, JsonResponse
from ninja import Header, Path
from ninja.security import HttpBearer

from fourtop.api import schemas
from fourtop.api.base import api, find_event
from games.sheets import MAX_AMOUNT
from games.text import Refusal
from tournament.changes import Change, NotAllowed, changing
from tournament.changes.actors import Program
from tournament.models import Event, Player, Role, Token
from tournament.programs import players, sheets
from tournament.programs.tokens import find_token
from tournament.registration import services
from tournament.web.repeats import once_for, receipt_key

WRITES_A_MINUTE = 600
ERRORS = dict.fromkeys((401, 403, 404, 409, 422, 429), schemas.Error)

Number = Annotated[int, Path(ge=1, le=MAX_AMOUNT)]


class EventToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        if not (found := find_token(token)):
            return None
        key = f"writes:{found.digest[:16]}:{int(time.time() // 60)}"
        cache.add(key, 0, 120)
        if cache.incr(key) > WRITES_A_MINUTE:
            raise Refusal(f"A token may write {WRITES_A_MINUTE} times a minute.", "throttled")
        assert request.resolver_match
        if find_event(request.resolver_match.kwargs["slug"]).uuid != found.event_uuid:
            raise NotAllowed("This token is for another event.")
        return found


TOKEN = EventToken()


@contextmanager
def _changing(request: Any, event: Event) -> Iterator[Change]:
    token: Token = request.auth
    with changing(
        event, Program(event_id=event.pk, granted=Role(token.role), name=token.name)
    ) as change:
        yield change


def _registered(player: Player) -> schemas.Registered:
    reply: schemas.Registered = {"number": player.number, "name": player.name}
    if player.waiting_order:
        reply["waiting"] = True
    return reply


@api.post(
    "/events/{slug}/players",
    auth=TOKEN,
    response={201: schemas.Registered, 200: schemas.Registered, **ERRORS},
)
def register(
    request: HttpRequest,
    slug: str,
    player: schemas.NewPlayer,
    key: Annotated[str, Header(alias="Idempotency-Key")] = "",
) -> HttpResponse:
    """Registers a player. Somebody who is registered already gives 200, and their number."""
    event, record = find_event(slug), player.model_dump(exclude_none=True)
    row = players.read_player(event, record)
    added: list[bool] = []

    def add() -> int:
        number, is_new = players.register(change, row, is_newcomer=bool(key))
        added.append(is_new)
        return number

    with _changing(request, event) as change:
        number = once_for(receipt_key([str(event.uuid), key, sorted(record.items())]), add)
        found = change.event.players.filter(number=number).first() or change.event.players.get(
            number=add()
        )
    return JsonResponse(_registered(found.merged_into or found), status=201 if any(added) else 200)


@api.patch(
    "/events/{slug}/players/{number}", auth=TOKEN, response={200: schemas.Presence, **ERRORS}
)
def set_presence(
    request: HttpRequest, slug: str, number: Number, presence: schemas.NewPresence
) -> HttpResponse:
    """Withdraws a player or brings them back, and checks them in or out."""
    with _changing(request, find_event(slug)) as change:
        if not (player := change.event.players.listed().filter(number=number).first()):
            raise Refusal(f"There is no player {number}.", "not_found")
        if presence.withdrawn:
            services.withdraw(change, [player])
        elif presence.withdrawn is False and not player.waiting_order:
            services.sign_up_again(change, player)
        if presence.checked_in is not None:
            services.check_in(change, player, presence.checked_in)
        player.refresh_from_db()
    withdrawn = bool(player.withdrawn_at and not player.waiting_order)
    return JsonResponse(
        {**_registered(player), "withdrawn": withdrawn, "checked_in": player.checked_in}
    )


@api.put(
    "/events/{slug}/sheets/{number}",
    auth=TOKEN,
    response={201: schemas.SavedSheet, 200: schemas.SavedSheet, **ERRORS},
)
def put_sheet(
    request: HttpRequest, slug: str, number: Number, sheet: schemas.NewSheet
) -> HttpResponse:
    """Enters a sheet. The same again gives 200, and another result gives 409."""
    event = find_event(slug)
    plan = sheets.plan_sheet(
        event, number, [seat.model_dump(exclude_none=True) for seat in sheet.seats]
    )
    with _changing(request, event) as change:
        sheets.enter_sheet(change, plan, keep_duplicates=sheet.keep_duplicates)
        state = change.event.games.get(sheet_number=number).sheet.state()
    return JsonResponse({"sheet": number, "state": state}, status=201 if change.entries else 200)
