from datetime import UTC, datetime

import pytest

from scoring.models import SheetVersion
from tests.hall import EXCLUDED, bankrupt, survivor
from tests.pages import text
from tournament.draws import services as draws
from tournament.events.services import update_event
from tournament.floor import seating
from tournament.models import Draw, Round

PAGES = ("public", "standings", "ranking", "bracket", "draws", "find", "screen")


def everything_public(hall, client, query=""):
    urls = [hall.url(route) for route in PAGES]
    urls += [hall.url("public-player", number) for number in hall.state.by_number]
    return {url: client.get(url + query).content.decode() for url in urls}


def test_case_21_private_names_and_contacts_are_on_no_public_page(hall, outsider):
    hall.register("Zelda Secretan", unnamed=True, email="zelda@example.org", phone="0494000000")
    hall.register("Yves Masqué", alias="Top Hat", group="Les Cachottiers")
    hall.register("Xavier Mineur", minor=True)
    hall.do(seating.enqueue, hall.players(1, 2, 3))
    seen = list(everything_public(hall, outsider).values())
    hall.play({1: survivor(3), 2: survivor(2), 3: survivor(1)})
    hall.advance()
    seen += everything_public(hall, outsider).values()
    hall.finish()
    seen += everything_public(hall, outsider).values()
    pages = "".join(seen)
    assert "Top Hat" in pages and "Xavier M." in pages
    for private in (
        "Zelda",
        "Secretan",
        "Yves",
        "Masqué",
        "Mineur",
        "example.org",
        "0494000000",
        "Cachottiers",
    ):
        assert private not in pages
        for route in ("find", "standings"):
            assert "Nothing matches" in text(outsider.get(hall.url(route), {"q": private}))
    assert outsider.get(hall.url("public-player", 1))["X-Robots-Tag"] == "noindex"


def test_a_cached_page_is_the_same_for_staff_and_public(hall, organiser, outsider):
    hall.register("Yves Masqué", "Bo", alias="Top Hat")
    hall.play({1: survivor(3), 2: bankrupt()})
    pages = everything_public(hall, organiser)
    assert pages == everything_public(hall, outsider)
    assert not any("Yves" in page or "Olga" in page or "csrf" in page for page in pages.values())


def test_a_draw_changes_no_public_page_until_it_is_published(hall, outsider):
    hall.qualify(8)
    hall.do(draws.close_qualifying)

    def shown():
        return [text(outsider.get(url)) for url in everything_public(hall, outsider)]

    before = shown()
    round_ = hall.do(draws.draw_round, 1)
    assert shown() == before
    hall.do(draws.publish_draw, round_)
    assert "Invented Player1 1 Qualifying rank 1 · 22 pts Table" in text(
        outsider.get(hall.url("find"))
    )


def test_knock_out_results_tell_the_public_nothing_until_they_are_published(hall, outsider):
    hall.qualify(4)
    sheet = hall.advance().tables[0].sheet_number

    def shown():
        return [text(outsider.get(url)) for url in everything_public(hall, outsider)]

    hall.enter(sheet, {1: survivor(4321), 2: bankrupt(1), 3: bankrupt(2), 4: EXCLUDED})
    before = shown()
    hall.enter(
        sheet, {1: bankrupt(1), 2: survivor(7), 3: survivor(1234), 4: bankrupt(2)}, reason="x"
    )
    assert shown() == before
    assert hall.state.champion.number == 3
    hall.advance()
    assert "Champion Invented Player3" in text(outsider.get(hall.url("public")))
    hall.do(draws.hide, Round.objects.get(), draw=False)
    assert shown() == before


def test_the_bracket_shows_each_semi_finalists_former_table(hall, outsider):
    hall.qualify(17)
    former = hall.advance().tables_by_player()
    hall.play_round()
    semi_finals = hall.advance()
    page = text(outsider.get(hall.url("bracket"))).split("Semi-finals")[-1].replace(" Banker", "")
    assert len(semi_finals.seats) == 10
    for seat in semi_finals.seats:
        assert (
            f"{seat.player.name} {seat.player.number} from table {former[seat.player.number]}"
            in page
        )


def test_standings_sort_page_and_shrug_off_nonsense(hall, outsider):
    hall.qualify(52)

    def ranks(**query):
        table = outsider.get(hall.url("standings"), query).context["table"]
        return [row.record.rank for row in table.page.object_list]

    assert ranks(sort="net_worth")[:2] == [52, 51]
    assert ranks(sort="player")[:3] == [1, 10, 11]
    assert ranks(page=2) == ranks(page=99) == [51, 52]
    assert ranks(sort="-player__name", page="x", per_page=9999) == list(range(1, 51))


def test_a_player_sees_the_gap_to_the_cut(hall, outsider):
    hall.saturday()
    # In the sample standings, rank 32 has 12 points and rank 33 has 10.
    assert "Inside the cut by 3 points" in text(outsider.get(hall.url("public-player", 22)))
    assert "6 points short of the cut" in text(outsider.get(hall.url("public-player", 20)))


def test_a_page_refreshes_only_when_the_event_has_changed(hall, outsider):
    poll = {"X-Stamp": hall.event.stamp, "HX-Request": "true"}
    assert outsider.get(hall.url("standings"), headers=poll).status_code == 204
    hall.qualify(2)
    assert "Invented Player1" in text(outsider.get(hall.url("standings"), headers=poll))


def test_each_language_has_its_own_page(hall, outsider):
    hall.qualify(2)
    assert "Net worth" in text(outsider.get(hall.url("standings")))
    page = outsider.get("/language/fr/", {"next": hall.url("standings")}, follow=True)
    assert "Classement des qualifications" in text(page) and "Fortune" in text(page)
    assert outsider.get("/language/en/", {"next": "//elsewhere.example/"})["Location"] == "/"


@pytest.mark.parametrize(
    ("zone", "shown"), [("Europe/Paris", "11:00"), ("America/Montreal", "05:00")]
)
def test_case_20_pages_show_the_events_own_time(hall, organiser, zone, shown):
    hall.qualify(2)
    hall.advance()
    moment = datetime(2016, 12, 4, 10, tzinfo=UTC)
    Draw.objects.update(drawn_at=moment)
    SheetVersion.objects.update(created_at=moment)
    hall.do(update_event, {"time_zone": zone, "venue": "Neptune"})
    hall.event.audit.update(at=moment)
    for url in (hall.url("draws"), hall.url("audit"), hall.url("control"), hall.url("sheet", 1)):
        assert shown in text(organiser.get(url)) and "10:00" not in text(organiser.get(url))


def test_whatever_is_typed_stays_text(hall, organiser):
    markup = '<img src=x onerror="alert(1)">'
    hall.do(update_event, {"name": markup, "venue": markup})
    hall.register(markup, markup + "2")
    hall.enter(
        hall.play({1: survivor(2), 2: bankrupt()}), {1: survivor(3), 2: bankrupt()}, reason=markup
    )
    hall.advance(markup)
    hall.do(draws.publish_draw, hall.do(draws.redraw, Draw.objects.get().pk, markup, seed=markup))
    pages = everything_public(hall, organiser, "?q=" + markup)
    for route in (
        "control",
        "desk",
        "floor",
        "sheets",
        "rounds",
        "audit",
        "reseat",
        "record-game",
        "check-in",
    ):
        pages[route] = organiser.get(hall.url(route)).content.decode()
    for route in ("sheet", "player", "merge", "warn"):
        pages[route] = organiser.get(hall.url(route, 1)).content.decode()
    assert all("&lt;img" in page and "<img src=x" not in page for page in pages.values())
