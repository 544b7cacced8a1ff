import pytest

from games.text import Refusal
from tests.hall import EXCLUDED, bankrupt, survivor
from tests.pages import text
from tournament.events.services import update_event
from tournament.models import Player
from tournament.registration import merging, sanctions, services
from tournament.registration.views import sign_up


def at_desk(client, hall, name, **fields):
    return client.post(hall.url("desk"), {"name": name, "queue": "on", **fields}, follow=True)


def test_a_name_and_enter_register_and_queue_a_player(hall, referee):
    page = at_desk(referee, hall, "  Olivié ", first_name=" Léa", minor="on")
    assert "Léa Olivié is registered with the number 1." in text(page)
    assert "autofocus" in page.content.decode()
    assert [str(player) for player in hall.public.queue] == ["Léa O. #1"]


@pytest.mark.parametrize(("name", "cause"), [("  ", "required"), ("x" * 121, "limited to 120")])
def test_a_bad_name_is_refused_and_kept(hall, referee, name, cause):
    page = at_desk(referee, hall, name, minor="on")
    assert cause in text(page)
    assert page.context["form"]["name"].value() == name and page.context["form"]["minor"].value()
    assert not hall.state.players


def test_case_6_somebody_who_registers_at_five_can_play_at_once(hall, referee):
    hall.saturday()
    at_desk(referee, hall, "Late Comer")
    referee.post(hall.url("enqueue"), {"players": [1, 2, 3]})
    referee.post(hall.url("seat-next", 1))
    assert sorted(hall.lineup(31)) == [1, 2, 3, 43]


def test_case_9_a_returning_player_is_warned_about_and_can_be_merged(hall, organiser):
    hall.register("Jérôme Sénès", "Ada", "Bo")
    assert "Already registered? Jérôme Sénès 1" in text(at_desk(organiser, hall, "Jerome Senes"))
    assert len(hall.state.players) == 3
    at_desk(organiser, hall, "Senes", first_name="Jérôme", despite="Jérôme Senes", minor="on")
    hall.play({1: survivor(100), 2: bankrupt()})
    hall.play({4: survivor(200), 3: bankrupt()})
    organiser.post(hall.url("merge", 4), {"kept": "1"})
    top = hall.public.standings[0]
    assert (str(top.player), top.record.points, top.record.games) == ("Jérôme S. #1", 44, 2)
    assert "Jérôme S." in text(organiser.get(hall.url("public-player", 4)))


def test_case_9_two_who_shared_a_table_cannot_be_merged(hall):
    hall.register("Jérôme Sénès", "Jerome Senes")
    hall.play({1: survivor(100), 2: bankrupt()})
    with pytest.raises(Refusal, match="played together on sheet 1"):
        hall.do(merging.merge, *hall.players(2, 1))


def test_case_10_namesakes_are_both_accepted_and_told_apart_by_number(hall, referee, outsider):
    for _ in range(2):
        at_desk(referee, hall, "Manon Nègre", despite="Manon Nègre")
    hall.play({1: survivor(100), 2: survivor(50)})
    for client, url in [
        (outsider, hall.url("standings")),
        (outsider, hall.url("find") + "?q=manon"),
        (referee, hall.url("desk")),
        (referee, hall.url("sheet", 1)),
    ]:
        page = text(client.get(url))
        assert "Manon Nègre 1" in page and "Manon Nègre 2" in page


def test_case_11_jerome_finds_jerome_with_his_accents(hall, referee, outsider):
    hall.register("Jérôme Sénès", "Zoé Jourdan")
    hall.play({1: survivor(100), 2: bankrupt()})
    for client, route in [(outsider, "standings"), (outsider, "find"), (referee, "desk")]:
        page = text(client.get(hall.url(route), {"q": "jerome"}))
        assert "Jérôme Sénès" in page and "Zoé" not in page


def test_a_player_is_edited_and_the_log_holds_no_name_or_contact(hall, referee, organiser):
    hall.register("Zoe Jourdain")
    referee.post(hall.url("player", 1), {"name": "Zoé Jourdan", "email": "zoe@example.org"})
    assert (hall.player(1).name, hall.player(1).email) == ("Zoé Jourdan", "zoe@example.org")
    assert "Edited Zoé Jourdan #1: Email, Name Rene" in text(organiser.get(hall.url("audit")))
    assert "zo" not in str(list(hall.event.audit.values_list("details"))).lower()


