"""`fourtop export-season`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from django.conf import settings
from django.utils import translation

from fourtop.commands.common import find_season, season_argument
from fourtop.runtime import outputs
from games.text import Refusal
from tournament.seasons import files, static_site
from tournament.seasons.state import season_state
from tournament.spreadsheets.exports import FORMATS


def arguments(parser: ArgumentParser) -> None:
    season_argument(parser)
    parser.add_argument(
        "--out",
        required=True,
        type=Path,
        metavar="FILE",
        help=".csv, .xlsx, .pdf, or .zip for a site",
    )
    parser.add_argument("--language", choices=dict(settings.LANGUAGES), help="of a PDF")


def run(options: Namespace) -> None:
    kind = options.out.suffix.lower().removeprefix(".")
    if kind not in (*FORMATS, "pdf", "zip"):
        raise Refusal("--out must end in .csv, .xlsx, .pdf or .zip.", "bad_option")
    state = season_state(find_season(options.slug))
    if kind in FORMATS:
        data = files.spreadsheet(state, kind)
    elif kind == "zip":
        data = b"".join(static_site.zip_chunks(state))
    else:
        with translation.override(options.language or settings.LANGUAGE_CODE):
            data = files.pdf(state)
    outputs.write(options.out, data, private=kind in FORMATS)
    print(f"Wrote {options.out}")
