import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournament", "0007_fill_open_design")]

    operations = [
        migrations.AlterField("event", "uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
        migrations.RemoveField("auditentry", "by_terminal"),
        migrations.RemoveConstraint("game", "one_game_a_sheet_number"),
        migrations.RemoveConstraint("game", "one_game_a_table"),
        migrations.RenameField("game", "number", "sheet_number"),
        migrations.RenameField("game", "table", "table_number"),
        migrations.AlterModelOptions("game", {"ordering": ["sheet_number"]}),
        migrations.AddConstraint(
            "game",
            models.UniqueConstraint(
                fields=("event", "sheet_number"), name="one_game_a_sheet_number"
            ),
        ),
        migrations.AddConstraint(
            "game",
            models.UniqueConstraint(
                condition=models.Q(on_floor=True),
                fields=("event", "table_number"),
                name="one_game_a_table",
            ),
        ),
    ]
