"""A season through its pages."""

import csv
import io
import re
import zipfile
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.text import Refusal
from tests.formats.regulations import start
from tests.hall import Hall, bankrupt, survivor
from tests.pages import text
from tests.printing.reading import pages
from tests.seasons.scenes import now, person, regional, season_of, table
from tournament.changes import TERMINAL
from tournament.draws import services as draws
from tournament.models import Event, EventSummary, Likeness, Season
from tournament.privacy.services import anonymise
from tournament.registration.merging import merge
from tournament.registration.services import edit
from tournament.seasons import finals, services, summaries
from tournament.seasons.state import code_of

MANAGE = "/s/cup/manage/"


@pytest.fixture
def halls(organiser):
    lille = regional("Lille", "Ann Lee/1", "Bob Roy/2", "Cyd Fox", staff=[organiser])
    lyon = regional("Lyon", "Cyd Fox", "ANNE LEE/1", "Dee Kay/4", staff=[organiser])
    season_of(lille, lyon, each=1, places=1)
    return lille, lyon


def answer(organiser, word):
    name = re.search(r'name="([\d:-]+)" value="same"', organiser.get(f"{MANAGE}people/").text)[1]
    for _tap in range(2):
        organiser.post(f"{MANAGE}people/", {name: word})


def test_a_likely_match_counts_once_it_is_confirmed_and_until_it_is_undone(halls, organiser):
    apart = [(1, "ANNE LEE", 1500), (2, "Cyd Fox", 1000), (3, "Bob Roy", 500)]
    assert table() == [*apart, (4, "Cyd Fox", 0), (4, "Dee Kay", 0)]
    assert "1 pair of players may be one person" in text(organiser.get(MANAGE))
    answer(organiser, "same")
    assert table() == [*apart, (4, "Dee Kay", 0)]
    organiser.post(f"{MANAGE}people/", {"undo": Likeness.objects.get().pk})
    assert len(table()) == 5
    answer(organiser, "different")
    assert len(table()) == 5 and "may be one person" not in text(organiser.get(MANAGE))
    assert "Told Cyd Fox #1 apart" in text(organiser.get(halls[1].url("audit")))


def test_a_mistaken_licence_number_is_split_off_and_any_two_can_be_joined(halls, organiser):
    ann, bob, dee = (person(name).reference for name in ("Ann Lee", "Bob Roy", "Dee Kay"))
    organiser.post(f"{MANAGE}people/{ann}/", {"split": halls[1].pk})
    assert (1, "Ann Lee", 1000) in table()
    assert f'name="{bob}:{dee}"' in organiser.get(f"{MANAGE}people/{bob}/?q=4").text
    organiser.post(f"{MANAGE}people/{bob}/", {f"{bob}:{dee}": "same"})
    assert person("Bob Roy") is person("Dee Kay")
    page = organiser.post(f"{MANAGE}people/", {f"{ann}:{bob}": "same"}, follow=True)
    assert "played the same event" in text(page)


def test_a_correction_reaches_the_season_and_reads_only_its_own_event(halls, outsider):
    before = table()
    halls[0].enter(2, {2: survivor(9999), 3: bankrupt()}, reason="recount")
    with CaptureQueriesContext(connection) as queries:
        after = table()
    assert sum('FROM "tournament_seat"' in query["sql"] for query in queries) == 1
    assert (before[0], after[0][2]) == ((1, "ANNE LEE", 1500), 1000)
    assert (1, "Bob Roy", 1000) in after
    for forget in (summaries._known.clear, EventSummary.objects.all().delete):
        forget()
        services.put_event(Season.objects.get(), TERMINAL, halls[0].event, 1, 2)
        assert table() == after


def test_an_event_counts_only_while_its_ranking_is_published(db, outsider):
    hall = start("france-2016")
    hall.qualify(4)
    hall.advance()
    hall.play_round()
    season_of(hall)
    assert table() == [] and "Not finished" in text(outsider.get("/s/cup/events/"))
    hall.advance()
    assert len(table()) == 4
    hall.do(draws.hide, hall.event.rounds.last(), draw=False)
    assert outsider.get("/api/v1/seasons/cup/standings").json() == []


