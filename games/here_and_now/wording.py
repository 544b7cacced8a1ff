"""Events and cards in plain sentences. A stand-in value is followed by a star."""

from typing import Any

from games.here_and_now.box import COLOURS, FIRST_CLASS, KINDS, Box
from games.here_and_now.effects import EFFECTS, WHO, Card
from games.here_and_now.ending import ENDINGS
from games.here_and_now.state import SWAP, UNKNOWN, State
from games.match.engine import Event, Sentence
from games.match.names import Names, seat_name
from games.match.seats import BANK
from games.match.sentences import COMMON_EVENTS, series
from games.text import Text

SWAP_FACE = Text("the swap face", "le symbole Échange")

# Each has a payer, a payee, an amount and a square.
PAYMENTS = {
    "salary": ("{payee} collects {amount} at GO.", "{payee} reçoit {amount} au Départ."),
    "price": ("{payer} buys {square} for {amount}.", "{payer} achète {square} pour {amount}."),
    "bid": (
        "{payer} wins {square} at auction for {amount}.",
        "{payer} remporte {square} aux enchères pour {amount}.",
    ),
    "fee": (
        "{payer} pays {payee} a visitor fee of {amount}.",
        "{payer} verse à {payee} une taxe visiteur de {amount}.",
    ),
    "fee_returned": (
        "The fee for {square} was not claimed: {payee} gets {amount} back.",
        "Taxe non réclamée pour {square} : {payee} récupère {amount}.",
    ),
    "fare": ("{payer} pays {amount} to fly.", "{payer} paie {amount} pour prendre l’avion."),
    "fine": ("{payer} pays the fine of {amount}.", "{payer} paie l’amende de {amount}."),
    "card_collects": ("{payee} collects {amount}.", "{payee} reçoit {amount}."),
    "card_costs": ("{payer} pays the bank {amount}.", "{payer} paie {amount} à la banque."),
    "card_pays": ("{payer} pays {payee} {amount}.", "{payer} paie {amount} à {payee}."),
    "remainder": ("{payer} returns {amount} in cash.", "{payer} rend {amount} en liquide."),
    "adjustment": ("The bank makes up the difference.", "La banque règle la différence."),
}
# Each has a giver, a taker and a stamp.
STAMPINGS = {
    "stamped": ("{taker} adds the {stamp} stamp.", "{taker} range le tampon {stamp}."),
    "bonus": ("{taker} gets a free {stamp} stamp.", "{taker} reçoit un tampon {stamp} gratuit."),
    "hands": (
        "{giver} gives {taker} the {stamp} stamp.",
        "{giver} donne le tampon {stamp} à {taker}.",
    ),
    "returns": ("{giver} returns the {stamp} stamp.", "{giver} rend le tampon {stamp}."),
}
EVENTS = {
    **COMMON_EVENTS,
    **{kind: ("payer payee amount square", *said) for kind, said in PAYMENTS.items()},
    **{kind: ("giver taker stamp", *said) for kind, said in STAMPINGS.items()},
    "rolls": ("seat dice", "{seat} rolls {dice}.", "{seat} obtient {dice}."),
    "rolls_for_card": (
        "seat dice n",
        "{seat} rolls {dice} for the card: {n}.",
        "{seat} obtient {dice} pour la carte : {n}.",
    ),
    "lands": ("seat square", "{seat} lands on {square}.", "{seat} arrive sur la case {square}."),
    "visits": ("seat square", "{seat} is just visiting.", "{seat} est en simple visite."),
    "third_double": ("seat", "That is a third double.", "C’est un troisième double."),
    "jailed": ("seat", "{seat} goes to jail.", "{seat} va en prison."),
    "stays_in_jail": (
        "seat n",
        "{seat} stays in jail (try {n} of 3).",
        "{seat} reste en prison (essai {n} sur 3).",
    ),
    "leaves_jail": ("seat", "{seat} leaves jail.", "{seat} sort de prison."),
    "uses_jail_card": ("seat", "{seat} uses a jail card.", "{seat} utilise une carte de sortie."),
    "swaps": ("seat other", "{seat} swaps with {other}.", "{seat} fait un échange avec {other}."),
    "no_swap": ("", "No swap is possible.", "Aucun échange n’est possible."),
    "stays": ("seat", "{seat} does not fly.", "{seat} ne prend pas l’avion."),
    "declines": ("seat square", "{seat} does not buy {square}.", "{seat} n’achète pas {square}."),
    "cannot_buy": (
        "seat square",
        "{seat} cannot buy {square}.",
        "{seat} ne peut pas acheter {square}.",
    ),
    "no_bid": ("square", "Nobody bids for {square}.", "Personne n’enchérit pour {square}."),
    "none_left": ("", "No First Class stamp is left.", "Plus aucun tampon Première Classe."),
    "owner_in_jail": (
        "seat",
        "{seat} is in jail, and collects no fee.",
        "{seat} est en prison et ne perçoit pas de taxe.",
    ),
    "fee_lapses": (
        "square",
        "The fee for {square} is not claimed.",
        "La taxe pour {square} n’est pas réclamée.",
    ),
    "short": ("seat", "{seat} cannot pay.", "{seat} ne peut pas payer."),
    "let_off": (
        "seat",
        "{seat} cannot pay and has no stamp: nothing happens.",
        "{seat} ne peut pas payer et n’a pas de tampon : rien ne se passe.",
    ),
    "colour": (
        "seat colour",
        "{seat} holds a whole colour: {colour}.",
        "{seat} réunit toute une couleur : {colour}.",
    ),
    "full": ("seat", "{seat} has filled their passport!", "{seat} a rempli son passeport !"),
    "draws": ("seat card", "{seat} draws: {card}.", "{seat} tire : {card}."),
    "plays": (
        "seat card",
        "{seat} plays a Here & Now card: {card}.",
        "{seat} joue une carte Here & Now : {card}.",
    ),
    "card_out_of_order": (
        "",
        "That card should not have been on top of the deck.",
        "Cette carte ne devait pas être sur le dessus du paquet.",
    ),
    "no_effect": ("", "The card does nothing.", "La carte reste sans effet."),
    "draws_secret": ("seat", "{seat} draws a secret card.", "{seat} pioche une carte secrète."),
    "reshuffled": ("", "The discards are shuffled.", "La défausse est mélangée."),
    "no_card": ("", "No card is left to draw.", "Il ne reste aucune carte à piocher."),
    "set_playing": ("seat", "{seat} is at the table.", "{seat} est en jeu."),
    "set_hand": ("seat n", "Secret cards held by {seat}: {n}.", "Cartes secrètes de {seat} : {n}."),
    "set_jail_cards": (
        "seat n",
        "Jail cards held by {seat}: {n}.",
        "Cartes de sortie de {seat} : {n}.",
    ),
    "set_stamps": (
        "seat stamps",
        "Passport of {seat}: {stamps}.",
        "Passeport de {seat} : {stamps}.",
    ),
    "set_bonuses": (
        "seat n",
        "Colours that have earned {seat} a free stamp: {n}.",
        "Couleurs ayant valu un tampon gratuit à {seat} : {n}.",
    ),
    "set_square": ("seat square", "{seat} is on {square}.", "{seat} est sur la case {square}."),
    "set_free": ("seat", "{seat} is not in jail.", "{seat} n’est pas en prison."),
    "set_jailed": (
        "seat n",
        "{seat} is in jail (failed tries: {n}).",
        "{seat} est en prison (essais manqués : {n}).",
    ),
    "set_not_full": (
        "seat",
        "The passport of {seat} is not full.",
        "Le passeport de {seat} n’est pas plein.",
    ),
}
# The payments whose amount is one of a location's figures.
_FIGURES = {"price": "price", "fee": "fee", "fee_returned": "fee"}


