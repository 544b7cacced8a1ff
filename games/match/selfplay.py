"""Matches that play themselves, through the same checked actions as a real table's."""

from games.match.chance import SeededChance
from games.match.engine import Json
from games.match.log import Match


def bot_match(
    game: str,
    seed: object,
    *,
    seats: int = 4,
    settings: Json | None = None,
    box: str | Json | None = None,
) -> Match:
    """A finished match played by bots. The same seed gives the same match."""
    match = Match(game, seats=seats, settings=settings, box=box)
    match.play_out(match.engine.bots(SeededChance(seed)))
    return match
