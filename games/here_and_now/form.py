"""What an organiser types from their own set."""

from games.here_and_now.box import CHANCE, COLOURS, KINDS, SECRET
from games.here_and_now.effects import EFFECTS, WHO
from games.match.boxes import BoxField, BoxRow, BoxSection
from games.match.engine import Json
from games.text import Text

HEIGHT = Text("Height", "Hauteur")
CARD_FIELDS = {
    "effect": Text("Effect", "Effet"),
    "amount": Text("Amount", "Montant"),
    "who": Text("Aimed at", "Cible"),
    "location": Text("Location number", "Numéro du lieu"),
    "roll": Text("Only on a roll of at least", "Seulement avec un jet d’au moins"),
}
_PASSPORT = {
    "left": Text("Left column", "Colonne de gauche"),
    "right": Text("Right column, up to the line", "Colonne de droite, jusqu’à la ligne"),
    "first_class": Text("A First Class stamp", "Un tampon Première Classe"),
}


def _square(n: int) -> BoxRow:
    kind = BoxField(("squares", n), Text("Kind", "Type"), KINDS, optional=n > 0)
    return BoxRow(Text(f"Square {n}", f"Case {n}"), [kind])


def _location(n: int) -> BoxRow:
    at = "locations", n
    return BoxRow(
        Text(f"Location {n + 1}", f"Lieu {n + 1}"),
        [
            BoxField((*at, "name"), Text("Name", "Nom"), words=True),
            BoxField((*at, "colour"), Text("Colour", "Couleur"), COLOURS),
            BoxField((*at, "price"), Text("Price", "Prix")),
            BoxField((*at, "fee"), Text("Visitor fee", "Taxe visiteur")),
            BoxField((*at, "height"), Text("Stamp’s height", "Hauteur du tampon")),
        ],
    )


def _card(deck: str, n: int) -> BoxRow:
    options = {"effect": {key: effect.label for key, effect in EFFECTS.items()}, "who": WHO}
    return BoxRow(
        Text(f"Card {n + 1}", f"Carte {n + 1}"),
        [
            BoxField((deck, n, key), label, options.get(key), optional=key != "effect")
            for key, label in CARD_FIELDS.items()
        ],
    )


def box_form(box: Json) -> list[BoxSection]:
    return [
        BoxSection(
            Text("Squares, from GO", "Cases, depuis le Départ"),
            [_square(n) for n in range(len(box["squares"]))],
        ),
        BoxSection(
            Text("Locations, in board order", "Lieux, dans l’ordre du plateau"),
            [_location(n) for n in range(len(box["locations"]))],
        ),
        BoxSection(
            Text(
                "Passport (in the stamps’ unit, such as 0.1 mm)",
                "Passeport (dans l’unité des tampons, par exemple 0,1 mm)",
            ),
            [
                BoxRow(name, [BoxField(("passport", key), HEIGHT)])
                for key, name in _PASSPORT.items()
            ],
        ),
        *(
            BoxSection(
                Text("{deck} cards", "Cartes {deck}").fill(deck=KINDS[deck]),
                [_card(deck, n) for n in range(len(box[deck]))],
            )
            for deck in (CHANCE, SECRET)
        ),
    ]
