"""Print a schedule with no event."""

import csv
import json
import sys
import time
from argparse import ArgumentParser, Namespace

from games.match.fields import check_text
from tournament.rules.algorithms import MAX_SEED
from tournament.rules.lots import new_seed
from tournament.rules.seating import plan_schedule, repeat_pairs


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=int, required=True, metavar="N", help="2 to 10,000")
    parser.add_argument("--rounds", type=int, required=True, metavar="R", help="1 to 100")
    parser.add_argument("--size", type=int, default=4, help="players a table, 2 to 6 (default 4)")
    parser.add_argument("--seed", metavar="S", help="any text; the same one gives the same tables")
    parser.add_argument("--format", choices=("table", "csv", "json"), default="table")


def run(options: Namespace) -> None:
    seed = new_seed() if options.seed is None else check_text(options.seed, "--seed", MAX_SEED)
    started = time.perf_counter()
    schedule = plan_schedule(options.players, options.rounds, options.size, seed)
    seconds = round(time.perf_counter() - started, 3)
    rounds = [[table for table in tables if len(table) > 1] for tables in schedule]
    byes = [table[0] for tables in schedule for table in tables if len(table) == 1]
    repeats = repeat_pairs(rounds)
    if options.format == "json":
        report = {"rounds": rounds, "repeats": repeats, "seconds": seconds}
        print(json.dumps({**report, "seed": seed, "byes": byes}))
    elif options.format == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(("round", "table", "seat", "player"))
        for number, tables in enumerate(rounds, 1):
            for table, players in enumerate(tables, 1):
                writer.writerows((number, table, *seat) for seat in enumerate(players, 1))
    else:
        width, table_width = len(str(options.players)), len(str(len(rounds[0])))
        for number, tables in enumerate(rounds, 1):
            print(f"Round {number}")
            for table, players in enumerate(tables, 1):
                print(f"  Table {table:>{table_width}}:", *(f"{p:>{width}}" for p in players))
            if byes:
                print(f"  Bye: {byes[number - 1]}")
        print(f"{repeats} pair(s) meet more than once. Players are in playing order. Seed: {seed}")
