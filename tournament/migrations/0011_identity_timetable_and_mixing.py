import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0010_next_player_of_restores"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="announcements",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="event",
            name="identity",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="event",
            name="timetable",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="player",
            name="passed_over",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="LogoImage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=16)),
                ("png", models.BinaryField()),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="logo_images",
                        to="tournament.event",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("event", "digest"), name="one_logo_a_digest")
                ],
            },
        ),
    ]
