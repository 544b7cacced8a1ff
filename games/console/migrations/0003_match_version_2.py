from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from games.console.models import new_stamp
from games.match.files import checked_setup
from games.match.upgrades import from_version_1
from games.text import Refusal


def upgrade_matches(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    matches = apps.get_model("console", "StoredMatch").objects.using(alias)
    model = apps.get_model("console", "StoredAction")
    for pk in list(matches.filter(version=1).values_list("pk", flat=True)):
        stored, log = matches.get(pk=pk), model.objects.using(alias).filter(match=pk)
        old = list(log.order_by("number"))
        try:
            match, sources = from_version_1(checked_setup(stored.setup), [r.action for r in old])
        except Refusal:
            # A damaged match must not keep the whole site from opening. Its pages say what it is.
            continue
        rows = []
        for number, (action, source) in enumerate(zip(match.actions, sources, strict=True), 1):
            was = old[source]
            rows.append(model(match_id=pk, number=number, action=action, key=was.key, at=was.at))
        log.delete()
        log.bulk_create(rows)
        if stored.setup["game"] == "hotel" and not stored.finished:
            # Its sheet is still to come, and only a checked box may fill that in.
            stored.setup["box"].setdefault("provenance", {})["practice"] = True
        stored.version, stored.count, stored.stamp = 2, match.count, new_stamp()
        stored.save(using=alias)


class Migration(migrations.Migration):
    dependencies = [("console", "0002_creator_and_last_minutes")]

    operations = [migrations.RunPython(upgrade_matches)]
