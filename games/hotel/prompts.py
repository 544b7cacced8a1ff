"""Who may do what now: the open question, and what may be done besides."""

from collections.abc import Callable, Iterator

from games.hotel import moves, offers, works
from games.hotel.box import FACES, Site
from games.hotel.sheet import SMALLEST_NOTE
from games.hotel.state import State, Task
from games.hotel.timing import OPTIONAL, URGENT
from games.hotel.wording import buildings_text, nights_text
from games.match.choices import choice, closing_choices
from games.match.engine import Choice, Json, Prompt
from games.match.errors import Illegal, is_legal
from games.match.names import Names, seat_name
from games.match.seats import BANK
from games.match.sentences import seat_or_bank
from games.text import Text

_QUESTIONS = {
    "roll": Text("{seat} to roll.", context="hotel"),
    "again": Text("A 6: {seat} rolls again."),
    "entrances": Text("{seat} crosses the tower line: any entrances?"),
    "land": Text("Does {seat} buy a site?"),
    "permit": Text("Does {seat} ask for a permit?"),
    "permit_die": Text("{seat} rolls the permit die for {name}."),
    "free_building": Text("Where does {seat} build for free?"),
    "free_entrance": Text("Where does {seat} put the free entrance?"),
    "nights": Text("How many nights does {seat} spend at {name}?"),
    "debt": Text("{seat} owes {n} to {payee}, and must auction a property."),
}
_TAKE = Text("Take over {name}")
_PRICED = Text("{what} for {n}")
_SHORT = Text("{what} for {n} (forces an auction)")

Answers = tuple[list[Choice], Json]


def prompt(state: State, names: Names) -> Prompt | None:
    if state.ending:
        return None
    task = state.task if state.tasks else Task("roll", state.current)
    site = offers.host(state, task.seat) if task.kind == "nights" else None
    site = site or state.box.sites.get(task.site)
    text = _QUESTIONS["again" if task.kind == "roll" and state.again else task.kind].fill(
        seat=seat_name(task.seat, names),
        name=site and site.name,
        n=task.amount,
        payee=seat_or_bank(task.payee, names),
    )
    choices, details = _ANSWERS[task.kind](state, task)
    if task.kind in (*OPTIONAL, "free_building", "free_entrance"):
        choices.append(choice(task.seat, Text("Pass"), "pass"))
        details["next_roller"] = _next_roller(state)
    return Prompt(task.kind, task.seat, text, choices, details)


def _next_roller(state: State) -> int | None:
    try:
        return moves.next_roller(state)
    except Illegal:
        return None


def _priced(state: State, seat: int, what: Text, price: int) -> Text:
    label = _PRICED if price <= state.players[seat].cash else _SHORT
    return label.fill(what=what, n=price)


def _roll(state: State, task: Task) -> Answers:
    return [choice(task.seat, Text("Roll", context="hotel"), "roll", "die")], {}


def _land(state: State, task: Task) -> Answers:
    choices = []
    for site in offers.land(state, task.seat):
        unsold = state.owner[site.number] == BANK
        what = Text("Buy {name}") if unsold else _TAKE
        label = _priced(state, task.seat, what.fill(name=site.name), offers.land_price(state, site))
        choices.append(choice(task.seat, label, "buy", site=site.number))
    return choices, {}


def _permit(state: State, task: Task) -> Answers:
    label = Text("{name}: {what}")
    choices, costs = [], []
    for site, count in offers.permits(state, task.seat):
        costs.append(offers.works_cost(state, site, count))
        what = label.fill(name=site.name, what=buildings_text(count))
        priced = _priced(state, task.seat, what, costs[-1])
        choices.append(choice(task.seat, priced, "permit", site=site.number, buildings=count))
    return choices, {"costs": costs}


def _permit_die(state: State, task: Task) -> Answers:
    cost = offers.works_cost(state, state.box.sites[task.site], task.number)
    refused = Text("{face}: refused")
    free = Text("{face}: free")
    paid = Text("{face}: pay {n}")
    choices = []
    for face, name in FACES.items():
        label = {"red": refused, "free": free}.get(face, paid)
        label = label.fill(face=name, n=cost * works.TIMES.get(face, 0))
        choices.append(choice(task.seat, label, "permit_die", face=face))
    return choices, {"site": task.site, "buildings": task.number, "cost": cost}


