"""Here & Now's score sheet: a full passport, then stamps, their value and cash."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any

from games.sheets import CASH, Criterion, Figure, Figures, Outright, SheetRules
from games.text import Text

LOCATIONS = 22
FIRST_CLASS_STAMPS = 20
FIRST_CLASS_PRICE = 100

FULL = Text("Full passport", "Passeport plein")
VALUE = Text("Stamp value", "Valeur des tampons")

_AT_THE_TABLE = {
    "full": (
        1,
        Text(
            "Only one passport can be full: the first to cross the line ends the game.",
            "Un seul passeport peut être plein : le premier à dépasser la ligne finit la partie.",
        ),
    ),
    "locations": (
        LOCATIONS,
        Text(
            "That makes {n} location stamps, and the game has only {most}.",
            "Cela fait {n} tampons de lieu, et le jeu n’en compte que {most}.",
        ),
    ),
    "first_class": (
        FIRST_CLASS_STAMPS,
        Text(
            "That makes {n} First Class stamps, and the game has only {most}.",
            "Cela fait {n} tampons Première Classe, et le jeu n’en compte que {most}.",
        ),
    ),
}
_TOO_FEW_TO_FILL = Text(
    "A full passport has stamps in both columns. Check the numbers of stamps.",
    "Un passeport plein a des tampons dans ses deux colonnes. Vérifiez leur nombre.",
)
_TOO_LOW = Text(
    "Too low: count 100 for each First Class stamp, plus the price of each location.",
    "Trop peu : comptez 100 par tampon Première Classe, plus le prix de chaque lieu.",
)
_NO_LOCATION = Text(
    "With no location stamp the value is {value}: 100 for each First Class stamp.",
    "Sans tampon de lieu, la valeur est de {value} : 100 par tampon Première Classe.",
)


def stamps(figures: Figures) -> int:
    return figures["locations"] + figures["first_class"]


def _faults(figures: Figures) -> dict[str, Text]:
    if not {"locations", "first_class"} <= figures.keys():
        return {}
    faults = {}
    if figures.get("full") and stamps(figures) < 2:
        faults["full"] = _TOO_FEW_TO_FILL
    if "stamp_value" in figures:
        first_class = figures["first_class"] * FIRST_CLASS_PRICE
        if not figures["locations"] and figures["stamp_value"] != first_class:
            faults["stamp_value"] = _NO_LOCATION.fill(value=first_class)
        elif figures["stamp_value"] < first_class + figures["locations"]:
            faults["stamp_value"] = _TOO_LOW
    return faults


def _table_faults(survivors: Sequence[Figures], settings: Mapping[str, Any]) -> dict[str, Text]:
    return {
        key: fault.fill(n=held, most=most)
        for key, (most, fault) in _AT_THE_TABLE.items()
        if (held := sum(figures.get(key, 0) for figures in survivors)) > most
    }


_RULES_PAGE = (
    Text(
        "The first stamp to cross the line at the top of a right column wins at once, even out "
        "of turn. You may not try stamps for size. Nobody goes bankrupt.",
        "Le premier tampon qui dépasse la ligne en haut d’une colonne de droite gagne aussitôt, "
        "même hors de son tour. Il est interdit d’essayer un tampon. Il n’y a pas de faillite.",
    ),
    Text(
        "A location stamp is worth its printed price, whatever you paid, and a First Class stamp "
        "100. Your net worth is your stamps plus your cash.",
        "Un tampon de lieu vaut son prix imprimé, quoi que vous l’ayez payé, et un tampon "
        "Première Classe vaut 100. Votre fortune réunit vos tampons et votre liquide.",
    ),
    Text(
        "The swap face never makes a double. A swap needs a stamp on both sides and cannot be "
        "refused. There is no other trading, and no buying or bidding above your cash.",
        "Le symbole Échange ne fait jamais un double. Un échange demande un tampon de chaque côté "
        "et ne se refuse pas. On ne négocie pas, et on n’achète ni n’enchérit à crédit.",
    ),
    Text(
        "Claim a visitor fee before the next player rolls. A colour earns you its free First "
        "Class stamp only once.",
        "Réclamez une taxe visiteur avant que le joueur suivant lance les dés. Une couleur ne "
        "vous rapporte son tampon Première Classe qu’une fois.",
    ),
)

SHEET = SheetRules(
    figures=(
        Figure("full", FULL, headings=("passport", "passeport", "plein"), tick=True),
        Figure("locations", Text("Location stamps", "Tampons de lieu"), headings=("lieux",)),
        Figure(
            "first_class",
            Text("First Class stamps", "Tampons 1re Classe"),
            headings=("première classe", "tampons première classe", "1re classe"),
        ),
        # The prices are not known, so these two catch little more than a digit too many.
        Figure("stamp_value", VALUE, headings=("value", "valeur"), plausible=range(6_000)),
        Figure("cash", CASH, headings=("argent liquide", "espèces"), plausible=range(8_000)),
    ),
    criteria=(
        Criterion(FULL, (), lambda figures: figures.get("full", 0)),
        Criterion(
            Text("Number of stamps", "Nombre de tampons"), ("locations", "first_class"), stamps
        ),
        Criterion(VALUE, ("stamp_value",), itemgetter("stamp_value")),
        Criterion(CASH, ("cash",), itemgetter("cash")),
    ),
    worth=lambda figures: figures.get("stamp_value", 0) + figures.get("cash", 0),
    faults=_faults,
    table_faults=_table_faults,
    counts_money=True,
    bankruptcies=False,
    outright=Outright("full", Text("a full passport", "un passeport plein")),
    count_of="stamp_value",
    count_lines=(
        Text("Locations, at printed price", "Lieux, au prix imprimé"),
        Text("First Class stamps × 100", "Première Classe × 100"),
    ),
    rules_page=lambda settings: _RULES_PAGE,
)
