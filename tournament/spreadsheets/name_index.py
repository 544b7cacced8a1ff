"""Finds the one player whom a results file names."""

from collections import defaultdict
from collections.abc import Mapping

from games.text import Refusal, Text
from tournament.models import Player
from tournament.rules.names import fold
from tournament.spreadsheets.faults import listed, shortened

NOBODY = Text("No player is called “{name}”. Check the spelling, or register them first.")
SEVERAL = Text("Several players are called “{name}”: {players}. Write the number.")


def _words(name: str) -> str:
    return " ".join(sorted(fold(name).split()))


class NameIndex:
    """Letter case, accents and the order of the words do not matter."""

    def __init__(self, by_id: Mapping[int, Player]) -> None:
        self.found: dict[str, dict[Player, None]] = defaultdict(dict)
        for player in by_id.values():
            if player.name:
                self.found[_words(player.name)][by_id[player.merged_into_id or player.pk]] = None

    def number_of(self, name: str) -> int:
        players = list(self.found.get(_words(name), ()))
        if not players:
            raise Refusal(NOBODY.fill(name=shortened(name)), "no_such_player")
        if len(players) > 1:
            reason = SEVERAL.fill(name=shortened(name), players=listed(players))
            raise Refusal(reason, "several_players")
        return players[0].number
