"""What an import does to an event."""

import pytest

from scoring.states import SheetState
from tests.hall import ABSENT, bankrupt, survivor
from tests.spreadsheets.files import HEAD, import_players, import_results, notes, refusal
from tournament.floor import seating
from tournament.models import Event, Player
from tournament.privacy.services import anonymise
from tournament.registration.merging import merge
from tournament.registration.services import edit, withdraw
from tournament.sheets import services as sheets
from tournament.spreadsheets import player_import, result_import
from tournament.spreadsheets.player_plans import plan_players
from tournament.spreadsheets.result_plans import plan_results

GAME = "1,1,survivor,2000\n1,2,survivor,1000\n1,3,bankrupt,\n1,4,bankrupt,\n"
PLAYED = {1: survivor(2000), 2: survivor(1000), 3: bankrupt(), 4: bankrupt()}


@pytest.fixture
def crowd(hall):
    hall.crowd(8)
    return hall


def registered(hall):
    return list(hall.event.players.values_list("number", "name"))


def points(hall):
    return {standing.player.number: standing.record.points for standing in hall.state.standings}


def test_a_list_imported_twice_adds_nobody_twice_and_keeps_namesakes(hall):
    file = "name,number\nLéa Roy,\nLéa Roy,1\nLéa Roy,\n"
    assert "Léa Roy (row 3), Léa Roy (row 4)" in notes(import_players(hall, file))
    again = import_players(hall, file)
    assert (again.new, again.skipped) == ([], 3)
    assert len(import_players(hall, file + "LÉA ROY,\n").new) == 1
    assert [number for number, _ in registered(hall)] == [1, 2, 3, 4]


def test_a_list_brings_back_neither_a_merged_duplicate_nor_an_erased_name(hall):
    file = "number,name\n1,Léa Roy\n2,Lea Roy\n3,Tom Blanc\n"
    import_players(hall, file)
    hall.do(merge, hall.player(2), hall.player(1))
    hall.do(anonymise, hall.player(3))
    assert import_players(hall, file).skipped == 3
    assert hall.player(3).name == ""


@pytest.fixture
def tom_erased(hall):
    import_players(hall, "name\nLéa Roy\nTom Blanc\n")
    hall.do(anonymise, hall.player(2))
    return hall


@pytest.mark.parametrize("file", ["name\nLéa Roy\nTom Blanc\n", "no,name\n1,Léa Roy\n,Tom Blanc\n"])
def test_a_row_with_no_number_does_not_bring_back_an_erased_name(tom_erased, file):
    message = refusal(import_players, tom_erased, file)
    assert "anonymised (#2) may be among these names: Tom Blanc (row 3)." in message
    assert "leave out anybody who asked to be erased" in message
    assert registered(tom_erased) == [(1, "Léa Roy"), (2, "")]


@pytest.mark.parametrize(
    "file",
    [
        "name\nZoé Vidal\n",
        "no,name\n,Léa Roy\n3,Zoé Vidal\n",
        "no,name\n1,Léa Roy\n2,Tom Blanc\n,Zoé Vidal\n",
    ],
)
def test_newcomers_are_still_imported_after_an_erasure(tom_erased, file):
    import_players(tom_erased, file)
    assert registered(tom_erased) == [(1, "Léa Roy"), (2, ""), (3, "Zoé Vidal")]


def test_a_child_renamed_at_the_desk_is_not_added_again_under_the_old_name(hall):
    import_players(hall, "name\nTom Blanc\nLea Roi\n")
    hall.do(edit, hall.player(2), {"name": "Léa Roy", "minor": True})
    message = refusal(import_players, hall, "name\nTom Blanc\nLea Roi\n")
    assert "changed (Léa Roy #2) may be among these names: Lea Roi (row 3)." in message
    import_players(hall, "name\nTom Blanc\nLéa Roy\nZoé Vidal\n")
    assert registered(hall) == [(1, "Tom Blanc"), (2, "Léa Roy"), (3, "Zoé Vidal")]


def test_other_edits_and_a_renamed_walk_in_do_not_stop_a_list(hall):
    import_players(hall, "name\nTom Blanc\nAna Bo\n")
    hall.register("Lea Roi")
    hall.do(edit, hall.player(2), {"minor": True})
    hall.do(edit, hall.player(3), {"name": "Léa Roy"})
    assert len(import_players(hall, "name\nTom Blanc\nZoé Vidal\n").new) == 1


