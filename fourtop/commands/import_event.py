"""`fourtop import-event`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from games.text import Refusal
from tournament.changes import TERMINAL, changing
from tournament.models import Event
from tournament.privacy import remnants
from tournament.travel import services
from tournament.travel.keeping import changes_lost
from tournament.travel.layout import KIND
from tournament.travel.reading import EventFile


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="from export-event")
    parser.add_argument("--slug", default="", metavar="SLUG", help="default: the one that it had")
    parser.add_argument("--replace", action="store_true", help="an earlier state of the same event")


def run(options: Namespace) -> None:
    with options.file.open("rb") as opened:
        file = EventFile(opened.read(KIND.max_bytes + 1))
    here = services.already_here(file)
    if options.replace and (
        event := (here.filter(slug=options.slug) if options.slug else here).first()
    ):
        _replace(event, file)
    elif not options.slug and (event := here.first()):
        advice = "Add --replace, or give --slug for a second copy."
        raise Refusal(f"This event already exists here, as “{event.slug}”. {advice}", "slug_taken")
    else:
        event = services.add_event(TERMINAL, file, options.slug)
    print(f"Imported “{file.overview.name}” at /e/{event.slug}/")


def _replace(event: Event, file: EventFile) -> None:
    times = file.overview.log_times
    with changing(event, TERMINAL) as change:
        if lost := changes_lost(change.event, times):
            raise Refusal(
                f"“{event.slug}” has changes that this file lacks: {len(lost)}. To see them and "
                "replace it anyway, use Import an event on the site's home page.",
                "changes_would_be_lost",
            )
        services.replace_event(change, file)
    remnants.purge()