def test_the_public_sees_each_contribution_the_dropped_ones_and_the_categories(organiser, outsider):
    junior = {"categories": "Junior"}
    lille = regional("Lille", "Ann Lee/1", ("Bob Roy/2", junior), ("Cyd Fox/3", junior))
    season_of(lille, regional("Lyon", "Bob Roy/2", "Ann Lee/1", "Cyd Fox/3"), best=1)
    page = outsider.get("/s/cup/")
    assert "1 Ann Lee Lille 1,000 Lyon 500 Dropped 1,000 1 Bob Roy" in text(page)
    (code,) = now().categories
    assert re.search(
        "1 Bob Roy .* 2 Cyd Fox", juniors := text(outsider.get(f"/s/cup/category/{code}/"))
    )
    assert "Ann" not in juniors and "Ann" not in text(outsider.get("/s/cup/?q=cyd"))
    assert outsider.get("/api/v1/seasons/cup/standings").json()[2] == {
        "rank": 3,
        "name": "Cyd Fox",
        "points": 0,
        "events": 2,
    }


@pytest.mark.parametrize(
    ("choice", "shown"),
    [
        ({"minor": True, "first_name": "Ann"}, "Ann L."),
        ({"alias": "Top Hat"}, "Top Hat"),
        ({"unnamed": True}, "Unnamed player"),
    ],
)
def test_the_strictest_choice_at_any_event_holds_and_no_rank_leads_back(
    halls, outsider, choice, shown
):
    ahead = regional("Nice", "Ann Lee/1", "Eve Noon", finished=False)
    season_of(ahead, slug="next")
    ahead.do(edit, ahead.player(1), choice)
    history = outsider.get(f"/s/cup/people/{code_of(person('Ann Lee'))}/")
    assert shown in text(history) and "Lille" not in text(history)
    assert f"1 {shown} 2 events 1,500" in text(outsider.get("/s/cup/"))
    assert f"{shown} From one of the events" in text(outsider.get("/s/cup/places/"))
    assert not outsider.get("/s/cup/?q=lee").context["lines"]


def test_a_history_covers_every_season_that_the_person_played(halls, outsider):
    season_of(regional("Nice", "Eve Noon", "Ann Lee/1"), slug="next")
    page = text(outsider.get(f"/s/cup/people/{code_of(person('Ann Lee'))}/"))
    assert re.search("Lille Rank 1.*Lyon Rank 2.*Nice Rank 2", page)


def test_anonymising_reaches_all_their_events_and_moves_no_rank(halls, organiser):
    not_ours = regional("Nice", "Ann Lee/1", "Eve Noon")
    season_of(not_ours, slug="next")
    before = [(rank, points) for rank, _, points in table()]
    url = halls[0].url("anonymise", 1)
    assert "anonymised there too: ANNE LEE #2" in text(organiser.get(url))
    organiser.post(url, {"sure": "on"})
    assert halls[0].player(1).anonymised and halls[1].player(2).anonymised
    assert [(rank, points) for rank, _, points in table()] == before and table()[0][1] == ""
    asked = not_ours.player(1)
    assert (asked.anonymised, bool(asked.erasure_asked_at), asked.public_name) == (False, True, "")
    not_ours.do(anonymise, asked)
    organiser.post(f"{MANAGE}people/", {"undo": Likeness.objects.first().pk})
    assert [(rank, points) for rank, _, points in table()] == before


def test_the_desk_finds_a_returning_person_and_keeps_their_privacy(halls, referee, hall):
    halls[0].do(edit, halls[0].player(3), {"minor": True, "first_name": "Cyd"})
    assert "From other events" not in text(referee.get(hall.url("desk"), {"q": "cyd"}))
    services.put_event(Season.objects.get(), TERMINAL, hall.event, 1, 0)
    assert "Dee Kay" in text(referee.get(hall.url("desk"), {"q": "004"}))
    for _tap in range(2):
        referee.post(hall.url("register-returning"), {"q": "cyd", "person": f"{halls[0].pk}-3"})
    assert [player.name for player in hall.public.players.values()] == ["Cyd F."]
    assert now().people.of(hall.pk, 1) is now().people.of(halls[0].pk, 3)
    hall.register("Twin")
    hall.do(merge, *hall.players(1, 2))
    assert now().people.of(hall.pk, 2) is now().people.of(halls[0].pk, 3)


