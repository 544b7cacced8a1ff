"""Erasing contacts and anonymising. All people are invented."""

import json
from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection

from fourtop.models import User
from games.text import Refusal
from tests.hall import Hall, bankrupt, survivor
from tournament.changes import NotAllowed
from tournament.draws import services as draws
from tournament.draws.reseating import seat_by_hand
from tournament.models import Event, Player, Sanction
from tournament.privacy.mentions import Mentions
from tournament.privacy.services import ERASED, anonymise, erase_contacts
from tournament.privacy.signals import erasing
from tournament.registration import sanctions
from tournament.registration.merging import merge
from tournament.sheets import services as sheets
from tournament.sheets.seat_changes import change_seat

ZELIE = {
    "name": "Zélie Quenneville",
    "first_name": "Zélie",
    "alias": "Zigzag",
    "email": "zq@example.org",
    "phone": "06 39 98 12 34",
    "group": "Famille Quenneville",
    "minor": True,
}


def everything_stored():
    rows = [list(model._base_manager.values()) for model in apps.get_models()]
    return json.dumps(rows, default=str, ensure_ascii=False).casefold()


def results(hall):
    state = hall.state
    return [(s.player.number, s.record) for s in state.standings], [
        (rank.rank, rank.player.number) for rank in state.ranking
    ]


def test_anonymising_leaves_no_name_and_no_reason_about_them_and_moves_no_rank(hall):
    hall.qualify(8)
    Player.objects.filter(number=1).update(**ZELIE)
    [twin] = hall.register("Zelie Kenvil")
    hall.do(merge, hall.player(twin), hall.player(1))
    hall.do(sanctions.warn, hall.player(1), "secret: threw the dice")
    hall.do(sanctions.warn, hall.player(2), "Shouted at QUENNEVILLE's father")
    hall.do(sanctions.warn, hall.player(3), "Was late")
    hall.enter(1, {1: survivor(8995), 8: bankrupt()}, reason="secret: the small girl's count")
    hall.enter(4, {4: survivor(8961), 8: bankrupt()}, reason="Kenvil saw it")
    hall.enter(5, {5: survivor(8951), 8: bankrupt()}, reason="Misread a digit")
    hall.advance()
    hall.do(draws.redraw, hall.event.rounds.get().draws.get().pk, "zelie was missed")
    tables = hall.state.round.tables_by_player()
    other = next(number for number in tables if tables[number] != tables[1])
    hall.do(seat_by_hand, tables | {1: tables[other], other: tables[1]}, "secret: wheelchair")
    hall.finish()
    before = results(hall)

    hall.do(anonymise, hall.player(twin))
    stored = everything_stored()
    gone = ("zélie", "zelie", "quenneville", "kenvil", "zigzag", "zq@", "39 98", "secret:")
    assert [word for word in gone if word in stored] == []
    assert "was late" in stored
    assert "misread a digit" in stored
    assert results(hall) == before
    assert (hall.public.champion.number, hall.public.champion.name) == (1, "")


def test_the_sheet_of_a_seat_that_they_gave_up_loses_its_reasons_too(hall):
    hall.register("Zélie Quenneville", "Tom Blanc", "Ana Bo")
    game = hall.game(hall.play({1: survivor(5), 2: bankrupt()}))
    hall.do(sheets.dispute, game, "secret")
    hall.do(change_seat, game.seats.first(), hall.player(3), stand_in=False, reason="secret")
    hall.do(anonymise, hall.player(1))
    assert '"secret"' not in everything_stored()


def test_erasing_contacts_keeps_names_and_spares_other_events(hall, stranger):
    lille = Hall(Event.objects.get(slug="lille"))
    for event in (hall, lille):
        event.register("Tom Blanc", email="tom@example.org", phone="+33 6 39 98 12 34")
    for reason in ("Call 06.39.98.12.34", "Write to Tom@Example.org.", "Tom was late"):
        hall.do(sanctions.warn, hall.player(1), reason)
    hall.do(erase_contacts)
    assert list(hall.event.players.values_list("name", "email", "phone")) == [("Tom Blanc", "", "")]
    reasons = Sanction.objects.order_by("id").values_list("reason", flat=True)
    assert list(reasons) == [ERASED, ERASED, "Tom was late"]
    assert lille.player(1).email == "tom@example.org"


