"""Each preset is played to its ranking, and counted again from its regulations alone."""

import random
import re
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations
from math import floor

import pytest
from django.urls import reverse

from tests.event.test_routes import routes
from tests.formats.everything import open_everything
from tests.formats.regulations import start
from tests.pages import text
from tests.printing.reading import pages, printed
from tests.spreadsheets.files import import_results
from tournament.printing.documents import DOCUMENTS
from tournament.public import records
from tournament.rules.verifying import verify

HALF = Fraction(1, 2)


def scores_for(preset, size, chance):
    if preset == "commander":
        winner = chance.randrange(size + 1)
        return [{"score": int(seat == winner)} for seat in range(size)]
    if preset == "vtes":
        halves = Counter(chance.choices(range(size), k=chance.randint(0, 2 * size)))
        return [{"score": halves[seat] * HALF} for seat in range(size)]
    ranges = {
        "highest-total": [Fraction(n, 4) for n in range(-20, 20)],
        "mcr": range(-3, 4),
        "riichi": range(-1000, 60_000, 6100),
        "catan": range(6, 13),
    }
    more = ("won", "lost") if preset == "skat" else ()
    return [
        {
            "score": chance.choice(ranges.get(preset, range(9))),
            **{k: chance.randint(0, 2) for k in more},
        }
        for _ in range(size)
    ]


def by_place(line, own, scores):
    above = sum(score > own for score in scores)
    return Fraction(sum(line[above : above + scores.count(own)]), scores.count(own))


def one_game(preset, own, table):
    """What one seat adds to its player's totals."""
    size, scores, score = len(table), [seat["score"] for seat in table], own["score"]
    is_first, is_alone = score == max(scores), score == max(scores) and scores.count(score) == 1
    lines = {
        "mcr": {4: (4, 2, 1, 0)},
        "riichi": {4: (15_000, 5000, -5000, -15_000)},
        "vtes": {5: (60, 48, 36, 24, 12), 4: (60, 48, 24, 12)},
        "teams": {4: (5, 3, 2, 1), 3: (5, 5 * HALF, 1)},
        "heats": {4: (100, 50, 20, 10), 3: (100, 40, 10)},
    }
    points = by_place(lines[preset][size], score, scores) if preset in lines else score
    adds = {"points": points, "wins": is_first, "total": score, "games": 1}
    if preset == "riichi":
        adds["points"] += score - 30_000
    if preset == "vtes":
        adds["wins"] = is_alone and score >= 2
    if preset == "commander":
        adds |= {"points": 5 * score if any(scores) else 1, "wins": score}
    if preset == "skat":
        others = sum(seat["lost"] for seat in table) - own["lost"]
        points = score + 50 * (own["won"] - own["lost"]) + (30 if size == 4 else 40) * others
        adds |= {"points": points, "won": own["won"], "kept": -own["lost"]}
    if preset == "catan":
        total = sum(min(10, s) for s in scores)
        total += floor(Fraction(total, 3) + HALF) if size == 3 else 0
        place = 1 + sum(other > score for other in scores)
        adds |= {
            "wins": is_alone,
            "total": min(10, score),
            "share": Fraction(min(10, score), total),
        }
        adds |= {"seconds": place == 2, "thirds": place == 3}
    if preset == "teams" and sum(scores):
        adds["share"] = Fraction(score, sum(scores))
    if preset == "heats":
        adds["ratio"] = Fraction(score, sorted(scores)[-2 if is_first else -1] or 1)
    return adds


# The order of the standings, and the points of a win, which a bye scores.
REGULATIONS = {
    "highest-total": ("points wins best", 0),
    "mcr": ("points total", 4),
    "riichi": ("points", 15_000),
    "catan": ("wins total share seconds thirds", 1),
    "vtes": ("wins total points", 60),
    "commander": ("points rate", 5),
    "skat": ("points won kept", 0),
    "belote": ("points wins", None),
    "teams": ("points share", 5),
    "heats": ("wins points ratio", 100),
}


