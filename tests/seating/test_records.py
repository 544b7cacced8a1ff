import json
import subprocess
import sys

import pytest

from games.text import Refusal
from tests.programs import ROOT
from tests.seating.pinned import PINNED
from tests.seating.stages import Stage, field, stored
from tournament.rules.algorithms import ALGORITHMS, RESHUFFLE, SNAKE, knockout_constraints
from tournament.rules.draws import DrawnTable, draw_order
from tournament.rules.lots import SeededRandom, player_lot
from tournament.rules.records import WalkInDraw, lots_record, round_record, write_record
from tournament.rules.verifying import verify


def record_of(*draws):
    seats = {n: DrawnTable(**table) for n, table in enumerate(draws[-1].tables, 1)}
    for change in draws[-1].changes:
        seats |= {t["table"]: DrawnTable(t["players"], t["banker"]) for t in change["tables"]}
    return json.loads(write_record(round_record("invented", "Semi-finals", draws, seats)))


def eventful():
    """A redraw, then a swap by hand, then a correction that seats player 40."""
    constraints = knockout_constraints([4, 4, 3], {p: (p + 1) // 2 for p in field(11)})
    first = stored(RESHUFFLE, "3 5 1 6", field(11), constraints)
    second = stored(RESHUFFLE, "dés : 2 2 4", field(11), constraints, "mistake")
    one, two, three = (table["players"] for table in second.tables)
    rng, moved = SeededRandom("by hand"), {1: [two[0], *one[1:]], 2: [one[0], *two[1:]]}
    by_hand = [{"table": n, **draw_order(players, rng)._asdict()} for n, players in moved.items()]
    corrected = [{"table": 3, "players": [40, *three[1:]], "banker": 40}]
    second.changes = [
        {
            "kind": "by_hand",
            "cause": "hall",
            "reason": "Brothers",
            "seed": "by hand",
            "tables": by_hand,
        },
        {"kind": "correction", "at": "2016-12-04T13:00:00+01:00", "tables": corrected},
    ]
    return record_of(first, second)


def snake():
    constraints = knockout_constraints([4, 4], {1: 1, 4: 1}, fixed={1: 2}, merit=field(8))
    return record_of(stored(SNAKE, "seed", field(8), constraints))


def scheduled():
    return record_of(Stage(5).draw(field(16), 3).draws[-1])


def lots(players=6):
    drawn = {}
    for number in reversed(field(players)):
        drawn[number] = player_lot("lots", number, set(drawn.values()))
    games = [
        WalkInDraw(n, f"game {n}", *draw_order(field(n), SeededRandom(f"game {n}"))) for n in (3, 4)
    ]
    return json.loads(
        write_record(lots_record("invented", "lots", [(*lot, "") for lot in drawn.items()], games))
    )


def faults(record):
    return verify(json.dumps(record).encode()).faults


def places(value):
    """Every (container, key) of a JSON value."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@pytest.mark.parametrize("make", [eventful, snake, scheduled, lots])
def test_a_true_record_verifies_and_any_altered_seat_or_banker_fails(make):
    record = make()
    assert faults(record) == []
    tables = [holder for holder, key in places(record) if key == "banker"]
    assert len(tables) > 1
    for table in tables:
        players, banker = table["players"], table["banker"]
        for seat, player in enumerate(players):
            # A walk-in table is not drawn: only its order and banker are.
            others = [] if "sheet" in table else [[*players[:seat], 77, *players[seat + 1 :]]]
            swapped = list(players)
            swapped[seat], swapped[seat - 1] = players[seat - 1], player
            for table["players"] in (*others, swapped):
                assert faults(record)
        table["players"], table["banker"] = players, next(p for p in players if p != banker)
        assert "banker" in faults(record)[0]
        table["banker"] = banker


def test_an_altered_seat_is_named():
    record = snake()
    right, record["seats"][1]["players"][2] = record["seats"][1]["players"][2], 77
    assert faults(record) == [
        "Seats now, table 2, seat 3: the record has player 77, "
        f"but the last draw and its changes give player {right}."
    ]


def test_a_hidden_change_a_missing_table_and_another_seed_fail():
    hidden, missing, reseeded = eventful(), eventful(), scheduled()
    del hidden["draws"][1]["changes"][0], missing["seats"][2]
    reseeded["draws"][0]["constraints"]["earlier"][1]["seed"] = "another"
    assert faults(hidden) and faults(reseeded)
    assert "table 3, seat 1: the record has nobody" in faults(missing)[0]


def test_a_change_cannot_seat_a_player_twice():
    record = eventful()
    player = record["seats"][0]["players"][0]
    for table in (record["seats"][2], record["draws"][1]["changes"][1]["tables"][0]):
        table["players"].append(player)
    assert faults(record) == [f"Draw 2, change 2: player {player} has two seats."]


def test_redraws_and_changes_are_told_with_their_reasons():
    told = "\n".join(verify(write_record(eventful())).checked)
    assert all(words in told for words in ("set up wrongly", "in the hall", "40 goes to table 3"))
    assert "Brothers" not in told


def test_lots_verify_where_two_players_drew_the_same_and_an_altered_one_is_named():
    record = lots(2500)
    assert any(row["lot"] != player_lot("lots", row["player"], ()) for row in record["lots"])
    assert faults(record) == []
    record["lots"][0]["lot"] += 1
    assert [fault.split(":")[0] for fault in faults(record)] == ["Lot of player 2500"]


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        (b'"fourtop-draws"', b'"fourtop-match"', "not a Fourtop draw record"),
        (b'"version": 1', b'"version": 4', "needs a newer Fourtop"),
        (b'"kind": "round",', b'"kind": "round"', "damaged at line 5"),
        (b'"seats"', b'"seats": [], "seats"', "“seats” is given twice"),
        (b"reshuffle-1", b"reshuffle-9", "Draw 1: “algorithm” must be one of"),
        (b"[4, 4, 3]", b"[4, 4, 4]", "must seat every entrant"),
        (b'{"table": 2', b'{"table": 1', "lists table 1 twice"),
        ("é".encode(), b"\xe9", "saved as UTF-8"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(before, after, cause):
    with pytest.raises(Refusal, match=cause):
        verify(write_record(eventful()).replace(before, after))


@pytest.mark.parametrize("make", [eventful, snake, scheduled, lots])
def test_no_wrong_value_anywhere_crashes_the_check(make):
    record, refused = make(), 0
    for holder, key in list(places(record)):
        right = holder[key]
        for holder[key] in (None, -1, 10**30, "\ud800", [], [[]], {}):
            try:
                faults(record)
            except Refusal:
                refused += 1
        holder[key] = right
    assert refused > 100


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_again_on_windows_verifies(encoding):
    text = write_record(eventful()).decode().replace("\n", "\r\n")
    assert verify(text.encode(encoding)).faults == []


def test_pinned_records_of_every_algorithm_verify_with_no_package():
    pinned = "".join(path.read_text("utf-8") for path in PINNED)
    assert all(algorithm in pinned for algorithm in ALGORITHMS)
    command = [sys.executable, "-S", "-m", "tests.seating.pinned"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
