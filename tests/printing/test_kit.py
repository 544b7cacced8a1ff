import re
from datetime import date

import pytest
from django.utils import translation
from reportlab.lib.units import mm

from tests.hall import EXCLUDED, Hall, bankrupt, sample, survivor
from tests.printing.reading import SITE, fetch, has_qr, marks, pages, printed, text, texts
from tests.spreadsheets.files import import_players
from tournament.changes import TERMINAL, changing
from tournament.draws import services as draws
from tournament.events.services import create_event, update_event
from tournament.models import Event
from tournament.printing import views
from tournament.printing.documents import DOCUMENTS
from tournament.printing.requests import Copy, PrintRequest
from tournament.timetable.services import adopt_offered

POSTED = ("standings", "find-table", "table-signs", "bracket", "player-cards", "prizes")


def edit(hall, number, **fields):
    with changing(hall.event, TERMINAL) as change:
        change.event.players.filter(number=number).update(**fields)
        change.log("player_edited")


def numbers_on(page):
    return [int(number) for number in re.findall(r"#(\d+)", page.extract_text())]


def numbers(pdf):
    return [number for page in pages(pdf) for number in numbers_on(page)]


def test_the_standings_are_the_samples_with_the_cut_after_the_32nd(hall, referee):
    hall.saturday()
    (page,) = texts(fetch(referee, hall, "standings"))
    expected = sample("standings.csv")
    rows = [
        f"{r['rank']} {r['name']} #{r['number']} {r['points']} {int(r['net_worth']):,} "
        f"{r['wins']} {r['games']} "
        for r in expected
    ]
    rows.insert(32, "Cut line: 32 above it qualify")
    assert sorted(rows, key=page.index) == rows


def test_the_standings_show_what_settled_a_tie_and_publish_the_lot(hall):
    hall.crowd(6)
    for winner, worth in ((1, 900), (3, 500), (5, 500)):
        hall.play({winner: survivor(worth), winner + 1: bankrupt()})
    ahead, behind = sorted((hall.player(n).lot for n in (3, 5)), reverse=True)
    page = text(printed(hall, "standings"))
    assert f"900 1 1 {hall.player(1).lot} ▲ net worth" in page
    assert f"500 1 1 {ahead} ▲ lot ▽ net worth" in page
    assert f"500 1 1 {behind} ▽ lot" in page


def test_a_long_list_runs_over_pages_and_loses_nobody(hall):
    hall.qualify(50)
    pdf = printed(hall, "standings")
    assert numbers(pdf) == list(range(1, 51))
    assert [page[-5:] for page in texts(pdf)] == ["1 / 2", "2 / 2"]


def test_find_your_table_is_alphabetical_whatever_the_accents(hall):
    hall.register("Zoé Blanc", "émile Roux", "Fanny Gris", "Dora Vert")
    hall.seat(7, 1, 2)
    hall.seat(3, 3, 4)
    assert re.findall(r"#(\d) (\d)", text(printed(hall, "find-table"))) == [
        ("4", "3"),
        ("2", "7"),
        ("3", "3"),
        ("1", "7"),
    ]


def test_cards_lead_to_each_players_page_and_can_start_at_a_late_arrival(hall, referee):
    hall.crowd(12)
    first, second = pages(fetch(referee, hall, "player-cards"))
    assert all(has_qr(first, SITE + hall.player(n).own_page) for n in range(1, 11))
    assert has_qr(second, SITE + hall.player(12).own_page)
    assert numbers(fetch(referee, hall, "player-cards", from_player=11)) == [11, 12]


def test_prizes_and_certificates_go_to_the_first_32(hall):
    hall.qualify(34)
    hall.finish()
    ranking = [rank.player.number for rank in hall.state.ranking]
    assert numbers(printed(hall, "prizes")) == ranking[:32]
    certificates = texts(printed(hall, "certificates"))
    assert len(certificates) == 32
    assert "Invented Player1 ★ Champion ★ Rank 1 of 34" in certificates[0]
    assert "Rank 5 of 34 Round reached: Semi-finals" in certificates[4]
    assert numbers(printed(hall, "certificates", count=99)) == ranking
    (bracket,) = texts(printed(hall, "bracket"))
    assert bracket.count("Invented Player1 #1") == 4, "three rounds and the title"


def test_case_21_a_player_who_asked_not_to_be_named_is_on_no_public_pdf(hall, referee):
    hall.qualify(4)
    edit(hall, 1, name="Secrète Personne", unnamed=True)
    edit(hall, 2, name="Léa Mineure", first_name="Léa", minor=True)
    hall.finish()
    for copy in ("", "advance"):
        for document in POSTED:
            page = text(fetch(referee, hall, document, copy=copy))
            assert not re.search("Secrète|Personne|Mineure", page), document
            assert "Léa M." in page
            assert "#1" in page
    assert not re.search("Secrète|Mineure", text(fetch(referee, hall, "certificates")))
    real = text(fetch(referee, hall, "certificates", copy="staff"))
    assert "Léa Mineure" in real and "Secrète" not in real
    assert "Secrète Personne" in text(fetch(referee, hall, "sheets"))
    for document in POSTED:
        page = text(fetch(referee, hall, document, copy="staff"))
        assert "Secrète Personne" in page
        assert "STAFF COPY" in page


