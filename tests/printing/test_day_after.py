"""The report, the images, the ceremonies, and the lists to count and to sign in with."""

import io
import json

import pytest
from PIL import Image

from games.catalogue import TITLES
from games.text import Refusal
from tests.hall import EXCLUDED, Hall, bankrupt, survivor
from tests.pages import text as page_text
from tests.printing.reading import printed, text, texts
from tournament.boxes import services as boxes
from tournament.changes import TERMINAL
from tournament.draws import services as draws
from tournament.events.services import create_event
from tournament.identity.services import update_identity
from tournament.printing.requests import Copy
from tournament.printing.rules import sections
from tournament.registration.sanctions import warn
from tournament.registration.services import edit
from tournament.spreadsheets.exports import export


def to_a_hidden_final(hall):
    hall.qualify(4)
    hall.do(edit, hall.player(1), {"name": "Zoé Martin", "first_name": "Zoé", "minor": True})
    hall.do(warn, hall.player(3), "slow play")
    results = {1: survivor(4321), 2: survivor(8765), 3: bankrupt(), 4: EXCLUDED}
    hall.enter(hall.advance().tables[0].sheet_number, results)


def publish(hall):
    hall.do(draws.publish_results, hall.event.rounds.last())


def test_the_report_is_whole_for_the_staff_and_has_no_sanction_or_private_name_for_the_press(
    hall, referee
):
    to_a_hidden_final(hall)
    hall.do(update_identity, {"signatories": [{"name": "Ada Invented", "role": "President"}]})
    assert "8,765" not in text(printed(hall, "report"))
    publish(hall)
    official, press = (text(printed(hall, "report", copy=c)) for c in (Copy.STAFF, Copy.PUBLIC))
    for words in (
        "Ada Invented",
        "Players registered 4",
        "Games played 5",
        "8,765",
        "4,321",
        "Bankrupt",
    ):
        assert words in official and words in press
    for words in ("Zoé Martin", "slow play", "Warning", "Exclu", "Rene", "Date and signature"):
        assert words in official and words not in press
    assert "Zoé M." in press


def test_case_36_exports_and_the_api_name_the_champion_who_is_not_the_winner(hall, outsider):
    hall.reformat(walk_in={"cut": 4})
    hall.qualify(5)
    hall.do(edit, hall.player(1), {"ineligible": True})
    hall.finish()
    ranking = json.loads(outsider.get("/api/v1/events/toulon/ranking").content)
    assert [(row["champion"], row["reached"]) for row in ranking] == [
        *((False, "final"), (True, "final"), (False, "final"), (False, "final"), (False, None))
    ]
    lines = export(hall.event, "ranking", "csv").decode().splitlines()
    assert lines[0] == "rank,number,name,champion,reached"
    assert (lines[2], lines[5]) == (
        "2,2,Invented Player2,true,final",
        "5,5,Invented Player5,false,",
    )


def test_a_ceremony_shows_what_is_hidden_with_public_names_and_publishes_nothing(
    hall, organiser, outsider
):
    assert "not all known" in page_text(organiser.get(hall.url("present-finalists"), follow=True))
    to_a_hidden_final(hall)
    hall.do(update_identity, {"prizes": [{"first": 1, "last": 2, "prize": "A cup"}]})
    assert hall.url("present-prizes") in organiser.get(hall.url("control")).text
    stamp, reply = hall.event.stamp, organiser.get(hall.url("present-prizes"))
    shown = page_text(reply)
    assert "Rank 2 Zoé M. 1 A cup Final Rank 1 · Champion Invented Player2 2 A cup" in shown
    assert (
        "Rank 3" not in shown
        and "Martin" not in reply.text
        and "no-store" in reply["Cache-Control"]
    )
    assert hall.event.stamp == stamp and not hall.public.ranking
    assert outsider.get(hall.url("picture", "podium")).status_code == 404


