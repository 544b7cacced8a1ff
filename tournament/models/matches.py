"""The match that a scribe logs at a table."""

from django.db import models

from games.console.models import StoredMatch
from tournament.models.play import Game


class TableMatch(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="matches")
    game_id: int
    match = models.OneToOneField(StoredMatch, models.PROTECT, related_name="at_table")
    # Numbers of the players in the match's seats. The absent have none.
    lineup = models.JSONField()
    # Given up for a new one, and kept for the record.
    set_aside = models.BooleanField(default=False)
    # When the clock stood still, as pairs of seconds since 1970: that time is no player's.
    pauses = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game"], condition=models.Q(set_aside=False), name="one_match_a_game"
            )
        ]
