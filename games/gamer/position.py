"""Setting the table directly: a starting position, a correction or a ruling."""

from games.gamer import teams
from games.gamer.coins import pay
from games.gamer.ending import put_out
from games.gamer.moves import JAIL_TRIES, clear_turn, end_move, movers, prisoners
from games.gamer.sheet import DEEDS, bosses_for
from games.gamer.state import CARD, Pawn, Player, State, Task, square_holder
from games.match.engine import Json
from games.match.errors import Illegal, Malformed
from games.match.fields import check_boolean, check_integer, check_list, check_object, check_one_of
from games.match.seats import BANK, EXCLUDED, LEFT, SURVIVOR, check_playing
from games.text import Text

KEYS = ("players", "deeds", "coins", "stack", "turn")
_PAWN_KEYS = ("character", "square", "jailed", "tries", "face_down")
_PLAYER_KEYS = ("seat", "status", "coins", "team", "bosses", *_PAWN_KEYS)


def set_position(state: State, changes: Json) -> None:
    """Change what is named, then check the whole. A refusal may leave `state` half changed."""
    top, could_move = state.stack[:1], movers(state)
    if "stack" in changes:
        state.stack = _read_bosses(state, changes["stack"], "stack")
        state.events.append(("set_stack", state.stack))
    # A seat may come several times, once for each character that is named.
    for item in check_list(changes.get("players", []), "players", 0, 4 * len(state.players)):
        _set_player(state, check_object(item, "players", _PLAYER_KEYS), "stack" in changes)
    for item in check_list(changes.get("deeds", []), "deeds", 0, DEEDS):
        _set_deed(state, check_object(item, "deeds", ("square", "owner")))
    for item in check_list(changes.get("coins", []), "coins", 0, len(state.coins)):
        pile = check_object(item, "coins", ("square", "coins"))
        square = state.box.square(pile.get("square"), "coins.square")
        _set_coins(state, square_holder(square), check_integer(pile.get("coins"), "coins.coins"))
        state.events.append(("set_pile", square, state.coins[square]))
    if state.stack[:1] != top or "turn" in changes:
        state.tasks[:] = [task for task in state.tasks if task.kind != "fight"]
    if not state.fighting:
        _set_coins(state, CARD, 0)
    if "turn" in changes:
        _set_turn(state, state.seat(changes["turn"], "turn"))
    check_position(state)
    if state.tasks and state.tasks[0].kind == "character" and movers(state) != could_move:
        # The roll was made for characters that can no longer take it.
        end_move(state)
    if teams.unpicked(state):
        state.tasks[:] = [*(task for task in state.tasks if task.kind != "pick"), Task("pick")]
    elif not (state.rolled or movers(state) or prisoners(state)):
        state.jail_done, state.barred = False, None


def _set_turn(state: State, seat: int) -> None:
    check_playing(state, seat, 2)
    end_move(state)
    clear_turn(state)
    state.current, state.last, state.claims, state.unboosted = seat, 0, (), None
    opener = next(s for s in (state.first, *state.others(state.first)) if s not in state.out)
    state.round_open = state.time_called or seat != opener
    state.players[seat].swapped = False
    state.events.append(("set_turn", seat))


def _set_coins(state: State, holder: int, coins: int) -> None:
    more = coins - state.held(holder)
    pay(state, "adjustment", *((BANK, holder) if more > 0 else (holder, BANK)), abs(more))


def _read_bosses(state: State, value: object, field: str) -> tuple[int, ...]:
    numbers = [check_integer(n, field, 1, len(state.cards)) for n in check_list(value, field, 0, 8)]
    seats = len(state.players)
    for number in numbers:
        if number not in bosses_for(seats):
            raise Illegal(
                21 if state.duel else 20,
                Text("Boss {n} is not used with {seats} players."),
                n=number,
                seats=seats,
            )
    return tuple(sorted(numbers))


