"""All that an event holds about one player, for them to download."""

from typing import Any

from scoring.exact import for_json
from tournament.models import Player
from tournament.state import published
from tournament.words import say

_FIELDS = (
    *("number", "name", "first_name", "alias", "unnamed", "minor", "email", "phone", "group"),
    *("team", "categories", "member", "pair_names", "guardian", "consented_at", "paid"),
    *("registered_at", "withdrawn_at", "erasure_asked_at", "language", "lot"),
)


def data_of(player: Player) -> dict[str, Any]:
    """Without what is not published yet, or the staff's reasons, which may name others."""
    event, state = player.event, published(player.event)
    own = state.players[player.pk]
    standing = state.standing_of.get(own)
    return {
        "event": event.name,
        **{field: getattr(player, field) for field in _FIELDS},
        "answers": [
            {"question": question.label, "answer": player.answers[question.key]}
            for question in event.terms.questions
            if question.key in player.answers
        ],
        "messages": list(player.messages.exclude(text="").values("text", "sent_at")),
        "sanctions": list(player.sanctions.values("kind", "given_at", "lifted_at")),
        "rank": standing and standing.rank,
        "games": [
            {
                "sheet": table.sheet_number,
                "round": say(table.label),
                "table": table.table_number,
                "result": seat.score and seat.score.result.to_json(),
                "place": seat.score and seat.score.place,
                "points": seat.score and for_json(seat.score.points),
            }
            for table, seat in state.games_of[own]
        ],
    }
