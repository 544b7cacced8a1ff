"""The log's sentences, in both languages."""

from typing import Any

from games.hotel.box import KINDS, Box, Site
from games.hotel.ending import ENDINGS
from games.hotel.state import State
from games.match.engine import Event, Sentence
from games.match.names import Names
from games.match.sentences import COMMON_EVENTS, party, series
from games.text import Text

# Each of these events holds a payer, a payee, an amount and a site.
PAYMENTS = {
    "salary": ("{payee} collects {n} at the hangar.", "{payee} touche {n} au hangar."),
    "salary_returned": (
        "{payer} did not claim the hangar’s {n}.",
        "{payer} n’a pas réclamé les {n} du hangar.",
    ),
    "land": ("{payer} buys {site} for {n}.", "{payer} achète {site} pour {n}."),
    "buy_back": (
        "{payer} takes {site} from {payee} for {n}.",
        "{payer} rachète {site} à {payee} pour {n}.",
    ),
    "works": ("{payer} pays {n} to build at {site}.", "{payer} paie {n} pour bâtir sur {site}."),
    "base": (
        "{payer} buys the leisure base of {site} for {n}.",
        "{payer} achète la base de loisirs de {site} pour {n}.",
    ),
    "entrance": ("{payer} buys an entrance for {n}.", "{payer} achète une entrée pour {n}."),
    "stay": ("{payer} pays {payee} a bill of {n}.", "{payer} règle à {payee} une note de {n}."),
    "remainder": (
        "{payer} hands {payee} all that is left: {n}.",
        "{payer} remet à {payee} tout ce qui lui reste : {n}.",
    ),
    "winning_bid": (
        "{payer} wins {site} at auction, and pays {payee} {n}.",
        "{payer} remporte {site} aux enchères, et verse {n} à {payee}.",
    ),
    "adjustment": (
        "Difference: {n}, from {payer} to {payee}.",
        "Écart : {n}, de {payer} à {payee}.",
    ),
}

# The names of an event's values, then its sentence in English and in French.
EVENTS = {
    **COMMON_EVENTS,
    **{kind: ("payer payee n site", en, fr) for kind, (en, fr) in PAYMENTS.items()},
    "moves": (
        "seat n place",
        "{seat} rolls {n} and lands on {place}.",
        "{seat} fait {n} et arrive sur la {place}.",
    ),
    "moves_on": (
        "seat n place",
        "{seat} rolls {n}. The square is taken, so the plane goes on to {place}.",
        "{seat} fait {n}. La case est prise : son avion continue jusqu’à la {place}.",
    ),
    "no_salary": (
        "seat",
        "With two in the game, the hangar pays {seat} nothing.",
        "À deux en jeu, le hangar ne verse rien à {seat}.",
    ),
    "no_entrances": ("seat", "{seat} buys no more entrances.", "{seat} n’achète plus d’entrée."),
    "no_land": ("seat", "{seat} buys no site.", "{seat} n’achète pas de terrain."),
    "no_permit": ("seat", "{seat} asks for no permit.", "{seat} ne demande pas de permis."),
    "no_free_building": (
        "seat",
        "{seat} passes up the free construction.",
        "{seat} renonce à la construction gratuite.",
    ),
    "no_free_entrance": (
        "seat",
        "{seat} passes up the free entrance.",
        "{seat} renonce à l’entrée gratuite.",
    ),
    "declares": (
        "seat site buildings n",
        "{seat} asks for a permit: {buildings} at {site}, listed at {n}.",
        "{seat} demande un permis : {buildings} sur {site}, au prix de {n}.",
    ),
    "permit_red": ("", "Red: the permit is refused.", "Rouge : le permis est refusé."),
    "permit_green": ("", "Green: the permit is granted.", "Vert : le permis est accordé."),
    "permit_free": ("", "H: the works are free.", "H : les travaux sont gratuits."),
    "permit_double": ("", "2: the works cost double.", "2 : les travaux coûtent le double."),
    "builds_free": (
        "seat site",
        "{seat} builds for free at {site}.",
        "{seat} construit gratuitement sur {site}.",
    ),
    "grows": ("site level", "{site} now has {level}.", "{site} a maintenant {level}."),
    "enters_free": ("seat", "{seat} gets a free entrance.", "{seat} reçoit une entrée gratuite."),
    "opens": (
        "site n",
        "{site} opens an entrance on square {n}.",
        "{site} ouvre une entrée sur la case {n}.",
    ),
    "stays": (
        "seat site nights n",
        "{seat} spends {nights} at {site}, at {n} a night.",
        "{seat} passe {nights} à l’hôtel {site}, à {n} la nuit.",
    ),
    "bill_lapses": (
        "site",
        "The bill at {site} was not claimed.",
        "La note de l’hôtel {site} n’a pas été réclamée.",
    ),
    "short": ("seat n", "{seat} owes {n} and lacks the cash.", "{seat} doit {n} et ne les a pas."),
    "debt_lapses": (
        "seat site",
        "What {seat} owed for {site} lapses.",
        "La dette de {seat} pour {site} est annulée.",
    ),
    "no_bid": ("site", "Nobody bids for {site}.", "Personne n’enchérit pour {site}."),
    "razed": (
        "site",
        "{site} is cleared, and its deed is for sale again.",
        "Le terrain {site} est rasé, et son titre est de nouveau à vendre.",
    ),
    "ruined": (
        "seat",
        "{seat} has no cash and no deed, and is out.",
        "{seat} n’a plus ni argent ni titre : c’est la faillite.",
    ),
    "set_square": ("seat place", "{seat} is on {place}.", "{seat} est sur la {place}."),
    "set_start": ("seat", "{seat} is at the start.", "{seat} est au départ."),
    "set_playing": ("seat", "{seat} is in the game.", "{seat} est en jeu."),
    "set_out": ("seat", "{seat} is out of the game.", "{seat} n’est plus en jeu."),
    "set_owner": ("site seat", "{site} belongs to {seat}.", "{site} appartient à {seat}."),
    "set_level": ("site level", "{site} has {level}.", "{site} a {level}."),
    "set_entrances": (
        "site squares",
        "Squares with an entrance to {site}: {squares}.",
        "Cases avec une entrée vers {site} : {squares}.",
    ),
}


