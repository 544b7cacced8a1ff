"""What each player gave and gained in a trade, for the referee to judge."""

from games.match.colours import COLOURS
from games.match.engine import Event, TradeShare
from games.monopoly.state import State
from games.monopoly.trades import TradeSide, list_value
from games.monopoly.wording import side_text
from games.text import Text

_SETS = COLOURS | {"station": Text("Stations"), "utility": Text("Utilities")}


def trade_shares(state: State, event: Event) -> tuple[TradeShare, ...]:
    *_, one, two = event
    return _share(state, one, two), _share(state, two, one)


def _share(state: State, gave: TradeSide, got: TradeSide) -> TradeShare:
    completed = dict.fromkeys(
        square.colour or square.kind
        for square in (state.box.squares[index] for index in got.deeds)
        if all(state.deeds.owner[index] == gave.seat for index in square.group)
    )
    sets = tuple(_SETS.get(name) or Text.verbatim(name) for name in completed)
    return TradeShare(gave.seat, side_text(state.box, gave), list_value(state, gave), sets)
