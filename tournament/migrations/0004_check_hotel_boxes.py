"""An event's copy of Hotel's 1986 box fills in ranked sheets only once it is checked."""

from typing import Any

from django.db import migrations


def require_a_check(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    for box in apps.get_model("tournament", "Box").objects.using(alias).filter(event__game="hotel"):
        box.data.setdefault("provenance", {})["practice"] = True
        box.save(using=alias, update_fields=["data"])


class Migration(migrations.Migration):
    dependencies = [("tournament", "0003_fill_safe_defaults")]

    operations = [migrations.RunPython(require_a_check)]
