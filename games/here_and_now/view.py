"""The state as JSON. It holds no height (rule 16), and of the secret cards only their number."""

from games.here_and_now.box import FIRST_CLASS, MOST_SQUARES, Box
from games.here_and_now.passports import in_left_column
from games.here_and_now.sales import fee
from games.here_and_now.state import UNKNOWN, Player, State
from games.match.colours import COLOURS
from games.match.engine import Json
from games.match.seats import EXCLUDED, LEFT


def view(state: State, public: bool) -> Json:
    return {
        "turn": state.turn,
        "current": None if state.ending else state.current,
        "dice": list(state.dice),
        "doubles": state.doubles,
        "time_called": state.time_called,
        "ending": state.ending or None,
        "first_class_left": state.first_class_left(),
        "draw_pile": state.draw_pile(),
        "discards": [None if number == UNKNOWN else number for number in state.discards],
        "stand_in_order": _invented_order(state.box),
        "players": [_player(state, player, public) for player in state.players.values()],
        "squares": [_square(state, square) for square in range(len(state.box.squares))],
    }


def _invented_order(box: Box) -> bool:
    return any(box.provenance.invented("squares", n) for n in range(MOST_SQUARES))


def _player(state: State, player: Player, public: bool) -> Json:
    stamps = ["first_class" if stamp == FIRST_CLASS else stamp for stamp in player.stamps]
    return {
        **state.figures(player.seat),
        "seat": player.seat,
        "status": LEFT if public and player.status == EXCLUDED else player.status,
        "full": player.seat == state.winner,
        "stand_in_value": any(state.box.invented(stamp, "price") for stamp in player.stamps),
        "square": player.square,
        "jailed": player.tries is not None,
        "tries": player.tries or 0,
        "stamps": stamps,
        "in_left_column": in_left_column(state.box, player.stamps),
        "bonuses": [colour for colour in COLOURS if colour in player.bonuses],
        "hand": player.hand,
        "jail_cards": len(player.jail_cards),
    }


def _square(state: State, square: int) -> Json:
    box = state.box
    seen: Json = {"square": square, "kind": box.squares[square]}
    if location := box.locations.get(square):
        due = fee(state, square)
        seen |= {
            "name": location.name,
            "colour": location.colour,
            "price": location.price,
            "fee": due,
            "doubled": due > location.fee,
            "owner": state.owner(square) or None,
            "stand_ins": [key for key in ("name", "price", "fee") if box.invented(square, key)],
        }
    return seen


def worths(state: State) -> list[int]:
    prices = state.box.prices
    return [p.cash + sum(prices[stamp] for stamp in p.stamps) for p in state.players.values()]