def test_a_number_that_is_somebody_elses_refuses_the_whole_list(hall):
    hall.register("Tom Blanc", "Jérôme Roy")
    message = refusal(import_players, hall, "number,name,minor\n1,Léa Roy,\n5,Zoé,peut-être\n9,Al,")
    assert "Row 2, column “number”: Number 1 is already Tom Blanc’s" in message
    assert "Row 3, column “minor”" in message
    assert len(registered(hall)) == 2
    assert "left as they are: Jérôme Roy #2" in notes(import_players(hall, "no,nom\n2,Jerome Roy"))


def test_optional_columns_are_stored(hall):
    import_players(
        hall,
        "Prénom;Nom;Mineur;Courriel;Téléphone;Groupe;Pseudo\n"
        "Jean Paul;Roy;x;jp@example.org;06 39 98 00 01;Les Roy;\nAna;Bo;non;;;;Dé",
    )
    one, two = hall.players(1, 2)
    assert (one.public_name, one.email, one.group) == ("Jean Paul R.", "jp@example.org", "Les Roy")
    assert (one.phone, two.public_name, two.minor) == ("06 39 98 00 01", "Dé", False)


def test_a_minors_family_name_stays_private_when_the_whole_name_starts_with_it(hall):
    file = "name,first_name,last_name,minor\nDupont Marie,Marie,Dupont,x\nRoy Léa,Léa,Roy,\n"
    import_players(hall, file)
    assert [player.public_name for player in hall.players(1, 2)] == ["Marie D.", "Roy Léa"]
    assert notes(import_players(hall, file)) == ""
    hall.do(edit, hall.player(1), {"name": "Durand Marie"})
    assert hall.player(1).public_name == "Marie D."
    hall.do(edit, hall.player(1), {"name": "Maria Roy"})
    assert hall.player(1).public_name == ""


def test_the_player_limit_counts_those_already_registered(hall):
    hall.register("Tom Blanc")
    file = "name\n" + "".join(f"Invented {n}\n" for n in range(10_000))
    assert "10,000 players" in refusal(import_players, hall, file)


def test_what_changes_between_the_check_and_the_lock_is_checked_again(crowd):
    players = plan_players(crowd.event, b"name\nTom Blanc\n")
    results = plan_results(crowd.event, (HEAD + GAME).encode())
    crowd.register("Tom Blanc")
    crowd.play(PLAYED | {1: survivor(2500)})
    assert crowd.do(player_import.import_players, players).skipped == 1
    assert "already in, with “2500”" in refusal(crowd.do, result_import.import_results, results)


def test_only_an_organiser_imports(crowd, referee):
    assert "Only an organiser" in refusal(import_players, crowd, "name\nA\n", by=referee)
    assert "Only an organiser" in refusal(import_results, crowd, HEAD + GAME, by=referee)


def test_all_faults_are_listed_and_nothing_is_saved(crowd):
    file = HEAD + GAME
    file += "2,1,survivor,900\n2,2,survivor,900\n"
    file += "3,1,survivor,900\n3,2,bankrupt,50\n"
    file += "4,1,survivor,\n4,2,left,\n"
    file += "5,99,survivor,1\n5,2,left,\n"
    file += "6,1,won,1\n6,2,left,\n"
    file += "7,1,survivor,1\n7,1,left,\n"
    file += "8,1,survivor,1\n"
    lines = refusal(import_results, crowd, file).splitlines()[1:]
    starts = [
        "Row 6, column “cash”: Sheet 2: There is a tie",
        "Row 7, column “cash”: Sheet 2: There is a tie",
        "Row 9, column “net_worth”: Sheet 3: Only a survivor",
        "Row 10, column “net_worth”: Sheet 4: Required for a survivor",
        "Row 12, column “player”: Sheet 5: No player has number 99",
        "Row 14, column “status”: “won” is not a status",
        "Row 17, column “player”: Sheet 7: Invented Player1 #1 is on row 16 too",
        "Row 18, column “sheet”: Sheet 8: A table has 2 to 4 players",
    ]
    assert [line[: len(start)] for line, start in zip(lines, starts, strict=True)] == starts
    assert not crowd.event.games.exists()


def test_a_long_list_of_faults_is_cut_and_says_so(crowd):
    lines = refusal(import_results, crowd, HEAD + "1,1,won,\n" * 80).splitlines()
    assert (len(lines), lines[-1]) == (52, "Only the first 50 faults are listed.")


