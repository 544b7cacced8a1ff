"""The log's sentences, and the names of things, in both languages."""

from typing import Any

from games.match.engine import Event, Sentence
from games.match.names import Names
from games.match.seats import BANK
from games.match.sentences import COMMON_EVENTS, party, series
from games.monopoly.box import HOTEL, Box, Card
from games.monopoly.dice import BUS, MR_MONOPOLY
from games.monopoly.ending import ENDINGS
from games.monopoly.state import State
from games.monopoly.trades import Side
from games.text import Text

DECK_NAMES = {
    "chance": Text("Chance", "Chance"),
    "community_chest": Text("Community Chest", "Caisse de communauté"),
}
FACE_NAMES = {MR_MONOPOLY: Text("Mr Monopoly", "Mister Monopoly"), BUS: Text("Bus", "Autobus")}
BUILDING_NAMES = {"house": Text("houses", "maisons"), "hotel": Text("hotels", "hôtels")}

# {a} and {b} are the effect's figures, and {name} is the square numbered {a}.
CARDS = {
    "advance_to": Text("Move forward to {name}", "Avancer jusqu’à la case {name}"),
    "back_to": Text("Move back to {name}", "Reculer jusqu’à la case {name}"),
    "move_back": Text("Move back by {a}", "Reculer de {a}"),
    "next_station": Text("Next station, rent × {a}", "Prochaine gare, loyer × {a}"),
    "next_utility": Text(
        "Next utility, a fresh roll × {a}", "Prochaine compagnie, nouveau jet × {a}"
    ),
    "go_to_jail": Text("Straight to jail", "Directement en prison"),
    "jail_card": Text("Jail card, to keep", "Carte de sortie de prison, à garder"),
    "collect": Text("Collect {a}", "Recevoir {a}"),
    "pay": Text("Pay {a}", "Payer {a}"),
    "collect_each": Text("Collect {a} from each player", "Recevoir {a} de chaque joueur"),
    "pay_each": Text("Pay {a} to each player", "Payer {a} à chaque joueur"),
    "repairs": Text("Pay {a} a house and {b} a hotel", "Payer {a} par maison et {b} par hôtel"),
    "pay_or_chance": Text("Pay {a} or draw a Chance card", "Payer {a} ou tirer une carte Chance"),
}

# Each of these events holds a payer, a payee, an amount and a square.
PAYMENTS = {
    "salary": Text("{payee} collects {amount} at GO.", "{payee} touche {amount} à la case Départ."),
    "rent": Text(
        "{payer} pays {payee} {amount} in rent for {square}.",
        "{payer} paie à {payee} un loyer de {amount} pour {square}.",
    ),
    "rent_returned": Text(
        "The rent for {square} was not claimed: {payee} keeps {amount}.",
        "Le loyer pour {square} n’a pas été réclamé : {payee} garde {amount}.",
    ),
    "tax": Text("{payer} pays {amount} in tax.", "{payer} paie une taxe de {amount}."),
    "fine": Text(
        "{payer} pays {amount} to leave jail.", "{payer} paie {amount} pour sortir de prison."
    ),
    "card": Text("{payer} pays {payee} {amount}.", "{payer} verse {amount} à {payee}."),
    "trade_cash": Text("{payer} hands {payee} {amount}.", "{payer} remet {amount} à {payee}."),
    "purchase": Text(
        "{payer} buys {square} for {amount}.", "{payer} achète {square} pour {amount}."
    ),
    "winning_bid": Text(
        "{payer} wins {square} at auction for {amount}.",
        "{payer} remporte {square} aux enchères pour {amount}.",
    ),
    "house": Text(
        "{payer} builds a house on {square} for {amount}.",
        "{payer} construit une maison sur {square} pour {amount}.",
    ),
    "hotel": Text(
        "{payer} builds a hotel on {square} for {amount}.",
        "{payer} construit un hôtel sur {square} pour {amount}.",
    ),
    "house_won": Text(
        "{payer} wins a house at auction for {amount}, and builds it on {square}.",
        "{payer} remporte une maison aux enchères pour {amount}, et la pose sur {square}.",
    ),
    "hotel_won": Text(
        "{payer} wins a hotel at auction for {amount}, and builds it on {square}.",
        "{payer} remporte un hôtel aux enchères pour {amount}, et le pose sur {square}.",
    ),
    "house_sold": Text(
        "{payee} sells a house on {square} for {amount}.",
        "{payee} revend une maison sur {square} pour {amount}.",
    ),
    "hotel_sold": Text(
        "{payee} sells the hotel on {square} for {amount}.",
        "{payee} revend l’hôtel sur {square} pour {amount}.",
    ),
    "mortgage": Text(
        "{payee} mortgages {square} for {amount}.", "{payee} hypothèque {square} pour {amount}."
    ),
    "unmortgage": Text(
        "{payer} lifts the mortgage on {square} for {amount}.",
        "{payer} lève l’hypothèque sur {square} pour {amount}.",
    ),
    "interest": Text(
        "{payer} pays {amount} to keep the mortgages received.",
        "{payer} paie {amount} pour garder les hypothèques reçues.",
    ),
    "remainder": Text(
        "{amount} goes from {payer} to {payee}.", "{payer} laisse {amount} à {payee}."
    ),
    "adjustment": Text(
        "The difference, {amount}, goes to {payee}.", "La différence, {amount}, va à {payee}."
    ),
}

