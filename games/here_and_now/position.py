"""Setting the table directly: a starting position, a correction or a ruling."""

from games.here_and_now.box import DECK_SIZE, FIRST_CLASS
from games.here_and_now.decks import set_jail_cards
from games.here_and_now.ending import put_out
from games.here_and_now.passports import crosses_line, holds_colour, pay
from games.here_and_now.sheet import FIRST_CLASS_STAMPS, LOCATIONS
from games.here_and_now.state import Player, State
from games.match.cash import set_cash
from games.match.colours import COLOURS
from games.match.engine import Json
from games.match.errors import Illegal
from games.match.fields import check_boolean, check_integer, check_list, check_object, check_one_of
from games.match.seats import EXCLUDED, LEFT, SURVIVOR, check_playing
from games.text import Text

KEYS = ("players", "turn")
_PLAYER_KEYS = ("seat", "status", "cash", "square", "jailed", "tries", "stamps", "bonuses")
_CARD_KEYS = ("hand", "jail_cards")
MOST_JAIL_CARDS = 4


def set_position(state: State, changes: Json) -> None:
    """Change what is named, then check the whole. A refusal may leave `state` half changed."""
    full = {}
    for item in check_list(changes.get("players", []), "players", 0, len(state.players)):
        given = check_object(item, "players", (*_PLAYER_KEYS, *_CARD_KEYS, "full"))
        player = state.players[state.seat(given.get("seat"), "players.seat")]
        _set_holdings(state, player, given)
        _set_passport(state, player, given)
        _set_whereabouts(state, player, given)
        if "full" in given:
            full[player.seat] = check_boolean(given["full"], "players.full")
        elif "stamps" in given:
            full[player.seat] = crosses_line(state.box, player.stamps)
    if state.draw_pile() < 0:
        # The cards can only have come from the discards.
        state.discards = ()
    _set_winner(state, full)
    check_position(state)
    if "turn" in changes:
        seat = state.seat(changes["turn"], "turn")
        check_playing(state, seat, 1)
        state.tasks[:] = [task for task in state.tasks if task.kind != "swap"]
        state.current, state.in_turn, state.again, state.doubles = seat, False, False, 0
        state.round_open = state.time_called or seat != min(state.survivors_from(seat))
        state.events.append(("set_turn", seat))


def _set_holdings(state: State, player: Player, changes: Json) -> None:
    seat, log = player.seat, state.events.append
    if "status" in changes:
        status = check_one_of(changes["status"], "players.status", (SURVIVOR, LEFT, EXCLUDED))
        log(("set_playing" if status == SURVIVOR else "leaves", seat))
        if status == SURVIVOR:
            player.status, state.out = status, tuple(out for out in state.out if out != seat)
        else:
            put_out(state, player, status)
    if "cash" in changes:
        set_cash(state, player, changes["cash"], pay)
    if "hand" in changes:
        player.hand = check_integer(changes["hand"], "players.hand", 0, DECK_SIZE)
        log(("set_hand", seat, player.hand))
    if "jail_cards" in changes:
        count = check_integer(changes["jail_cards"], "players.jail_cards", 0, MOST_JAIL_CARDS)
        set_jail_cards(state, player, count)
        log(("set_jail_cards", seat, count))


def _set_passport(state: State, player: Player, changes: Json) -> None:
    box = state.box
    if "stamps" in changes:
        given = check_list(changes["stamps"], "players.stamps", 0, LOCATIONS + FIRST_CLASS_STAMPS)
        names: list[object] = [*box.locations, "first_class"]
        for stamp in given:
            check_one_of(stamp, "players.stamps", names)
        player.stamps = tuple(FIRST_CLASS if stamp == "first_class" else stamp for stamp in given)
        # The passport is given as it stands, with any free stamp already in it.
        player.bonuses |= {
            location.colour
            for square, location in box.locations.items()
            if holds_colour(box, player, square)
        }
        state.events.append(("set_stamps", player.seat, player.stamps))
    if "bonuses" in changes:
        colours = check_list(changes["bonuses"], "players.bonuses", 0, len(COLOURS))
        player.bonuses = frozenset(check_one_of(c, "players.bonuses", COLOURS) for c in colours)
        state.events.append(("set_bonuses", player.seat, len(player.bonuses)))


def _set_whereabouts(state: State, player: Player, changes: Json) -> None:
    seat, jail, was = player.seat, state.box.jail, player.square
    if "square" in changes:
        player.square = check_integer(
            changes["square"], "players.square", 0, len(state.box.squares) - 1
        )
        player.tries = player.tries if player.square == jail else None
        state.events.append(("set_square", seat, player.square))
    if not check_boolean(changes.get("jailed", True), "players.jailed"):
        player.tries = None
        state.events.append(("set_free", seat))
    elif "jailed" in changes or "tries" in changes:
        player.tries = check_integer(changes.get("tries", player.tries or 0), "players.tries", 0, 2)
        player.square = changes.get("square", jail)
        state.again &= seat != state.current
        state.events.append(("set_jailed", seat, player.tries))
    if player.square != was:
        # What the old square asked of them no longer applies.
        asked = ("buy", "auction", "fee", "airport", "chance")
        state.tasks[:] = [t for t in state.tasks if t.seat != seat or t.kind not in asked]


def _set_winner(state: State, full: dict[int, bool]) -> None:
    """What the table says of a passport wins over the box's heights, which are measured."""
    winners = [seat for seat in state.players if full.get(seat, seat == state.winner)]
    if len(winners) > 1:
        raise Illegal(15, Text("Only one passport can be full."))
    if (winner := sum(winners)) != state.winner:
        state.events.append(("full", winner) if winner else ("set_not_full", state.winner))
        state.winner = winner


def check_position(state: State) -> None:
    players = state.players.values()
    places = [stamp for player in players for stamp in player.stamps if stamp != FIRST_CLASS]
    if len(state.out) == len(players):
        raise Illegal(1, Text("Somebody must stay at the table."))
    if len(set(places)) < len(places):
        raise Illegal(1, Text("Each location has only one stamp."))
    if state.first_class_left() < 0:
        raise Illegal(
            1,
            Text("There are only 20 First Class stamps."),
        )
    if state.draw_pile() < 0:
        raise Illegal(1, Text("There are only 14 secret cards."))
    if state.winner and len(state.players[state.winner].stamps) < 2:
        raise Illegal(
            15,
            Text("A full passport has stamps in both columns."),
        )
    for player in players:
        holds = player.cash or player.stamps or player.hand or player.jail_cards
        if player.seat in state.out and (holds or player.tries is not None):
            raise Illegal(
                1,
                Text("{seat} has left, so holds nothing and is not in jail."),
                seat=player.seat,
            )
        if player.tries is not None and player.square != state.box.jail:
            raise Illegal(
                11,
                Text("A prisoner is on the jail square."),
            )