def test_cash_then_the_dice_settle_a_tie(crowd):
    rows = "1;1;en jeu;900;100;3\n1;2;en jeu;900;100;9\n1;3;en jeu;900;200;\n1;4;en jeu;5;;\n"
    import_results(crowd, "Feuille;Joueur;Statut;Fortune;Liquide;Dé\n" + rows)
    assert points(crowd) == {3: 19, 2: 10, 1: 5, 4: 3}


def test_an_equal_sheet_is_skipped_in_any_row_order_and_another_is_refused(crowd):
    crowd.play(PLAYED)
    stamp = crowd.event.stamp
    assert import_results(crowd, HEAD + "".join(GAME.splitlines(True)[::-1])).skipped == 1
    message = refusal(import_results, crowd, HEAD + GAME.replace("1000", "1100"))
    assert "Row 3, column “net_worth”: Sheet 1: It is already in, with “1000” here" in message
    assert crowd.event.stamp == stamp


def test_a_seated_game_takes_exactly_its_players_and_frees_its_table(crowd):
    crowd.seat(3, 1, 2, 3, 4)
    assert "#5 is not at this table" in refusal(
        import_results, crowd, HEAD + GAME.replace("1,4,", "1,5,")
    )
    assert "no row for Invented Player4 #4" in refusal(
        import_results, crowd, HEAD + GAME.replace("1,4,bankrupt,\n", "")
    )
    import_results(crowd, HEAD[:-1] + ",stand_in\n" + GAME.replace("1000", "1000,yes"))
    assert points(crowd) == {1: 25, 3: 0, 4: 0}
    assert crowd.state.floor[3] is None


def test_the_next_seating_skips_imported_numbers(crowd):
    import_results(crowd, HEAD + GAME)
    assert crowd.seat(1, 5, 6, 7, 8) == 2


def test_imported_sheets_need_no_second_official(crowd, organiser):
    Event.objects.update(second_official=True)
    crowd.seat(1, 1, 2, 3, 4)
    import_results(crowd, HEAD + GAME + "2,5,survivor,9\n2,6,left,\n", by=organiser)
    assert [table.state for table in crowd.state.tables] == [SheetState.CONFIRMED] * 2


def test_a_submitted_sheet_is_confirmed_if_equal_and_never_overwritten(crowd, referee):
    Event.objects.update(second_official=True)
    crowd.enter(crowd.seat(1, 1, 2, 3, 4), PLAYED, by=referee)
    assert "already in" in refusal(import_results, crowd, HEAD + GAME.replace("1000", "1100"))
    import_results(crowd, HEAD + GAME)
    assert points(crowd)[1] == 25


@pytest.mark.parametrize("seated", [True, False])
def test_an_organiser_who_played_gives_a_logged_reason(crowd, organiser, seated):
    Player.objects.filter(number=2).update(user=organiser.user)
    if seated:
        crowd.seat(1, 1, 2, 3, 4)
    assert "You played on sheet 1" in refusal(import_results, crowd, HEAD + GAME, by=organiser)
    import_results(crowd, HEAD + GAME, by=organiser, override="Alone today")
    assert crowd.event.audit.get(action="own_table_confirmed").reason == "Alone today"
    assert points(crowd)[2] == 14


def test_an_organiser_who_was_seated_gives_a_reason_for_calling_themselves_absent(crowd, organiser):
    Player.objects.filter(number=4).update(user=organiser.user)
    crowd.seat(1, 1, 2, 3, 4)
    file = HEAD + GAME.replace("4,bankrupt", "4,absent")
    assert "Give a reason" in refusal(import_results, crowd, file, by=organiser)
    import_results(crowd, file, by=organiser, override="Called away")
    assert crowd.game(1).sheet.state() is SheetState.CONFIRMED


def test_excluded_unranks_and_the_withdrawn_are_counted_and_mentioned(crowd):
    crowd.do(withdraw, crowd.players(2))
    plan = import_results(crowd, HEAD + GAME.replace("4,bankrupt", "4,exclu"))
    assert points(crowd) == {1: 25, 2: 14, 3: 0}
    assert "by these sheets: Invented Player4 #4" in notes(plan)
    assert "having played: Invented Player2 #2" in notes(plan)


