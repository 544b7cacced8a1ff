import secrets

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def give_links(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Adding the column gave everybody the same one."""
    players = apps.get_model("tournament", "Player").objects.using(schema_editor.connection.alias)
    for pk in list(players.values_list("pk", flat=True)):
        players.filter(pk=pk).update(link=secrets.token_hex(16))


def note_published_tables(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    draws, seats, byes = (
        apps.get_model("tournament", name).objects.using(schema_editor.connection.alias)
        for name in ("Draw", "Seat", "Bye")
    )
    published = draws.filter(is_current=True, round__draw_published=True)
    for pk, round_id in list(published.values_list("pk", "round")):
        tables = dict.fromkeys(
            byes.filter(round=round_id).values_list("player__number", flat=True), 0
        )
        seated = seats.filter(game__round=round_id, game__retired=False)
        tables |= seated.values_list("player__number", "game__table_number")
        draws.filter(pk=pk).update(announced={str(n): table for n, table in tables.items()})


class Migration(migrations.Migration):
    dependencies = [("tournament", "0014_players_take_part")]

    operations = [migrations.RunPython(give_links), migrations.RunPython(note_published_tables)]
