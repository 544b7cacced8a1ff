"""A private word is planted in every private field, and then looked for in all public output."""

import io
import zipfile

from django.apps import apps
from django.db import models
from django.urls import reverse

from games.console import store
from games.match import Match
from tests.event.test_routes import PUBLIC
from tests.hall import bankrupt, make_user, survivor
from tests.players.scenes import Phone, take_reports, terms
from tests.printing.reading import pages, printed
from tournament.boxes.services import BoxEdits, copy_box, save_box
from tournament.changes import TERMINAL
from tournament.draws import reseating
from tournament.draws import services as draws
from tournament.events.services import update_event
from tournament.matches import services as matches
from tournament.models import Draw, Event, Font, Player, Season, Staff
from tournament.participation.reaching import send_message
from tournament.printing.documents import DOCUMENTS
from tournament.printing.requests import Copy
from tournament.publishing.output import zip_chunks
from tournament.registration import sanctions
from tournament.registration.merging import merge
from tournament.registration.services import edit
from tournament.rules.participation import Question
from tournament.rules.seasons import SeasonRules
from tournament.seasons import files as season_files
from tournament.seasons import static_site as season_site
from tournament.seasons.services import create_season, put_event
from tournament.seasons.state import season_state
from tournament.sheets import services as sheets
from tournament.sheets.seat_changes import change_seat
from tournament.timetable.services import adopt_offered

WORD = "Zqxjkw"
# Every field of text that is not here must hold the word by the end.
NOT_TYPED_OR_PUBLIC = {
    "Event": "slug name venue time_zone preset game lot_seed stamp",
    "Player": "alias lot_seed team categories language",
    "Draw": "algorithm seed cause salt",
    "User": "password",
    "Stage": "key",
    "Season": "slug name stamp",
    "SeasonEvent": "weight",
    "LogoImage": "digest",
    "Staff": "role",
    "Sanction": "kind points stage_key",
    "AuditEntry": "action actor_kind actor_label",
    "Box": "stamp",
    "Receipt": "key",
    "SheetVersion": "state retry_key submitter_kind submitter_label confirmer_kind confirmer_label",
    "StoredMatch": "origin scribe seed stamp",
    "StoredAction": "key",
}
# No public page reads these, and no backup holds them.
LOCAL = ("Job", "JoinLink", "Mail", "Token", "EventSummary")


def plant_in_players(hall):
    hall.register(f"Zoé {WORD}", minor=True)
    hall.register(f"{WORD} Marie", minor=True, first_name="")
    hall.register(f"{WORD} Hidden", unnamed=True, first_name=WORD)
    hall.register(f"Real {WORD}", alias="Top Hat")
    hall.register("Ada Parent", email=f"{WORD}@example.org", phone=WORD)
    hall.register(*(f"Invented Player{number}" for number in range(6, 11)), f"Double {WORD}")
    hall.do(merge, *hall.players(11, 6))
    for player in hall.players(1, 5):
        hall.do(edit, player, {"group": f"Family {WORD}", "fixed_table": 2, "member": WORD})
    for player in hall.players(1, 2, 3, 4):
        hall.do(edit, player, {"team": "Reds", "categories": "Var", "pair_names": WORD})
    terms(hall, asks_guardian=True, questions=[Question("1", "Allergies", "text", [], False)])
    hall.do(edit, hall.player(1), {"guardian": WORD, "answers": {"1": WORD}})
    hall.do(send_message, hall.players(1), WORD)
    for player in hall.players(*range(1, 6)):
        Player.objects.among([player]).update(link=f"{WORD}{player.number}")
    hall.do(sanctions.penalise, hall.player(1), 1, WORD)
    Staff.objects.create(event=hall.event, user=make_user(WORD.lower()), role="referee")
    hall.do(sanctions.warn, hall.player(1), WORD)
    hall.do(sanctions.exclude, hall.player(10), WORD)
    hall.do(sanctions.lift, hall.player(10).sanctions.get(), WORD)
    Font.objects.create(event=hall.event, name=WORD, data=b"")
    box = hall.do(copy_box, next(iter(hall.event.title.engine.boxes)))
    hall.do(save_box, box, BoxEdits({"name": WORD}, {"name": box.name}))
    hall.do(update_event, {"sign_up_open": True, "game_settings": {"box": box.key}})


def plant_in_a_match(hall, sheet):
    game = hall.game(sheet)
    seats = game.seats.count()
    hall.do(matches.open_match, game, Match("monopoly", seats=seats))
    hall.do(matches.set_aside, game, WORD)
    match = matches.default_match(hall.event, seats)
    match.play({"do": "correct", "reason": WORD, "players": [{"seat": 1, "cash": 1400}]})
    assert WORD in str(store.load(hall.do(matches.open_match, game, match).match).actions)


def plant_in_sheets(hall):
    for number in range(1, 10, 2):
        hall.play({number: survivor(1000 + number), number + 1: bankrupt()})
    hall.do(sheets.dispute, hall.game(1), WORD)
    hall.enter(1, {1: survivor(2000), 2: bankrupt()}, reason=WORD)
    hall.do(sheets.void, hall.game(hall.play({1: survivor(5), 3: bankrupt()})), WORD)
    plant_in_a_match(hall, hall.seat(1, 1, 2, 3, 4))


