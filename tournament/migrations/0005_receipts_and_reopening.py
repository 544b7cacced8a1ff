from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournament", "0004_check_hotel_boxes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("outcome", models.JSONField(null=True)),
                ("at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="paused_with_all",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="stage",
            name="before_closing",
            field=models.JSONField(default=dict),
        ),
    ]
