"""Importing on the page: a preview, then a confirmation of that very file."""

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.programs import SAMPLES
from tests.spreadsheets.files import HEAD, as_bytes
from tournament.models import Player


def send(client, address, file, **fields):
    return client.post(address, {"file": SimpleUploadedFile("list.csv", as_bytes(file)), **fields})


def test_the_samples_are_previewed_then_imported(hall, organiser):
    steps = [
        ("import-players", "players-excel-fr.csv", "Players to add: 42."),
        ("import-results", "saturday-excel-fr.csv", "Sheets to enter: 30."),
    ]
    for route, name, counts in steps:
        file, stamp = (SAMPLES / name).read_bytes(), hall.event.stamp
        preview = send(organiser, hall.url(route), file)
        assert counts in preview.text
        assert "Chloé Cœuret" in preview.text
        assert hall.event.stamp == stamp
        done = send(organiser, hall.url(route), file, confirm=preview.context["digest"])
        assert done["Location"] == hall.url("files")
    assert hall.state.standings[0].record.points == 82
    assert "Sheets entered: 30." in organiser.get(hall.url("files")).text


def test_a_file_other_than_the_previewed_one_is_previewed_instead(hall, organiser):
    address = hall.url("import-players")
    digest = send(organiser, address, "name\nLéa Roy\n").context["digest"]
    assert "Tom Blanc" in send(organiser, address, "name\nTom Blanc\n", confirm=digest).text
    assert not hall.event.players.exists()


def test_faults_and_names_are_shown_as_text_in_the_readers_language(hall, organiser):
    organiser.cookies["django_language"] = "fr"
    page = send(organiser, hall.url("import-players"), "Nom;Mineur\nA;<b>\n").text
    assert "«\xa0&lt;b&gt;\xa0» n’est ni oui ni non" in page
    assert 'name="confirm"' not in page
    hall.crowd(2)
    tie = send(organiser, hall.url("import-results"), HEAD + "1,1,survivor,5\n1,2,survivor,5\n")
    assert ">Liquide</bdi>" in tie.text
    assert "&lt;i&gt;" in send(organiser, hall.url("import-players"), "Nom\n<i>\n").text


def test_the_preview_shows_the_name_that_the_public_will_see(hall, organiser):
    file = "Prénom;Nom;Mineur\nMarie;Dupont;oui\n"
    assert "Marie D." in send(organiser, hall.url("import-players"), file).text


def test_only_a_format_with_no_scheduled_rounds_promises_the_same_standings(hall, organiser):
    assert "give the same standings" in organiser.get(hall.url("files")).text
    hall.reformat(walk_in=None, rounds={"cut": 4})
    assert "give the same standings" not in organiser.get(hall.url("files")).text


def test_a_missing_file_is_asked_for(hall, organiser):
    assert "Choose a file first." in organiser.post(hall.url("import-results")).text


def test_an_organiser_who_played_is_asked_why_on_the_preview(hall, organiser):
    hall.crowd(2)
    Player.objects.filter(number=1).update(user=organiser.user)
    address, file = hall.url("import-results"), HEAD + "4,1,survivor,5\n4,2,left,\n"
    preview = send(organiser, address, file)
    assert "You played on sheet 4. Why" in preview.text
    digest = preview.context["digest"]
    assert "Give a reason" in send(organiser, address, file, confirm=digest).text
    assert send(organiser, address, file, confirm=digest, override="Alone").status_code == 302


def test_only_the_columns_and_encoding_that_were_previewed_are_imported(hall, organiser):
    address, file = hall.url("import-players"), "Qui;Club\nŠárka Roy;Brno\n".encode("latin2")
    assert '<option value="Qui=name">' in send(organiser, address, file).text
    choices = {"column": ["Qui=name", "", "Gone=phone"], "encoding": "ISO-8859-2"}
    preview = send(organiser, address, file, **choices)
    assert "Šárka Roy" in preview.text
    assert '<option value="Qui=name" selected>' in preview.text
    digest = preview.context["digest"]
    for other in ({"encoding": "Windows-1252"}, {"column": ["Club=name"]}):
        assert send(organiser, address, file, confirm=digest, **choices | other).status_code == 200
    send(organiser, address, file, confirm=digest, **choices)
    assert list(hall.event.players.values_list("name", "group")) == [("Šárka Roy", "Brno")]


def test_a_list_that_only_hides_names_can_be_confirmed(hall, organiser):
    hall.register("Zoé Trucy")
    address, file = hall.url("import-players"), "Prénom;Nom;Âge\nZoé;Trucy;8\n"
    preview = send(organiser, address, file)
    assert "Zoé Trucy → Zoé T." in preview.text
    assert 'name="confirm"' in preview.text
    send(organiser, address, file, confirm=preview.context["digest"])
    assert "Public names changed: 1." in organiser.get(hall.url("files")).text


def test_duplicates_need_the_previews_tick(hall, organiser):
    hall.crowd(2)
    address = hall.url("import-results")
    file = HEAD + "1,1,survivor,5\n1,2,left,\n2,1,survivor,5\n2,2,left,\n"
    preview = send(organiser, address, file)
    assert "under two numbers: 1 = 2." in preview.text
    digest = preview.context["digest"]
    assert "tick the box" in send(organiser, address, file, confirm=digest).text
    assert not hall.event.games.exists()
    send(organiser, address, file, confirm=digest, keep_duplicates="on")
    assert hall.event.games.count() == 2


def test_the_results_page_says_what_its_template_holds(hall, organiser):
    hall.crowd(8)
    assert "A new sheet number adds a game" in organiser.get(hall.url("import-results")).text
    hall.reformat(walk_in=None, rounds={"rounds": 1, "cut": 4})
    assert "Once a round is drawn" in organiser.get(hall.url("import-results")).text
    hall.advance()
    assert "Sheets due: 2." in organiser.get(hall.url("import-results")).text