def test_a_merged_number_and_unusual_amounts_are_mentioned(crowd):
    crowd.do(merge, crowd.player(1), crowd.player(8))
    rows = "1,1,survivor,15000\n1,2,left,\n"
    said = notes(import_results(crowd, HEAD + rows))
    assert all(part in said for part in ("#1 → Invented Player8 #8", "15000 (row 2)"))
    assert set(points(crowd)) == {8, 2}


def test_a_void_sheet_counts_for_nobody_and_cannot_be_flipped_by_a_file(crowd):
    void = HEAD[:-1] + ",void\n" + GAME.replace("2000", "2000,x")
    import_results(crowd, void)
    assert (points(crowd), import_results(crowd, void).skipped) == ({}, 1)
    assert "It was voided" in refusal(import_results, crowd, HEAD + GAME)


def test_a_disputed_sheet_is_not_settled_by_a_file(crowd):
    crowd.play(PLAYED)
    crowd.do(sheets.dispute, crowd.game(1), "Recount")
    assert import_results(crowd, HEAD + GAME).skipped == 1
    assert crowd.game(1).sheet.state() is SheetState.DISPUTED


def test_a_retired_number_is_refused_with_the_numbers_due(crowd):
    crowd.do(seating.cancel, crowd.game(crowd.seat(1, 1, 2, 3, 4)))
    crowd.seat(1, 1, 2, 3, 5)
    message = refusal(import_results, crowd, HEAD + GAME)
    assert "retired" in message
    assert "Sheets due: 2." in message


def test_a_drawn_table_is_imported_by_its_number_without_its_absentee(hall):
    hall.qualify(4)
    sheet = hall.advance().tables[0].sheet_number
    hall.do(withdraw, hall.players(4))
    assert f"is open. These players are on sheet {sheet}: write" in refusal(
        import_results, hall, HEAD + "77,1,survivor,5\n77,2,left,\n"
    )
    head = "sheet,player,status,net_worth,out_order,round\n"
    rows = f"{sheet},3,survivor,,,Finale\n{sheet},1,bankrupt,,1\n{sheet},2,bankrupt,,2\n"
    assert "It belongs to Final" in refusal(import_results, hall, head + rows.replace("Fin", "x"))
    import_results(hall, head + rows)
    assert [rank.player.number for rank in hall.state.ranking] == [3, 2, 1, 4]
    assert hall.game(sheet).sheet.current().results[hall.lineup(sheet).index(4)] == ABSENT


def test_a_scheduled_round_takes_a_stand_in_and_a_knock_out_round_does_not(crowd):
    def file(table):
        rows = [
            f"{table.sheet_number},{s.player.number},survivor,{s.position},\n" for s in table.seats
        ]
        return HEAD[:-1] + ",stand_in\n" + "".join(rows)[:-1] + "yes\n"

    crowd.reformat(walk_in=None, rounds={"rounds": 1, "cut": 4})
    first, second = crowd.advance().tables
    import_results(crowd, file(first))
    assert points(crowd) == dict(zip(crowd.lineup(first.sheet_number), (3, 5, 10), strict=False))
    assert import_results(crowd, file(first)).skipped == 1
    crowd.play_round([second])
    assert "no stand-ins" in refusal(import_results, crowd, file(crowd.advance().tables[0]))


def test_a_format_with_no_walk_in_play_says_that_its_tables_are_drawn(crowd):
    crowd.reformat(walk_in=None, rounds={"cut": 4})
    message = refusal(import_results, crowd, HEAD + GAME)
    assert "every table is drawn. No sheet is due. Draw the round first" in message


def test_a_knock_out_sheet_is_never_taken_for_a_qualifying_game(crowd):
    file = HEAD[:-1] + ",round\n" + GAME.replace("2000", "2000,Quart de finale")
    assert "only qualifying games can be created" in refusal(import_results, crowd, file)


def test_a_replay_that_could_move_seats_is_sent_to_its_page(hall):
    hall.qualify(5)
    first = hall.advance().tables[0]
    hall.play_round()
    hall.advance()
    hall.do(sheets.void, hall.game(first.sheet_number), "Wrong box")
    replay = hall.state.tables[-1]
    rows = [
        f"{replay.sheet_number},{s.player.number},survivor,{s.position}\n" for s in replay.seats
    ]
    assert "who gains or loses a seat" in refusal(import_results, hall, HEAD + "".join(rows))