def _set_player(state: State, changes: Json, stack_given: bool) -> None:
    seat = state.seat(changes.get("seat"), "players.seat")
    player, log = state.players[seat], state.events.append
    if "status" in changes:
        status = check_one_of(changes["status"], "players.status", (SURVIVOR, LEFT, EXCLUDED))
        if status == SURVIVOR:
            player.status, state.out = status, tuple(out for out in state.out if out != seat)
        else:
            put_out(state, player, status)
        log(("set_playing" if status == SURVIVOR else "set_out", seat))
    if "coins" in changes:
        coins = check_integer(changes["coins"], "players.coins")
        log(("set_coins", seat, coins, player.coins))
        _set_coins(state, seat, coins)
    if "team" in changes:
        teams.give_team(state, player, teams.read_team(state, changes["team"], "players.team"))
    if "bosses" in changes:
        player.bosses = _read_bosses(state, changes["bosses"], "players.bosses")
        if not stack_given:
            state.stack = tuple(n for n in state.stack if n not in player.bosses)
        log(("set_bosses", seat, player.bosses))
    if not changes.keys().isdisjoint(_PAWN_KEYS):
        _set_pawn(state, _pawn(player, changes), changes)


def _pawn(player: Player, changes: Json) -> Pawn:
    if not player.pawns:
        raise Malformed(
            "players.team",
            Text("is needed before a character is placed."),
        )
    pawns = {pawn.character: pawn for pawn in player.pawns}
    only = player.pawns[0].character if len(pawns) == 1 else None
    return pawns[check_one_of(changes.get("character", only), "players.character", pawns)]


def _set_pawn(state: State, pawn: Pawn, changes: Json) -> None:
    jail, before, who = state.box.jail, pawn.square, (pawn.seat, pawn.character)
    if "square" in changes:
        pawn.square = state.box.square(changes["square"], "players.square")
        state.events.append(("set_square", *who, pawn.square))
        if pawn.square != jail:
            pawn.tries = None
    if "jailed" in changes or "tries" in changes:
        jailed = check_boolean(changes.get("jailed", True), "players.jailed")
        tries = check_integer(
            changes.get("tries", pawn.tries or 0), "players.tries", 0, JAIL_TRIES - 1
        )
        pawn.tries = tries if jailed else None
        state.events.append(("set_jailed", *who, tries) if jailed else ("set_free", *who))
        if jailed and "square" not in changes:
            pawn.square = jail
        if jailed and pawn.seat == state.current and pawn is state.pawn:
            end_move(state)
    if "face_down" in changes:
        pawn.face_down = check_boolean(changes["face_down"], "players.face_down")
        state.events.append(("set_face_down" if pawn.face_down else "set_face_up", *who))
    if pawn.square != before:
        # What the old square asked of them no longer applies.
        asked = Task("buy", pawn.seat, before)
        state.tasks[:] = [task for task in state.tasks if task != asked]


def _set_deed(state: State, changes: Json) -> None:
    square = state.box.deed(changes.get("square"), "deeds.square").square
    if changes.get("owner", 0) is None:
        state.owner.pop(square, None)
    else:
        state.owner[square] = state.seat(changes.get("owner"), "deeds.owner")
    state.events.append(("set_owner", square, state.owner.get(square, BANK)))


def check_position(state: State) -> None:
    if not state.survivors():
        raise Illegal(18, Text("Somebody must be left in the game."))
    for seat, player in state.players.items():
        if seat in state.out and (player.coins or player.bosses or state.deeds(seat)):
            raise Illegal(
                18,
                Text("{seat} is out of the game, so holds nothing."),
                seat=seat,
            )
        if player.pawns and all(pawn.face_down for pawn in player.pawns):
            raise Illegal(
                21,
                Text("A player always has a character face up."),
            )
    pawns = state.on_board()
    for pawn in pawns:
        if sum(other.character == pawn.character for other in pawns) > 1:
            raise teams.twice_on_board(state, pawn.character)
        if pawn.tries is not None and pawn.square != state.box.jail:
            raise Illegal(
                12,
                Text("A character in jail stands on the jail square."),
            )
    bosses = [*state.stack, *(n for player in state.players.values() for n in player.bosses)]
    if len(set(bosses)) < len(bosses):
        raise Illegal(15, Text("Each boss has only one card."))
