"""Everything that can happen on the day, in any order, through the pages."""

import re
from collections import Counter

from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from scoring.models import SheetVersion
from tests.pages import sheet_fields
from tournament.floor import seating
from tournament.models import Draw, Event, Sanction, Seat

GRID = {1: [28], 2: [25, 14], 3: [22, 12, 6], 4: [19, 10, 5, 3]}
STATUSES = ["survivor"] * 5 + ["bankrupt"] * 3 + ["left", "absent", "excluded"]
chances = st.randoms(use_true_random=True)


def recount(event):
    """The standings from the stored sheets, by the rules and with none of the product's code."""
    totals = {}
    for game in event.games.filter(retired=False, round=None):
        decided = SheetVersion.objects.filter(sheet=game.sheet_id, state__in=["confirmed", "void"])
        version = decided.order_by("number").last()
        if not version or version.state == "void":
            continue
        worths = [s["figures"]["net_worth"] for s in version.seats if s["status"] == "survivor"]
        empty = 4 - sum(s["status"] != "absent" for s in version.seats)
        for seat, result in zip(game.seats.select_related("player"), version.seats, strict=True):
            if not seat.stand_in and result["status"] != "absent":
                total = totals.setdefault(seat.player, Counter())
                total["games"] += 1
                if result["status"] == "survivor":
                    worth = result["figures"]["net_worth"]
                    ahead = sum(other > worth for other in worths)
                    total.update(
                        points=GRID[len(worths) + empty][ahead], worth=worth, wins=int(not ahead)
                    )
    out = Sanction.objects.filter(kind="exclusion", lifted_at=None).values_list("player", flat=True)
    rows = [
        (t["points"], t["worth"], t["wins"], -t["games"], player.lot, player.number)
        for player, t in totals.items()
        if player.pk not in out
    ]
    return sorted(rows, reverse=True)


