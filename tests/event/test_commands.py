"""The commands, as users' scripts call them."""

import json
from argparse import Namespace

from fourtop.commands import ranking, standings
from tests.programs import SAMPLES, fourtop
from tournament.registration.services import edit


def test_a_script_runs_the_sample_event_to_its_champion(tmp_path):
    home, sheets = tmp_path / "home", tmp_path / "round.csv"

    def data(*words):
        return json.loads(fourtop(home, *words, "--format", "json").stdout)

    fourtop(home, "create-event", "toulon", "--preset", "france-2016", "--name", "Toulon 2016")
    assert data("standings", "toulon") == []
    fourtop(home, "import-players", "toulon", SAMPLES / "players-excel-fr.csv")
    fourtop(home, "import-results", "toulon", SAMPLES / "saturday-excel-fr.csv")
    assert data("standings", "toulon")[0] == {
        "rank": 1, "number": 1, "name": "Chloé Trucy",
        "points": 82, "net_worth": 12435, "wins": 3, "games": 5,
    }  # fmt: skip
    for name, count in [("quarter-finals", 8), ("semi-finals", 4), ("final", 1)]:
        drawn = data("draw", "toulon", "--seed", "dé 6")
        assert (drawn["round"], drawn["seed"], len(drawn["tables"])) == (name, "dé 6", count)
        rows = ["sheet,player,status,net_worth"]
        for table in drawn["tables"]:
            assert table["banker"] in ([None] if count == 1 else table["players"])
            rows += [f"{table['sheet']},{n},survivor,{1000 - n}" for n in table["players"]]
        if count == 1:
            assert "table 1, sheet 43" in fourtop(home, "draw", "toulon", ok=False).stderr
            assert "until the final" in fourtop(home, "ranking", "toulon", ok=False).stderr
        sheets.write_text("\n".join(rows), "utf-8")
        fourtop(home, "import-results", "toulon", sheets)
    ranking = fourtop(home, "ranking", "toulon", "--format", "csv").stdout.splitlines()
    assert ranking[:2] == ["rank,number,name,champion,reached", "1,1,Chloé Trucy,true,final"]
    assert len(ranking) == 43
    assert data("draw", "toulon")["tables"] == []


def test_a_refusal_names_its_cause_and_changes_nothing(tmp_path):
    for words, cause in [
        (("create-event", "x", "--preset", "france-2061"), "france-2016"),
        (("create-event", "x", "--preset", "world", "--game", "chess"), "monopoly"),
        (("create-event", "é t é", "--preset", "world"), "unaccented letters"),
        (("standings", "x"), "Make one with create-event"),
    ]:
        done = fourtop(tmp_path, *words, ok=False)
        assert cause in done.stderr and done.stdout == ""


def test_a_name_stays_text_in_csv_and_exact_in_json(hall, capsys):
    hall.qualify(2)
    hall.do(edit, hall.player(1), {"name": "=1+1"})
    hall.finish()
    for command in (standings, ranking):
        command.run(Namespace(slug="toulon", format="csv", teams=False, category=None))
        assert capsys.readouterr().out.splitlines()[1].startswith("1,1,'=1+1")
        command.run(Namespace(slug="toulon", format="json", teams=False, category=None))
        assert json.loads(capsys.readouterr().out)[0]["name"] == "=1+1"
