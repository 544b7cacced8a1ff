"""Gamer's score sheet: the score, then cards held, then coins (rules 18 to 21)."""

from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any

from games.sheets import SCORE, SCORE_PHRASE, Criterion, Exact, Figure, Figures, SheetRules
from games.text import Text

DEEDS = 16
BOSSES = 8
STACK, STACK_POINTS = 5, 10
# The box holds 50 coins worth 1 and 40 worth 5.
COINS_IN_THE_BOX = 250
_FEWER_BOSSES = {2: (1, 2, 3, 5, 6, 8), 3: (3, 4, 5, 6, 7, 8)}

COINS = Text("Coins")

_TOO_MANY = {
    "deeds": Text("That makes {n} deeds, and the game has only {most}."),
    "bosses": Text("That makes {n} bosses, and this table plays with only {most}."),
}
_NO_CARD = Text("These points need at least one card. Check the number of cards.")
_TOO_FEW_POINTS = Text("Every card is worth points. Add up those printed on the cards.")


def bosses_for(players: int) -> tuple[int, ...]:
    """The stack that so many players start with, top first (rules 1, 20 and 21)."""
    return _FEWER_BOSSES.get(players, tuple(range(1, BOSSES + 1)))


def coin_points(coins: Exact) -> int:
    return coins // STACK * STACK_POINTS


def score(figures: Figures) -> Exact:
    cards = figures.get("deed_points", 0) + figures.get("boss_points", 0)
    return cards + coin_points(figures.get("coins", 0))


def _faults(figures: Figures) -> dict[str, Text]:
    faults = {}
    for cards, points in (("deeds", "deed_points"), ("bosses", "boss_points")):
        if cards in figures and points in figures:
            if figures[points] and not figures[cards]:
                faults[points] = _NO_CARD
            elif figures[points] < figures[cards]:
                faults[points] = _TOO_FEW_POINTS
    return faults


def _table_faults(survivors: Sequence[Figures], settings: Mapping[str, Any]) -> dict[str, Text]:
    limits = {"deeds": DEEDS, "bosses": len(bosses_for(settings["played"]))}
    held = {key: sum(figures.get(key, 0) for figures in survivors) for key in limits}
    return {
        key: _TOO_MANY[key].fill(n=held[key], most=most)
        for key, most in limits.items()
        if held[key] > most
    }


def _rules_page(settings: Mapping[str, Any]) -> tuple[Text, ...]:
    lines = (
        Text(
            "The game ends with the last boss fight, won or not, or when time is up. "
            "Nobody is eliminated."
        ),
        Text(
            "Your score is the points on your deeds and bosses, plus 10 for each full stack of "
            "five coins: 13 coins score 20."
        ),
        Text(
            "Four players face all eight bosses. Three play without bosses 1 and 2. Two play "
            "without 4 and 7, with two characters and 20 coins each."
        ),
        Text("A rent, a power-up or coins that you forget are lost once the next player rolls."),
    )
    party = Text(
        "Party: at a table of three or four, you have a team of two or three characters, "
        "and may swap once a turn."
    )
    standard = Text("At a table of three or four, each player has one character and 10 coins.")
    return (*lines, party if settings["variant"] == "party" else standard)


SHEET = SheetRules(
    figures=(
        Figure("coins", COINS, plausible=range(COINS_IN_THE_BOX + 1)),
        Figure(
            "deeds",
            Text("Deeds held"),
            headings=("titres", "properties", "propriétés"),
        ),
        # No deed is known to be worth over 50, nor a boss over 100.
        Figure(
            "deed_points",
            Text("Deed points"),
            headings=("property points", "points titres", "points des propriétés"),
            plausible=range(DEEDS * 50 + 1),
        ),
        Figure("bosses", Text("Bosses beaten"), headings=("boss",)),
        Figure(
            "boss_points",
            Text("Boss points"),
            headings=("points boss",),
            plausible=range(BOSSES * 100 + 1),
        ),
    ),
    criteria=(
        Criterion(SCORE, SCORE_PHRASE, ("coins", "deed_points", "boss_points"), score),
        Criterion(
            Text("Deeds and bosses"),
            Text("deeds and bosses"),
            ("deeds", "bosses"),
            lambda figures: figures["deeds"] + figures["bosses"],
        ),
        Criterion(COINS, Text("coins"), ("coins",), itemgetter("coins")),
    ),
    worth=score,
    faults=_faults,
    table_faults=_table_faults,
    bankruptcies=False,
    worth_label=SCORE,
    worth_phrase=SCORE_PHRASE,
    formula=Text("Card points + 10 per full 5 coins"),
    rules_page=_rules_page,
)
