"""Leaving, calling time, and the places."""

from games.here_and_now.decks import return_jail_cards
from games.here_and_now.passports import hand_over, in_left_column, pay
from games.here_and_now.sheet import SHEET
from games.here_and_now.state import Player, State
from games.match.engine import Action, Outcome
from games.match.leaving import announce_leaver
from games.match.seats import BANK, results
from games.text import Text

ENDINGS = {
    "full_passport": Text("A passport is full."),
    "last_survivor": Text("Everybody else has left."),
    "time": Text("Time is up, and all had equal turns."),
}


def leave(state: State, action: Action) -> None:
    seat, status = announce_leaver(state, action, 1)
    player = state.players[seat]
    put_out(state, player, status)


def put_out(state: State, player: Player, status: str) -> None:
    """Stamps and cash go back, and secret cards go unseen into the deck."""
    seat = player.seat
    while player.stamps:
        hand_over(state, "returns", [(seat, BANK)])
    if player.cash:
        pay(state, "remainder", seat, BANK, player.cash)
    return_jail_cards(state, player, len(player.jail_cards))
    player.status, player.tries, player.hand = status, None, 0
    state.out += () if seat in state.out else (seat,)
    state.claims = tuple(claim for claim in state.claims if seat not in claim[:2])
    state.again &= seat != state.current
    if state.winner == seat:
        state.winner = 0


def in_sight(state: State) -> bool:
    """Counts stamps in the right column, since their heights would tell which wins (rule 16)."""
    passports = (player.stamps for player in state.players.values())
    return any(len(stamps) - in_left_column(state.box, stamps) >= 3 for stamps in passports)


def outcome(state: State) -> Outcome | None:
    def measure(seat: int) -> tuple[int, ...]:
        return tuple(int(criterion.measure(state.figures(seat))) for criterion in SHEET.criteria)

    if not state.ending:
        return None
    statuses = {seat: player.status for seat, player in state.players.items()}
    places = results(statuses, state.out, state.figures, measure)
    return Outcome(state.ending, ENDINGS[state.ending], places)