def event_day(hall, organiser, seen):
    class EventDay(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.saved = transaction.savepoint()

        def post(self, route, *arguments, **fields):
            stamp = hall.event.stamp
            url, fields = hall.url(route, *arguments), {"reason": "x", **fields}
            reply = organiser.post(url, fields)
            if shown := re.search(r'name="previewed" value="(\w+)"', reply.text):
                reply = organiser.post(url, fields | {"previewed": shown[1]})
            assert reply.status_code in (200, 302, 404, 410)
            seen[route] += hall.event.stamp != stamp

        def somebody(self, chance):
            return chance.choice(list(hall.state.by_number))

        def fill(self, table, chance):
            numbers = [seat.player.number for seat in table.seats]
            statuses = ["survivor", *(chance.choice(STATUSES) for _ in numbers[1:])]
            worths = chance.sample(range(0, 1000, 100), len(numbers))
            chance.shuffle(numbers)
            rows = {
                number: {"net_worth": worth}
                if status == "survivor"
                else {"status": status} | ({"out_order": order} if status == "bankrupt" else {})
                for order, (number, status, worth) in enumerate(
                    zip(numbers, statuses, worths, strict=True)
                )
            }
            version = hall.game(table.sheet_number).sheet.versions.count()
            self.post("sheet", table.sheet_number, **sheet_fields(rows, version, step="confirm"))

        @rule(queue=st.booleans())
        def register(self, queue):
            name = f"Visitor {len(hall.state.players)}"
            self.post("desk", name=name, despite=name, queue=queue)

        @rule(chance=chances, size=st.integers(2, 4), late=st.booleans())
        def seat(self, chance, size, late):
            chosen = {f"player{n}": self.somebody(chance) for n in range(1, size + 1)}
            chosen["stand_in1"] = chance.random() < 0.2
            self.post(
                *(["record-game"] if late else ["seat-by-hand", chance.randint(1, 3)]), **chosen
            )

        @rule(chance=chances)
        def hand_in_the_due_sheets(self, chance):
            for table in hall.state.due[: chance.choice([1, 9])]:
                self.fill(table, chance)

        @rule(chance=chances)
        def correct(self, chance):
            self.fill(chance.choice(hall.state.tables), chance)

        @rule(
            chance=chances, route=st.sampled_from(["void", "dispute", "cancel-game", "free-table"])
        )
        def mend_a_game(self, chance, route):
            self.post(route, chance.choice(hall.state.tables[-4:]).sheet_number)

        @rule(chance=chances, route=st.sampled_from(["mark-absent", "change-seat"]))
        def mend_a_seat(self, chance, route):
            table = chance.choice(hall.state.tables[-4:])
            number = chance.choice(table.seats).player.number
            self.post(
                route,
                table.sheet_number,
                number,
                on=chance.randint(0, 1),
                player=self.somebody(chance),
            )

        @rule(chance=chances, route=st.sampled_from(["withdraw", "exclude", "merge", "merge"]))
        def lose_a_player(self, chance, route):
            self.post(route, self.somebody(chance), kept=self.somebody(chance))

        @rule(chance=chances, route=st.sampled_from(["reinstate", "enqueue"]))
        def bring_back(self, chance, route):
            self.post(route, players=self.somebody(chance))

        @rule(steps=st.integers(1, 3), again=st.booleans())
        def move_on(self, steps, again):
            for _ in range(steps):
                step = organiser.get(hall.url("control")).context["step"]
                for action in (step.action, *step.others):
                    if action.acts or action.route in ("draw", "close"):
                        self.post(action.route, *action.arguments, seed="day")
                        break
            if again and (draw := Draw.objects.last()):
                self.post("redraw", draw.pk, seed="again")

        @invariant()
        def standings_equal_a_recount(self):
            records = [(s.record, s.player) for s in hall.state.standings]
            shown = [(r.points, r.net_worth, r.wins, -r.games, p.lot, p.number) for r, p in records]
            assert shown == recount(hall.event)

        @invariant()
        def nobody_is_in_two_places(self):
            sitting = list(Seat.objects.filter(occupied=True).values_list("player", flat=True))
            assert sorted(sitting) == sorted(player.id for player in hall.state.seated)
            assert not set(sitting) & {player.id for player in hall.state.queue}
            for round_ in hall.state.rounds:
                assert len({seat.player for seat in round_.seats}) == len(round_.seats)

        def teardown(self):
            """No dead end: the control room's own steps lead to a published ranking."""
            try:
                for turn in range(18):
                    for table in hall.state.due:
                        rows = {
                            s.player.number: 99 * table.sheet_number - s.position
                            for s in table.seats
                        }
                        version = hall.game(table.sheet_number).sheet.versions.count()
                        self.post(
                            "sheet",
                            table.sheet_number,
                            **sheet_fields(rows, version, step="confirm"),
                        )
                    if not hall.state.finished:
                        self.move_on(1, again=turn < 3)
                assert hall.public.finished
                for route in (
                    "public",
                    "standings",
                    "bracket",
                    "ranking",
                    "screen",
                    "draws",
                    "audit",
                ):
                    assert organiser.get(hall.url(route)).status_code == 200
            finally:
                transaction.savepoint_rollback(self.saved)

    return EventDay


def test_no_sequence_of_events_breaks_the_standings_or_leaves_a_dead_end(
    hall, organiser, monkeypatch
):
    monkeypatch.setattr(seating, "new_seed", lambda: "table")
    Event.objects.update(lot_seed="lots")
    hall.reformat(walk_in={"cut": 9})
    hall.qualify(11)
    seen = Counter()
    budget = settings(max_examples=12, stateful_step_count=30, phases=[Phase.generate])
    run_state_machine_as_test(event_day(hall, organiser, seen), settings=budget)
    # Hypothesis leaves rules out at random, so ask for breadth rather than for each one.
    assert len(+seen) >= 14, seen
