"""A backup of the made-up demo, from the first release. Every later one must open it whole.

Neither the backup nor what it showed then may be made again to pass this test.
"""

import json

from fourtop.backups import restoring
from games.console import store
from games.console.models import StoredAction
from tests.backups.files import DEMO, query
from tournament import state
from tournament.models import Event, TableMatch
from tournament.public import records
from tournament.rules.verifying import verify
from tournament.state.listings import ranking_rows, standings_rows

IN_EVENTS = "SELECT slug, number FROM tournament_player JOIN tournament_event e ON e.id = event_id"


def replayed(tied):
    match = store.load(tied.match)
    results = [[r.seat, r.status, r.place, r.figures] for r in match.outcome().results]
    return [tied.game.sheet_number, match.count, results, match.worth_history()]


def shown(event):
    now = state.published(event)
    return {
        "standings": standings_rows(now.standings),
        "ranking": [row[:3] for row in ranking_rows(now)],
        "draws": [
            [round_.plan.name, round_.draws[-1].seed, round_.tables_by_player()]
            for round_ in now.rounds
        ],
        "matches": [replayed(tied) for tied in TableMatch.objects.filter(game__event=event)],
    }


def everything_shown():
    return json.loads(json.dumps({event.slug: shown(event) for event in Event.objects.all()}))


def passes_in(actions):
    return sum("pass" in action.values() for action in actions)


def as_changed_on_purpose(then):
    """Minors with no first name of their own are numbers, and Hotel asks about more permits."""
    minors = query(DEMO, f"{IN_EVENTS} WHERE minor AND first_name = '' AND alias = ''")
    for slug, event in then.items():
        for row in (*event["standings"], *event["ranking"]):
            if (slug, row[1]) in minors:
                row[2] = ""
    logged = (json.loads(row[0]) for row in query(DEMO, "SELECT action FROM console_storedaction"))
    added = passes_in(StoredAction.objects.values_list("action", flat=True)) - passes_in(logged)
    then["hotel"]["matches"][0][1] += added
    return then


def test_the_demo_restores_with_the_same_standings_draws_and_replays(db):
    restoring.restore(DEMO)
    expected = as_changed_on_purpose(json.loads(DEMO.with_suffix(".json").read_text("utf-8")))
    assert everything_shown() == expected
    assert sum(len(event["matches"]) for event in expected.values()) == 4
    for event in Event.objects.all():
        rounds = [records.of_round(event, round_) for round_ in state.published(event).rounds]
        assert not any(verify(record).faults for record in (*rounds, records.of_lots(event)))
