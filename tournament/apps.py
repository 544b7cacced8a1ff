"""Connects this layer's jobs to each other's signals."""

from django.apps import AppConfig


class TournamentConfig(AppConfig):
    name = "tournament"

    def ready(self) -> None:
        from tournament.jobs import queue
        from tournament.matches.services import erase_reasons
        from tournament.people.services import keep_together
        from tournament.privacy.signals import erasing

        erasing.connect(erase_reasons)
        erasing.connect(keep_together)
        erasing.connect(queue.erase)
