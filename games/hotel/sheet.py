"""Hotel's score sheet: net worth at list cost, then cash."""

from collections.abc import Mapping
from typing import Any

from games.sheets import (
    CASH_FIGURE,
    NET_WORTH,
    WORTH_THEN_CASH,
    Figure,
    Figures,
    SheetRules,
    cash_faults,
)
from games.text import Text

SMALLEST_NOTE = 50

_RUINED = Text(
    "With no cash and no deed, a player is out: mark them bankrupt.",
    "Sans argent ni titre, un joueur est éliminé : indiquez sa faillite.",
)


def _faults(figures: Figures) -> Mapping[str, Text]:
    return {"net_worth": _RUINED} if figures.get("net_worth") == 0 else cash_faults(figures)


def _rules_page(settings: Mapping[str, Any]) -> tuple[Text, ...]:
    lines = [
        Text(
            "Your net worth is your cash, sites, buildings, leisure bases and entrances. "
            "Each counts at the cost on its deed, whatever you paid.",
            "Votre fortune réunit votre liquide, vos terrains, bâtiments, bases de loisirs et "
            "entrées. Chacun vaut le coût inscrit sur son titre, quoi que vous l’ayez payé.",
        ),
        Text(
            "If you cannot pay, you auction whole properties. The others bid cash, in steps of "
            "50. There are no trades. With no cash and no deed, you are out.",
            "Si vous ne pouvez pas payer, vos propriétés partent aux enchères, entières. Les "
            "autres enchérissent en liquide, de 50 en 50. Il n’y a pas d’échanges. Sans argent "
            "ni titre, vous êtes éliminé.",
        ),
        Text(
            "Claim a bill, the hangar’s money and your entrances before the next player rolls.",
            "Réclamez une note, la prime du hangar et vos entrées avant le jet du joueur suivant.",
        ),
        Text(
            "With two players left the hangar pays no more, except in a game begun by two.",
            "À deux joueurs restants, le hangar ne paie plus, sauf si la partie a commencé à deux.",
        )
        if settings.get("hangar_pays_two")
        else Text(
            "With two players in the game, the hangar pays nothing.",
            "Avec deux joueurs en jeu, le hangar ne paie rien.",
        ),
    ]
    if rounds := settings.get("round_cap"):
        cap = Text("Rounds played at most: {n}.", "Nombre maximal de tours de table : {n}.")
        lines.append(cap.fill(n=rounds))
    return tuple(lines)


SHEET = SheetRules(
    figures=(
        # A winner may end with the whole board, which lists at about 100,000. Notes go by 50s.
        Figure(
            "net_worth",
            NET_WORTH,
            headings=("patrimoine",),
            plausible=range(0, 200_000, SMALLEST_NOTE),
        ),
        CASH_FIGURE,
    ),
    criteria=WORTH_THEN_CASH,
    counts_money=True,
    worth=lambda figures: figures.get("net_worth", 0),
    faults=_faults,
    rules_page=_rules_page,
    count_lines=(
        Text("Cash", "Argent liquide"),
        Text("Sites, at list cost", "Terrains, au prix du titre"),
        Text("Buildings, at list cost", "Bâtiments, au prix du titre"),
        Text("Leisure bases, at list cost", "Bases de loisirs, au prix du titre"),
        Text("Entrances, at list cost", "Entrées, au prix du titre"),
    ),
)
