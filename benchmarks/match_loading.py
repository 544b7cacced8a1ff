"""The engine's share of a console request, with 2,000 actions in the log."""

import json
import statistics
import time
from collections.abc import Callable

from games.match import Match
from games.match.chance import SeededChance

ACTIONS = 2000


def long_match(undo_share: float, depth: int) -> Match:
    """Bots so rich that nobody goes out, and never heard when they call time."""
    match = Match("monopoly", settings={"starting_cash": 1_000_000})
    chance = SeededChance("loading")
    bots = match.engine.bots(chance)
    while match.count < ACTIONS:
        if match.steps > depth and chance.random() < undo_share:
            match.undo(depth)
        else:
            action = bots(match.state)
            match.play(match.deal(0) or action if action["do"] == "call_time" else action)
    return match


def console(match: Match) -> None:
    match.play(match.engine.bots(SeededChance(0))(match.state))
    match.prompt()
    match.options()
    match.view()
    match.lines(last=30)


def audience(match: Match) -> None:
    shown = match.behind()
    shown.view(public=True)
    shown.lines(last=10, public=True)
    shown.worth_history()


def milliseconds(stored: str, answer: Callable[[Match], None]) -> str:
    times = []
    for _ in range(21):
        started = time.process_time()
        answer(Match(**json.loads(stored)))
        times.append(1000 * (time.process_time() - started))
    return f"{statistics.median(times):.0f} ({max(times):.0f})"


def main() -> None:
    print("Milliseconds of CPU time to rebuild from JSON and answer: median (worst) of 21")
    for share, depth in ((0, 1), (0.1, 1), (0.4, 1), (0.02, 30)):
        match = long_match(share, depth)
        undos = sum(action["do"] == "undo" for action in match.actions)
        stored = json.dumps({**match.setup, "actions": match.actions})
        print(
            f"{undos:>4} undos, {depth:>2} deep: console {milliseconds(stored, console)},"
            f" audience {milliseconds(stored, audience)}"
        )


if __name__ == "__main__":
    main()
