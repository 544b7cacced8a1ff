from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    stages = apps.get_model("tournament", "Stage").objects.using(schema_editor.connection.alias)
    for stage in stages.filter(key__startswith="walk_in"):
        stage.settings["strict_order"] = False
        stage.save(update_fields=["settings"])


class Migration(migrations.Migration):
    dependencies = [("tournament", "0011_identity_timetable_and_mixing")]

    operations = [migrations.RunPython(fill)]