def word(state: State, event: Event, names: Names) -> Sentence:
    kind, *values = event
    fields, en, fr = EVENTS[kind]
    pairs = zip(fields.split(), values, strict=True)
    filled = {field: _value(state.box, names, field, value) for field, value in pairs}
    return Sentence(Text(en, fr).fill(**filled), private=kind == "reason")


def _value(box: Box, names: Names, field: str, value: Any) -> object:
    match field:
        case "seat" | "payer" | "payee":
            return party(value, names)
        case "site":
            return box.sites[value].name if value else ""
        case "place":
            place = Text("square {n} ({kind})", "case {n} ({kind})")
            return place.fill(
                n=value,
                kind=Text(*map(str.lower, KINDS[box.squares[value].kind].by_language().values())),
            )
        case "buildings":
            return buildings_text(value)
        case "nights":
            return nights_text(value)
        case "level":
            return level_text(box, box.sites[value[0]], value[1])
        case "squares":
            return series(value or [Text("none", "aucune")])
        case "ending":
            return ENDINGS[value]
    return value


def counted(n: int, en: str, fr: str) -> Text:
    return Text(f"{n} {en}{'s' * (n != 1)}", f"{n} {fr}{'s' * (n > 1)}")


def buildings_text(n: int) -> Text:
    return counted(n, "building", "bâtiment")


def nights_text(n: int) -> Text:
    return counted(n, "night", "nuit")


def level_text(box: Box, site: Site, level: int) -> Text:
    """Such as “3 buildings and 2 stars”."""
    parts = [buildings_text(min(level, site.buildings))]
    if level > site.buildings:
        parts.append(Text("its leisure base", "sa base de loisirs"))
    if level:
        stars = counted(site.stages[level].stars, "star", "étoile")
        unsure = Text("{stars} (a stand-in value)", "{stars} (valeur provisoire)")
        parts.append(unsure.fill(stars=stars) if box.stars_invented(site, level) else stars)
    return series(parts)
