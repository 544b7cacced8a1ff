from argparse import ArgumentParser
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from fourtop.commands import print as command
from games.text import Refusal
from tests.printing.reading import text, texts
from tests.programs import fourtop


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.pdf"


def run(out, *words):
    parser = ArgumentParser()
    command.arguments(parser)
    command.run(parser.parse_args(["toulon", *words, "--out", str(out)]))
    return out.read_bytes()


def test_case_20_the_command_prints_in_french_and_in_the_events_time(tmp_path, out):
    home, toulon = tmp_path / "home", ZoneInfo("Europe/Paris")
    fourtop(home, "create-event", "toulon", "--preset", "france-2016")
    words = "print", "toulon", "blank-sheets", "--count", 2, "--language", "fr", "--out"
    assert "nowhere" in fourtop(home, *words, tmp_path / "nowhere" / "a.pdf", ok=False).stderr
    before = datetime.now(toulon)
    assert "sheets 1 to 2" in fourtop(home, *words, out).stdout
    first, _ = texts(out.read_bytes())
    assert "Feuille de score" in first
    assert any(f" à {moment:%H}:" in first for moment in (before, datetime.now(toulon)))


def test_a_command_that_fails_uses_no_number_and_keeps_the_old_file(hall, out):
    out.write_bytes(b"%PDF-old")
    with pytest.raises(Refusal, match="is not a file"):
        run(out.parent, "blank-sheets")
    for words, reason in (
        (["blank-sheets", "--count", "501"], "from 1 to 500"),
        (["blank-sheets", "--count", "0"], "--count must be 1 or more"),
        (["standings", "--sheet", "2"], "--sheet does not apply to standings"),
        (["sheets"], "No table is seated"),
        (["prizes"], "no final ranking"),
    ):
        with pytest.raises(Refusal, match=reason):
            run(out, *words)
    assert (hall.event.last_sheet_number, out.read_bytes()) == (0, b"%PDF-old")
    assert not hall.event.audit.filter(action="blanks_numbered").exists()
    assert len(texts(run(out, "blank-sheets"))) == 8


def test_the_command_shows_public_names_unless_asked_for_the_staff_copy(hall, out):
    hall.seat(1, *hall.register("Léa Mineure", "Tom Petit", minor=True))
    staff = text(run(out, "find-table", "--copy", "staff"))
    assert "Léa Mineure" in staff
    assert "STAFF COPY" in staff
    public = text(run(out, "find-table"))
    assert "Léa M." in public
    assert "Mineure" not in public
    assert "STAFF COPY" not in public


def test_a_missing_glyph_is_named_on_standard_error(hall, out, capsys):
    hall.seat(1, *hall.register("王 Wei", "Łucja"))
    run(out, "sheets")
    (warning,) = capsys.readouterr().err.splitlines()
    assert "U+738B, in “王 Wei”" in warning
