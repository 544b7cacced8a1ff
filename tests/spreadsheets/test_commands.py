"""The real commands, on the samples."""

import pytest

from tests.programs import SAMPLES, fourtop


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.mark.parametrize("saved", ["", "-excel-fr"])
def test_each_sample_pair_gives_exactly_the_sample_standings(home, saved):
    slug = f"toulon{saved}"
    fourtop(home, "create-event", slug, "--preset", "france-2016")
    fourtop(home, "import-players", slug, SAMPLES / f"players{saved}.csv")
    entered = fourtop(home, "import-results", slug, SAMPLES / f"saturday{saved}.csv")
    assert entered.stdout.startswith("Sheets entered: 30. Already in: 0.")
    expected = (SAMPLES / "standings.csv").read_text(encoding="utf-8")
    assert fourtop(home, "standings", slug, "--format", "csv").stdout == expected
    fourtop(home, "export", slug, "standings", "--out", home / "out.csv")
    assert (home / "out.csv").read_text(encoding="utf-8") == expected


def test_a_refusal_names_its_cause_on_standard_error_and_writes_nothing(home):
    fourtop(home, "create-event", "empty", "--preset", "france-2016")
    refused = fourtop(home, "import-results", "empty", SAMPLES / "saturday.csv", ok=False)
    assert "Row 2, column “player”: Sheet 1: No player has number 10." in refused.stderr
    assert not refused.stdout
    assert "gone.csv" in fourtop(home, "import-players", "empty", "gone.csv", ok=False).stderr
    out = home / "players.xls"
    assert ".xlsx" in fourtop(home, "export", "empty", "players", "--out", out, ok=False).stderr
    assert not out.exists()


def test_the_options_say_how_a_file_is_read(home):
    file = home / "typed.csv"
    fourtop(home, "create-event", "options", "--preset", "france-2016")
    file.write_bytes("Kdo;Rok\nŠárka Roy;1990\nAl Bo;1980\n".encode("latin2"))
    columns = ("--column", "Kdo=name", "--column", "Rok=birth_year")
    fourtop(home, "import-players", "options", file, "--encoding", "latin2", *columns)
    rows = "".join(f"{sheet},1,survivor,900\n{sheet},2,left,\n" for sheet in (1, 2))
    file.write_text(f"Game,player,status,net_worth\n{rows}", encoding="utf-16")
    entering = ("import-results", "options", file, "--column", "Game=sheet")
    assert "--keep-duplicates" in fourtop(home, *entering, ok=False).stderr
    assert "Sheets entered: 2." in fourtop(home, *entering, "--keep-duplicates").stdout
    assert "Šárka Roy" in fourtop(home, "standings", "options").stdout
