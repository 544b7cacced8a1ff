"""Have bots play games."""

import json
import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from fourtop.runtime import outputs
from games.catalogue import find_title
from games.match import bot_match, write_match
from games.match.fields import check_integer
from games.text import Refusal

SEATS = 4


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="such as monopoly")
    parser.add_argument("--games", type=int, required=True, metavar="N", help="how many to play")
    parser.add_argument("--seed", required=True, metavar="S", help="any text")
    parser.add_argument("--save", type=Path, metavar="DIR", help="write one match file a game")
    parser.add_argument("--format", choices=("table", "json"), default="table")


def run(options: Namespace) -> None:
    game = find_title(options.game).engine.key
    count = check_integer(options.games, "--games", 1, 1_000_000)
    names = f"{game}-{{:0{max(4, len(str(count)))}}}.json"
    if options.save:
        _make_room(options.save, (names.format(number) for number in range(1, count + 1)))
    turns = actions = 0
    seconds = 0.0
    endings: Counter[str] = Counter()
    survivors: Counter[int] = Counter()
    wins = [0] * SEATS
    for number in tqdm(range(1, count + 1), unit="game"):
        started = time.perf_counter()
        match = bot_match(game, f"{options.seed}/{number}", seats=SEATS)
        seconds += time.perf_counter() - started
        outcome = match.outcome()
        assert outcome
        turns += match.turn
        actions += match.count
        endings[outcome.reason] += 1
        survivors[sum(result.status == "survivor" for result in outcome.results)] += 1
        wins[outcome.places[0] - 1] += 1
        if options.save:
            file = options.save / names.format(number)
            outputs.write(file, write_match(match), private=False, lasting=False)
    report = {
        "game": game,
        "games": count,
        "turns": turns,
        "seconds": round(seconds, 4),
        "turns_per_second": round(turns / seconds),
        "actions": actions,
        "endings": dict(sorted(endings.items())),
        "survivors": dict(sorted(survivors.items())),
        "wins_by_seat": wins,
    }
    print(json.dumps(report) if options.format == "json" else _table(report))


def _make_room(folder: Path, names: Iterable[str]) -> None:
    """Refuses before any game is played, so that a folder never holds half of two runs."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        if (folder / name).exists():
            raise Refusal(
                f"{folder / name} already exists. Give --save another folder.", "file_in_the_way"
            )


def _table(report: dict[str, object]) -> str:
    lines = []
    for key, value in report.items():
        if isinstance(value, list):
            value = dict(enumerate(value, 1))
        if isinstance(value, dict):
            value = ", ".join(f"{name}: {n}" for name, n in value.items())
        lines.append(f"{key.replace('_', ' ').capitalize():<18}{value}")
    return "\n".join(lines)
