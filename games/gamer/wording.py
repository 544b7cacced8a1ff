"""The log's sentences, and the names of things, in both languages. A * marks a stand-in."""

from typing import Any

from games.gamer.box import FACES, KINDS, Boss, Box, Character, Deed
from games.gamer.deeds import Side
from games.gamer.effects import effect_text
from games.gamer.ending import ENDINGS
from games.gamer.state import CARD, State, floor
from games.match.engine import Event, Sentence
from games.match.names import Names, seat_name
from games.match.seats import BANK
from games.match.sentences import COMMON_EVENTS, THE_BANK, series
from games.text import Text

NONE = Text("none", "aucun")

# By what the coins are for, or else by who holds them before and after.
PAYMENTS = {
    "go": ("{payee} collects {coins} at GO.", "{payee} reçoit {coins} à la case Départ."),
    "rent": (
        "{payer} pays {payee} {coins} in rent for {square}.",
        "{payer} paie à {payee} un loyer de {coins} pour {square}.",
    ),
    "purchase": ("{payer} buys {square} for {coins}.", "{payer} achète {square} pour {coins}."),
    "winning_bid": (
        "{payer} wins {square} at auction for {coins}.",
        "{payer} remporte {square} aux enchères pour {coins}.",
    ),
    "sale": (
        "{payee} sells {square} to the bank for {coins}.",
        "{payee} revend {square} à la banque pour {coins}.",
    ),
    "fine": ("{payer} pays {coins} to leave jail.", "{payer} paie {coins} pour sortir de prison."),
    "fee": ("{payer} pays {coins} to fight.", "{payer} paie {coins} pour combattre."),
    "returned": ("Back to {payee}: {coins}.", "Retour pour {payee} : {coins}."),
    "adjustment": (
        "From {payer} to {payee}: {coins}.",
        "{coins} en plus pour {payee}, en moins pour {payer}.",
    ),
    "bank player": (
        "{payee} collects {coins} from the bank.",
        "{payee} reçoit {coins} de la banque.",
    ),
    "player bank": ("{payer} pays the bank {coins}.", "{payer} verse {coins} à la banque."),
    "player player": ("{payer} hands {payee} {coins}.", "{payer} remet {coins} à {payee}."),
    "player square": ("{payer} drops {coins} on {payee}.", "{payer} lâche {coins} sur {payee}."),
    "square player": (
        "{payee} picks up {coins} on {payer}.",
        "{payee} ramasse {coins} sur {payer}.",
    ),
    "card player": (
        "{payee} takes the {coins} on the card.",
        "{payee} prend {coins} sur la carte.",
    ),
    "card bank": (
        "The bank takes the {coins} on the card.",
        "La banque reprend {coins} sur la carte.",
    ),
}
# The names of an event's values, then its sentence in English and in French.
EVENTS = COMMON_EVENTS | {
    "picks": ("seat team", "{seat} plays as {team}.", "{seat} joue avec {team}."),
    "starts": (
        "seat",
        "{seat} rolled highest, and starts.",
        "{seat} a le meilleur jet, et commence.",
    ),
    "swaps": (
        "seat character swapped_in",
        "{seat} swaps {character} for {swapped_in}.",
        "{seat} remplace {character} par {swapped_in}.",
    ),
    "rolls": ("seat n face", "{seat} rolls {n} and {face}.", "{seat} fait {n} et {face}."),
    "rolls_die": ("seat n", "{seat} rolls {n}.", "{seat} fait {n}."),
    "lands": (
        "seat character square",
        "{seat} ({character}) lands on {square}.",
        "{seat} ({character}) arrive sur {square}.",
    ),
    "piped": (
        "seat character square",
        "{seat} ({character}) comes out at {square}.",
        "{seat} ({character}) ressort à la case {square}.",
    ),
    "power_up": (
        "seat character face",
        "{seat} uses {face}: {effect}.",
        "{seat} utilise {face} : {effect}.",
    ),
    "star": (
        "seat character",
        "Super Star for {character}: {effect}.",
        "Super étoile pour {character} : {effect}.",
    ),
    "power_lost": ("seat", "{seat} loses the power-up.", "{seat} perd son pouvoir."),
    "takes_deed": (
        "seat square other",
        "{seat} takes {square} from {other}.",
        "{seat} prend {square} à {other}.",
    ),
    "jailed": (
        "seat character",
        "{seat} ({character}) goes to jail.",
        "{seat} ({character}) va en prison.",
    ),
    "stays": (
        "seat character",
        "{seat} ({character}) stays in jail.",
        "{seat} ({character}) reste en prison.",
    ),
    "freed": (
        "seat character",
        "{seat} ({character}) leaves jail.",
        "{seat} ({character}) sort de prison.",
    ),
    "declines": ("seat square", "{seat} does not buy {square}.", "{seat} n’achète pas {square}."),
    "unsold": ("square", "Nobody bids for {square}.", "Personne n’enchérit sur {square}."),
    "owes": (
        "seat coins",
        "{seat} owes {coins}, and is short.",
        "{seat} doit {coins}, et n’en a pas assez.",
    ),
    "let_off": (
        "seat coins",
        "{seat} has nothing left, and is let off {coins}.",
        "{seat} n’a plus rien : on lui fait grâce de {coins}.",
    ),
    "trades": (
        "seat other given taken",
        "{seat} trades {given} to {other} for {taken}.",
        "{seat} cède {given} à {other} contre {taken}.",
    ),
    "lopsided": (
        "n was",
        "A lopsided trade: {n} points for {was}.",
        "Échange déséquilibré : {n} points contre {was}.",
    ),
    "boss": ("n card", "Boss {n} appears. {card}", "Le boss {n} apparaît. {card}"),
    "card_entered": (
        "n card",
        "Boss {n} is entered from its card. {card}",
        "Le boss {n} est saisi d’après sa carte. {card}",
    ),
    "passes": ("seat", "{seat} passes.", "{seat} passe."),
    "priced_out": ("seat", "{seat} cannot pay to fight.", "{seat} ne peut pas payer le combat."),
    "jailed_out": (
        "seat",
        "{seat} cannot fight from jail.",
        "{seat} ne peut pas combattre en prison.",
    ),
    "misses": (
        "seat n boss",
        "{seat} rolls {n}: {boss} stands.",
        "{seat} fait {n} : {boss} résiste.",
    ),
    "beats": (
        "seat n boss",
        "{seat} rolls {n} and beats {boss}.",
        "{seat} fait {n} et bat {boss}.",
    ),
    "escapes": ("boss", "All have passed: {boss} escapes.", "Tous ont passé : {boss} s’enfuit."),
    "forgot_rent": ("", "The rent was not claimed.", "Le loyer n’a pas été réclamé."),
    "forgot_power_up": ("", "The power-up was not used.", "Le pouvoir n’a pas été utilisé."),
    "forgot_boost": ("", "The boost was not used.", "Le bonus du personnage a été oublié."),
    "forgot_coins": (
        "",
        "Coins were left on the board.",
        "Des pièces sont restées sur le plateau.",
    ),
    "set_coins": (
        "seat coins was",
        "{seat} has {coins} (was {was}).",
        "{seat} a {coins} (avant : {was}).",
    ),
    "set_pile": ("square coins", "On {square}: {coins}.", "Sur {square} : {coins}."),
    "set_stack": ("numbers", "Bosses to come: {numbers}.", "Boss à venir : {numbers}."),
    "set_bosses": (
        "seat numbers",
        "Bosses beaten by {seat}: {numbers}.",
        "Boss battus par {seat} : {numbers}.",
    ),
    "set_owner": ("square seat", "{square} belongs to {seat}.", "{square} appartient à {seat}."),
    "set_playing": ("seat", "{seat} is in the game.", "{seat} est en jeu."),
    "set_out": ("seat", "{seat} is out of the game.", "{seat} n’est plus en jeu."),
    "set_square": (
        "seat character square",
        "{seat} ({character}) is on {square}.",
        "{seat} ({character}) est sur {square}.",
    ),
    "set_jailed": (
        "seat character n",
        "{seat} ({character}) is in jail. Failed tries: {n}.",
        "{seat} ({character}) est en prison. Essais manqués : {n}.",
    ),
    "set_free": (
        "seat character",
        "{seat} ({character}) is not in jail.",
        "{seat} ({character}) n’est pas en prison.",
    ),
    "set_face_down": (
        "seat character",
        "{seat} has {character} face down.",
        "{seat} a {character} face cachée.",
    ),
    "set_face_up": (
        "seat character",
        "{seat} has {character} face up.",
        "{seat} a {character} face visible.",
    ),
}
# A boss’s card may be entered while it is still face down.
_PRIVATE = ("reason", "lopsided", "card_entered")
_FLAGGED = ("lopsided", "ruled", "ruled_on")
# The payments whose amount is printed on a card, and the field that holds it.
_PRINTED = {"purchase": "price", "sale": "price", "rent": "rent"}


