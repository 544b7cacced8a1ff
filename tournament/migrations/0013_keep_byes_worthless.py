from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def fill(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A bye now scores as a win by default, and stored events must keep their standings."""
    stages = apps.get_model("tournament", "Stage").objects.using(schema_editor.connection.alias)
    for stage in stages.filter(key__startswith="rounds"):
        stage.settings["bye"] = "nothing"
        stage.save(update_fields=["settings"])


class Migration(migrations.Migration):
    dependencies = [("tournament", "0012_any_regulations")]

    operations = [migrations.RunPython(fill)]
