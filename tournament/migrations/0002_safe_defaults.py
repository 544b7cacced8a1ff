import django.db.models.deletion
from django.db import migrations, models

import tournament.rules.lots


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="draw",
            name="cause",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name="draw",
            name="salt",
            field=models.CharField(default=tournament.rules.lots.new_salt, max_length=32),
        ),
        migrations.AddField(
            model_name="event",
            name="first_player_number",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="event",
            name="lot_seed_is_out",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="event",
            name="secret_seed",
            field=models.CharField(
                blank=True, default=tournament.rules.lots.new_salt, max_length=32
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="lot_seed",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.CreateModel(
            name="BlankSheet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("unused", models.BooleanField(default=False)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blanks",
                        to="tournament.event",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("event", "number"), name="one_blank_a_number")
                ],
            },
        ),
    ]
