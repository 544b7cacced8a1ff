"""What is known of the order of the two decks (rule 21)."""

from games.monopoly.box import JAIL_CARD
from games.monopoly.state import Player, State


def jail_card_held(state: State, deck: str) -> bool:
    return deck in [held for player in state.players.values() for held in player.cards]


def expected(state: State, deck: str) -> list[int]:
    """The cards that can be on top: those never seen, or else the one longest under the deck."""
    cards, under = state.box.decks[deck], state.under[deck]
    unseen = sorted(set(range(len(cards))).difference(under))
    if unseen and jail_card_held(state, deck):
        unseen = [index for index in unseen if cards[index] != JAIL_CARD]
    return unseen or [under[0]]


def draw(state: State, deck: str, index: int) -> bool:
    """Note that a card was drawn, and say whether it could have been on top."""
    cards = state.box.decks[deck]
    if index not in state.under[deck]:
        state.under[deck] += (index,)
        return True
    # Identical cards cannot be told apart at the table.
    twin = next((i for i in expected(state, deck) if cards[i] == cards[index]), None)
    if twin is None:
        # The deck is not in the order we knew, so start learning it again.
        state.under[deck] = ()
    _put_under(state, deck, index if twin is None else twin)
    return twin is not None


def take_jail_card(state: State, player: Player, deck: str) -> None:
    cards = state.box.decks[deck]
    player.cards = tuple(sorted({*player.cards, deck}))
    state.under[deck] = tuple(index for index in state.under[deck] if cards[index] != JAIL_CARD)


def return_jail_card(state: State, player: Player, deck: str) -> None:
    player.cards = tuple(held for held in player.cards if held != deck)
    if JAIL_CARD in state.box.decks[deck]:
        _put_under(state, deck, state.box.decks[deck].index(JAIL_CARD))


def _put_under(state: State, deck: str, index: int) -> None:
    under = state.under[deck]
    if index in under:
        place = under.index(index)
        under = under[:place] + under[place + 1 :]
    state.under[deck] = (*under, index)
