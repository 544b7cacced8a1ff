"""The sentences that every game's log has."""

from collections.abc import Iterable

from games.match.names import Names, seat_name
from games.match.seats import BANK
from games.text import Text

THE_BANK = Text("the bank", "la banque")

# The names of an event's values, then its sentence in English and in French.
COMMON_EVENTS = {
    "leaves": ("seat", "{seat} leaves the game.", "{seat} quitte la partie."),
    "time_called": (
        "",
        "Time is called: the round will be finished.",
        "Le temps est écoulé : on finit le tour de table.",
    ),
    "ends": ("ending", "The game is over. {ending}", "La partie est terminée. {ending}"),
    "resumes": ("", "The game goes on.", "La partie reprend."),
    "corrected": ("", "The board says otherwise.", "Le plateau dit autre chose."),
    "ruled": ("", "The referee gives a ruling.", "L’arbitre rend une décision."),
    "ruled_on": (
        "n",
        "The referee gives a ruling on rule {n}.",
        "L’arbitre rend une décision sur la règle {n}.",
    ),
    "reason": ("reason", "Reason: {reason}", "Motif : {reason}"),
    "skipped": ("", "The open question is dropped.", "La question en cours est abandonnée."),
    "round_ended": ("", "The last round is finished.", "Le dernier tour de table est terminé."),
    "set_turn": ("seat", "{seat} is to play.", "C’est à {seat} de jouer."),
    "set_cash": (
        "seat n was",
        "{seat} has {n} in cash (was {was}).",
        "{seat} a {n} en liquide (avant : {was}).",
    ),
}


def party(seat: int, names: Names) -> Text:
    return THE_BANK if seat == BANK else seat_name(seat, names)


def series(items: Iterable[object]) -> Text:
    """Items joined by commas and a last “and”."""
    *first, last = (Text("{item}", "{item}").fill(item=item) for item in items)
    if not first:
        return last
    return Text(
        f"{', '.join(item.en for item in first)} and {last.en}",
        f"{', '.join(item.fr for item in first)} et {last.fr}",
    )