def word(state: State, event: Event, names: Names) -> Sentence:
    kind, *values = event
    if kind == "pays":
        return Sentence(_payment(state, names, *values))
    fields, en, fr = EVENTS[kind]
    given = dict(zip(fields.split(), values, strict=True))
    filled = {field: _value(state.box, names, field, value) for field, value in given.items()}
    if kind in ("power_up", "star"):
        filled["effect"] = ability(state.box.characters[given["character"]], given.get("face"))
    return Sentence(Text(en, fr).fill(**filled), kind in _PRIVATE, kind in _FLAGGED)


def _payment(
    state: State, names: Names, what: str, payer: int, payee: int, amount: int, square: int
) -> Text:
    """A fee's `square` is the boss's number."""
    box, coins = state.box, coins_text(amount)
    if what in _PRINTED:
        coins = mark(coins, box.deeds[square], _PRINTED[what])
    elif what == "fee":
        coins = mark(coins, state.cards[square - 1], "fee")
    template = PAYMENTS.get(what) or PAYMENTS[f"{_holder_kind(payer)} {_holder_kind(payee)}"]
    return Text(*template).fill(
        payer=holder_name(box, payer, names),
        payee=holder_name(box, payee, names),
        coins=coins,
        square=square_name(box, square),
    )


def _holder_kind(holder: int) -> str:
    return "player" if holder > 0 else {BANK: "bank", CARD: "card"}.get(holder, "square")