# The other events: the names of their values, then the sentence.
EVENTS = {
    **COMMON_EVENTS,
    "rolls": ("seat dice", "{seat} rolls {dice}.", "{seat} lance les dés : {dice}."),
    "moves": ("seat square", "{seat} lands on {square}.", "{seat} arrive sur la case {square}."),
    "third_double": (
        "seat",
        "{seat} has rolled a third double.",
        "{seat} a fait un troisième double.",
    ),
    "jailed": ("seat", "{seat} goes to jail.", "{seat} va en prison."),
    "stays_in_jail": (
        "seat n",
        "{seat} stays in jail (try {n} of 3).",
        "{seat} reste en prison (essai {n} sur 3).",
    ),
    "freed": ("seat", "{seat} leaves jail with a double.", "{seat} sort de prison sur un double."),
    "fined": ("seat", "{seat} fails a third time.", "{seat} échoue pour la troisième fois."),
    "uses_card": (
        "seat",
        "{seat} plays a card to leave jail.",
        "{seat} joue une carte pour sortir de prison.",
    ),
    "second_move": (
        "seat",
        "Mr Monopoly takes {seat} further.",
        "Mister Monopoly emmène {seat} plus loin.",
    ),
    "no_second_move": (
        "seat",
        "Mr Monopoly has nowhere to take {seat}.",
        "Mister Monopoly n’a nulle part où emmener {seat}.",
    ),
    "draws": (
        "seat deck card",
        "{seat} draws from {deck}: {card}.",
        "{seat} tire une carte {deck} : {card}.",
    ),
    "prefers_chance": ("seat", "{seat} prefers a Chance card.", "{seat} préfère une carte Chance."),
    "card_out_of_order": (
        "deck",
        "That {deck} card is out of order: was the deck shuffled?",
        "Cette carte {deck} n’était pas attendue : le paquet a-t-il été battu ?",
    ),
    "declines": ("seat square", "{seat} does not buy {square}.", "{seat} n’achète pas {square}."),
    "unsold": ("square", "Nobody bids for {square}.", "Personne n’enchérit pour {square}."),
    "shortage": (
        "building n wanted",
        "Shortage of {building}: {wanted} wanted and {n} in stock, so they are auctioned.",
        "Pénurie ({building}) : {wanted} demandes pour {n} en stock, d’où des enchères.",
    ),
    "no_bid": ("", "Nobody bids: the auction ends.", "Personne n’enchérit : la vente s’arrête."),
    "sells_down": (
        "seat",
        "Too few houses are in stock, so {seat} sells down to what the stock allows.",
        "Faute de maisons en stock, {seat} revend jusqu’à ce que le stock suffise.",
    ),
    "owes": (
        "seat n",
        "{seat} owes {n} and must raise it.",
        "{seat} doit {n} et doit réunir la somme.",
    ),
    "rent_lapses": (
        "square",
        "The rent for {square} was not claimed.",
        "Le loyer pour {square} n’a pas été réclamé.",
    ),
    "trades": (
        "seat other given taken",
        "{seat} trades {given} to {other} for {taken}.",
        "{seat} cède {given} à {other} contre {taken}.",
    ),
    "lopsided": (
        "high low",
        "This trade is lopsided: {high} against {low} at printed values.",
        "Cet échange est déséquilibré : {high} contre {low} aux valeurs imprimées.",
    ),
    "bankrupt_to_bank": (
        "seat",
        "{seat} is bankrupt: any deeds are auctioned.",
        "{seat} fait faillite : ses propriétés sont vendues aux enchères.",
    ),
    "bankrupt_to_player": (
        "seat other",
        "{seat} is bankrupt: everything goes to {other}.",
        "{seat} fait faillite : toutes ses possessions vont à {other}.",
    ),
    "set_square": ("seat square", "{seat} is on {square}.", "{seat} est sur la case {square}."),
    "set_jailed": (
        "seat n",
        "{seat} is in jail (failed tries: {n}).",
        "{seat} est en prison (essais manqués : {n}).",
    ),
    "set_free": ("seat", "{seat} is not in jail.", "{seat} n’est pas en prison."),
    "set_cards": (
        "seat n",
        "Jail cards held by {seat}: {n}.",
        "Cartes de sortie de prison pour {seat} : {n}.",
    ),
    "set_passed_go": ("seat", "{seat} has passed GO.", "{seat} a passé la case Départ."),
    "set_first_lap": (
        "seat",
        "{seat} has not passed GO yet.",
        "{seat} n’a pas encore passé la case Départ.",
    ),
    "set_playing": ("seat", "{seat} is in the game.", "{seat} est en jeu."),
    "set_out": ("seat", "{seat} is out of the game.", "{seat} n’est plus en jeu."),
    "set_owner": ("square seat", "{square} belongs to {seat}.", "{square} appartient à {seat}."),
    "set_buildings": ("square level", "On {square}: {level}.", "Sur {square} : {level}."),
    "set_mortgaged": ("square", "{square} is mortgaged.", "Il y a une hypothèque sur {square}."),
    "set_unmortgaged": (
        "square",
        "{square} is not mortgaged.",
        "Il n’y a pas d’hypothèque sur {square}.",
    ),
}
_FLAGGED = ("lopsided", "card_out_of_order")
_PRIVATE = (*_FLAGGED, "reason")


