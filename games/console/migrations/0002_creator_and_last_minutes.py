import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("console", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="storedmatch",
            name="creator",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="storedmatch",
            name="last_minutes_from",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="storedmatch",
            name="version",
            field=models.PositiveSmallIntegerField(default=2),
        ),
    ]
