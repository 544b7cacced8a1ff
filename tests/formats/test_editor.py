"""Choosing a preset, changing it on the page, and taking it to and from a file."""

import io
import json

import pytest
from django.urls import reverse

from games.text import Refusal
from tests.formats.regulations import play, start, values
from tests.pages import format_fields, text
from tests.programs import ROOT, fourtop
from tournament.formats.editing import whole_format
from tournament.models import Event
from tournament.presets import presets
from tournament.rules.format_files import read_format, write_format

pytestmark = pytest.mark.django_db


def save(client, hall, **changes):
    fields = format_fields(client, hall, save=1) | changes
    page = client.post(hall.url("format"), fields)
    if page.status_code == 200 and page.context.get("effect"):
        page = client.post(hall.url("format"), fields | {"shown": page.context["shown"]})
    return page


@pytest.mark.parametrize("preset", presets())
def test_a_preset_passes_unchanged_through_its_page_and_its_file(organiser, preset):
    hall = start(preset, staff=[organiser])
    before = whole_format(hall.event)
    for language in ("fr", "en"):
        organiser.get(reverse("language", args=[language]))
        assert save(organiser, hall).status_code == 302
    assert whole_format(hall.event) == before and hall.event.audit.count() == 1
    assert read_format(organiser.get(hall.url("format-file")).content) == before
    assert presets()[preset].get("source") or not before.sheet


def test_no_code_names_a_preset_that_brings_its_own_game():
    quoted = [
        f'"{key}"' for key in presets().keys() - {"teams", "world", "france-2016", "club-night"}
    ]
    sources = (
        path for top in ("tournament", "scoring", "games") for path in (ROOT / top).rglob("*.py")
    )
    assert not [path for path in sources if any(key in path.read_text("utf-8") for key in quoted)]


def test_a_game_of_ones_own_is_composed_from_two_figures_and_two_stages(organiser):
    hall = start("highest-total", 4, [organiser])
    changes = {
        "sheet-name": "Invented Tricks",
        "figures": ["figure1", "figure2"],
        "figure2-name": "Tricks",
        "figure2-coefficient": "2,5",
        "stages": ["rounds", "rounds-2"],
        "rounds-points": "3 1,5 0 -1",
        "rounds-other_sizes": "0",
        "rounds-cut": 4,
        "rounds-measures": ["-total:tricks", "", "points"],
    }
    assert save(organiser, hall, **changes).status_code == 302
    assert [stage.key for stage in hall.event.format.stages] == ["rounds", "rounds-2"]
    trial = {f"trial-{n}-score": "10" for n in (1, 2, 3)} | {
        "trial-1-tricks": "1",
        "trial-2-tricks": "0",
        "trial-3-tricks": "0",
    }
    page = text(
        organiser.post(
            hall.url("format"),
            format_fields(organiser, hall) | trial,
            headers={"HX-Request": "true"},
        )
    )
    assert "Player 1 · Place 1 12.5 15.5 pts Player 2 · Place 2 10 10.75 pts" in page
    rules = text(organiser.get(hall.url("rules")))
    assert "Invented Tricks" in rules and "Game score = Score + 2.5 × Tricks." in rules


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("rounds-points", "4 2 1", "Points · For tables of 4, give 4 numbers"),
        ("rounds-points", "15 000 5 000", "Write thousands with no space"),
        ("rounds-points", "4 two 1 0", "“two” is not a number"),
        ("rounds-points", "0 1 2 4", "cannot pay more than the one above"),
        ("rounds-other_sizes", "3 9", "must be"),
        ("rounds-other_sizes", "5", "give them a line of 5 numbers"),
        ("rounds-measures", ["points", "-points"], "lists points twice"),
        ("rounds-seating", "fixed", "Give the tables of each of the 6 rounds"),
        ("sheet-table_total", "120,000", "can be read two ways"),
        ("figure1-step", "0", "“In steps of” must be above 0"),
        ("figure1-coefficient", "4: 30; 3", "one for each table size"),
        ("figures", [], "at least one figure"),
        ("stages", ["rounds", "knockout"], "say how many go on"),
        ("stages", ["finals"], "needs a stage with standings"),
    ],
)
def test_a_format_that_cannot_work_names_its_setting_and_keeps_what_was_typed(
    organiser, field, typed, cause
):
    hall = start("mcr", staff=[organiser])
    before = whole_format(hall.event)
    page = save(organiser, hall, **{field: typed, "sheet-name": "Typed meanwhile"})
    assert cause in text(page) and 'value="Typed meanwhile"' in page.text
    assert whole_format(hall.event) == before