def recount(preset, games, byes):
    """By player number: the value of each measure, in order."""
    order, bye = REGULATIONS[preset]
    totals, met = defaultdict(Counter), defaultdict(list)
    for game in games:
        for number, own in game.items():
            totals[number].update(one_game(preset, own, list(game.values())))
            totals[number]["best"] = max(g[number]["score"] for g in games if number in g)
            met[number] += [other for other in game if other != number]
    for number, count in byes.items():
        own = totals[number]
        if bye is None:
            own["points"] += count * Fraction(own["points"], own["games"])
        else:
            own.update(points=count * bye, wins=count, games=count)
    least = Fraction(1, 5)
    rates = {n: max(least, Fraction(own["wins"], own["games"])) for n, own in totals.items()}
    for number, own in totals.items():
        against = [rates[other] for other in met[number]] + [least] * 3 * byes[number]
        own["rate"] = sum(against) / len(against)
    return {number: [own[key] for key in order.split()] for number, own in totals.items()}


def play_round(hall, preset, chance):
    games, rows = [], []
    for table in hall.state.round.tables:
        numbers = [seat.player.number for seat in table.seats]
        games.append(dict(zip(numbers, scores_for(preset, len(numbers), chance), strict=True)))
        for roll, (number, own) in enumerate(games[-1].items()):
            cells = [
                table.sheet_number,
                number,
                roll,
                *(f"{float(value):g}" for value in own.values()),
            ]
            rows.append(";".join(map(str, cells)))
    import_results(hall, "\n".join([";".join(["sheet", "player", "roll", *own]), *rows]))
    return games


def play_event(hall, preset, chance):
    games, byes = [], Counter()
    while (round_ := hall.advance()).plan.for_points:
        byes.update(player.number for player in round_.byes)
        games += play_round(hall, preset, chance)
    while not hall.state.finished:
        play_round(hall, preset, chance)
        hall.advance()
    return games, byes


@pytest.mark.parametrize("turnout", [7, 11, 29])
@pytest.mark.parametrize("preset", REGULATIONS)
def test_a_whole_event_ends_as_its_regulations_say(db, preset, turnout):
    hall = start(preset)
    for number in range(turnout):
        team = f"Team {number % 8}" if preset == "teams" and turnout > 20 else ""
        hall.register(f"Invented Player{number}", team=team)
    games, byes = play_event(hall, preset, random.Random(turnout))
    state, expected = hall.public, recount(preset, games, byes)
    ranked = sorted(expected, key=lambda n: (expected[n], state.by_number[n].lot), reverse=True)
    assert [standing.player.number for standing in state.standings] == ranked
    for standing in state.standings:
        shown = [standing.value(m) * (-1 if m.lower_wins else 1) for m in standing.order[:-1]]
        assert shown == expected[standing.player.number]
    assert len(state.ranking) == turnout and state.champion
    had = [byes[number] for number in ranked]
    assert max(had) - min(had) <= 1
    teams = [[state.by_number[number].team for number in game] for game in games]
    assert not any(one and one == other for table in teams for one, other in combinations(table, 2))
    for round_ in state.rounds:
        assert verify(records.of_round(hall.event, round_)).faults == []
    knock_out = [len(round_.entrants) for round_ in state.bracket_rounds]
    expected_cut = {"catan": [16, 4] if turnout > 28 else [4], "vtes": [5], "commander": [4]}
    assert preset == "heats" or knock_out == expected_cut.get(preset, [])


def test_no_page_or_paper_of_a_catan_event_speaks_of_monopoly(organiser):
    hall = start("catan", 7, [organiser])
    banned = re.compile(r"surviv|bank|net worth|monopoly", re.IGNORECASE)

    def words():
        state = hall.state
        values = {
            "slug": hall.slug,
            "number": 1,
            "sheet": state.tables[-1].sheet_number,
            "table": 1,
        }
        for name, pattern in routes():
            needs = {part.partition(">")[0] for part in pattern.split(":")[1:]}
            if pattern.startswith("e/") and needs <= values.keys():
                page = organiser.get(reverse(name, kwargs={k: values[k] for k in needs}))
                if page.status_code == 200 and "html" in page["Content-Type"]:
                    yield name, text(page)
        for name in open_everything(hall, organiser) | {"blank-sheets"}:
            yield (
                name,
                " ".join(page.extract_text() for page in pages(printed(hall, name, blanks=[0]))),
            )

    hall.advance()
    said = list(words())
    play_round(hall, "catan", random.Random(1))
    play_event(hall, "catan", random.Random(1))
    said += words()
    assert {name: found[0] for name, words in said if (found := banned.search(words))} == {}
    assert {"rules", "sheets", "certificates"} <= {name for name, words in said if "Catan" in words}
    assert {name for name, _ in said} >= DOCUMENTS.keys() - {"timetable", "checklist"}
