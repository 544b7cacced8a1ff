"""Recompute the public record of a round, or of an event's lots."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from games.text import Refusal
from tournament.rules.verifying import MAX_BYTES, verify

SHOWN = 20


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a draw record, as published")
    parser.add_argument(
        "--public", type=Path, metavar="FILE", help="the published record that FILE is a copy of"
    )


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def run(options: Namespace) -> None:
    verdict = verify(_read(options.file), _read(options.public) if options.public else None)
    if faults := verdict.faults:
        more = [f"… and {len(faults) - SHOWN} more."] if len(faults) > SHOWN else []
        raise Refusal(
            "\n  ".join(["The record does not verify.", *faults[:SHOWN], *more]),
            "record_does_not_verify",
        )
    print(*verdict.checked, "The record verifies.", sep="\n")