def word(state: State, event: Event, names: Names) -> Sentence:
    kind, *values = event
    fields, en, fr = EVENTS[kind]
    given = dict(zip(fields.split(), values, strict=True))
    if kind in _FIGURES:
        given["amount"] = figure_text(state.box, given["square"], _FIGURES[kind], given["amount"])
    filled = {field: _value(state.box, names, field, value) for field, value in given.items()}
    flagged = kind == "card_out_of_order"
    return Sentence(Text(en, fr).fill(**filled), flagged or kind == "reason", flagged)


def _value(box: Box, names: Names, field: str, value: Any) -> object:
    match field:
        case "seat" | "other" | "payer" | "payee" | "giver" | "taker":
            return None if value == BANK else seat_name(value, names)
        case "square":
            return box.name(value)
        case "stamp":
            return stamp_name(box, value)
        case "stamps":
            return series([stamp_name(box, stamp) for stamp in value] or [Text("empty", "vide")])
        case "dice":
            return series(SWAP_FACE if face == SWAP else face for face in value)
        case "colour":
            return Text(*(name.lower() for name in COLOURS[value].by_language().values()))
        case "card":
            return card_text(box, *value)
        case "ending":
            return ENDINGS[value]
    return value


def figure_text(box: Box, square: int, figure: str, amount: int) -> str:
    return f"{amount}{'*' * box.invented(square, figure)}"


def stamp_name(box: Box, stamp: int) -> Text:
    return KINDS["first_class"] if stamp == FIRST_CLASS else box.name(stamp)


def card_text(box: Box, deck: str, number: int, card: Card) -> Text:
    text = EFFECTS[card.effect].text.fill(
        amount=card.amount,
        who=WHO.get(card.who or ""),
        location=box.name([0, *box.locations][card.location or 0]),
    )
    if card.roll:
        condition = Text("on a roll of {n} or more, {text}", "avec {n} ou plus aux dés, {text}")
        text = condition.fill(n=card.roll, text=text)
    star = "*" * (number != UNKNOWN and box.invented_card(deck, number))
    return Text(text.en + star, text.fr + star)


def card_labels(box: Box, deck: str) -> list[Text]:
    texts = (card_text(box, deck, number, card) for number, card in enumerate(box.decks[deck]))
    return [text.capitalised() for text in texts]
