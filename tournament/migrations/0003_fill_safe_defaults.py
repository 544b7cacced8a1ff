"""Gives stored events what new ones get. Apart from the schema, as PostgreSQL requires."""

import secrets
from typing import Any

from django.db import migrations


def fill(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    for event in apps.get_model("tournament", "Event").objects.using(alias):
        log = event.audit.using(alias)
        # An event that has begun to draw goes on as it would have.
        event.secret_seed = "" if event.rounds.using(alias).exists() else secrets.token_hex(16)
        by_knockout_alone = not event.stages.using(alias).exclude(kind="knockout").exists()
        publishing = "draw_published" if by_knockout_alone else "qualifying_closed"
        event.lot_seed_is_out = log.filter(action=publishing).exists()
        event.save(using=alias)

        printed = log.filter(action="blanks_numbered").values_list("details", flat=True)
        numbers = {number for run in printed for number in range(run["first"], run["last"] + 1)}
        blank = apps.get_model("tournament", "BlankSheet")
        blank.objects.using(alias).bulk_create(
            blank(event_id=event.pk, number=number) for number in sorted(numbers)
        )
    for draw in apps.get_model("tournament", "Draw").objects.using(alias):
        draw.salt = secrets.token_hex(16)
        draw.cause = "other" if draw.reason else ""
        for change in draw.changes:
            if change.get("reason"):
                change["cause"] = "other"
        draw.save(using=alias)


class Migration(migrations.Migration):
    dependencies = [("tournament", "0002_safe_defaults")]

    operations = [migrations.RunPython(fill)]