def plant_in_the_draw(hall):
    hall.do(draws.redraw, Draw.objects.last().pk, WORD, cause="mistake")
    one, other, *_ = hall.state.round.tables
    wanted = hall.state.round.tables_by_player()
    wanted |= {
        one.seats[0].player.number: other.table_number,
        other.seats[0].player.number: one.table_number,
    }
    hall.do(reseating.seat_by_hand, wanted, WORD, accept_rematches=True)
    seat, player = (
        hall.game(one.sheet_number).seats.first(),
        hall.game(other.sheet_number).seats.first().player,
    )
    hall.do(change_seat, seat, player, stand_in=False, reason=WORD)
    hall.do(draws.publish_draw, hall.event.rounds.last())
    plant_in_a_match(hall, one.sheet_number)


def addresses(hall):
    numbered = {
        "public-player": range(1, 12),
        "followed-player": range(1, 12),
        # Drawn from the same state as the PDFs, whose words can be searched.
        "picture": (),
        "logo": (),
        "category-standings": [category.code for category in hall.state.categories],
        "draw-record": range(1, len(hall.state.rounds) + 1),
        "watch": hall.event.games.exclude(matches=None).values_list("sheet_number", flat=True),
    }
    yield reverse("home")
    for route in PUBLIC:
        yield from (
            (hall.url(route, n) for n in numbered[route])
            if route in numbered
            else [hall.url(route)]
        )
    for part in ("", "/standings", "/draws", "/results", "/ranking", "/teams", "/categories"):
        yield f"/api/v1/events/{hall.slug}{part}"


def replies(hall, client):
    for address in addresses(hall):
        for query in ("", "?json", "?json&step=1") if "watch" in address else ("",):
            reply = client.get(address + query)
            assert reply.status_code == 200 or "lots" in address, address
            yield address, f"{reply.headers} {reply.text}"
    found = client.get(hall.url("find"), {"q": WORD})
    yield from own_pages(hall)
    yield "search", str(list(found.context["page"]))


def own_pages(hall):
    """Player 9 has no secret of their own, so any word on their pages is somebody else's."""
    phone = Phone(hall, 9)
    sheets_ = hall.event.games.filter(seats__player__number=9).values_list("sheet_number")
    for path in ("", "now/", "record/", "data.json", *(f"sheets/{n}/" for (n,) in sheets_)):
        yield path, phone.get(path).text


def season_outputs(hall, client):
    season = create_season(TERMINAL, "season", "Invented", SeasonRules(places=2))
    put_event(season, TERMINAL, hall.event, 1, 8)
    state = season_state(Season.objects.get())
    people = (f"people/{code}/" for code in state.by_code)
    categories = (f"category/{code}/" for code in state.categories)
    for path in ("", "events/", "places/", *people, *categories):
        yield path, client.get(f"/s/season/{path}").text
    yield "search", str(client.get("/s/season/", {"q": WORD}).context["lines"])
    yield "API", client.get("/api/v1/seasons/season/standings").text
    yield "PDF", " ".join(page.extract_text() for page in pages(season_files.pdf(state)))
    yield from unzipped(season_site.zip_chunks(state))


def papers(hall):
    for name, document in DOCUMENTS.items():
        for copy in () if document.staff_only else (Copy.PUBLIC, Copy.ADVANCE):
            pdf = printed(hall, name, copy=copy, blanks=[99])
            yield name, " ".join(page.extract_text() for page in pages(pdf))


def unzipped(chunks):
    file = io.BytesIO(b"".join(chunks))
    with zipfile.ZipFile(file) as site:
        yield from ((name, site.read(name).decode("latin-1")) for name in site.namelist())


def leaks(outputs):
    outputs = list(outputs)
    assert any("Zoé Z." in output or "Zo\xc3\xa9 Z." in output for _, output in outputs)
    return [name for name, output in outputs if WORD.lower() in output.lower()]


def test_nothing_private_reaches_a_page_a_record_a_pdf_the_api_or_the_static_site(hall, outsider):
    Event.objects.update(secret_seed=WORD, starts_on="2016-12-03")
    hall.do(adopt_offered)
    hall.reformat(walk_in={"cut": 10}, rounds={"rounds": 1, "cut": 8})
    take_reports(hall)
    plant_in_players(hall)
    plant_in_sheets(hall)
    assert leaks(replies(hall, outsider)) == []
    hall.play_round(hall.state.due)
    for _ in ("the scheduled round", "the semi-finals"):
        hall.advance()
        plant_in_the_draw(hall)
        assert leaks(replies(hall, outsider)) == []
        hall.play_round()
    hall.finish()
    for outputs in (
        replies(hall, outsider),
        papers(hall),
        unzipped(zip_chunks(hall.event)),
        season_outputs(hall, outsider),
    ):
        assert leaks(outputs) == []

    for label in ("fourtop", "tournament", "scoring", "console"):
        for model in apps.get_app_config(label).get_models():
            for field in () if model.__name__ in LOCAL else model._meta.fields:
                known = field.name in NOT_TYPED_OR_PUBLIC.get(model.__name__, "").split()
                if isinstance(field, models.CharField | models.TextField) and not known:
                    assert model.objects.filter(**{f"{field.name}__icontains": WORD}), field
