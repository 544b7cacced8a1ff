"""What Monopoly's pages ask of the server: the cards in words, and the referee's aids."""

from games.match.engine import Json
from games.match.fields import check_integer, check_list, check_object
from games.monopoly import aids
from games.monopoly.box import DECKS, EFFECTS, SQUARES, read_box
from games.monopoly.wording import DECK_NAMES, card_text

MOST_PLAYERS = 8


def extras(box: Json, settings: Json) -> Json:
    read = read_box(box)
    return {
        "squares": [{"square": index, **square} for index, square in enumerate(box["squares"])],
        "speed_die": settings["speed_die"],
        "effects": EFFECTS,
        "decks": {
            deck: {
                "name": DECK_NAMES[deck],
                "cards": [card_text(read, card) for card in read.decks[deck]],
                "effects": box[deck],
            }
            for deck in DECKS
        },
    }


def _holding(value: object) -> aids.Holding:
    """`buildings` names a street once for each building, as the `build` action does."""
    given = check_object(value, "holding", ("cash", "deeds", "mortgaged", "buildings"))
    built = check_list(given.get("buildings", []), "buildings", 0, 5 * SQUARES)
    streets = [check_integer(street, "buildings", 0, SQUARES - 1) for street in built]
    return aids.Holding(
        given.get("cash", 0),
        given.get("deeds", []),
        given.get("mortgaged", []),
        {street: streets.count(street) for street in streets},
    )


def net_worth(question: Json, box: Json, settings: Json) -> Json:
    """Of `holding`, which is checked against those of the `others` at the table."""
    others = check_list(question.get("others", []), "others", 0, MOST_PLAYERS - 1)
    holdings = [_holding(holding) for holding in (question.get("holding"), *others)]
    answers = aids.net_worths(holdings, box=read_box(box), hotel_value=settings["hotel_value"])
    return answers[0]._asdict()


def rent(question: Json, box: Json, settings: Json) -> Json:
    return aids.rent_due(
        check_integer(question.get("square"), "square"),
        _holding(question.get("holding")),
        dice=question.get("dice"),
        card_times=question.get("card_times", 0),
        box=read_box(box),
    )._asdict()


def roll(question: Json, box: Json, settings: Json) -> Json:
    return aids.what_roll_does(
        question.get("dice", []),
        question.get("speed"),
        doubles=question.get("doubles", 0),
        tries=question.get("tries"),
        box=read_box(box),
    )._asdict()


AIDS = {"net-worth": net_worth, "rent": rent, "roll": roll}
