"""Walks every route as outsider, referee, organiser, staff of another event, and player."""

import re

from django.db import transaction
from django.urls import URLResolver, get_resolver

from tests.formats.regulations import start
from tests.hall import bankrupt, survivor
from tests.pages import sheet_fields
from tests.players.scenes import WORTH, Phone, take_reports
from tournament.changes import TERMINAL
from tournament.models import Draw, Role
from tournament.participation import reaching
from tournament.personal.presses import PRESSES
from tournament.registration.sanctions import warn
from tournament.rules.seasons import SeasonRules
from tournament.seasons.services import create_season, put_event

# Stated here and not read from the views, so that a route with the wrong guard fails.
# An event's route that is in neither list is for its organisers alone.
PUBLIC = {
    *("public", "standings", "ranking", "bracket", "draws", "draw-record", "lots-record"),
    *("find", "public-player", "screen", "rules", "sign-up", "watch"),
    *("followed-player", "calendar", "picture", "logo", "team-standings", "category-standings"),
}
REFEREES = {
    *("enter", "floor", "table", "seat-next", "seat-by-hand", "enqueue", "dequeue", "clock"),
    *("all-clocks", "cancel-game", "free-table", "mark-absent", "note-bankruptcy"),
    *(
        "desk",
        "first-names",
        "take-chair",
        "player",
        "withdraw",
        "reinstate",
        "warn",
        "penalise",
        "check-in",
        "check-in-player",
    ),
    *(
        "sheets",
        "sheet",
        "pile",
        "record-game",
        "dispute",
        "change-seat",
        "staff-standings",
        "rounds",
    ),
    *(
        "answers",
        "mark-paid",
        "register-returning",
        "player-link",
        "replace-link",
        "message-table",
        "end-call",
    ),
    *("job", "job-file", "print-kit", "print"),
    *("console", "match-again", "match-lineup", "match-file", "aids", "aid"),
    *("match-review", "match-report"),
}
# The site's own routes. One that is in none of these lists is for its owner alone.
SITE_OPEN = {
    "home",
    "healthz",
    "language",
    "login",
    "logout",
    "first-organiser",
    "join",
    "restored",
    *("season", "season-category", "season-events", "season-places", "season-person"),
}
SITE_STAFF = {
    *("change-password", "practice", "practice-new", "practice-console"),
    *("practice-watch", "practice-file", "practice-delete"),
    *("practice-guided", "practice-review"),
}
SITE_ORGANISERS = {"new-event", "import-event", "new-season"}


def routes(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, prefix + str(entry.pattern))
        else:
            yield entry.name, prefix + str(entry.pattern)


def cast_allowed(name, pattern, method):
    everybody = {"outsider", "referee", "organiser", "stranger"}
    if pattern.startswith("api/") or name in PUBLIC | SITE_OPEN:
        return everybody
    if (name, method) == ("network", "post"):
        # The address serves every event, and neither organiser runs both.
        return set()
    if pattern.startswith("e/"):
        return {"organiser", "referee"} if name in REFEREES else {"organiser"}
    if pattern.startswith("s/"):
        return {"organiser"}
    if name in SITE_STAFF:
        return everybody - {"outsider"}
    return {"organiser", "stranger"} if name in SITE_ORGANISERS else set()


def test_every_route_lets_in_exactly_those_it_should(hall, outsider, referee, organiser, stranger):
    hall.qualify(5)
    hall.do(warn, hall.player(1), "slow play")
    hall.enter(1, {1: survivor(9000), 5: bankrupt()}, reason="recount")
    due = next(t.sheet_number for t in hall.advance().tables if 1 in hall.lineup(t.sheet_number))
    season = create_season(TERMINAL, hall.slug, "", SeasonRules())
    put_event(season, TERMINAL, hall.event, 1, 0)
    values = {
        "slug": hall.slug,
        "event": hall.slug,
        "kind": "csv",
        "reference": f"{hall.pk}-1",
        "sheet": due,
        "post": hall.event.staff.get(role=Role.REFEREE).pk,
        "sanction": hall.player(1).sanctions.get().pk,
        "replaced": Draw.objects.get().pk,
        "document": "standings",
        "move": "start",
        "code": "en",
    }
    # Having opened a link gives a browser nothing elsewhere.
    assert outsider.get(hall.player(1).own_page).status_code == 200
    cast = {"outsider": outsider, "referee": referee, "organiser": organiser, "stranger": stranger}
    # A player's routes have the next test.
    everything = [(n, pattern) for n, pattern in routes() if n != "logout" and pattern[:2] != "p/"]
    assert {name for name, _ in everything} >= PUBLIC | REFEREES | SITE_STAFF | SITE_ORGANISERS
    stamp, wrong = hall.event.stamp, []
    for name, pattern in everything:
        url = "/" + re.sub(r"<(?:\w+:)?(\w+)>", lambda part: str(values.get(part[1], 1)), pattern)
        for who, client in cast.items():
            for method in ("get", "post"):
                allowed = who in cast_allowed(name, pattern, method)
                with transaction.atomic():
                    reply = getattr(client, method)(url)
                    changed = hall.event.stamp != stamp
                    transaction.set_rollback(True)
                refused = reply.status_code == 403 or reply.get("Location", "").startswith(
                    "/login/"
                )
                # A method that the route does not take may be turned down before the role is.
                undecided = reply.status_code == 405
                if reply.status_code >= 500 or (refused == allowed and not undecided):
                    wrong.append((name, who, method, reply.status_code))
                if changed and (method == "get" or not allowed or pattern.startswith("api/")):
                    wrong.append((name, who, method, "changed the event"))
    assert not wrong, "\n".join(map(str, wrong))


def test_every_route_acts_only_for_the_holder_of_a_valid_link(hall, organiser):
    """A player, another player, a replaced link and another event's link try each route."""

    other_event = start("france-2016", 1)
    hall.crowd(6)
    for event in (hall, other_event):
        take_reports(event)
    sheet = hall.seat(1, 1, 2, 3, 4)
    cast = {"player": Phone(hall, 1), "another": Phone(hall, 5), "replaced": Phone(hall, 2)}
    cast["another event’s"] = Phone(other_event, 1)
    hall.do(reaching.replace_link, hall.player(2))
    paths = [
        pattern.removeprefix("p/<str:token>/").replace("<number:number>", str(sheet))
        for _name, pattern in routes()
        if pattern.startswith("p/")
    ]
    paths = {path.replace("<slug:action>", action) for path in paths for action in PRESSES}
    fields = sheet_fields(WORTH, step="confirm", alias="New", erase="1", player=1)
    reached = {who: set() for who in cast}
    for who, phone in cast.items():
        for path, method in ((path, method) for path in paths for method in ("get", "post")):
            with transaction.atomic():
                last = hall.event.audit.last().pk
                # A staff login in the same browser adds nothing to a link.
                reply = getattr(organiser, method)(phone.home + path, fields)
                entries = list(hall.event.audit.filter(pk__gt=last))
                transaction.set_rollback(True)
            assert reply.status_code < 500 and not (entries and method == "get")
            is_barred = who == "replaced" or (who != "player" and path.startswith("sheets"))
            assert (reply.status_code == 404) == is_barred, (who, path)
            for details in (entry.details for entry in entries):
                players = details.get("players", [details.get("player")])
                reached[who] |= {f"sheet {details['sheet']}"} if "sheet" in details else {*players}
    assert reached == {
        "player": {1, f"sheet {sheet}"},
        "another": {5},
        "replaced": set(),
        "another event’s": set(),
    }
