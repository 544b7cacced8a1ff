"""`fourtop worker`"""

import os
from argparse import ArgumentParser, Namespace

from django.conf import settings
from django.db import connections

from games.text import Refusal


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--processes", type=int, default=2, metavar="N", help="jobs at a time; default: 2"
    )


def run(options: Namespace) -> None:
    if not settings.REDIS_URL:
        raise Refusal(
            "A worker needs REDIS_URL. Without it, `serve` runs the jobs itself.", "bad_setting"
        )
    if options.processes < 1:
        raise Refusal("--processes must be 1 or more.", "bad_option")
    from fourtop.server.celery import app

    # The worker's processes must not share this one's connection.
    connections.close_all()
    pool = "threads" if os.name == "nt" else "prefork"
    app.worker_main(["worker", f"--concurrency={options.processes}", f"--pool={pool}"])
