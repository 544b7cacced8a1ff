"""A club night whose players use their own links. All of it is invented."""

from dataclasses import replace

from django.test import Client

from tests.pages import sheet_fields, text
from tournament.participation.terms import set_terms
from tournament.rules.participation import Reporting

# Best first.
WORTH = {1: 4000, 2: 3000, 3: 2000, 4: 1000}


def terms(hall, **changes):
    hall.do(set_terms, replace(hall.event.terms, **changes))


def take_reports(hall, agreeing=2, needs_referee=False):
    rule = Reporting(agreeing, needs_referee)
    terms(hall, reports={stage.key: rule for stage in hall.event.format.stages})


class Phone:
    """It holds one player's link as it was when the phone was made, and no cookie."""

    def __init__(self, hall, number):
        self.home, self.client = hall.player(number).own_page, Client(enforce_csrf_checks=True)

    def get(self, path="", **headers):
        return self.client.get(self.home + path, headers=headers)

    def post(self, path, **fields):
        return self.client.post(self.home + path, fields, follow=True)

    def reads(self, path=""):
        return text(self.get(path))

    def press(self, action, **fields):
        return text(self.post(f"do/{action}/", **fields))

    def report(self, sheet, rows=WORTH, step="confirm", **more):
        return text(self.post(f"sheets/{sheet}/", **sheet_fields(rows, step=step, **more)))

    def agree(self, sheet):
        """With the form as the page gives it."""
        form = self.get(f"sheets/{sheet}/").context["form"]
        fields = {field.name: field.value() for field in form if field.value() is not None}
        return text(self.post(f"sheets/{sheet}/", **fields, step="confirm"))

    def dispute(self, sheet, why="I had more"):
        return text(self.post(f"sheets/{sheet}/", step="dispute", why=why))


def phones(hall, *numbers):
    return [Phone(hall, number) for number in numbers]
