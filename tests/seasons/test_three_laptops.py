"""Three laptops feed a season on a fourth site, whose database is the tests' own."""

import json
from fractions import Fraction

import pytest

from fourtop.cli import main
from games.console import store
from tests.programs import fourtop
from tests.seasons.scenes import now, person
from tournament.changes import TERMINAL
from tournament.models import Season, TableMatch
from tournament.seasons import services

# In order of final rank. There are two Marie Duponts, and Zoé has two spellings.
EVENTS = {
    "lille": ["Marie Dupont/11", "Zoé Müller/12", "Ann Lee/13", "Bob Roy/14"],
    "lyon": ["MULLER Zoe/012", "Marie Dupont/21", "Bob Roy/14", "Cyd Fox/22"],
    "nice": ["Zoe Muller/12", "Bob Roy/14", "Marie Dupont/11", "Dee Kay/"],
}
SCENE = """
from fourtop.runtime.database import migrate
migrate()
from games.match import bot_match
from tests.formats.regulations import start
from tournament.matches.services import open_match
hall = start("france-2016")
hall.reformat(walk_in=None)
for words in {players!r}:
    hall.register(words.split("/")[0], member=words.split("/")[1])
final = hall.game(hall.advance().tables[0].sheet_number)
hall.do(open_match, final, bot_match("monopoly", "final", seats=4))
hall.finish()
"""
WEIGHTS = {"lille": 1, "lyon": 1, "nice": Fraction(3, 2)}


def counted():
    """S2 and S3 with the best two, by licence number."""
    results = {}
    for slug, players in EVENTS.items():
        for rank, words in enumerate(players, 1):
            points = Fraction(1000 * (4 - rank), 3) * WEIGHTS[slug]
            results.setdefault(words.split("/")[1].lstrip("0") or None, []).append(points)
    totals = {member: sum(sorted(points)[-2:]) for member, points in results.items()}
    return {m: (round(float(total), 3), len(results[m])) for m, total in totals.items()}


@pytest.mark.django_db(transaction=True)
def test_the_season_matches_a_count_from_the_rules(tmp_path, capsys, client):
    def here(*words):
        main(list(map(str, words)))
        return capsys.readouterr().out

    here("create-season", "cup", "--best", 2)
    for slug, players in EVENTS.items():
        fourtop(tmp_path / slug, "shell", "-c", SCENE.format(players=players))
        fourtop(tmp_path / slug, "export-event", "france-2016-0", "--out", tmp_path / "event")
        here("import-event", tmp_path / "event", "--slug", slug)
        here("add-to-season", "cup", slug, "--weight", float(WEIGHTS[slug]))
        (record := tmp_path / "draw.json").write_bytes(
            client.get(f"/e/{slug}/draws/1.json").content
        )
        here("verify-draw", record)
    with pytest.raises(SystemExit, match="already exists"):
        here("import-event", tmp_path / "event", "--slug", "lille")
    assert [store.load(each.match).finished for each in TableMatch.objects.all()] == [True] * 3

    rows = json.loads(here("season", "cup", "--format", "json"))
    assert {row["member"]: (row["points"], row["events"]) for row in rows} == counted()
    assert [row["rank"] for row in rows] == [1, 2, 3, 4, 5, 6, 6]
    public = client.get("/api/v1/seasons/cup/standings").json()
    assert public == [{key: row[key] for key in row if key != "member"} for row in rows]

    season = Season.objects.get()
    for entry in season.entries.all():
        services.put_event(season, TERMINAL, entry.event, WEIGHTS[entry.event.slug], 1)
    services.set_declined(season, TERMINAL, person("Zoé Müller"), declined=True)
    assert [(p.who.member, p.event) for p in now().places if not p.is_declined] == [
        *(("11", 0), ("14", 2), ("21", 1))
    ]

    here("export-event", "nice", "--out", tmp_path / "event")
    fourtop(tmp_path / "nice", "import-event", tmp_path / "event", "--replace")
    back = fourtop(tmp_path / "nice", "ranking", "france-2016-0", "--format", "json").stdout
    assert back == here("ranking", "nice", "--format", "json")
