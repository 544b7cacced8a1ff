"""Setting the table directly: a starting position, a correction or a ruling."""

from games.hotel import money
from games.hotel.box import MOST_SQUARES, SITES, START, Site
from games.hotel.state import State
from games.hotel.works import check_entrance
from games.match.cash import set_cash
from games.match.engine import Json
from games.match.errors import Illegal
from games.match.fields import check_boolean, check_integer, check_list, check_object, check_one_of
from games.match.seats import BANK, STATUSES, SURVIVOR, check_playing
from games.text import Text

KEYS = ("players", "sites", "turn")
_PLAYER_KEYS = ("seat", "cash", "square", "status")
_SITE_KEYS = ("site", "owner", "buildings", "base", "entrances")


def set_position(state: State, changes: Json) -> None:
    """Change what is named, then check the whole. A refusal may leave `state` half changed."""
    rows = check_list(changes.get("sites", []), "sites", 0, SITES)
    sites = [check_object(row, "sites", _SITE_KEYS) for row in rows]
    for item in sites:
        _set_site(state, item)
    # After all the old ones are lifted, so that a square can pass from one hotel to another.
    for item in sites:
        if "entrances" in item:
            _set_entrances(state, state.box.site(item["site"]), item["entrances"])
    for item in check_list(changes.get("players", []), "players", 0, len(state.players)):
        _set_player(state, check_object(item, "players", _PLAYER_KEYS))
    for seat in state.players:
        money.check_ruin(state, seat)
    if "turn" in changes:
        _set_turn(state, state.seat(changes["turn"], "turn"))
    _check(state)


def checked_level(site: Site, buildings: int, base: bool) -> int:
    if buildings > site.buildings:
        raise Illegal(
            1,
            Text("Buildings on the deed of {name}: {most}, not {n}."),
            name=site.name,
            most=site.buildings,
            n=buildings,
        )
    if base and buildings < site.buildings:
        raise Illegal(
            9,
            Text("{name} is not finished, so it has no leisure base."),
            name=site.name,
        )
    return buildings + base


def _set_site(state: State, changes: Json) -> None:
    site = state.box.site(changes.get("site"), "sites.site")
    number, log = site.number, state.events.append
    if "owner" in changes:
        if changes["owner"] is None:
            money.raze(state, site)
        else:
            state.owner[number] = state.seat(changes["owner"], "sites.owner")
        log(("set_owner", number, state.owner[number]))
    if "buildings" in changes or "base" in changes:
        level = state.level[number]
        buildings = check_integer(
            changes.get("buildings", min(level, site.buildings)), "sites.buildings"
        )
        base = check_boolean(changes.get("base", level > buildings == site.buildings), "sites.base")
        state.level[number] = checked_level(site, buildings, base)
        log(("set_level", number, (number, state.level[number])))
    if "entrances" in changes:
        for square in state.entrances_of(site):
            del state.entrances[square]


def _set_entrances(state: State, site: Site, value: object) -> None:
    for item in check_list(value, "sites.entrances", 0, MOST_SQUARES):
        square = state.box.square(item, "sites.entrances")
        check_entrance(state, site, square)
        state.entrances[square] = site.number
    state.events.append(("set_entrances", site.number, tuple(state.entrances_of(site))))


def _set_player(state: State, changes: Json) -> None:
    seat = state.seat(changes.get("seat"), "players.seat")
    player, log = state.players[seat], state.events.append
    if "status" in changes:
        status = check_one_of(changes["status"], "players.status", STATUSES)
        log(("set_playing" if status == SURVIVOR else "set_out", seat))
        if status == SURVIVOR:
            player.status, state.out = status, tuple(out for out in state.out if out != seat)
        else:
            money.put_out(state, seat, status)
    if "cash" in changes:
        set_cash(state, player, changes["cash"], money.pay)
    if "square" in changes:
        square = check_integer(changes["square"], "players.square", START, len(state.box.squares))
        if square != player.square:
            # What the old square asked of them no longer applies.
            kept = ("debt", "entrances")
            state.tasks[:] = [t for t in state.tasks if t.seat != seat or t.kind in kept]
        player.square = square
        log(("set_square", seat, square) if square else ("set_start", seat))


def _set_turn(state: State, seat: int) -> None:
    check_playing(state, seat, 1)
    state.tasks[:] = [task for task in state.tasks if task.kind == "debt"]
    state.current, state.in_turn, state.again = seat, False, False
    state.mover, state.salary, state.tower, state.fresh = 0, 0, (), ()
    state.round_open = state.time_called or any(other < seat for other in state.others(seat))
    state.events.append(("set_turn", seat))


def _check(state: State) -> None:
    if len(state.out) == len(state.players):
        raise Illegal(19, Text("Somebody must be left in the game."))
    for seat in state.out:
        if not state.ruined(seat):
            raise Illegal(
                19,
                Text("{seat} is out of the game, so has no cash and no deed."),
                seat=seat,
            )
    squares = [p.square for p in state.players.values() if p.square and p.seat not in state.out]
    if len(set(squares)) < len(squares):
        raise Illegal(2, Text("Two planes never share a square."))
    for number, site in state.box.sites.items():
        if state.level[number] and state.owner[number] == BANK:
            raise Illegal(
                6,
                Text("{name} has no owner, so it has no building."),
                name=site.name,
            )
        if not state.level[number] and (stray := state.entrances_of(site)):
            check_entrance(state, site, stray[0])