def _free_building(state: State, task: Task) -> Answers:
    building = Text("{name}: building {k}, worth {n}")
    base = Text("{name}: leisure base, worth {n}")
    choices = []
    for site in offers.unfinished(state, task.seat):
        level = state.level[site.number] + 1
        label = base if level > site.buildings else building
        label = label.fill(name=site.name, k=level, n=site.stages[level].cost)
        choices.append(choice(task.seat, label, "free_building", site=site.number))
    return choices, {}


def _entrance_choices(state: State, seat: int, do: str, sites: list[Site]) -> Iterator[Choice]:
    where = Text("Entrance to {name} on square {n}")
    for site in sites:
        for square in offers.free_edges(state, site):
            label = where.fill(name=site.name, n=square)
            if do == "entrance":
                label = _priced(state, seat, label, site.entrance)
            yield choice(seat, label, do, site=site.number, square=square)


def _entrances(state: State, task: Task) -> Answers:
    sites = offers.tower_entrances(state, task.seat)
    return [*_entrance_choices(state, task.seat, "entrance", sites)], {}


def _free_entrance(state: State, task: Task) -> Answers:
    sites = offers.open_to_entrances(state, task.seat)
    return [*_entrance_choices(state, task.seat, "free_entrance", sites)], {}


def _nights(state: State, task: Task) -> Answers:
    site = state.box.sites[state.entrances[state.players[task.seat].square]]
    stage, label = state.stage(site), Text("{nights}: {n}")
    choices = [
        choice(task.seat, label.fill(nights=nights_text(n), n=n * stage.per_night), "nights", die=n)
        for n in range(1, 7)
    ]
    unclaimed = Text("Bill not claimed")
    choices.append(Choice(None, unclaimed, {"do": "unclaimed", "what": "bill"}))
    owner = state.owner[site.number]
    return choices, {"site": site.number, "owner": owner, "per_night": stage.per_night}


def _debt(state: State, task: Task) -> Answers:
    sold = Text("Auction {name}")
    unsold = Text("No bid for {name}")
    lots, seat = offers.lots(state, task), task.seat
    limits = {other: state.players[other].cash for other in state.others(seat)}
    bidders = [{"seat": s, "limit": n} for s, n in limits.items() if n >= SMALLEST_NOTE]
    choices = []
    for site in lots:
        name, number = site.name, site.number
        if bidders:
            label = sold.fill(name=name)
            choices.append(choice(seat, label, "auction", "winner", "price", site=number))
        choices.append(choice(seat, unsold.fill(name=name), "auction", site=number, winner=None))
    return choices, {
        "owed": task.amount,
        "short": task.amount - state.players[seat].cash,
        "creditor": task.payee or None,
        "sites": [site.number for site in lots],
        "bidders": bidders,
        "step": SMALLEST_NOTE,
    }


_ANSWERS: dict[str, Callable[[State, Task], Answers]] = {
    "roll": _roll,
    "entrances": _entrances,
    "land": _land,
    "permit": _permit,
    "permit_die": _permit_die,
    "free_building": _free_building,
    "free_entrance": _free_entrance,
    "nights": _nights,
    "debt": _debt,
}


def options(state: State) -> list[Choice]:
    choices = []
    if is_legal(moves.check_salary_returns, state):
        label = Text("Hangar’s {n} not claimed").fill(n=state.salary)
        choices.append(Choice(None, label, {"do": "unclaimed", "what": "salary"}))
    if state.ending:
        return choices
    if state.task.kind not in URGENT:
        choices += _bases(state)
        if state.tower and state.task.kind != "entrances":
            choices += _entrances(state, Task("entrances", state.mover))[0]
    return choices + closing_choices(
        state.time_called, (s for s in state.players if s not in state.out)
    )


def _bases(state: State) -> Iterator[Choice]:
    what = Text("Leisure base of {name}")
    for number, site in state.box.sites.items():
        seat, price = state.owner[number], site.stages[-1].cost
        if (
            state.level[number] == site.buildings
            and works.base_is_timely(state, seat, site)
            and offers.can_fund(state, seat, price, site)
        ):
            yield choice(
                seat, _priced(state, seat, what.fill(name=site.name), price), "base", site=number
            )
