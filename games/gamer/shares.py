"""What each player gave and gained in a trade, for the referee to judge."""

from games.gamer.deeds import TradeSide
from games.gamer.state import State
from games.gamer.wording import side_text
from games.match.colours import COLOURS
from games.match.engine import Event, TradeShare


def trade_shares(state: State, event: Event) -> tuple[TradeShare, ...]:
    *_, one, two = event
    return _share(state, one, two), _share(state, two, one)


def _share(state: State, gave: TradeSide, got: TradeSide) -> TradeShare:
    deeds = state.box.deeds
    completed = dict.fromkeys(
        deeds[square].colour
        for square in got.deeds
        if state.owner.get(deeds[square].pair) == gave.seat
    )
    sets = tuple(COLOURS[colour] for colour in completed)
    value = gave.coins + sum(deeds[square].price for square in gave.deeds)
    return TradeShare(gave.seat, side_text(state.box, gave), value, sets)
