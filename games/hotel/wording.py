"""The log's sentences."""

from typing import Any

from games.hotel.box import Box, Site
from games.hotel.ending import ENDINGS
from games.hotel.state import State
from games.match.engine import Event, Sentence
from games.match.names import Names
from games.match.sentences import COMMON_EVENTS, join_with_and, seat_or_bank
from games.text import Text

# The kinds of square, as they read inside a sentence.
_KINDS = {
    "land": Text("purchase"),
    "permit": Text("permit"),
    "free_building": Text("free construction"),
    "free_entrance": Text("free entrance"),
}

# Each of these events holds a payer, a payee, an amount and a site.
PAYMENTS = {
    "salary": Text("{payee} collects {n} at the hangar."),
    "salary_returned": Text("{payer} did not claim the hangar’s {n}."),
    "land": Text("{payer} buys {site} for {n}."),
    "buy_back": Text("{payer} takes {site} from {payee} for {n}."),
    "works": Text("{payer} pays {n} to build at {site}."),
    "base": Text("{payer} buys the leisure base of {site} for {n}."),
    "entrance": Text("{payer} buys an entrance for {n}."),
    "stay": Text("{payer} pays {payee} a bill of {n}."),
    "remainder": Text("{payer} hands {payee} all that is left: {n}."),
    "winning_bid": Text("{payer} wins {site} at auction, and pays {payee} {n}."),
    "adjustment": Text("Difference: {n}, from {payer} to {payee}."),
}

# The names of an event's values, then its sentence.
EVENTS = {
    **COMMON_EVENTS,
    **{kind: ("payer payee n site", text) for kind, text in PAYMENTS.items()},
    "moves": (
        "seat n place",
        Text("{seat} rolls {n} and lands on {place}."),
    ),
    "moves_on": (
        "seat n place",
        Text("{seat} rolls {n}. The square is taken, so the plane goes on to {place}."),
    ),
    "no_salary": (
        "seat",
        Text("With two in the game, the hangar pays {seat} nothing."),
    ),
    "no_entrances": (
        "seat",
        Text("{seat} buys no more entrances."),
    ),
    "no_land": ("seat", Text("{seat} buys no site.")),
    "no_permit": ("seat", Text("{seat} asks for no permit.")),
    "no_free_building": (
        "seat",
        Text("{seat} passes up the free construction."),
    ),
    "no_free_entrance": (
        "seat",
        Text("{seat} passes up the free entrance."),
    ),
    "declares": (
        "seat site buildings n",
        Text("{seat} asks for a permit: {buildings} at {site}, listed at {n}."),
    ),
    "permit_red": ("", Text("Red: the permit is refused.")),
    "permit_green": ("", Text("Green: the permit is granted.")),
    "permit_free": ("", Text("H: the works are free.")),
    "permit_double": ("", Text("2: the works cost double.")),
    "builds_free": (
        "seat site",
        Text("{seat} builds for free at {site}."),
    ),
    "grows": ("site level", Text("{site} now has {level}.")),
    "enters_free": (
        "seat",
        Text("{seat} gets a free entrance."),
    ),
    "opens": (
        "site n",
        Text("{site} opens an entrance on square {n}."),
    ),
    "stays": (
        "seat site nights n",
        Text("{seat} spends {nights} at {site}, at {n} a night."),
    ),
    "bill_lapses": (
        "site",
        Text("The bill at {site} was not claimed."),
    ),
    "short": (
        "seat n",
        Text("{seat} owes {n} and lacks the cash."),
    ),
    "debt_lapses": (
        "seat site",
        Text("What {seat} owed for {site} lapses."),
    ),
    "no_bid": ("site", Text("Nobody bids for {site}.")),
    "razed": (
        "site",
        Text("{site} is cleared, and its deed is for sale again."),
    ),
    "ruined": (
        "seat",
        Text("{seat} has no cash and no deed, and is out."),
    ),
    "set_square": ("seat place", Text("{seat} is on {place}.")),
    "set_start": ("seat", Text("{seat} is at the start.")),
    "set_playing": ("seat", Text("{seat} is in the game.")),
    "set_out": ("seat", Text("{seat} is out of the game.")),
    "set_owner": ("site seat", Text("{site} belongs to {seat}.")),
    "set_level": ("site level", Text("{site} has {level}.")),
    "set_entrances": (
        "site squares",
        Text("Squares with an entrance to {site}: {squares}."),
    ),
}


def describe(state: State, event: Event, names: Names) -> Sentence:
    kind, *values = event
    fields, template = EVENTS[kind]
    pairs = zip(fields.split(), values, strict=True)
    filled = {field: _value(state.box, names, field, value) for field, value in pairs}
    return Sentence(template.fill(**filled), private=kind == "reason")


def _value(box: Box, names: Names, field: str, value: Any) -> object:
    match field:
        case "seat" | "payer" | "payee":
            return seat_or_bank(value, names)
        case "site":
            return box.sites[value].name if value else ""
        case "place":
            place = Text("square {n} ({kind})")
            return place.fill(
                n=value,
                kind=_KINDS[box.squares[value].kind],
            )
        case "buildings":
            return buildings_text(value)
        case "nights":
            return nights_text(value)
        case "level":
            return level_text(box, box.sites[value[0]], value[1])
        case "squares":
            return join_with_and(value or [Text("none", context="hotel")])
        case "ending":
            return ENDINGS[value]
    return value


def buildings_text(n: int) -> Text:
    return Text.plural("{n} building", "{n} buildings", n).fill(n=n)


def nights_text(n: int) -> Text:
    return Text.plural("{n} night", "{n} nights", n).fill(n=n)


def level_text(box: Box, site: Site, level: int) -> Text:
    """Such as “3 buildings and 2 stars”."""
    parts = [buildings_text(min(level, site.buildings))]
    if level > site.buildings:
        parts.append(Text("its leisure base"))
    if level:
        n = site.stages[level].stars
        stars = Text.plural("{n} star", "{n} stars", n).fill(n=n)
        unsure = Text("{stars} (a stand-in value)")
        parts.append(unsure.fill(stars=stars) if box.stars_invented(site, level) else stars)
    return join_with_and(parts)
