"""The dealer, and players that buy, build and bid sensibly through the checked actions."""

from games.hotel import offers
from games.hotel.box import Site
from games.hotel.sheet import SMALLEST_NOTE
from games.hotel.state import State, Task
from games.match.chance import SeededChance
from games.match.engine import Action

TIME_AT_TURN = 300
_PASS = {"do": "pass"}
# A bot keeps the cash for this many nights at its rivals' dearest hotel.
_NIGHTS_IN_HAND = (1, 2, 3)


def deal(state: State, chance: SeededChance) -> Action | None:
    if state.ending:
        return None
    match state.task.kind:
        case "":
            return {"do": "roll", "die": chance.die()}
        case "nights":
            return {"do": "nights", "die": chance.die()}
        case "permit_die":
            return {"do": "permit_die", "face": chance.pick(state.box.permit_die)}
    return None


class Bots:
    def __init__(self, chance: SeededChance) -> None:
        self.chance = chance
        self.caution = {seat: chance.pick(_NIGHTS_IN_HAND) for seat in range(1, 5)}

    def __call__(self, state: State) -> Action:
        if state.turn >= TIME_AT_TURN and not state.time_called:
            return {"do": "call_time"}
        task = state.task
        match task.kind:
            case "" if base := self._base(state, state.current):
                return base
            case "land":
                return self._land(state, task.seat)
            case "permit":
                return self._permit(state, task.seat)
            case "free_building":
                sites = offers.unfinished(state, task.seat)
                site = max(sites, key=lambda s: s.stages[state.level[s.number] + 1].cost)
                return {"do": "free_building", "site": site.number}
            case "entrances":
                cash = state.players[task.seat].cash
                sites = [s for s in offers.tower_entrances(state, task.seat) if s.entrance <= cash]
                return _entrance(state, "entrance", sites)
            case "free_entrance":
                return _entrance(state, "free_entrance", offers.open_to_entrances(state, task.seat))
            case "debt":
                return self._auction(state, task)
        return deal(state, self.chance) or _PASS

    def _spare(self, state: State, seat: int) -> int:
        rates = [
            state.stage(state.box.sites[number]).per_night
            for number in set(state.entrances.values())
            if state.owner[number] != seat
        ]
        return state.players[seat].cash - self.caution[seat] * max(rates, default=0)

    def _base(self, state: State, seat: int) -> Action | None:
        for site in state.sites_of(seat):
            finished = state.level[site.number] == site.buildings
            if finished and site.stages[-1].cost <= self._spare(state, seat):
                return {"do": "base", "site": site.number}
        return None

    def _land(self, state: State, seat: int) -> Action:
        # Bare land can be taken for half its price, so the first buildings are provided for.
        bare = [site for site in state.sites_of(seat) if not state.level[site.number]]
        spare = self._spare(state, seat) - sum(site.stages[1].cost for site in bare)
        wanted = [
            site
            for site in offers.land(state, seat)
            if offers.land_price(state, site) + site.stages[1].cost // 2 <= spare
        ]
        if not wanted:
            return _PASS
        best = max(wanted, key=lambda site: len(site.edges) / offers.land_price(state, site))
        return {"do": "buy", "site": best.number}

    def _permit(self, state: State, seat: int) -> Action:
        spare = self._spare(state, seat)

        def gain(offer: tuple[Site, int]) -> int:
            site, count = offer
            level = state.level[site.number]
            # Past the first building, it keeps half as much again against a 2 on the die.
            margin = 1.5 if count > 1 else 1
            if offers.works_cost(state, site, count) * margin > spare:
                return 0
            rise = site.stages[level + count].per_night - site.stages[level].per_night
            return 1 + rise * (1 + len(state.entrances_of(site))) + (1000 if not level else 0)

        best = max(offers.permits(state, seat), key=gain)
        if not gain(best):
            return _PASS
        return {"do": "permit", "site": best[0].number, "buildings": best[1]}

    def _auction(self, state: State, debt: Task) -> Action:
        """The least valuable lot goes to the keenest bidder, one step above the next."""
        site = min(offers.lots(state, debt), key=state.worth)
        bids = []
        for seat in state.others(debt.seat):
            keen = int(state.worth(site) * (0.4 + 0.5 * self.chance.random()))
            bids.append((min(keen, state.players[seat].cash) // SMALLEST_NOTE, seat))
        *rest, (best, winner) = sorted(bids)
        if not best:
            return {"do": "auction", "site": site.number, "winner": None}
        price = min(best, rest[-1][0] + 1 if rest else 1) * SMALLEST_NOTE
        return {"do": "auction", "site": site.number, "winner": winner, "price": price}


def _entrance(state: State, do: str, sites: list[Site]) -> Action:
    if not sites:
        return _PASS
    site = max(sites, key=lambda s: state.stage(s).per_night)
    # A square shared with another site is taken first, before that one takes it.
    square = max(offers.free_edges(state, site), key=lambda n: len(state.box.squares[n].sites))
    return {"do": do, "site": site.number, "square": square}