def test_the_finalists_are_presented_with_their_route_before_the_final_is_drawn(hall, organiser):
    hall.qualify(5)
    hall.advance()
    hall.play_round()
    routes = organiser.get(hall.url("present-finalists")).context["routes"]
    assert {p.number for p, _, _ in routes} == {p.number for p in hall.state.round.advancing}
    assert [standing.rank for _, standing, _ in routes] == sorted(
        (p.number for p, _, _ in routes), reverse=True
    )
    assert (
        "Finalist 4 of 4 Invented Player1 1 Qualifying Rank 1 22 pts Semi-finals Place 1"
        in page_text(organiser.get(hall.url("present-finalists")))
    )


def test_the_images_follow_what_is_published_and_links_have_preview_tags(hall, outsider):
    def picture(name):
        return Image.open(io.BytesIO(outsider.get(hall.url("picture", name)).content))

    assert outsider.get(hall.url("picture", "bracket")).status_code == 404
    plain = picture("card")
    to_a_hidden_final(hall)
    assert picture("card") == plain and plain.size == (1200, 630)
    publish(hall)
    assert picture("card") == picture("podium") != plain and picture("bracket").width == 2100
    page = outsider.get(hall.url("standings")).text
    assert 'og:title" content="Toulon 2016"' in page and "/e/toulon/images/card.png" in page


def test_case_32_the_list_of_players_is_by_name_with_numbers_and_a_box(hall):
    hall.register("Zoé Martin", "Émile Zola", "Fanny Roy", minor=True)
    assert "☐ Émile Z. #2 ☐ Fanny R. #3 ☐ Zoé M. #1" in text(printed(hall, "players"))
    assert "☐ Émile Zola #2" in text(printed(hall, "players", copy=Copy.STAFF))


def test_the_sheet_has_rows_for_the_result_and_asks_for_cash_once(hall):
    (walk_in,) = texts(printed(hall, "blank-sheets", blanks=[1]))
    assert "Place Points Initials" in walk_in and walk_in.replace("“Cash”", "").count("Cash") == 1
    hall.qualify(5)
    hall.advance()
    assert "Place Goes through" in text(printed(hall, "sheets"))


def test_the_checklist_has_the_prices_of_the_events_box(hall):
    assert "Rue de la Paix 400 200 200" in text(printed(hall, "checklist"))
    hall.do(boxes.set_game_settings, {"box": "london"})
    assert "Old Kent Road 60 30 50" in text(printed(hall, "checklist"))


@pytest.mark.parametrize("game", ["hotel", "gamer", "here-and-now"])
def test_a_box_with_invented_figures_has_no_checklist_until_it_is_checked(db, game):
    hall = Hall(create_event(TERMINAL, "club", "club-night", game=game))
    with pytest.raises(Refusal, match="invented"):
        printed(hall, "checklist")
    box = hall.do(boxes.copy_box, next(iter(TITLES[game].engine.boxes)))
    hall.do(boxes.check_box, box, box.stamp, accept_stand_ins=True)
    hall.do(boxes.set_game_settings, {"box": box.key})
    assert len(texts(printed(hall, "checklist"))) == 1


@pytest.mark.parametrize(
    "title", [t for t in TITLES.values() if t.engine_module], ids=lambda t: t.key
)
def test_every_value_of_every_game_setting_reads_differently_in_the_rules(db, title):
    event = create_event(TERMINAL, "club", "club-night", game=title.key)
    for setting in title.engine.settings:
        values, pages = list(setting.options) or [setting.default, setting.default + 1], set()
        for value in values:
            event.game_settings = {setting.key: value}
            pages.add(str(sections(event)))
        assert len(pages) == len(values), setting.key


def test_the_rules_of_2016_explain_the_speed_die(hall, outsider):
    rules = page_text(outsider.get(hall.url("rules")))
    assert all(words in rules for words in ("speed die", "Mr Monopoly", "Bus", "1,500", "Paris"))
