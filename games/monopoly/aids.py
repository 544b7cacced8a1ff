"""The referee's aids. They need no match, and show the engine's own arithmetic with its rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.match.errors import illegal
from games.match.fields import listed, record, whole
from games.match.seats import BANK
from games.monopoly.box import HOTEL, SQUARES, Box, shipped_box
from games.monopoly.deeds import Deeds, Rent
from games.monopoly.dice import Face, bus_moves, meaning, read_dice, read_face
from games.monopoly.sheet import SHEET
from games.monopoly.wording import level_text
from games.text import Text


@dataclass(frozen=True)
class Holding:
    """What one player has. Deeds are square numbers, and 5 buildings are a hotel."""

    cash: int = 0
    deeds: Sequence[int] = ()
    mortgaged: Sequence[int] = ()
    buildings: Mapping[int, int] = field(default_factory=dict)


class Answer(NamedTuple):
    # The net worth, the rent, or the squares moved (None when that is a choice).
    amount: int | None
    working: tuple[Text, ...]
    rule: Text


_RULES = {
    5: Text(
        "A bare street of a full colour earns double. A mortgaged deed earns nothing.",
        "Un terrain nu d’une couleur complète rapporte le double. Hypothéqué, il ne rapporte rien.",
    ),
    6: Text(
        "A station’s rent counts every station owned, mortgaged ones too.",
        "Le loyer d’une gare compte toutes les gares possédées, même hypothéquées.",
    ),
    7: Text(
        "A utility multiplies the dice, with a numeric speed face. Symbols count 0.",
        "Une compagnie multiplie les dés, chiffre du dé rapide compris. Les symboles valent 0.",
    ),
    12: Text(
        "A built street earns the rent printed for its buildings.",
        "Un terrain construit rapporte le loyer imprimé pour ses constructions.",
    ),
    17: Text(
        "A double on the two ordinary dice rolls again. The third sends to jail.",
        "Un double aux deux dés classiques fait rejouer. Le troisième envoie en prison.",
    ),
    19: Text(
        "In jail, a double on two dice frees the player, with no extra roll.",
        "En prison, un double avec deux dés libère le joueur, qui ne rejoue pas.",
    ),
    20: Text(
        "After the third failure the player pays, and moves by that roll.",
        "Après le troisième échec, le joueur paie et avance de ce jet.",
    ),
    23: Text(
        "A 1, 2 or 3 on the speed die adds to the move, and never makes a double.",
        "Un 1, 2 ou 3 au dé rapide s’ajoute au déplacement, et ne fait jamais un double.",
    ),
    24: Text(
        "A triple 1, 2 or 3 goes forward to any other square, with no extra roll.",
        "Un triple 1, 2 ou 3 mène en avant à toute autre case, sans rejouer.",
    ),
    25: Text(
        "Mr Monopoly gives a second move, unless the first ends in jail or bankruptcy.",
        "Mister Monopoly donne un second déplacement, sauf en cas de prison ou de faillite.",
    ),
    27: Text(
        "The Bus moves by either die or by their sum.",
        "L’Autobus avance de l’un des dés ou de leur total.",
    ),
}
_T3 = Text(
    "Net worth is cash, buildings at cost, and deeds at purchase price or mortgage value (rule T3)",
    "La fortune compte le liquide, les constructions à leur valeur, et les propriétés à leur "
    "valeur d’achat ou d’hypothèque (règle T3)",
)
_MOVE = Text("Move {sum} squares.", "Avancer de {sum} cases.")
_ROLLS = {
    "move": (_MOVE,),
    "mr_monopoly": (
        _MOVE,
        Text(
            "Resolve that square, then advance to the next unsold deed.",
            "Appliquer la case, puis avancer jusqu’à la prochaine propriété à vendre.",
        ),
        Text(
            "If none is unsold, advance to the next deed where rent is due.",
            "S’il n’en reste aucune, avancer jusqu’à la prochaine où un loyer est dû.",
        ),
    ),
    "bus": (Text("Choose the move: {moves}.", "Choisir le déplacement : {moves}."),),
    "triple": (
        Text(
            "Triple: go to any other square, with the salary if GO is passed.",
            "Triple : aller sur toute autre case, avec la prime si l’on passe la case Départ.",
        ),
    ),
    "third_double": (
        Text(
            "Third double: go to jail without moving.",
            "Troisième double : aller en prison sans avancer.",
        ),
    ),
    "freed": (Text("A double: leave jail.", "Un double : sortir de prison."), _MOVE),
    "fined": (Text("Third failure: pay {fine}.", "Troisième échec : payer {fine}."), _MOVE),
    "stay": (Text("No double: stay in jail.", "Pas de double : rester en prison."),),
}


def net_worth(holding: Holding, *, box: Box | None = None, hotel_value: int = HOTEL) -> Answer:
    """One player's net worth. Impossible holdings are refused."""
    return net_worths([holding], box=box, hotel_value=hotel_value)[0]


def net_worths(
    holdings: Sequence[Holding], *, box: Box | None = None, hotel_value: int = HOTEL
) -> list[Answer]:
    """A whole table's, which also refuses a deed owned twice and too many buildings in all."""
    deeds = _laid_out(holdings, box or shipped_box())
    whole(hotel_value, "hotel_value", 1, HOTEL)
    answers = []
    for seat, holding in enumerate(holdings, 1):
        parts = (whole(holding.cash, "cash"), *deeds.worth(seat, hotel_value))
        line = Text("{label}: {n}", "{label} : {n}")
        working = [line.fill(label=t, n=n) for t, n in zip(SHEET.count_lines, parts, strict=True)]
        working.append(line.fill(label=SHEET.figures[0].label, n=_sum(parts)))
        answers.append(Answer(sum(parts), tuple(working), _T3))
    return answers


