from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scoring", "0001_initial")]

    operations = [
        migrations.AddField(
            "sheetversion",
            "submitter_kind",
            models.CharField(default="staff", max_length=20),
            preserve_default=False,
        ),
        migrations.AddField(
            "sheetversion", "submitter_label", models.CharField(blank=True, max_length=120)
        ),
        migrations.AddField(
            "sheetversion", "confirmer_kind", models.CharField(blank=True, max_length=20)
        ),
        migrations.AddField(
            "sheetversion", "confirmer_label", models.CharField(blank=True, max_length=120)
        ),
    ]