def word(state: State, event: Event, names: Names) -> Sentence:
    kind, *values = event
    if kind in PAYMENTS:
        fields, template = "payer payee amount square", PAYMENTS[kind]
    else:
        fields, en, fr = EVENTS[kind]
        template = Text(en, fr)
    filled = {
        field: _value(state.box, names, field, value)
        for field, value in zip(fields.split(), values, strict=True)
    }
    text = template.fill(**filled)
    if kind in PAYMENTS and values[0] == BANK and template.en.startswith("{payer}"):
        text = text.capitalised()
    return Sentence(text, kind in _PRIVATE, kind in _FLAGGED)


def _value(box: Box, names: Names, field: str, value: Any) -> object:
    match field:
        case "seat" | "other" | "payer" | "payee":
            return party(value, names)
        case "square":
            return box.squares[value].name
        case "dice":
            return series(FACE_NAMES.get(face, face) for face in value)
        case "deck":
            return DECK_NAMES[value]
        case "card":
            return card_text(box, value)
        case "building":
            return BUILDING_NAMES[value]
        case "level":
            return level_text(value)
        case "given" | "taken":
            return _side_text(box, value)
        case "ending":
            return ENDINGS[value]
    return value


def card_text(box: Box, card: Card) -> Text:
    a, b, *_ = (*card.figures, 0, 0)
    return CARDS[card.effect].fill(a=a, b=b, name=box.squares[a % len(box.squares)].name)


def level_text(level: int) -> Text:
    special = {
        0: Text("no building", "aucune construction"),
        1: Text("1 house", "1 maison"),
        HOTEL: Text("a hotel", "un hôtel"),
    }
    return special.get(level, Text(f"{level} houses", f"{level} maisons"))


def _side_text(box: Box, side: Side) -> Text:
    items: list[object] = [box.squares[index].name for index in side.deeds]
    card = Text("the {deck} jail card", "la carte de sortie de prison {deck}")
    items += [card.fill(deck=DECK_NAMES[deck]) for deck in side.cards]
    if side.cash:
        items.append(Text("{n} in cash", "{n} en liquide").fill(n=side.cash))
    return series(items or [Text("nothing", "rien")])