def rent_due(
    square: int,
    owner: Holding,
    *,
    dice: int | None = None,
    card_times: int = 0,
    box: Box | None = None,
) -> Answer:
    """The rent on one of an owner's deeds.

    A utility needs the `dice` total. `card_times` is the multiplier of a card that sent the
    player to the next station or utility.
    """
    box = box or shipped_box()
    landed = box.squares[box.deed(square, "square")]
    record(owner.buildings, "buildings")
    level = owner.buildings.get(square)
    if level and landed.kind == "street" and square in listed(owner.deeds, "deeds", 0, SQUARES):
        # Buildings imply the whole colour, and the rest of it does not change this rent.
        owner = Holding(deeds=landed.group, buildings=dict.fromkeys(landed.group, level))
    deeds = _laid_out([owner], box)
    if deeds.owner[square] == BANK:
        en, fr = "{name} is not among the owner’s deeds.", "{name} n’est pas dans ses propriétés."
        raise illegal(None, en, fr, name=landed.name)
    total = whole(dice, "dice", 2, 15) if landed.kind == "utility" else 0
    rent = deeds.rent(square, total, whole(card_times, "card_times", 0, 100))
    amount = rent.base * rent.factor
    sum_ = f"{rent.base} × {rent.factor} = {amount}" if rent.factor > 1 else amount
    working = (
        Text("{name}: {why}", "{name} : {why}").fill(name=landed.name, why=_why(rent, card_times)),
        Text("Rent: {sum}", "Loyer : {sum}").fill(sum=sum_),
    )
    return Answer(amount, working, _cite(rent.rule))


def what_roll_does(
    dice: Sequence[int],
    speed: Face = None,
    *,
    doubles: int = 0,
    tries: int | None = None,
    box: Box | None = None,
) -> Answer:
    """`doubles` came before in this turn. `tries` have failed, for a player in jail."""
    first, second = read_dice(dice)
    face = read_face(speed)
    tries = None if tries is None else whole(tries, "tries", 0, 2)
    roll = meaning(first, second, face, whole(doubles, "doubles", 0, 2), tries)
    values = {
        "sum": _sum((first, second, face) if isinstance(face, int) else (first, second)),
        "moves": ", ".join(map(str, bus_moves(first, second))),
        "fine": (box or shipped_box()).jail_fine,
    }
    working = [line.fill(**values) for line in _ROLLS[roll.kind]]
    if face != speed:
        stands = Text(
            "On a stand-in die, 4 and 5 are Mr Monopoly and 6 is the Bus (rule 28).",
            "Sur le 3ème dé, 4 et 5 valent Mister Monopoly, et 6 l’Autobus (règle 28).",
        )
        working.insert(0, stands)
    if roll.again:
        working.append(
            Text(
                "A double: roll again, unless sent to jail.",
                "Un double : rejouer, sauf envoi en prison.",
            )
        )
    else:
        working.append(Text("No extra roll.", "On ne rejoue pas."))
    moved = {"bus": None, "triple": None, "stay": 0, "third_double": 0}.get(roll.kind, roll.total)
    return Answer(moved, tuple(working), _cite(roll.rule))


def _laid_out(holdings: Sequence[Holding], box: Box) -> Deeds:
    deeds = Deeds(box)
    for seat, holding in enumerate(holdings, 1):
        for item in listed(holding.deeds, "deeds", 0, SQUARES):
            index = box.deed(item, "deeds")
            if deeds.owner[index] != BANK:
                en, fr = "{name} is owned twice.", "Le titre de {name} est compté deux fois."
                raise illegal(None, en, fr, name=box.squares[index].name)
            deeds.owner[index] = seat
        for item in listed(holding.mortgaged, "mortgaged", 0, SQUARES):
            deeds.mortgaged[_own(deeds, seat, item, "mortgaged")] = True
        for item, level in record(holding.buildings, "buildings").items():
            if whole(level, "buildings", 0, HOTEL):
                deeds.level[_own(deeds, seat, item, "buildings")] = level
    deeds.check()
    return deeds


def _own(deeds: Deeds, seat: int, value: object, field: str) -> int:
    index = deeds.box.deed(value, field)
    if deeds.owner[index] != seat:
        raise illegal(
            None,
            "{name} has a mortgage or a building, but is not among this player’s deeds.",
            "{name} porte une hypothèque ou une construction, mais n’est pas à ce joueur.",
            name=deeds.box.squares[index].name,
        )
    return index


def _why(rent: Rent, card_times: int) -> Text:
    if not rent.base:
        return Text("mortgaged", "sous hypothèque")
    if rent.rule == 12:
        return level_text(rent.number)
    if rent.rule == 5:
        if rent.factor > 1:
            return Text("bare street of a full colour", "terrain nu, couleur complète")
        return Text("bare street", "terrain nu")
    held = Text("{n} of its kind owned{card}", "{n} de ce type au même joueur{card}")
    card = Text(", sent there by a card", ", arrivée par une carte") if card_times else ""
    return held.fill(n=rent.number, card=card)


def _sum(parts: Sequence[int]) -> str:
    return f"{' + '.join(map(str, parts))} = {sum(parts)}"


def _cite(rule: int) -> Text:
    return Text("{text} (rule {n})", "{text} (règle {n})").fill(text=_RULES[rule], n=rule)
