"""Short digests of what a player's page shows, so that a poll is answered with no rendering."""

import hashlib

from django.conf import settings
from django.utils.translation import get_language

from tournament.personal.card import Card
from tournament.state import EventState, PlayerState
from tournament.state.needs import needs


def _digest(shown: object) -> str:
    text = repr((settings.RELEASE, get_language(), shown))
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()


def of_card(card: Card) -> str:
    # The `repr` of a round's plan differs from one process to another.
    return _digest(
        (card._replace(game=None, slot=None), card.game and card.game.is_earned, _when(card))
    )


def _when(card: Card) -> object:
    return card.slot and (card.slot.what, card.slot.title, card.slot.starts.timestamp())


def of_record(state: EventState, player: PlayerState) -> str:
    """What `parts/player_record.html` shows."""
    standing, final = state.standing_of.get(player), state.final_rank_of.get(player)
    games = [
        (
            (table.sheet_number, table.state, table.scored, seat.stand_in),
            [(other.player.number, other.player.name) for other in table.seats],
            seat.score and (seat.score.place, seat.score.points, seat.score.result),
        )
        for table, seat in state.games_of[player]
    ]
    ranked = standing and (
        (standing.rank, standing.qualified, state.margin(standing)),
        [standing.value(measure) for measure in standing.order if not measure.among],
        [measure and measure.key for measure in (standing.ahead_on, standing.behind_on)],
    )
    outlook = needs(state, player)
    closed = [stage.closed for stage in state.stages]
    return _digest(
        (games, ranked, outlook and outlook[1:], final and final.rank, closed, player.available)
    )