def test_a_hidden_draw_is_only_on_an_advance_copy_which_says_so(hall, organiser):
    hall.qualify(8)
    hall.do(draws.close_qualifying)
    round_ = hall.do(draws.draw_round, 1)
    stamp = hall.event.stamp
    assert organiser.get(hall.url("print", "find-table")).url == hall.url("print-kit")
    for document in ("table-signs", "bracket"):
        assert numbers(fetch(organiser, hall, document)) == []
    for document in ("find-table", "table-signs", "bracket"):
        assert f"{document}.pdf?copy=advance" in organiser.get(hall.url("print-kit")).text
        pdf = fetch(organiser, hall, document, copy="advance")
        assert sorted(numbers(pdf)) == list(range(1, 9))
        assert all("NOT PUBLISHED" in page for page in texts(pdf))
    assert (hall.event.stamp, hall.public.rounds) == (stamp, [])
    hall.do(draws.publish_draw, round_)
    assert "NOT PUBLISHED" not in text(fetch(organiser, hall, "find-table", copy="advance"))


def test_the_champion_stays_off_paper_until_announced(hall, organiser):
    hall.qualify(4)
    hall.advance()
    hall.play_round()
    assert "★ Invented" not in text(printed(hall, "bracket"))
    assert "★ Invented Player1" in text(printed(hall, "bracket", copy=Copy.ADVANCE))
    for document in ("prizes", "certificates"):
        refused = organiser.get(hall.url("print", document), follow=True)
        assert "The final ranking is not published yet." in refused.text
        assert "NOT PUBLISHED" in texts(printed(hall, document, copy=Copy.ADVANCE))[0]


@pytest.mark.parametrize(("language", "words"), [("en", "made up"), ("fr", "fictifs")])
def test_every_page_of_a_made_up_event_says_so(hall, language, words):
    hall.qualify(2)
    hall.finish()
    Event.objects.update(starts_on="2016-12-03")
    hall.do(adopt_offered)
    for made_up in (False, True):
        Event.objects.update(made_up=made_up)
        for document in DOCUMENTS:
            with translation.override(language):
                found = texts(printed(hall, document, blanks=[9]))
            assert {f"{words}." in page for page in found} == {made_up}, document


def test_every_link_of_the_print_page_opens_at_every_stage(hall, referee):
    for step in (lambda: None, lambda: hall.qualify(5), hall.advance, hall.finish):
        step()
        links = re.findall(r'href="([^"]*\.pdf[^"]*)"', referee.get(hall.url("print-kit")).text)
        assert len(links) >= 6
        assert {referee.get(link)["Content-Type"] for link in links} == {"application/pdf"}
    assert referee.get(hall.url("print", "unknown")).status_code == 404


def test_the_rules_follow_the_settings_on_the_page_and_on_paper(hall, outsider):
    def both():
        return text(printed(hall, "rules")), outsider.get(hall.url("rules")).text

    for rules in both():
        assert "a hotel at 5 × the cost" in rules
        assert "points, then net worth, then wins, then fewer games, then lot" in rules
        assert "Quarter-finals (17 to 32 players): 60 minutes. The first 2" in rules
        assert "Final (2 to 4 players): 90 minutes." in rules
    hall.do(update_event, {"game_settings": {"hotel_value": 1}, "second_official": True})
    hall.reformat(walk_in={"measures": ["points", "wins"], "empty_seats_survive": False, "cut": 16})
    for rules in both():
        assert "a hotel at 1 × the cost" in rules
        assert "points, then wins, then lot" in rules
        assert "only the real survivors" in rules
        assert "a second official" in rules
        assert "The best 16" in rules
        assert "Quarter-finals" not in rules


def test_a_lone_qualifier_gets_a_bracket_and_a_certificate(hall):
    hall.crowd(2)
    hall.play({1: survivor(100), 2: EXCLUDED})
    hall.finish()
    assert "★ Champion ★ Invented Player1" in text(printed(hall, "bracket"))
    assert "Rank 1 of 1" in text(printed(hall, "certificates"))


def test_a_bracket_too_large_for_a_page_goes_on_to_the_next(hall):
    hall.reformat(walk_in={"cut": 40})
    hall.qualify(40)
    hall.advance()
    pdf = printed(hall, "bracket")
    early, last = texts(pdf)
    assert sorted(numbers(pdf)) == list(range(1, 41))
    assert early.count("Invented") == 40 and "Quarter-finals" not in early
    assert all(word in last for word in ("Quarter-finals", "Semi-finals", "Final", "Champion"))


