"""Where the cards of both decks are (rules 9, 10 and 12)."""

from collections.abc import Collection

from games.here_and_now.box import CHANCE, DECK_SIZE, SECRET
from games.here_and_now.effects import Card, read_card
from games.here_and_now.state import UNKNOWN, Player, State
from games.match.fields import check_integer


def held(state: State) -> list[int]:
    return [number for player in state.players.values() for number in player.jail_cards]


def expected(state: State) -> list[int]:
    """The Chance cards that can be on top. Once the deck has gone round, its order is known."""
    seen = {*state.under, *held(state)}
    return [number for number in range(DECK_SIZE) if number not in seen] or [*state.under[:1]]


def unseen(state: State) -> list[int]:
    """The secret cards that a player may hold."""
    return [number for number in range(DECK_SIZE) if number not in state.discards]


def identify(
    state: State, deck: str, value: object, likely: Collection[int], field: str = "card"
) -> tuple[int, Card]:
    """From a number or an effect. Among identical cards, one of the `likely` cards is preferred."""
    cards = state.box.decks[deck]
    if isinstance(value, dict):
        number, card = UNKNOWN, read_card(value, field)
    else:
        number = check_integer(value, field, 0, DECK_SIZE - 1)
        card = cards[number]
    if number not in likely:
        number = next((twin for twin in likely if cards[twin] == card), number)
    return number, card


def put_under(state: State, number: int) -> None:
    if number != UNKNOWN:
        state.under = (*(other for other in state.under if other != number), number)


def keep_jail_card(state: State, player: Player, number: int) -> None:
    state.under = tuple(other for other in state.under if other != number)
    player.jail_cards += (number,)


def return_jail_cards(state: State, player: Player, count: int) -> None:
    for number in player.jail_cards[:count]:
        put_under(state, number)
    player.jail_cards = player.jail_cards[count:]


def set_jail_cards(state: State, player: Player, count: int) -> None:
    return_jail_cards(state, player, max(0, len(player.jail_cards) - count))
    while len(player.jail_cards) < count:
        free = [number for number in range(DECK_SIZE) if number not in held(state)]
        keep_jail_card(state, player, identify(state, CHANCE, {"effect": "jail_card"}, free)[0])


def draw_secret(state: State, player: Player) -> None:
    if not state.draw_pile() and state.discards:
        state.discards = ()
        state.events.append(("reshuffled",))
    if state.draw_pile():
        player.hand += 1
        state.events.append(("draws_secret", player.seat))
    else:
        state.events.append(("no_card",))


def secret_jail_cards(state: State) -> list[int]:
    return [n for n in unseen(state) if state.box.decks[SECRET][n].effect == "jail_card"]
