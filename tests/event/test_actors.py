"""Services ask what the actor may do, store who it was, and refuse with a code."""

import ast
import importlib
import re
from dataclasses import dataclass

import pytest

from games.text import Refusal
from scoring.signatures import Signature
from scoring.states import SheetState
from tests.hall import bankrupt, survivor
from tests.pages import text
from tests.programs import ROOT
from tournament.changes import VISITOR, Actor, NotAllowed, Right, changing
from tournament.events.services import update_event
from tournament.floor import seating
from tournament.models import Player
from tournament.registration.services import check_in, register, withdraw
from tournament.sheets import services as sheets

RESULTS = {1: survivor(3000), 2: bankrupt()}
SOURCE = [
    path
    for package in ("fourtop", "tournament", "scoring", "games")
    for path in (ROOT / package).rglob("*.py")
]


@dataclass(frozen=True)
class LinkedPlayer(Actor):
    """A sort of actor that no service has heard of."""

    kind = "kiosk"
    number: int = 0

    @property
    def signature(self):
        return Signature(self.kind, label=f"#{self.number}")

    def rights(self, event, role):
        return frozenset({Right.CHECK_IN, Right.ENTER_SHEET})

    def reaches(self, about):
        if isinstance(about, Player):
            return about.number == self.number
        return bool(about and about.seats.filter(player__number=self.number).exists())


def act(hall, actor, service, *arguments):
    with changing(hall.event, actor) as change:
        return service(change, *arguments)


def test_a_new_sort_of_actor_does_only_what_it_may_and_is_named(hall, organiser):
    hall.crowd(4)
    own, other, player = hall.seat(1, 1, 2), hall.seat(2, 3, 4), LinkedPlayer(number=1)
    entry = sheets.SheetEntry([RESULTS[number] for number in hall.lineup(own)])
    act(hall, player, check_in, hall.player(1), True)
    for refused in (
        (check_in, hall.player(2), True),
        (withdraw, hall.players(1)),
        (sheets.enter, hall.game(other), entry),
        (seating.cancel, hall.game(own)),
    ):
        with pytest.raises(NotAllowed):
            act(hall, player, *refused)

    assert act(hall, player, sheets.enter, hall.game(own), entry).version.state == "submitted"
    assert not hall.state.standings
    version = hall.enter(own, RESULTS, by=organiser).version
    assert version.sheet_state is SheetState.CONFIRMED
    assert version.submitted_by == Signature("kiosk", None, "#1")
    assert version.confirmed_by == Signature("staff", organiser.user.pk)
    assert re.search(r"#1 ?, Olga", text(organiser.get(hall.url("sheet", own))))
    assert [line.who for line in organiser.get(hall.url("audit")).context["lines"][:2]] == [
        "Olga",
        "#1",
    ]


def test_the_terminal_and_a_visitor_are_stored_as_such(hall, organiser):
    hall.do(update_event, {"sign_up_open": True})
    hall.register("Ann Lee")
    act(hall, VISITOR, register, Player(name="Bob Ray"))
    version = hall.game(hall.play(RESULTS)).sheet.current()
    assert version.submitted_by == version.confirmed_by == Signature("terminal")
    registrations = hall.event.audit.filter(action="registered").order_by("id")
    assert [entry.actor_kind for entry in registrations] == ["terminal", "visitor"]
    lines = organiser.get(hall.url("audit")).context["lines"]
    assert [line.who for line in lines if line.action == "registered"] == [
        "Public page",
        "Terminal",
    ]


def test_a_refusal_has_a_code_beside_its_sentence(hall):
    hall.crowd(4)
    hall.seat(1, 1, 2)
    with pytest.raises(Refusal) as refusal:
        hall.seat(1, 3, 4)
    assert refusal.value.code == "table_taken"
    with pytest.raises(Refusal) as refusal:
        act(hall, VISITOR, register, Player(name="Bob Ray"))
    assert refusal.value.code == "sign_up_closed"


def uncoded(source):
    """The lines that raise a refusal with no code of its own."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name("Refusal"), args=[_], keywords=[]):
                yield node.lineno


def subclasses(cls):
    return [each for child in cls.__subclasses__() for each in (child, *subclasses(child))]


def test_every_refusal_has_a_code():
    assert list(uncoded("raise Refusal('No.')\nraise Refusal('No.', 'no')")) == [1]
    assert [(path, n) for path in SOURCE for n in uncoded(path.read_text("utf-8"))] == []
    for path in SOURCE:
        if re.search(r"class \w+\(Refusal\)", path.read_text("utf-8")):
            importlib.import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    # This one takes its code as an argument.
    assert [c.__name__ for c in subclasses(Refusal) if c.code == "refused"] == ["FieldRefusal"]
