from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def move_results(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A finished job's file is its result, not its upload."""
    alias = schema_editor.connection.alias
    results = apps.get_model("tournament", "JobUpload").objects.using(alias)
    results = results.filter(job__state="done")
    chunks = apps.get_model("tournament", "JobChunk").objects.using(alias)
    for job, data in results.values_list("job", "data"):
        chunks.create(job_id=job, data=data)
    results.delete()


class Migration(migrations.Migration):
    dependencies = [("tournament", "0008_finish_open_design")]

    operations = [
        migrations.RenameModel("JobFile", "JobUpload"),
        migrations.AlterField(
            "jobupload",
            "job",
            models.OneToOneField(
                "tournament.job",
                models.CASCADE,
                primary_key=True,
                related_name="upload",
                serialize=False,
            ),
        ),
        migrations.CreateModel(
            "JobChunk",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("job", models.ForeignKey("tournament.job", models.CASCADE, related_name="chunks")),
                ("data", models.BinaryField()),
            ],
            options={"ordering": ["id"]},
        ),
        migrations.RunPython(move_results),
    ]