def knock_out_only(hall, players, **settings):
    hall.reformat(walk_in=None, knockout=settings)
    import_players(hall, "name\n" + "".join(f"Maëlle Vidal-Roux{n}\n" for n in range(players)))


def test_names_stay_readable_on_a_bracket_of_many_rounds(hall):
    knock_out_only(hall, 130, seeding="snake")
    hall.advance()
    pdf = printed(hall, "bracket")
    sizes = [size for page in pages(pdf) for _, _, size, words in marks(page) if "Maëlle" in words]
    assert (len(sizes), min(sizes) > 8) == (130, True)
    assert "new draw" not in text(pdf)


def test_long_rules_go_on_in_the_next_column(hall):
    knock_out_only(hall, 2100, table_size=2, advance=1)
    with translation.override("fr"):
        pdf = printed(hall, "rules")
    assert min(y for p in pages(pdf) for _, y, size, _ in marks(p) if size > 9) > 18 * mm
    assert "Finale (2 joueurs)" in text(pdf)
    assert "qualifications" not in text(pdf)


def test_the_print_page_offers_only_what_the_format_has(hall, referee):
    def offered():
        return set(re.findall(r"(standings|bracket)\.pdf", referee.get(hall.url("print-kit")).text))

    knock_out_only(hall, 4)
    assert offered() == {"bracket"}
    assert "no standings" in referee.get(hall.url("print", "standings"), follow=True).text
    hall.reformat(rounds={"rounds": 1, "cut": None}, knockout=None)
    assert offered() == {"standings"}


def test_a_ranking_by_the_standings_names_no_round_and_says_when_it_is_unpublished(hall):
    hall.reformat(walk_in={"cut": None}, knockout=None)
    hall.qualify(3)
    hall.do(draws.close_qualifying)
    hall.do(draws.draw_round, 1)
    assert not hall.public.ranking
    for document in ("prizes", "certificates"):
        paper = text(printed(hall, document, copy=Copy.ADVANCE))
        assert "NOT PUBLISHED" in paper
        assert not re.search("Qualifying|eached", paper)


def test_a_game_with_no_name_of_its_own_is_not_called_another_game(db):
    hall = Hall(create_event(TERMINAL, "club", "club-night", game="other"))
    for document in ("blank-sheets", "rules"):
        assert "Another game" not in text(printed(hall, document, blanks=[1]))


def test_a_long_number_is_never_cut_in_two(hall):
    for number, long in zip(hall.crowd(2), (123456789, 987654321), strict=True):
        hall.event.players.filter(number=number).update(number=long)
    hall.play({123456789: survivor(5), 987654321: bankrupt()})
    hall.advance()
    for document in ("standings", "bracket", "sheets", "find-table"):
        assert set(numbers(printed(hall, document))) == {123456789, 987654321}


@pytest.mark.parametrize(
    ("first", "last", "words"),
    [
        (date(2016, 12, 3), date(2016, 12, 4), "3 – 4 décembre 2016"),
        (date(2016, 11, 30), date(2016, 12, 1), "30 novembre – 1er décembre 2016"),
        (date(2016, 12, 31), date(2017, 1, 2), "31 décembre 2016 – 2 janvier 2017"),
        (date(2016, 12, 3), date(2016, 12, 3), "3 décembre 2016"),
        (None, None, ""),
    ],
)
def test_the_days_repeat_neither_month_nor_year(first, last, words):
    with translation.override("fr"):
        assert PrintRequest(Event(starts_on=first, ends_on=last), SITE).days == words


def test_the_print_page_stays_small_and_prints_any_tables_of_a_large_round(hall, referee):
    knock_out_only(hall, 70)
    hall.advance()
    page = referee.get(hall.url("print-kit")).text
    assert "?sheet=" not in page and page.count('name="tables"') == 2
    for document in ("sheets", "table-signs"):
        chosen = pages(fetch(referee, hall, document, tables="17 - 99, 3"))
        assert [set(numbers_on(page)) for page in chosen] == [
            {seat.player.number for seat in hall.state.round.tables[n - 1].seats}
            for n in (3, 17, 18)
        ]
        for typed, reason in (("40", "None of these tables"), ("3 to 5", "such as 7 or 1-40")):
            asked = referee.get(hall.url("print", document), {"tables": typed}, follow=True)
            assert reason in asked.text


def test_the_print_page_warns_of_an_address_that_phones_cannot_open(hall, referee, monkeypatch):
    for address, warned in (("http://127.0.0.1:8000", True), ("http://192.168.1.20:8000", False)):
        monkeypatch.setattr(views, "site_address", lambda request, address=address: address)
        assert ("Phones cannot open" in referee.get(hall.url("print-kit")).text) == warned