def test_a_sheet_changes_during_play_only_if_every_confirmed_one_still_fits(organiser):
    hall = start("highest-total", 2, [organiser])
    play(hall, {1: "2.5", 2: -1})
    for changes in ({"figure1-step": "1"}, {"figures": ["figure2"], "figure2-name": "Other"}):
        assert "Sheet 1 is confirmed, and would not fit" in text(save(organiser, hall, **changes))
    assert (
        save(organiser, hall, **{"figure1-name": "Tricks", "sheet-constant": "1"}).status_code
        == 302
    )
    assert values(hall, "points") == {1: "7/2", 2: "0"}


def test_a_file_fills_the_page_and_is_saved_like_any_change(organiser):
    hall, other = start("mcr", staff=[organiser]), whole_format(start("skat").event)
    page = organiser.post(hall.url("format"), {"file": io.BytesIO(write_format(other))})
    assert "not saved yet" in text(page) and hall.event.title.name.en == "Mahjong"
    organiser.post(hall.url("format"), format_fields(organiser, hall, page, save=1))
    assert whole_format(hall.event) == other


def changed_file(path, value):
    file = json.loads((ROOT / "fixtures" / "presets" / "skat.json").read_text("utf-8"))
    *parents, last = path
    part = file
    for key in parents:
        part = part[key]
    part[last] = value
    return json.dumps(file).encode()


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["version"], 2, "needs a newer Fourtop"),
        (["stages"], [{"kind": "rounds"}] * 13, "“stages”"),
        (["stages", 0, "round"], 3, "round"),
        (["stages", 0, "measures"], ["luck"], "There is no measure “luck”"),
        (["stages", 0, "measures"], ["points"] * 13, "“stages.0.measures”"),
        (["stages", 0, "score_coefficient"], "1e9999", "“stages.0.score_coefficient”"),
        (["sheet", "figures", 1, "key"], "score", "“sheet.figures.1.key”"),
        (["sheet", "figures"], [{"key": "a"}] * 9, "“sheet.figures”"),
        (["sheet"], ["score"], "“sheet”"),
        (["game"], "hotel", "“sheet” is only for the game “other”"),
    ],
)
def test_a_bad_file_names_its_fault(path, value, cause):
    with pytest.raises(Refusal, match=cause):
        read_format(changed_file(path, value))


def test_the_new_event_page_takes_a_presets_own_game(organiser):
    fields = {"name": "Open", "starts_on": "2027-07-03", "time_zone": "UTC"}
    page = organiser.post(reverse("new-event"), fields | {"game": "catan", "preset": "world"})
    assert "Choose a format that is for this game" in text(page)
    organiser.post(reverse("new-event"), fields | {"game": "catan", "preset": "catan", "league": 1})
    event = Event.objects.get(slug="open")
    assert event.title.name.en == "Catan" and event.queue_is_open and not event.format.bracket


def test_a_script_runs_a_league_of_teams_from_a_format_file(tmp_path):
    home, file, rows = tmp_path / "home", tmp_path / "format.json", tmp_path / "rows.csv"
    fourtop(home, "create-event", "one", "--preset", "highest-total", "--league")
    fourtop(home, "export-format", "one", "--out", file)
    fourtop(home, "create-event", "two", "--format-file", file)
    rows.write_text(
        "Nom;Équipe;Catégorie;Licence\nAl;Rouges;Junior, Var;7\nBo;Bleus;;8\nCy;rouges;junior;",
        "utf-8",
    )
    fourtop(home, "import-players", "two", rows)
    rows.write_text("sheet,player,score,penalty\n1,Al,-1.5,\n1,bo,4,1\n1,3,0.125,-1", "utf-8")
    fourtop(home, "import-results", "two", rows)

    def standings(*options):
        return json.loads(fourtop(home, "standings", "two", "--format", "json", *options).stdout)

    assert standings("--teams") == [
        {"rank": 1, "team": "Bleus", "points": 3, "members": [2]},
        {"rank": 2, "team": "Rouges", "points": -0.375, "members": [1, 3]},
    ]
    juniors = standings("--category", "JUNIOR")
    assert [(row["rank"], row["number"], row["points"], row["net_worth"]) for row in juniors] == [
        (1, 3, 1.125, 0.125),
        (2, 1, -1.5, -1.5),
    ]
