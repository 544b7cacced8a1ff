"""`fourtop create-token`"""

from argparse import ArgumentParser, Namespace

from fourtop.commands.common import event_argument, find_event
from tournament.changes import TERMINAL, changing
from tournament.models import Role
from tournament.programs.tokens import make_token


def arguments(parser: ArgumentParser) -> None:
    event_argument(parser)
    parser.add_argument("--role", required=True, choices=Role.values)
    parser.add_argument("--name", default="", metavar="TEXT", help="how the log calls it")


def run(options: Namespace) -> None:
    with changing(find_event(options.slug), TERMINAL) as change:
        secret = make_token(change, Role(options.role), options.name)
    print(secret)
