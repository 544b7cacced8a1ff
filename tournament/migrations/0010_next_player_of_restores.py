from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Max


def fill(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Release 0.1.0 logged none, and went on from the highest player number."""
    alias = schema_editor.connection.alias
    players = apps.get_model("tournament", "Player").objects.using(alias)
    restores = apps.get_model("tournament", "AuditEntry").objects.using(alias)
    for entry in restores.filter(action="restored").exclude(details__has_key="next_player"):
        restored = players.filter(event=entry.event_id, registered_at__lte=entry.at)
        entry.details["next_player"] = (restored.aggregate(last=Max("number"))["last"] or 0) + 1
        entry.save(update_fields=["details"])


class Migration(migrations.Migration):
    dependencies = [("tournament", "0009_job_results_in_chunks")]

    operations = [migrations.RunPython(fill)]
