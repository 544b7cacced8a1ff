"""Choosing characters and who starts, and Party's swap (rules 1, 21 and 23)."""

from games.gamer.state import Pawn, Player, State
from games.gamer.timing import must_come_first, own_turn
from games.match.engine import Action
from games.match.errors import Illegal
from games.match.fields import check_list
from games.match.seats import check_playing
from games.text import Text


def sizes(state: State) -> tuple[int, ...]:
    """How many characters a player may have."""
    return (2,) if state.duel else (2, 3) if state.party else (1,)


def rule(state: State) -> int:
    return 21 if state.duel else 23 if state.party else 1


def unpicked(state: State) -> list[int]:
    return [seat for seat in state.survivors() if not state.players[seat].team]


def free_characters(state: State) -> list[str]:
    playing = {pawn.character for pawn in state.on_board()}
    return [key for key in state.box.characters if key not in playing]


def read_team(state: State, value: object, field: str) -> tuple[str, ...]:
    team = tuple(state.box.character(key, field) for key in check_list(value, field, 1, 9))
    if len(team) not in sizes(state) or len(set(team)) < len(team):
        raise Illegal(
            rule(state),
            Text("The number of different characters for each player is {n} in this match."),
            n="–".join(map(str, sizes(state))),
        )
    return team


def starters(state: State, team: tuple[str, ...]) -> tuple[str, ...]:
    """Those of a team that go on the board."""
    return team if state.duel else team[:1]


def give_team(state: State, player: Player, team: tuple[str, ...]) -> None:
    keys, player.team = starters(state, team), team
    player.pawns = player.pawns or [Pawn(player.seat, key) for key in keys]
    for pawn, key in zip(player.pawns, keys, strict=True):
        pawn.character = key
    state.events.append(("picks", player.seat, team))


def twice_on_board(state: State, key: str) -> Exception:
    return Illegal(
        rule(state),
        Text("{name} cannot be on the board twice."),
        name=state.box.characters[key].name,
    )


def pick(state: State, action: Action) -> None:
    """Seats pick in any order, so that in Party the youngest can go first."""
    waiting = unpicked(state)
    seat = state.seat(action["seat"]) if "seat" in action else next(iter(waiting), 0)
    team = read_team(state, action.get("characters"), "characters")
    if seat not in waiting:
        raise Illegal(
            rule(state),
            Text("Characters are chosen only once."),
        )
    for key in starters(state, team):
        if key not in free_characters(state):
            raise twice_on_board(state, key)
    give_team(state, state.players[seat], team)


def choose_starter(state: State, action: Action) -> None:
    seat = state.seat(action.get("seat"))
    check_playing(state, seat, 1)
    if state.turn or state.jail_done:
        raise Illegal(1, Text("The first turn has already begun."))
    state.first = state.current = seat
    state.round_open = False
    state.events.append(("starts", seat))


def bench(state: State, seat: int) -> list[str]:
    """The characters that a Party player can swap in now."""
    player = state.players[seat]
    if not state.party or player.swapped:
        return []
    playing = [pawn.character for pawn in state.on_board()]
    return [key for key in player.team if key not in playing]


def swap(state: State, action: Action) -> None:
    seat = state.seat(action.get("seat", state.current))
    key = state.box.character(action.get("character"), "character")
    player = state.players[seat]
    check_playing(state, seat, 23)
    if state.task.kind == "pick":
        raise must_come_first(state.task)
    if not state.party or key not in player.team:
        raise Illegal(
            23,
            Text("A swap is for Party with three or four players, and within one’s own team."),
        )
    if not own_turn(state, seat) or (player.swapped and not state.waived):
        raise Illegal(
            23,
            Text("A player swaps only in their own turn, and only once."),
        )
    if key not in free_characters(state):
        raise twice_on_board(state, key)
    pawn = player.pawns[0]
    state.events.append(("swaps", seat, pawn.character, key))
    pawn.character, player.swapped = key, True
    if seat == state.current:
        state.last = 0
