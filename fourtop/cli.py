"""The `fourtop` command: finds the sub-command, prepares what it needs, reports refusals."""

import argparse
import io
import os
import sys
from enum import Enum
from importlib import import_module

from fourtop import __version__
from fourtop.runtime import home
from games.text import Refusal


class Needs(Enum):
    NOTHING = 0
    DJANGO = 1
    DATABASE = 2


COMMANDS = {
    "serve": (Needs.DATABASE, "Start the site"),
    "worker": (Needs.DATABASE, "Run a hosted site's background jobs"),
    "create-event": (Needs.DATABASE, "Create an event from a preset or a format file"),
    "export-format": (Needs.DATABASE, "Write an event's format as a file"),
    "import-players": (Needs.DATABASE, "Register the players of a spreadsheet"),
    "import-results": (Needs.DATABASE, "Enter paper sheets typed into a spreadsheet"),
    "standings": (Needs.DATABASE, "Show the qualifying standings"),
    "draw": (Needs.DATABASE, "Close the finished round, then draw and publish the next"),
    "ranking": (Needs.DATABASE, "Show the final ranking"),
    "print": (Needs.DATABASE, "Write score sheets or lists as a PDF"),
    "export": (Needs.DATABASE, "Write an event's data as a spreadsheet"),
    "export-site": (Needs.DATABASE, "Write an event's public pages as a static site"),
    "export-event": (Needs.DATABASE, "Write a whole event as one file"),
    "import-event": (Needs.DATABASE, "Add an event from its file"),
    "create-season": (Needs.DATABASE, "Create a season, which ranks people over many events"),
    "add-to-season": (Needs.DATABASE, "Count events in a season"),
    "season": (Needs.DATABASE, "Show a season's standings"),
    "export-season": (Needs.DATABASE, "Write a season as a spreadsheet, a PDF or a static site"),
    "create-token": (Needs.DATABASE, "Let a program write to one event"),
    "backup": (Needs.DJANGO, "Copy everything into one file"),
    "restore": (Needs.DJANGO, "Replace everything with a backup"),
    "reset-password": (Needs.DATABASE, "Give somebody who is locked out a new password"),
    "simulate": (Needs.NOTHING, "Have bots play games"),
    "replay": (Needs.NOTHING, "Check every action of a match file"),
    "seating": (Needs.NOTHING, "Plan rounds in which nobody meets twice, with no event"),
    "verify-draw": (Needs.NOTHING, "Recompute the public record of a draw"),
}


def main(argv: list[str] | None = None) -> None:
    words = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows pipes default to a legacy code page, which loses names.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fourtop.settings")
    try:
        _dispatch(words)
    except Refusal as refusal:
        sys.exit(f"fourtop: {refusal}")
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(f"fourtop: {where}{error.strerror or error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _dispatch(words: list[str]) -> None:
    if not words or words in (["-h"], ["--help"], ["help"]):
        print(_overview())
    elif words == ["--version"]:
        print(__version__)
    elif words[0] in COMMANDS:
        _run(words[0], words[1:])
    else:
        from django.core.management import execute_from_command_line

        execute_from_command_line(["fourtop", *words])


def _run(name: str, words: list[str]) -> None:
    needs, summary = COMMANDS[name]
    if name == "serve" and "--demo" in words:
        # The settings read the data folder once, so this cannot wait for the parser.
        home.use_demo_folder()
    if needs is not Needs.NOTHING:
        import django

        django.setup()
    command = import_module(f"fourtop.commands.{name.replace('-', '_')}")
    parser = argparse.ArgumentParser(f"fourtop {name}", description=summary, allow_abbrev=False)
    command.arguments(parser)
    options = parser.parse_args(words)
    if needs is Needs.DATABASE:
        from fourtop.commands.opening import opened

        with opened():
            command.run(options)
    else:
        command.run(options)


def _overview() -> str:
    lines = [f"  {name:<16}{summary}" for name, (_, summary) in COMMANDS.items()]
    closing = "`fourtop COMMAND --help` gives the options. Django's own commands work too."
    return "\n".join(["usage: fourtop COMMAND [options]", "", *lines, "", closing])
