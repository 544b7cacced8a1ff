"""Leaving, calling time, the end of the game and the places (rule 19)."""

from games.hotel import money
from games.hotel.state import State
from games.match.engine import Action, Outcome
from games.match.leaving import LAST_SURVIVOR, TIME_IS_UP, announce_leaver
from games.match.seats import results, ruin_in_sight
from games.text import Text

ENDINGS = {
    "last_survivor": LAST_SURVIVOR,
    "time": TIME_IS_UP,
    "round_cap": Text("The last round has been played."),
    "no_more_bills": Text("Nobody owns or can buy a site, so no bill can ever arise again."),
}


def leave(state: State, action: Action) -> None:
    """Their cash first goes to a bill that they owe. The bank takes the rest."""
    seat, status = announce_leaver(state, action, 19)
    player = state.players[seat]
    debt = state.task
    if debt.what == "stay" and debt.seat == player.seat and player.cash:
        money.pay(state, "remainder", player.seat, debt.payee, player.cash)
    money.put_out(state, player.seat, status)


def reason(state: State) -> str:
    """Why the game is over, or "" while it goes on."""
    if len(state.out) == len(state.players) - 1:
        return "last_survivor"
    if state.tasks:
        return ""
    if not state.round_open:
        if state.time_called:
            return "time"
        if 0 < state.settings.round_cap <= state.rounds:
            return "round_cap"
    return "no_more_bills" if _no_bill_possible(state) else ""


def _no_bill_possible(state: State) -> bool:
    # Any site at all can earn one day, by a free construction and a free entrance.
    if state.hangar_pays or any(state.owner.values()):
        return False
    cheapest = min(site.land for site in state.box.sites.values())
    return all(player.cash < cheapest for player in state.players.values())


def in_sight(state: State) -> bool:
    if 0 < state.settings.round_cap <= state.rounds + 1:
        return True
    return ruin_in_sight({seat: p.status for seat, p in state.players.items()}, state.net_worth)


def outcome(state: State) -> Outcome | None:
    if not state.ending:
        return None
    statuses = {seat: player.status for seat, player in state.players.items()}
    rows = results(
        statuses,
        state.out,
        lambda seat: {"net_worth": state.net_worth(seat), "cash": state.players[seat].cash},
    )
    return Outcome(state.ending, ENDINGS[state.ending], rows)
