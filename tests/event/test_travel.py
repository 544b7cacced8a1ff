"""What is stored of an event does not depend on the site that holds it."""

import json
import re

from tests.hall import EXCLUDED, Hall, survivor
from tournament.changes import TERMINAL
from tournament.events.services import copy_event, create_event
from tournament.floor import clocks
from tournament.matches.services import default_match, open_match
from tournament.models import AuditEntry, Notice, Player, Round, TableMatch
from tournament.registration import sanctions
from tournament.registration.merging import merge
from tournament.registration.services import withdraw

FIRST_ID = 700_000


def test_no_json_holds_a_players_id(hall):
    elsewhere = create_event(TERMINAL, "lille", "world")
    Player.objects.create(pk=FIRST_ID, event=elsewhere, number=1, lot=1)
    hall.reformat(walk_in={"cut": 4})
    hall.qualify(7)
    assert hall.player(1).pk > FIRST_ID
    hall.do(merge, *hall.players(*hall.register("Twin"), 6))
    hall.do(withdraw, hall.players(2))
    hall.do(sanctions.warn, hall.player(3), "slow")
    final = hall.game(hall.advance().tables[0].sheet_number)
    hall.do(open_match, final, default_match(hall.event, 4))
    hall.do(clocks.start, [final])
    hall.enter(1, {1: EXCLUDED, 7: survivor(10)}, reason="recount")

    round_, notice = Round.objects.get(), Notice.objects.get()
    assert (round_.entrants, round_.passed_over) == ([1, 3, 4, 5], [2])
    assert (notice.missed, notice.kept) == ([6], [1])
    assert sorted(TableMatch.objects.get().lineup) == [1, 3, 4, 5]
    logged = json.dumps(list(AuditEntry.objects.values_list("details", flat=True)))
    assert '"duplicate": 8' in logged and not re.search(r"70\d{4}", logged)


def test_a_copy_is_another_event(hall):
    copy = Hall(hall.do(copy_event, "Next year", None, None))
    assert copy.event.uuid != hall.event.uuid