@pytest.mark.parametrize(
    ("text", "mentions"),
    [
        ("JEROME's count", True),
        ("la mère de Lafon", True),
        ("joueur 12 en retard", True),
        ("see n° 12", True),
        ("王伟迟到了", True),
        ("ring 0639981234 12h30", True),
        ("erreur de saisie, table 12", False),
        ("#120 was late", False),
    ],
)
def test_a_text_mentions_somebody_by_any_part_of_a_name_a_number_or_a_contact(text, mentions):
    them = Mentions(names=["Jérôme de Lafon", "王伟"], numbers=[12], contacts=["+33639981234"])
    assert them(text) is mentions


def test_other_stores_hear_of_an_erasure_and_can_stop_it(hall):
    hall.register("Zélie Quenneville", "Tom Blanc")
    game = hall.game(hall.play({1: survivor(5), 2: bankrupt()}))
    heard = []

    def receiver(players, games, mentions, **_):
        heard.append((players, games, mentions("zelie cried"), mentions("Tom cried")))
        raise Refusal("Not now")

    erasing.connect(receiver)
    try:
        with pytest.raises(Refusal, match="Not now"):
            hall.do(anonymise, hall.player(1))
    finally:
        erasing.disconnect(receiver)
    assert heard == [({hall.player(1).pk}, {game.pk}, True, False)]
    assert hall.player(1).name == "Zélie Quenneville"


def test_only_an_organiser_erases(hall, referee):
    hall.register("Tom Blanc", email="tom@example.org")
    for service, *arguments in ([erase_contacts], [anonymise, hall.player(1)]):
        with pytest.raises(NotAllowed):
            hall.do(service, *arguments, by=referee)


@pytest.mark.parametrize(
    ("route", "gone"), [(["anonymise", 1], b"Quenneville"), (["erase-contacts"], b"zq@example")]
)
@pytest.mark.django_db(transaction=True)
def test_a_page_warns_asks_first_and_leaves_nothing_in_the_file(hall, organiser, route, gone):
    if connection.vendor == "sqlite":
        # Some builds of SQLite overwrite deleted text by default, and most do not.
        connection.cursor().execute("PRAGMA secure_delete=OFF")
    Player.objects.filter(number=hall.register("Somebody")[0]).update(**ZELIE)
    address = hall.url(*route)
    assert address in organiser.get(hall.url("privacy") + "?q=zelie").text
    assert "Delete the other copies yourself" in organiser.get(address).text
    assert "Tick this box" in organiser.post(address).text
    assert hall.player(1).email

    page = organiser.post(address, {"sure": "on"}, follow=True).text
    assert "has not reached" not in page
    assert "may keep traces" not in page
    assert not hall.player(1).email
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        for file in (database, database.with_name(f"{database.name}-wal")):
            assert gone not in file.read_bytes()


def test_traces_that_could_not_be_removed_are_reported(hall, organiser):
    # This test's own open transaction keeps SQLite from rewriting the file.
    page = organiser.post(hall.url("privacy"), follow=True).text
    assert ("may keep traces" in page) == (connection.vendor == "sqlite")


def test_a_family_named_after_them_loses_its_name_and_stays_one_group(hall):
    groups = ["Quenneville", "famille QUENNEVILLE", "Famille Quenneville", "Les Quennevilles"]
    hall.register("Zélie Quenneville", "Ana", "Bo", "Cy", "Di")
    for number, group in enumerate([*groups, "Toulon Jeux"], 1):
        Player.objects.filter(number=number).update(group=group)
    hall.do(anonymise, hall.player(1))
    left = list(hall.event.players.values_list("group", flat=True))
    assert left == ["", "[…] 2", "[…] 2", "[…] 4", "Toulon Jeux"]


def test_a_referee_who_plays_loses_their_logins_name_and_keeps_refereeing(hall, organiser, referee):
    User.objects.filter(pk=referee.user.pk).update(username="zquen", name="Zélie Quenneville")
    hall.register("Zélie Quenneville", user=referee.user)
    address = hall.url("anonymise", 1)
    assert f"“zquen” becomes “anonymous-{referee.user.pk}”" in organiser.get(address).text
    organiser.post(address, {"sure": "on"})
    assert [word for word in ("zquen", "quenneville") if word in everything_stored()] == []
    assert referee.get(hall.url("floor")).status_code == 200


def test_a_login_that_opens_another_event_is_the_owners_to_anonymise(hall, organiser, stranger):
    hall.register("Sam Lille", user=stranger.user)
    assert "Ask the site’s owner" in organiser.post(hall.url("anonymise", 1), {"sure": "on"}).text
    assert hall.player(1).name == "Sam Lille"
