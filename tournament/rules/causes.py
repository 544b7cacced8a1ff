"""Why a draw was replaced or changed, in words that name nobody (K7)."""

from enum import StrEnum

from games.text import Text


class Cause(StrEnum):
    PLAYERS = "players"
    RESULT = "result"
    MISTAKE = "mistake"
    WRONG_SEAT = "wrong_seat"
    HALL = "hall"
    OTHER = "other"

    @property
    def label(self) -> Text:
        return _LABELS[self]


_LABELS = {
    Cause.PLAYERS: Text("A player left or arrived", "Départ ou arrivée d’un joueur"),
    Cause.RESULT: Text("A result was corrected", "Correction d’un résultat"),
    Cause.MISTAKE: Text("The draw was set up wrongly", "Erreur dans la préparation du tirage"),
    Cause.WRONG_SEAT: Text("A player sat at another table", "Joueur assis à une autre table"),
    Cause.HALL: Text("Arrangements in the hall", "Organisation de la salle"),
    Cause.OTHER: Text("Decision of the organisers", "Décision des organisateurs"),
}