def test_a_declined_place_passes_down_and_one_step_creates_the_final(halls, organiser, outsider):
    answer(organiser, "same")
    holders = lambda: [p.who.name for p in now().places if not p.is_declined]  # noqa: E731
    assert holders() == ["ANNE LEE", "Cyd Fox", "Bob Roy"]
    stale = organiser.get(f"{MANAGE}final/").context["form"]["seen"].value()
    organiser.post(f"{MANAGE}places/", {"decline": person("Cyd Fox").reference})
    assert holders() == ["ANNE LEE", "Bob Roy", "Dee Kay"]
    assert "Dee Kay Rank 3 at Lyon · passed down" in text(outsider.get("/s/cup/places/"))
    fields = {"name": "Paris", "format": f"as-{halls[0].slug}", "starts_on": "2016-12-03"}
    assert "has just changed" in text(organiser.post(f"{MANAGE}final/", fields | {"seen": stale}))
    fields["seen"] = organiser.get(f"{MANAGE}final/").context["form"]["seen"].value()
    for _tap in range(2):
        assert organiser.post(f"{MANAGE}final/", fields)["Location"] == "/e/paris/control/"
    players = Event.objects.get(slug="paris").players.values_list("seed", "name", "member")
    assert list(players) == [(1, "ANNE LEE", "1"), (2, "Bob Roy", "2"), (3, "Dee Kay", "4")]


def test_no_final_is_made_while_an_event_or_a_licence_number_is_unsettled(db):
    lyon = regional("Lyon", "Bob Roy/1", "Cyd Fox", finished=False)
    season_of(regional("Lille", "Ann Lee/1", "Dee Kay"), lyon, places=2)
    for cause in ("not finished: Lyon", "different names"):
        with pytest.raises(Refusal, match=cause):
            finals.create_final(now(), TERMINAL, "Paris", None, preset="world")
        lyon.state.finished or lyon.advance()


def test_the_seeds_decide_a_seeded_knock_out(db):
    season_of(regional("Lille", *(f"Invented Name{n}/{n}" for n in range(1, 9))), places=8)
    event = finals.create_final(now(), TERMINAL, "Paris", date(2016, 12, 3), preset="france-2016")
    final = Hall(event)
    final.reformat(walk_in=None, knockout={"seeding": "snake"})
    tables = [sorted(s.player.seed for s in each.seats) for each in final.advance().tables]
    assert sorted(tables) == [[1, 8], [2, 7], [3, 6], [4, 5]]


def test_a_season_is_set_up_in_the_pages_by_an_organiser_of_all_its_events(organiser, stranger):
    lille = regional("Lille", "Ann Lee", "=Bob Roy", "Cyd Fox", staff=[organiser])
    fields = {"name": "Cup", "points": "by_list", "by_rank": "1 5"}
    assert "most to the fewest" in text(organiser.post("/new-season/", fields))
    organiser.post("/new-season/", fields | {"by_rank": "10, 7,5; 1"})
    assert stranger.get(MANAGE).status_code == 403
    for events, weight, said in (
        (["lille"], "1", "valid choice"),
        ([lille.slug], "1,000", "not a number"),
    ):
        assert said in text(organiser.post(f"{MANAGE}add/", {"events": events, "weight": weight}))
    organiser.post(f"{MANAGE}add/", {"events": [lille.slug], "weight": "1,5"})
    assert [points for *_, points in table()] == [15, 11.25, 1.5]
    rows = list(csv.reader(io.StringIO(organiser.get(f"{MANAGE}files/csv/").text)))
    assert (rows[0][-1], rows[2][2], rows[2][-1]) == ("Lille", "'=Bob Roy", "11.25")
    assert "11.25" in pages(organiser.get(f"{MANAGE}files/pdf/").content)[0].extract_text()
    with zipfile.ZipFile(io.BytesIO(organiser.get(f"{MANAGE}files/zip/").getvalue())) as site:
        link = re.search(r'href="../(fr/people/\w+.html)"', site.read("fr/index.html").decode())[1]
        assert "Ann Lee" in site.read(link).decode()
    organiser.post(f"{MANAGE}events/{lille.slug}/", {"remove": ""})
    assert table() == []