def test_a_referee_cannot_unlink_their_own_login(hall, referee):
    hall.register("René", user=referee.user)
    referee.post(hall.url("player", 1), {"name": "René B", "user": ""})
    assert (hall.player(1).name, hall.player(1).user) == ("René B", referee.user)


def test_the_limit_of_players_is_named(hall):
    services.add_players(hall.event, [Player(name="Invented") for _ in range(10_000)])
    with pytest.raises(Refusal, match="10,000"):
        hall.register("One too many")


def test_players_sign_up_only_while_it_is_open(hall, outsider):
    url = hall.url("sign-up")
    assert "Sign-up is closed" in text(outsider.post(url, {"name": "Ada Byron"}))
    hall.do(update_event, {"sign_up_open": True})
    assert "with the number 1." in text(outsider.post(url, {"name": "Ada Byron"}, follow=True))
    assert "Already registered?" in text(outsider.post(url, {"name": "ada byron"}))
    assert len(hall.state.players) == 1


def test_signing_up_does_not_reveal_who_is_behind_an_alias(hall, outsider):
    hall.register("Ada Byron", alias="Top Hat")
    hall.do(update_event, {"sign_up_open": True})
    assert "Top Hat" not in text(
        outsider.post(hall.url("sign-up"), {"name": "Ada Byron"}, follow=True)
    )


def test_sign_up_is_throttled_by_browser_and_a_hall_behind_one_address_gets_through(hall, client):
    hall.do(update_event, {"sign_up_open": True})

    def signs_up(browser, name):
        return browser.post(hall.url("sign-up"), {"name": name, "despite": name}).status_code == 302

    assert [signs_up(client, f"Prank {n}") for n in range(9)] == [True] * 8 + [False]
    assert all(signs_up(type(client)(), f"Visitor {n}") for n in range(30))


def test_a_flood_of_sign_ups_from_fresh_browsers_is_stopped(hall, client, monkeypatch):
    monkeypatch.setattr(sign_up, "PER_EVENT_AND_MINUTE", 3)
    hall.do(update_event, {"sign_up_open": True})
    for name in ("Ada", "Bo", "Cy", "Di"):
        page = type(client)().post(hall.url("sign-up"), {"name": name})
    assert "Too many sign-ups" in text(page) and len(hall.state.players) == 3


def test_an_excluded_player_is_unranked_and_unseatable_and_opponents_keep_their_points(
    hall, outsider
):
    hall.crowd(3)
    hall.play({1: survivor(900), 2: survivor(500)})
    hall.do(sanctions.exclude, hall.player(1), "pocketed banknotes")
    assert [(s.player.number, s.record.points) for s in hall.public.standings] == [(2, 10)]
    with pytest.raises(Refusal, match="is excluded"):
        hall.seat(1, 1, 3)
    assert "banknotes" not in text(outsider.get(hall.url("public-player", 1)))


def test_an_exclusion_on_a_sheet_is_lifted_by_correcting_the_sheet(hall):
    hall.crowd(2)
    sheet = hall.play({1: survivor(900), 2: EXCLUDED})
    assert hall.state.by_number[2].excluded
    hall.enter(sheet, {1: survivor(900), 2: bankrupt()}, reason="wrong box")
    assert [standing.player.number for standing in hall.state.standings] == [1, 2]


def test_a_warning_costs_nothing_and_an_exclusion_can_be_lifted(hall, referee, organiser):
    hall.qualify(2)
    referee.post(hall.url("warn", 1), {"reason": "slow play"})
    organiser.post(hall.url("exclude", 2), {"reason": "wrong person"})
    assert [standing.player.number for standing in hall.state.standings] == [1]
    assert "slow play" in text(referee.get(hall.url("player", 1)))
    organiser.post(hall.url("lift", 2, hall.player(2).sanctions.get().pk), {"reason": "a slip"})
    assert len(hall.state.standings) == 2
