"""`fourtop draw`"""

from argparse import ArgumentParser, Namespace

from fourtop.commands.common import (
    event_argument,
    find_event,
    format_argument,
    write_json,
    write_rows,
)
from tournament.changes import TERMINAL, changing
from tournament.draws.searching import PreparedDraw, with_prepared_draw
from tournament.draws.services import advance
from tournament.state import EventState, fresh
from tournament.state.listings import drawn_round


def arguments(parser: ArgumentParser) -> None:
    event_argument(parser)
    parser.add_argument("--seed", default="", metavar="TEXT", help="default: a random one")
    format_argument(parser, "json")


def run(options: Namespace) -> None:
    event = find_event(options.slug)

    def draw(prepared: PreparedDraw) -> tuple[bool, EventState]:
        with changing(event, TERMINAL) as change:
            return bool(advance(change, options.seed, prepared)), fresh(change.event)

    drawn, state = with_prepared_draw(event, draw)
    round_ = state.round if drawn else None
    if options.format == "json":
        nothing: dict[str, object] = {"round": None, "seed": None, "tables": [], "byes": []}
        write_json(drawn_round(round_) if round_ else nothing)
    elif round_:
        print(f"{round_.plan.label}, drawn with the seed {round_.draws[-1].seed}")
        banks = event.title.sheet.has_banker
        rows = [
            (
                t.table_number,
                t.sheet_number,
                *[str(t.banker or "an official")] * banks,
                ", ".join(str(s.player) for s in t.seats),
            )
            for t in round_.tables
        ]
        write_rows(("table", "sheet", *["banker"] * banks, "players"), rows, "table")
        if round_.byes:
            print(f"Byes: {', '.join(map(str, round_.byes))}")
    elif state.queue_is_open:
        print("Walk-in play is open.")
    else:
        print(f"The ranking is published. {_title(state)}")


def _title(state: EventState) -> str:
    return f"Champion: {state.champion}" if state.champion else "No title is awarded."
