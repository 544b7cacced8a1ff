"""Seeded random play that checks any game's invariants after every action."""

import json
from collections import Counter

from games.catalogue import find_title
from games.match.chance import SeededChance
from games.match.engine import Action
from games.match.files import read_match, write_match
from games.match.log import Match
from games.text import Refusal


class BrokenInvariant(Exception):
    """An invariant does not hold. The message names the seed and the action."""


def any_match(game: str, seed: object) -> Match:
    """A new match with its seats, box and settings drawn by lot."""
    engine, chance = find_title(game).engine, SeededChance(f"{seed}/setup")
    settings = {s.key: chance.pick(list(s.options)) for s in engine.settings if s.options}
    seats = chance.pick([*engine.seats[:4], 4, 4])
    return Match(engine, seats=seats, settings=settings, box=chance.pick(list(engine.boxes)))


def soak(match: Match, seed: object, most_actions: int = 1500) -> Counter[str]:
    """Play on at random, and count the events seen, with "refused" for refusals.

    Random actions reach odd positions, and the bots' moves between them advance the game.
    """
    chance = SeededChance(seed)
    bots = match.engine.bots(chance)
    random_share = chance.pick((0.1, 0.4, 0.8))
    seen: Counter[str] = Counter()
    states = [match.at(n).state for n in range(match.steps + 1)]

    def require(holds: object, fault: str, action: Action | None = None) -> None:
        if not holds:
            raise BrokenInvariant(f"seed {seed}, after {match.count} actions, {action}: {fault}")

    while not match.finished and match.count < most_actions:
        if match.steps and chance.random() < 0.02:
            match.undo(1 + chance.below(min(match.steps, chance.pick((1, 3, 12)))))
            del states[match.steps + 1 :]
            require(match.state == states[-1], "undo gives another state")
            seen["undo"] += 1
            continue
        at_random = chance.random() < random_share
        action = match.engine.random_action(match.state, chance) if at_random else bots(match.state)
        try:
            events = match.play(action)
        except Refusal as refusal:
            require(at_random, f"the bots are stuck: {refusal}", action)
            require(match.state == states[-1], "a refusal changed the state", action)
            seen["refused"] += 1
            continue
        faults = match.engine.broken_invariants(states[-1], match.state, events)
        require(not faults, "; ".join(faults), action)
        prompt = match.prompt()
        require(match.finished or (prompt and prompt.choices), "nobody can act", action)
        if prompt and not (offer := chance.pick(prompt.choices)).needs:
            require(_accepts(match, offer.action), "an offered answer is refused", offer.action)
        states.append(match.state.copy())
        seen.update(event[0] for event in events)

    replayed = read_match(write_match(match))
    require(replayed.state == match.state, "the replay gives another state")
    require(json.loads(json.dumps(match.view())) == replayed.view(), "the view is not JSON")
    if outcome := match.outcome():
        require(sorted(outcome.places) == [*range(1, match.seats + 1)], "a seat has no place")
    return seen


def _accepts(match: Match, action: Action) -> bool:
    try:
        match.engine.apply(match.state.copy(), action)
    except Refusal:
        return False
    return True
