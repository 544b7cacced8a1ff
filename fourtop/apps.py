"""Connects the site's signal receivers."""

from django.apps import AppConfig
from django.db.backends.signals import connection_created
from django.db.models.signals import post_delete, pre_migrate


class FourtopConfig(AppConfig):
    name = "fourtop"

    def ready(self) -> None:
        from fourtop.accounts import joining
        from fourtop.backups import automatic, erasing
        from fourtop.runtime import database, timeouts
        from tournament.privacy.signals import erased
        from tournament.signals import before_draw, before_replacing

        database.keep_private()
        # A new database exists by then, and is still empty.
        pre_migrate.connect(database.keep_private, sender=self)
        connection_created.connect(timeouts.apply)
        before_draw.connect(automatic.before_draw)
        before_replacing.connect(automatic.before_replacing)
        erased.connect(erasing.after_erasure)
        pre_migrate.connect(automatic.before_migration, sender=self)
        post_delete.connect(joining.end_sessions, sender=self.get_model("JoinLink"))
