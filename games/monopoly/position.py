"""Setting the table directly: a starting position, a correction or a ruling."""

from games.match.cash import set_cash
from games.match.engine import Json
from games.match.errors import Illegal
from games.match.fields import check_boolean, check_integer, check_list, check_object, check_one_of
from games.match.seats import BANK, STATUSES, SURVIVOR, check_playing
from games.monopoly import decks
from games.monopoly.box import DECKS, HOTEL, SQUARES
from games.monopoly.ending import put_out
from games.monopoly.money import pay
from games.monopoly.moves import cancel_move
from games.monopoly.state import Player, State
from games.monopoly.trades import read_cards
from games.text import Text

KEYS = ("players", "deeds", "turn")
_PLAYER_KEYS = ("seat", "cash", "square", "jailed", "tries", "cards", "passed_go", "status")
_DEED_KEYS = ("square", "owner", "buildings", "mortgaged")


def set_position(state: State, changes: Json) -> None:
    """Change what is named, then check the whole. A refusal may leave `state` half changed."""
    for item in check_list(changes.get("players", []), "players", 0, len(state.players)):
        _set_player(state, check_object(item, "players", _PLAYER_KEYS))
    for item in check_list(changes.get("deeds", []), "deeds", 0, SQUARES):
        _set_deed(state, check_object(item, "deeds", _DEED_KEYS))
    if "turn" in changes:
        seat = state.seat(changes["turn"], "turn")
        check_playing(state, seat, 17)
        cancel_move(state)
        state.current, state.in_turn, state.doubles = seat, False, 0
        state.round_open = state.time_called or seat != state.survivors()[0]
        state.events.append(("set_turn", seat))
    check_position(state)


def _set_player(state: State, changes: Json) -> None:
    seat = state.seat(changes.get("seat"), "players.seat")
    player, log = state.players[seat], state.events.append
    if "status" in changes:
        status = check_one_of(changes["status"], "players.status", STATUSES)
        if status == SURVIVOR:
            player.status, state.out = status, tuple(out for out in state.out if out != seat)
        else:
            put_out(state, player, status)
            changes = (
                {"cash": 0, "cards": [], **changes} if player.cash or player.cards else changes
            )
        log(("set_playing" if status == SURVIVOR else "set_out", seat))
    if "cash" in changes:
        set_cash(state, player, changes["cash"], pay)
    if "passed_go" in changes:
        player.passed_go = check_boolean(changes["passed_go"], "players.passed_go")
        log(("set_passed_go" if player.passed_go else "set_first_lap", seat))
    if "cards" in changes:
        cards = read_cards(changes["cards"], "players.cards")
        for deck in DECKS:
            if deck in cards:
                decks.take_jail_card(state, player, deck)
            elif deck in player.cards:
                decks.return_jail_card(state, player, deck)
        log(("set_cards", seat, len(cards)))
    _set_whereabouts(state, player, changes)


def _set_whereabouts(state: State, player: Player, changes: Json) -> None:
    seat, jail, before = player.seat, state.box.jail, player.square
    if "square" in changes:
        player.square = check_integer(changes["square"], "players.square", 0, SQUARES - 1)
        state.events.append(("set_square", seat, player.square))
        if player.square != jail:
            player.tries = None
    if "jailed" in changes or "tries" in changes:
        jailed = check_boolean(changes.get("jailed", True), "players.jailed")
        tries = check_integer(changes.get("tries", player.tries or 0), "players.tries", 0, 2)
        player.tries = tries if jailed else None
        state.events.append(("set_jailed", seat, tries) if jailed else ("set_free", seat))
        if jailed and "square" not in changes:
            player.square = jail
        if jailed and seat == state.current:
            cancel_move(state)
    if player.square != before:
        # What the old square asked of them no longer applies.
        asked = ("buy", "card", "rent_roll")
        state.tasks[:] = [t for t in state.tasks if t.seat != seat or t.kind not in asked]


def _set_deed(state: State, changes: Json) -> None:
    index = state.box.deed(changes.get("square"), "deeds.square")
    deeds, log = state.deeds, state.events.append
    if "owner" in changes:
        if changes["owner"] is None:
            deeds.owner[index], deeds.level[index], deeds.mortgaged[index] = BANK, 0, False
        else:
            deeds.owner[index] = state.seat(changes["owner"], "deeds.owner")
        log(("set_owner", index, deeds.owner[index]))
    if "buildings" in changes:
        deeds.level[index] = check_integer(changes["buildings"], "deeds.buildings", 0, HOTEL)
        log(("set_buildings", index, deeds.level[index]))
    if "mortgaged" in changes:
        deeds.mortgaged[index] = check_boolean(changes["mortgaged"], "deeds.mortgaged")
        log(("set_mortgaged" if deeds.mortgaged[index] else "set_unmortgaged", index))


def check_position(state: State) -> None:
    state.deeds.check()
    if not state.survivors():
        raise Illegal(34, Text("Somebody must be left in the game."))
    for seat, player in state.players.items():
        holds = player.cash or player.cards or player.tries is not None
        if seat in state.out and (holds or seat in state.deeds.owner):
            raise Illegal(
                31,
                Text("{seat} is out of the game, so holds nothing and is not in jail."),
                seat=seat,
            )
        if player.tries is not None and player.square != state.box.jail:
            raise Illegal(
                18,
                Text("A player in jail stands on the jail square."),
            )
    held = [deck for player in state.players.values() for deck in player.cards]
    if len(set(held)) < len(held):
        raise Illegal(
            21,
            Text("Each deck has only one jail card."),
        )
