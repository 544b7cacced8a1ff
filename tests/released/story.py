"""Opens the data folder, says what each event shows, plays it to its champion, and says again.

`python -m tests.released.story [BACKUP]` prints JSON. The release printed the kept copies with
these same steps, so a step may be reworded for new code but must go on doing the same.
"""

import contextlib
import csv
import io
import json
import sys
import tempfile
from pathlib import Path

from fourtop.cli import main

EXPORTS = ("players", "qualifying-sheets", "sheets", "standings", "audit")
ROUTES = ("", "/standings", "/draws", "/results", "/ranking")


def command(*words):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        main(list(map(str, words)))
    return printed.getvalue()


def exported(slug, what, scratch):
    command("export", slug, what, "--out", file := scratch / f"{slug}-{what}.csv")
    return list(csv.DictReader(io.StringIO(file.read_text("utf-8"))))


def documented(slug, scratch, exports=EXPORTS):
    from django.test import Client

    public = Client()
    records = {name: public.get(f"/e/{slug}/draws/{name}.json") for name in (*range(1, 7), "lots")}
    return {
        "json": json.loads(command("standings", slug, "--format", "json")),
        "csv": command("standings", slug, "--format", "csv"),
        "exports": {what: exported(slug, what, scratch) for what in exports},
        "api": {route: public.get(f"/api/v1/events/{slug}{route}").json() for route in ROUTES},
        "records": {name: r.json() for name, r in records.items() if r.status_code == 200},
    }


def in_the_hall(event):
    from games.console import store
    from tournament import state
    from tournament.models import TableMatch

    now = state.current(event)
    matches = {
        tied.game.sheet_number: store.load(tied.match)
        for tied in TableMatch.objects.filter(game__event=event)
    }
    return {
        "queue": [player.number for player in now.queue],
        "due": [[t.sheet_number, t.state, t.clock.running, str(t.clock.ends_at)] for t in now.due],
        "hidden": [round_.number for round_ in now.rounds if not round_.draw_published],
        "matches": {
            sheet: [match.turn, match.prompt().kind, match.worth_history()[-1]]
            for sheet, match in matches.items()
        },
        "boxes": [[box.name, box.provenance.checked] for box in event.boxes.all()],
        "staff": sorted(event.staff.values_list("user__username", "role")),
    }


def finish_jobs():
    from django.utils import timezone

    from tournament.jobs import queue, running
    from tournament.models import Job

    # As on the day: a job is dropped after 24 hours.
    Job.objects.update(asked_at=timezone.now())
    queue.tidy()
    for pk in queue.waiting().values_list("pk", flat=True):
        running.run(pk)
    return [[job.state, bytes(job.chunks.first().data)[:4].decode()] for job in Job.objects.all()]


def finish_matches(event):
    from games.console import store
    from games.match.chance import SeededChance
    from tournament.models import TableMatch

    for tied in TableMatch.objects.filter(game__event=event):
        match = store.load(tied.match).copy()
        match.play_out(match.engine.bots(SeededChance("played on")))
        assert match.outcome().places


def settle_disputes(event):
    from scoring.states import SheetState
    from tournament.changes import TERMINAL, changing
    from tournament.sheets import services

    with changing(event, TERMINAL) as change:
        for game in change.event.games.in_state(SheetState.DISPUTED):
            current = game.sheet.current()
            entry = services.SheetEntry(current.results, current.number, reason="It stands")
            services.enter(change, game, entry)


def enter_due_sheets(event, scratch):
    """At each table the lower number does better."""
    from tournament import state

    now = state.fresh(event)
    rows = [
        f"{table.sheet_number},{number},survivor,{50 * (200 - number + len(now.rounds))}"
        for table in now.due
        for number in (seat.player.number for seat in table.present)
    ]
    # The paper of this printed blank turns up.
    rows += ["7,1,survivor,1250", "7,2,bankrupt,"] * (event.slug == "saturday" and bool(rows))
    if rows:
        file = scratch / "results.csv"
        file.write_text("\n".join(["sheet,player,status,net_worth", *rows]), "utf-8")
        command("import-results", event.slug, file)


def staff_records(event):
    """These are only verified, since the release had no copy for the staff."""
    from tournament import state
    from tournament.public import records

    rounds = [records.of_round(event, round_) for round_ in state.current(event).rounds]
    return [json.loads(record) for record in (*rounds, records.of_lots(event))]


def tell(slug, scratch):
    from tournament.models import Event

    def event():
        return Event.objects.get(slug=slug)

    told = {"opened": documented(slug, scratch), "hall": in_the_hall(event()), "draws": []}
    finish_matches(event())
    settle_disputes(event())
    while not told["draws"] or told["draws"][-1]["tables"]:
        enter_due_sheets(event(), scratch)
        seed = f"{slug} {len(told['draws'])}"
        told["draws"].append(json.loads(command("draw", slug, "--seed", seed, "--format", "json")))
    told["finished"] = documented(slug, scratch, ("sheets", "ranking"))
    told["records"] = staff_records(event())
    told["ranking"] = json.loads(command("ranking", slug, "--format", "json"))
    return told


def story(backup=None):
    import django

    with tempfile.TemporaryDirectory() as scratch:
        command("restore", backup) if backup else command("backup", Path(scratch) / "unused")
        django.setup()
        from tournament.models import Event

        slugs = list(Event.objects.order_by("slug").values_list("slug", flat=True))
        return {"jobs": finish_jobs(), "events": {s: tell(s, Path(scratch)) for s in slugs}}


if __name__ == "__main__":
    print(json.dumps(story(*sys.argv[1:])))
