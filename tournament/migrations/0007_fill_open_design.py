"""Gives stored events positions, entry rules, measures, byes, actors, and numbers inside JSON."""

from typing import Any
from uuid import NAMESPACE_URL, uuid5

from django.db import migrations

KINDS = ["walk_in", "rounds", "knockout"]
PLAYER_DETAILS = {"player", "players", "duplicate", "former", "gained", "lost"}
WORKS = {
    "tournament.draws.views._drawing": "draw",
    "tournament.printing.views._printing": "print",
    "tournament.spreadsheets.views._exporting": "export",
    "tournament.publishing.views._zipping": "export_site",
    "tournament.spreadsheets.importing.players": "import_players",
    "tournament.spreadsheets.importing.results": "import_results",
    "fourtop.backups.tasks.keep_timed": "timed_backup",
    "fourtop.backups.tasks.keep_on_request": "backup",
    "fourtop.backups.tasks.make_download": "download_backup",
}


def fill(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("tournament", model).objects.using(schema_editor.connection.alias)

    for event in rows("Event"):
        # Not random, so that every backup of an event gives it the same one.
        event.uuid = uuid5(NAMESPACE_URL, f"fourtop:{event.slug}:{event.created_at.isoformat()}")
        event.save(update_fields=["uuid"])
        _list_stages(rows("Stage").filter(event=event))
        _store_byes(rows, event)
        _use_numbers(rows, event)
    for path, key in WORKS.items():
        rows("Job").filter(work=path).update(work=key)
    rows("AuditEntry").filter(user=None).update(actor_kind="visitor")
    rows("AuditEntry").filter(user=None, by_terminal=True).update(actor_kind="terminal")


def _list_stages(stages: Any) -> None:
    cut = None
    for position, stage in enumerate(sorted(stages, key=lambda s: KINDS.index(s.key)), 1):
        settings, stage.position = stage.settings, position
        settings["entry"] = {"rule": "best", "count": cut} if cut else {"rule": "everybody"}
        cut = settings.pop("cut", None)
        if "tie_breaks" in settings:
            settings["measures"] = ["points", *settings.pop("tie_breaks")]
        stage.save()


def _store_byes(rows: Any, event: Any) -> None:
    for draw in rows("Draw").filter(round__event=event, is_current=True):
        if number := (draw.quality or {}).get("bye"):
            player = rows("Player").get(event=event, number=number)
            player_id = player.merged_into_id or player.pk
            seats = rows("Seat").filter(game__round=draw.round_id, game__retired=False)
            if not seats.filter(player=player_id, absent=False).exists():
                rows("Bye").create(round_id=draw.round_id, player_id=player_id)


def _use_numbers(rows: Any, event: Any) -> None:
    number_of = dict(rows("Player").filter(event=event).values_list("pk", "number"))

    def numbered(value: Any) -> Any:
        return [number_of[pk] for pk in value] if isinstance(value, list) else number_of[value]

    for round_ in rows("Round").filter(event=event):
        round_.entrants, round_.passed_over = (
            numbered(round_.entrants),
            numbered(round_.passed_over),
        )
        round_.settings["for_points"] = round_.settings.pop("scheduled")
        round_.save()
    for notice in rows("Notice").filter(round__event=event):
        notice.missed, notice.kept = sorted(numbered(notice.missed)), sorted(numbered(notice.kept))
        notice.save()
    for tied in rows("TableMatch").filter(game__event=event):
        tied.lineup = numbered(tied.lineup)
        tied.save()
    changed = []
    for entry in rows("AuditEntry").filter(event=event).only("action", "details"):
        details = {k: numbered(v) if k in PLAYER_DETAILS else v for k, v in entry.details.items()}
        if entry.action == "stage_changed":
            settings = details["settings"].items()
            details["settings"] = {"measures" if k == "tie_breaks" else k: v for k, v in settings}
        if details != entry.details:
            entry.details = details
            changed.append(entry)
    rows("AuditEntry").bulk_update(changed, ["details"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("tournament", "0006_open_design")]

    operations = [migrations.RunPython(fill)]
