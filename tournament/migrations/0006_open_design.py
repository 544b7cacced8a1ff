import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournament", "0005_receipts_and_reopening")]

    operations = [
        migrations.AddField("event", "uuid", models.UUIDField(null=True)),
        migrations.RemoveConstraint("stage", "one_stage_a_kind"),
        migrations.RenameField("stage", "kind", "key"),
        migrations.AlterField("stage", "key", models.CharField(max_length=30)),
        migrations.AddField(
            "stage", "position", models.PositiveSmallIntegerField(default=1), preserve_default=False
        ),
        migrations.AddConstraint(
            "stage", models.UniqueConstraint(fields=("event", "key"), name="one_stage_a_key")
        ),
        migrations.AlterModelOptions("stage", {"ordering": ["position"]}),
        migrations.AddField(
            "auditentry",
            "actor_kind",
            models.CharField(default="staff", max_length=20),
            preserve_default=False,
        ),
        migrations.AddField(
            "auditentry", "actor_label", models.CharField(blank=True, max_length=120)
        ),
        migrations.CreateModel(
            name="Bye",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="byes",
                        to="tournament.player",
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="byes",
                        to="tournament.round",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(fields=("round", "player"), name="one_bye_a_round")
                ],
            },
        ),
    ]
