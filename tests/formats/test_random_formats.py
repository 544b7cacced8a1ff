"""Random formats, played in any order of mishaps. The standings are counted again each time."""

import json
import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction

from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from games.catalogue import TITLES
from games.text import Refusal
from scoring.measures import offered
from scoring.models import SheetVersion
from tests.formats.regulations import played
from tests.hall import ABSENT, EXCLUDED, Hall
from tests.test_catching_up import assert_caught_up
from tournament.changes import TERMINAL
from tournament.draws import services as draws
from tournament.draws.play_offs import enter_play_off, ties_due
from tournament.events.services import create_event
from tournament.models import Bye, Draw, Event, Sanction
from tournament.public import records
from tournament.registration import sanctions
from tournament.registration import services as desk
from tournament.rules.verifying import verify
from tournament.sheets import services as sheets

MEASURES = [key for key in offered(TITLES["other"].sheet) if key not in ("points", "fewer_games")]
chances = st.integers(0, 10**6).map(random.Random)


def random_format(chance):
    size = chance.randint(2, 5)

    def rounds():
        listed = ["points", *chance.sample(MEASURES, 4)]
        chance.shuffle(listed)
        return {
            "kind": "rounds",
            "rounds": chance.randint(1, 2),
            "seating": chance.choice(["lot", "standings", "strict"]),
            "table_size": size,
            "other_sizes": chance.choice([None, [2]]),
            "points": sorted((chance.randint(-3, 9) for _ in range(size)), reverse=True),
            "score_coefficient": chance.choice([0, 1, "0.5"]),
            "measures": listed,
            "bye": "points",
            "bye_points": chance.randint(1, 5),
            "bye_opponents": chance.choice([None, 2]),
            "playing_order": chance.choice(["lot", "rank", "balanced"]),
        }

    entry = {
        "entry": {"rule": chance.choice(["best", "winners_first"]), "count": chance.randint(5, 9)}
    }
    last = {"table_size": 4, "level": chance.choice(["game", "seed"])}
    later = [
        {"kind": "knockout", **last},
        {"kind": "finals", **last},
        rounds() | {"carries_over": True},
    ]
    sheet = {
        "figures": [{"key": "score", "step": "0.5"}],
        "shared_first": chance.choice(["win", "part"]),
    }
    stages = [
        rounds(),
        *(stage | entry for stage in chance.sample(later, chance.choice([0, 1, 1]))),
    ]
    return {
        "format": "fourtop-format",
        "version": 1,
        "game": "other",
        "sheet": sheet,
        "stages": stages,
    }


def recount(event, stage):
    """The first stage's points by player id, from the stored rows and the rules alone."""
    points, begun = Counter(), set()
    ranked = set()
    for game in event.first_stage.games.filter(retired=False):
        decided = SheetVersion.objects.filter(sheet=game.sheet_id, state__in=["confirmed", "void"])
        if not (version := decided.order_by("number").last()) or version.state == "void":
            continue
        begun.add(game.round_id)
        scores = [Fraction(seat["figures"]["score"]) for seat in version.seats if "figures" in seat]
        for seat, result in zip(game.seats.all(), version.seats, strict=True):
            points[seat.player_id] -= result.get("penalty", 0)
            ranked |= {seat.player_id} if result["status"] != "absent" else set()
            if "figures" in result:
                own = Fraction(result["figures"]["score"])
                above, level = sum(score > own for score in scores), scores.count(own)
                points[seat.player_id] += Fraction(
                    sum(stage["points"][above : above + level]), level
                )
                points[seat.player_id] += own * Fraction(stage["score_coefficient"])
    for bye in Bye.objects.filter(round__in=begun):
        points[bye.player_id] += stage["bye_points"]
        ranked.add(bye.player_id)
    standing = Sanction.objects.filter(lifted_at=None)
    for given in standing.filter(kind="penalty", stage_key="rounds"):
        points[given.player_id] -= int(given.points)
    return {
        pk: points[pk] for pk in ranked - {s.player_id for s in standing.filter(kind="exclusion")}
    }


def any_format(seen):
    class AnyFormat(RuleBasedStateMachine):
        @initialize(chance=chances)
        def create(self, chance):
            self.saved, self.file = transaction.savepoint(), random_format(chance)
            self.hall = Hall(
                create_event(TERMINAL, "any", format_file=json.dumps(self.file).encode())
            )
            Event.objects.update(lot_seed="lots")
            self.hall.crowd(chance.randint(9, 14))
            seen.update(self.file["stages"][0]["measures"])
            self.hall.advance()

        def somebody(self, chance):
            return self.hall.player(chance.choice(list(self.hall.state.by_number)))

        def fill(self, table, chance, mishaps=True):
            results = {}
            for chair in table.seats:
                penalty = int(chance.random() < 0.1 and not table.scoring.eliminates)
                result = played(Fraction(chance.randint(-2, 4), 2), penalty)._replace(
                    roll=chair.position
                )
                is_out = mishaps and results and chance.random() < 0.06
                results[chair.player.number] = (
                    chance.choice([ABSENT, EXCLUDED]) if is_out else result
                )
            self.hall.enter(table.sheet_number, results, reason="recount")

        @rule(chance=chances)
        def play_on(self, chance, mishaps=True):
            for table in self.hall.state.due:
                self.fill(table, chance, mishaps)
            for tie in ties_due(self.hall.event, self.hall.state):
                self.hall.do(enter_play_off, tie.numbers[::-1])
            self.hall.advance()

        @rule(chance=chances)
        def enter_or_correct(self, chance):
            if tables := [table for table in self.hall.state.tables if not table.void]:
                self.fill(chance.choice(tables), chance)

        @rule(chance=chances)
        def mishap(self, chance):
            hall, player, draw = self.hall, self.somebody(chance), Draw.objects.last().pk
            mishaps = [
                lambda: hall.do(sanctions.penalise, player, chance.choice([-1, 2]), "late"),
                lambda: [hall.do(sanctions.lift, given, "no") for given in player.sanctions.all()],
                lambda: hall.do(desk.withdraw, [player]),
                lambda: hall.register("Invented Latecomer"),
                lambda: hall.do(draws.redraw, draw, "again", seed="again"),
                lambda: hall.do(draws.take_back, draw, "too early"),
                lambda: [
                    hall.do(sheets.void, hall.game(t.sheet_number), "void")
                    for t in hall.state.due[1:2]
                ],
            ]
            with suppress(Refusal):
                chance.choice(mishaps)()

        @invariant()
        def the_standings_equal_a_recount(self):
            shown = {s.player.id: s.record.points for s in self.hall.state.stages[0].standings}
            assert shown == recount(self.hall.event, self.file["stages"][0])
            assert_caught_up(self.hall, public=True)

        def teardown(self):
            try:
                for turn in range(8):
                    if not self.hall.state.finished:
                        self.play_on(random.Random(turn), mishaps=False)
                assert self.hall.public.finished
                for round_ in self.hall.public.rounds:
                    assert verify(records.of_round(self.hall.event, round_)).faults == []
            finally:
                transaction.savepoint_rollback(self.saved)

    return AnyFormat


def test_no_format_and_no_mishap_breaks_the_standings_or_leaves_a_dead_end(db):
    seen = Counter()
    budget = settings(max_examples=10, stateful_step_count=10, phases=[Phase.generate])
    run_state_machine_as_test(any_format(seen), settings=budget)
    assert len(seen) > len(MEASURES) / 2
