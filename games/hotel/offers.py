"""What the table offers a player now. The rules, the prompts and the bots all ask here."""

from games.hotel.box import Site
from games.hotel.state import State, Task
from games.match.seats import BANK


def can_fund(state: State, seat: int, price: int, site: Site) -> bool:
    """With cash, or by auctioning another property (rule 16)."""
    if price <= state.players[seat].cash:
        return True
    return any(owner == seat and number != site.number for number, owner in state.owner.items())


def land_price(state: State, site: Site) -> int:
    return site.land if state.owner[site.number] == BANK else site.buy_back


def land(state: State, seat: int) -> list[Site]:
    """The sites beside the player that are unsold, or a rival's and bare (rule 4)."""
    box = state.box
    beside = (box.sites[number] for number in box.squares[state.players[seat].square].sites)
    return [
        site
        for site in beside
        if state.owner[site.number] != seat
        and not state.level[site.number]
        and can_fund(state, seat, land_price(state, site), site)
    ]


def works_cost(state: State, site: Site, buildings: int) -> int:
    level = state.level[site.number]
    return site.spent[level + buildings] - site.spent[level]


def permits(state: State, seat: int) -> list[tuple[Site, int]]:
    """Each site and number of buildings to declare: one always, more if affordable (rule 6)."""
    cash = state.players[seat].cash
    return [
        (site, count)
        for site in state.sites_of(seat)
        for count in range(1, site.buildings - state.level[site.number] + 1)
        if count == 1 or works_cost(state, site, count) <= cash
    ]


def unfinished(state: State, seat: int) -> list[Site]:
    """Those that lack a building or the leisure base (rule 8)."""
    return [site for site in state.sites_of(seat) if state.level[site.number] <= site.buildings]


def free_edges(state: State, site: Site) -> list[int]:
    """Where a new entrance may stand (rule 12)."""
    if not state.level[site.number] or len(state.entrances) >= state.box.entrances:
        return []
    return [square for square in site.edges if square not in state.entrances]


def open_to_entrances(state: State, seat: int) -> list[Site]:
    return [site for site in state.sites_of(seat) if free_edges(state, site)]


def tower_entrances(state: State, seat: int) -> list[Site]:
    """The sites for which the last crossing of the tower line still allows one (rule 11)."""
    return [
        site
        for site in open_to_entrances(state, seat)
        if site.number in state.tower and can_fund(state, seat, site.entrance, site)
    ]


def host(state: State, seat: int) -> Site | None:
    """The rival's hotel whose entrance is on the player's square (rule 14)."""
    number = state.entrances.get(state.players[seat].square)
    return state.box.sites[number] if number and state.owner[number] != seat else None


def lots(state: State, debt: Task) -> list[Site]:
    """What a debtor may auction next. A permit's own site is sold last (rule 7)."""
    owned = state.sites_of(debt.seat)
    others = [site for site in owned if site.number != debt.site or debt.what == "stay"]
    return others or (owned if debt.what == "works" else [])


def declared_fits(state: State, task: Task) -> bool:
    room = state.box.sites[task.site].buildings - state.level[task.site]
    return state.owner[task.site] == task.seat and task.number <= room


_OFFERS = {
    "entrances": tower_entrances,
    "land": land,
    "permit": permits,
    "free_building": unfinished,
    "free_entrance": open_to_entrances,
    "nights": host,
}


def is_open(state: State, task: Task) -> bool:
    """Whether the task still has something to ask."""
    if task.seat in state.out:
        return False
    if task.kind in _OFFERS:
        return bool(_OFFERS[task.kind](state, task.seat))
    return task.kind == "debt" or declared_fits(state, task)
