"""Until now, a version with no login was the terminal's."""

from typing import Any

from django.db import migrations


def fill(apps: Any, schema_editor: Any) -> None:
    versions = apps.get_model("scoring", "SheetVersion").objects.using(
        schema_editor.connection.alias
    )
    versions.filter(submitter=None).update(submitter_kind="terminal")
    versions.filter(state__in=["confirmed", "void"]).update(confirmer_kind="terminal")
    versions.exclude(confirmer=None).update(confirmer_kind="staff")


class Migration(migrations.Migration):
    dependencies = [("scoring", "0002_signatures")]

    operations = [migrations.RunPython(fill)]
