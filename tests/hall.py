"""Sets scenes through the real services. Players and sheets are named by their numbers."""

import csv

from django.urls import reverse

from fourtop.models import User
from scoring.results import SeatResult, Status
from tests.programs import PASSWORD, SAMPLES
from tournament import state
from tournament.changes import TERMINAL, Actor, changing
from tournament.draws import services as draws
from tournament.floor import seating
from tournament.formats.editing import as_edited, as_stored, new_stage
from tournament.formats.services import set_format
from tournament.models import Event, Player
from tournament.registration.services import register
from tournament.rules.stages import KINDS
from tournament.rules.stages.base import kind_of
from tournament.sheets import services as sheets
from tournament.sheets.duplicates import duplicate_of


def make_user(username, **fields):
    user = User(username=username, name=username.title(), **fields)
    user.set_password(PASSWORD)
    user.save()
    return user


def survivor(net_worth=None, cash=None, roll=None):
    figures = {"net_worth": net_worth, "cash": cash}
    return SeatResult(
        Status.SURVIVOR, {k: v for k, v in figures.items() if v is not None}, None, roll
    )


def bankrupt(order=None):
    return SeatResult(Status.BANKRUPT, out_order=order)


LEFT = SeatResult(Status.LEFT)
EXCLUDED = SeatResult(Status.EXCLUDED)
ABSENT = SeatResult(Status.ABSENT)


def sample(name):
    with (SAMPLES / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


class Hall:
    def __init__(self, event):
        self.pk, self.slug = event.pk, event.slug

    @property
    def event(self):
        return Event.objects.get(pk=self.pk)

    @property
    def state(self):
        return state.current(self.event)

    @property
    def public(self):
        return state.published(self.event)

    def url(self, route, *arguments):
        return reverse(route, args=[self.slug, *arguments])

    def do(self, service, *arguments, by=None, **options):
        """`by` is one of the cast's clients; the terminal by default."""
        with changing(self.event, Actor.of(by.user) if by else TERMINAL) as change:
            return service(change, *arguments, **options)

    def player(self, number):
        return Player.objects.get(event=self.pk, number=number)

    def players(self, *numbers):
        return [self.player(number) for number in numbers]

    def game(self, sheet):
        return self.event.games.get(sheet_number=sheet)

    def register(self, *names, **fields):
        """A minor's first word is given as their first name, unless `fields` say otherwise."""
        with changing(self.event, TERMINAL) as change:
            first = {n: {"first_name": n.split()[0]} if fields.get("minor") else {} for n in names}
            return [register(change, Player(name=n, **first[n] | fields)).number for n in names]

    def crowd(self, size):
        return self.register(*(f"Invented Player{number}" for number in range(1, size + 1)))

    def seat(self, table, *numbers):
        return self.do(seating.seat, table, self.players(*numbers)).sheet_number

    def lineup(self, sheet):
        return [seat.player.number for seat in self.game(sheet).seats.select_related("player")]

    def enter(self, sheet, results, by=None, **entry):
        """`results` maps player numbers to results."""
        game = self.game(sheet)
        entry.setdefault("based_on", game.sheet.versions.count())
        ordered = [results[number] for number in self.lineup(sheet)]
        # Scenes use the same amounts again and again.
        entry.setdefault("differs_from", duplicate_of(game, ordered))
        return self.do(sheets.enter, game, sheets.SheetEntry(ordered, **entry), by=by)

    def play(self, results, **options):
        """Records and confirms a qualifying game. Returns its sheet number."""
        sheet = self.do(sheets.record_game, self.players(*results), **options).sheet_number
        self.enter(sheet, results)
        return sheet

    def qualify(self, size):
        """Registers `size` players, and plays so that each one's rank is their number.

        Each wins one game against the last player, who is a stand-in except in their own.
        """
        self.crowd(max(size, 2))
        with changing(self.event, TERMINAL) as change:
            players = list(change.event.players.all())
            for player in players[:size]:
                other = players[0] if player == players[-1] else players[-1]
                game = sheets.record_game(change, [player, other], stand_ins=[other])
                results = [survivor(9000 - 10 * player.number), bankrupt()]
                sheets.enter(change, game, sheets.SheetEntry(results))

    def saturday(self):
        """The made-up Saturday of the samples."""
        self.register(*(f"{p['first_name']} {p['last_name']}" for p in sample("players.csv")))
        games = {}
        for row in sample("saturday.csv"):
            out = row["status"] == "bankrupt"
            result = bankrupt(int(row["out_order"])) if out else survivor(int(row["net_worth"]))
            games.setdefault(row["sheet"], {})[int(row["player"])] = result
        for results in games.values():
            self.play(results)

    def reformat(self, **stages):
        """Changes settings by stage: `walk_in={"cut": 8}`. None takes a stage out."""
        now = as_edited({key: stage.settings for key, stage in self.event.stage_by_key.items()})
        for key, settings in stages.items():
            now[key] = settings is not None and now.get(key, new_stage(key)) | settings
        keys = sorted(now, key=lambda key: ([*KINDS].index(kind_of(key)), key))
        return self.do(set_format, as_stored({key: now[key] for key in keys if now[key]}))

    def advance(self, seed="seed"):
        """As the `draw` command does."""
        self.do(draws.advance, seed)
        return self.state.round

    def play_round(self, tables=None):
        """At each table the lower player number does better."""
        for table in self.state.round.tables if tables is None else tables:
            results = {
                seat.player.number: ABSENT if seat.absent else survivor(9000 - seat.player.number)
                for seat in table.seats
            }
            self.enter(table.sheet_number, results)

    def finish(self):
        while not self.state.finished:
            if self.state.round:
                self.play_round(self.state.due)
            self.advance()
