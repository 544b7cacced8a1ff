"""What Here & Now's pages ask of the server."""

from games.here_and_now.box import KINDS, read_box
from games.here_and_now.effects import EFFECTS, WHO
from games.here_and_now.form import CARD_FIELDS
from games.here_and_now.wording import card_labels
from games.match.colours import COLOURS
from games.match.engine import Json


def extras(box: Json, settings: Json) -> Json:
    read = read_box(box)
    return {
        "kinds": KINDS,
        "colours": COLOURS,
        "cards": {deck: card_labels(read, deck) for deck in read.decks},
        "card_fields": CARD_FIELDS,
        "who": WHO,
        "effects": {
            name: {"label": effect.label, "needs": effect.needs, "aims": effect.aims}
            for name, effect in EFFECTS.items()
        },
    }