def holder_name(box: Box, holder: int, names: Names) -> Text:
    if holder > 0:
        return seat_name(holder, names)
    if holder < CARD:
        return square_name(box, floor(holder))
    return THE_BANK if holder == BANK else Text("the boss’s card", "la carte du boss")


def _value(box: Box, names: Names, field: str, value: Any) -> object:
    match field:
        case "seat" | "other":
            return holder_name(box, value, names)
        case "square":
            return square_name(box, value)
        case "character" | "swapped_in":
            return character_name(box, value)
        case "team":
            return series(character_name(box, key) for key in value)
        case "face":
            return FACES[value]
        case "coins":
            return coins_text(value)
        case "boss":
            return printed(value, "name")
        case "card":
            return boss_text(value)
        case "numbers":
            return series(value or [NONE])
        case "given" | "taken":
            return _side_text(box, value)
        case "ending":
            return ENDINGS[value]
    return value


def mark(shown: object, card: Deed | Boss | Character, field: str) -> Text:
    sign = "{shown}*" if field in card.invented else "{shown}"
    return Text(sign, sign).fill(shown=shown)


def printed(card: Deed | Boss | Character, field: str) -> Text:
    return mark(getattr(card, field), card, field)


def coins_text(n: int) -> Text:
    return Text(f"{n} coin{'s' * (n != 1)}", f"{n} pièce{'s' * (n > 1)}")


def character_name(box: Box, key: str) -> Text:
    return printed(box.characters[key], "name")


def square_name(box: Box, square: int) -> Text:
    """A kind of square that comes more than once is told apart by its number."""
    if square in box.deeds:
        return printed(box.deeds[square], "name")
    kind = box.squares[square]
    if kind == "jail":
        # It is where a move stops and coins lie. Going to jail has its own sentence.
        return Text("Just Visiting", "Simple visite")
    if box.squares.count(kind) == 1:
        return KINDS[kind]
    return Text("{kind} {n}", "{kind} {n}").fill(kind=KINDS[kind], n=square)


def ability(character: Character, face: str | None) -> Text:
    """What a face of the power-up die does for a character or, with no face, the Super Star."""
    if face is None:
        return mark(effect_text(character.star), character, "star")
    boost = "boost" if face == character.boosted else ""
    return mark(effect_text(character.power_ups[face]), character, boost)


def bonus_text(boss: Boss) -> Text:
    return mark(effect_text(boss.bonus), boss, "bonus")


def boss_text(boss: Boss) -> Text:
    onto = Text(" onto the card", " sur la carte") if boss.fee_to == "card" else ""
    return Text(
        "{name}: pay {fee}{onto}, roll {target} or more, for {points} points. Bonus: {bonus}.",
        "{name} : payer {fee}{onto}, faire {target} ou plus, pour {points} points. "
        "Bonus : {bonus}.",
    ).fill(
        onto=onto,
        bonus=bonus_text(boss),
        **{field: printed(boss, field) for field in ("name", "fee", "target", "points")},
    )


def _side_text(box: Box, side: Side) -> Text:
    items = [square_name(box, square) for square in side.deeds]
    if side.coins:
        items.append(coins_text(side.coins))
    return series(items or [Text("nothing", "rien")])
