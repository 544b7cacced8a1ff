"""Every form that creates something is posted twice, as by a double tap or a reload."""

import re
from collections import Counter

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from games.match import bot_match, write_match
from tests.hall import bankrupt, survivor
from tests.pages import sheet_fields, text
from tests.programs import SAMPLES
from tournament.draws.services import close_qualifying
from tournament.events.services import update_event
from tournament.floor import seating
from tournament.models import Draw, Role

TOKEN = {"csrfmiddlewaretoken": "as-one-showing-of-the-page-masked-it"}
EVENT = {"name": "Lyon", "starts_on": "2027-03-06"}
PAIR = {"player1": "1", "player2": "2"}


def rows():
    kept = [m for m in apps.get_models() if m.__name__ not in ("Receipt", "Session", "Job")]
    return Counter({model.__name__: model._base_manager.count() for model in kept})


def new_event(hall, client):
    fields = {"preset": "world", "game": "monopoly", "time_zone": "UTC"}
    return reverse("new-event"), EVENT | fields, "Event"


def copied_event(hall, client):
    return hall.url("copy"), EVENT, "Event"


def referee_added(hall, client):
    return hall.url("staff"), {"username": "rita", "role": Role.REFEREE}, "Staff"


def joining_link(hall, client):
    return hall.url("make-join-link", hall.event.staff.get().pk), {}, "JoinLink"


def desk(hall, client):
    return hall.url("desk"), {"first_name": "Léa", "name": "Dupont", "queue": "on"}, "Player"


def desk_despite_a_namesake(hall, client):
    hall.register("Léa Dupont")
    fields = {"first_name": "Léa", "name": "Dupont", "despite": "Léa Dupont"}
    return hall.url("desk"), fields, "Player"


def case_35_sign_up_by_number_only(hall, client):
    hall.do(update_event, {"sign_up_open": True})
    return hall.url("sign-up"), {"first_name": "Léa", "name": "Dupont", "unnamed": "on"}, "Player"


def seat_next(hall, client):
    hall.do(seating.enqueue, hall.players(*hall.crowd(8)))
    return hall.url("seat-next", 1), {}, "Game"


def seat_by_hand(hall, client):
    hall.crowd(2)
    return hall.url("seat-by-hand", 1), PAIR, "Game"


def game_not_seated(hall, client):
    hall.crowd(2)
    return hall.url("record-game"), PAIR, "Game"


def score_sheet(hall, client):
    sheet = hall.seat(1, *hall.crowd(2))
    fields = sheet_fields({1: 3000, 2: "bankrupt"}, step="confirm", key="a" * 32)
    return hall.url("sheet", sheet), fields, "SheetVersion"


def dispute(hall, client):
    hall.crowd(2)
    sheet = hall.play({1: survivor(3000), 2: bankrupt()})
    return hall.url("dispute", sheet), {"reason": "recount"}, "SheetVersion"


def replay_of_a_void_table(hall, client):
    hall.qualify(8)
    return hall.url("void", hall.advance().tables[0].sheet_number), {"reason": "wrong dice"}, "Game"


def warning(hall, client):
    return hall.url("warn", *hall.crowd(1)), {"reason": "slow play"}, "Sanction"


def exclusion(hall, client):
    return hall.url("exclude", *hall.crowd(1)), {"reason": "cheating"}, "Sanction"


def more_time(hall, client):
    sheet = hall.seat(1, *hall.crowd(2))
    client.post(hall.url("clock", sheet, "start"))
    return hall.url("clock", sheet, "extend"), {"minutes": "5"}, "AuditEntry"


def blank_sheet(hall, client):
    return hall.url("print", "blank-sheets"), {"count": "1"}, "BlankSheet"


def draw(hall, client):
    hall.qualify(8)
    hall.do(close_qualifying)
    return hall.url("draw", 1), {}, "Draw"


def redraw(hall, client):
    hall.qualify(8)
    hall.advance()
    return hall.url("redraw", Draw.objects.get().pk), {"cause": "mistake"}, "Draw"


def copied_box(hall, client):
    page = client.get(hall.url("boxes"))
    return hall.url("box-copy"), {"box": page.context["shipped"][0]["key"]}, "Box"


def uploaded_box(hall, client):
    key = client.get(hall.url("boxes")).context["shipped"][0]["key"]
    file = client.get(hall.url("shipped-box-file", key)).getvalue()
    return hall.url("boxes"), {"file": file}, "Box"


def practice_match(hall, client):
    url = reverse("practice-new", args=["monopoly"])
    form = client.get(url).context["form"]
    fields = {field.name: field.value() for field in form}
    return url, fields | {"box": form.fields["box"].choices[0][0]}, "StoredMatch"


def uploaded_match(hall, client):
    file = write_match(bot_match("monopoly", "seed"))
    return reverse("practice"), {"file": file}, "StoredMatch"


def post(client, url, fields):
    files = {k: SimpleUploadedFile("file", v) for k, v in fields.items() if isinstance(v, bytes)}
    return client.post(url, fields | files | TOKEN)


# The second press gets the first one's answer.
ANSWERED_ALIKE = [
    *(new_event, copied_event, referee_added, joining_link, desk, desk_despite_a_namesake),
    *(case_35_sign_up_by_number_only, seat_next, seat_by_hand, game_not_seated, score_sheet),
    *(warning, exclusion, more_time, blank_sheet, copied_box, uploaded_box, practice_match),
    uploaded_match,
]
# The second press is told that it is already done.
REFUSED = [dispute, replay_of_a_void_table, draw, redraw]


@pytest.mark.parametrize("form", ANSWERED_ALIKE + REFUSED)
def test_a_form_posted_twice_creates_once(hall, organiser, form):
    url, fields, made = form(hall, organiser)
    before = rows()
    first = post(organiser, url, fields)
    after = rows()
    assert (after - before)[made] == 1
    second = post(organiser, url, fields)
    assert rows() == after
    if form in ANSWERED_ALIKE:
        assert second.status_code == first.status_code
        assert second.get("Location") == first.get("Location")
    else:
        assert second.status_code in (200, 302)


def test_both_imports_confirmed_twice_import_once(hall, organiser):
    for route, name in (("import-players", "players.csv"), ("import-results", "saturday.csv")):
        fields = {"file": (SAMPLES / name).read_bytes()}
        preview = post(organiser, hall.url(route), fields).content.decode()
        fields["confirm"] = re.search(r'name="confirm" value="([^"]+)"', preview)[1]
        before = rows()
        post(organiser, hall.url(route), fields)
        after = rows()
        assert after != before
        post(organiser, hall.url(route), fields)
        assert rows() == after


def test_the_same_form_from_a_page_shown_again_creates_again(hall):
    url, fields, _ = case_35_sign_up_by_number_only(hall, None)
    for token in ("first showing", "second showing"):
        Client().post(url, fields | {"csrfmiddlewaretoken": token})
    assert hall.event.players.count() == 2


def test_a_double_tap_is_confirmed_once_on_the_next_page(hall, organiser):
    url, fields, _ = desk(hall, organiser)
    for _ in range(3):
        post(organiser, url, fields)
    assert text(organiser.get(url)).count("is registered with the number 1.") == 1
