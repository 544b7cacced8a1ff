"""The referee's aids. They need no match, and show the engine's own arithmetic with its rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.match.errors import Illegal
from games.match.fields import check_integer, check_list, check_object
from games.match.seats import BANK
from games.monopoly.box import HOTEL, SQUARES, Box, shipped_box
from games.monopoly.deeds import Deeds, Rent
from games.monopoly.dice import Face, bus_moves, read_dice, read_face, roll_effect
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
    5: Text("A bare street of a full colour earns double. A mortgaged deed earns nothing."),
    6: Text("A station’s rent counts every station owned, mortgaged ones too."),
    7: Text("A utility multiplies the dice, with a numeric speed face. Symbols count 0."),
    12: Text("A built street earns the rent printed for its buildings."),
    17: Text("A double on the two ordinary dice rolls again. The third sends to jail."),
    19: Text("In jail, a double on two dice frees the player, with no extra roll."),
    20: Text("After the third failure the player pays, and moves by that roll."),
    23: Text("A 1, 2 or 3 on the speed die adds to the move, and never makes a double."),
    24: Text("A triple 1, 2 or 3 goes forward to any other square, with no extra roll."),
    25: Text("Mr Monopoly gives a second move, unless the first ends in jail or bankruptcy."),
    27: Text("The Bus moves by either die or by their sum."),
}
_T3 = Text(
    "Net worth is cash, buildings at cost, and deeds at purchase price or mortgage value (rule T3)"
)
_MOVE = Text("Move {sum} squares.")
_ROLLS = {
    "move": (_MOVE,),
    "mr_monopoly": (
        _MOVE,
        Text("Resolve that square, then advance to the next unsold deed."),
        Text("If none is unsold, advance to the next deed where rent is due."),
    ),
    "bus": (Text("Choose the move: {moves}."),),
    "triple": (Text("Triple: go to any other square, with the salary if GO is passed."),),
    "third_double": (Text("Third double: go to jail without moving."),),
    "freed": (Text("A double: leave jail."), _MOVE),
    "fined": (Text("Third failure: pay {fine}."), _MOVE),
    "stay": (Text("No double: stay in jail."),),
}


def net_worth(holding: Holding, *, box: Box | None = None, hotel_value: int = HOTEL) -> Answer:
    """One player's net worth. Impossible holdings are refused."""
    return net_worths([holding], box=box, hotel_value=hotel_value)[0]


def net_worths(
    holdings: Sequence[Holding], *, box: Box | None = None, hotel_value: int = HOTEL
) -> list[Answer]:
    """A whole table's, which also refuses a deed owned twice and too many buildings in all."""
    deeds = _deeds_of(holdings, box or shipped_box())
    check_integer(hotel_value, "hotel_value", 1, HOTEL)
    answers = []
    for seat, holding in enumerate(holdings, 1):
        parts = (check_integer(holding.cash, "cash"), *deeds.worth(seat, hotel_value))
        line = Text("{label}: {n}")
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
    check_object(owner.buildings, "buildings")
    level = owner.buildings.get(square)
    if level and landed.kind == "street" and square in check_list(owner.deeds, "deeds", 0, SQUARES):
        # Buildings imply the whole colour, and the rest of it does not change this rent.
        owner = Holding(deeds=landed.group, buildings=dict.fromkeys(landed.group, level))
    deeds = _deeds_of([owner], box)
    if deeds.owner[square] == BANK:
        raise Illegal(
            None,
            Text("{name} is not among the owner’s deeds."),
            name=landed.name,
        )
    total = check_integer(dice, "dice", 2, 15) if landed.kind == "utility" else 0
    rent = deeds.rent(square, total, check_integer(card_times, "card_times", 0, 100))
    amount = rent.base * rent.factor
    sum_ = f"{rent.base} × {rent.factor} = {amount}" if rent.factor > 1 else amount
    working = (
        Text("{name}: {why}").fill(name=landed.name, why=_why(rent, card_times)),
        Text("Rent: {sum}").fill(sum=sum_),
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
    tries = None if tries is None else check_integer(tries, "tries", 0, 2)
    roll = roll_effect(first, second, face, check_integer(doubles, "doubles", 0, 2), tries)
    values = {
        "sum": _sum((first, second, face) if isinstance(face, int) else (first, second)),
        "moves": ", ".join(map(str, bus_moves(first, second))),
        "fine": (box or shipped_box()).jail_fine,
    }
    working = [line.fill(**values) for line in _ROLLS[roll.kind]]
    if face != speed:
        stand_in = Text("On a stand-in die, 4 and 5 are Mr Monopoly and 6 is the Bus (rule 28).")
        working.insert(0, stand_in)
    if roll.again:
        working.append(Text("A double: roll again, unless sent to jail."))
    else:
        working.append(Text("No extra roll."))
    moved = {"bus": None, "triple": None, "stay": 0, "third_double": 0}.get(roll.kind, roll.total)
    return Answer(moved, tuple(working), _cite(roll.rule))


def _deeds_of(holdings: Sequence[Holding], box: Box) -> Deeds:
    deeds = Deeds(box)
    for seat, holding in enumerate(holdings, 1):
        for item in check_list(holding.deeds, "deeds", 0, SQUARES):
            index = box.deed(item, "deeds")
            if deeds.owner[index] != BANK:
                raise Illegal(
                    None,
                    Text("{name} is owned twice."),
                    name=box.squares[index].name,
                )
            deeds.owner[index] = seat
        for item in check_list(holding.mortgaged, "mortgaged", 0, SQUARES):
            deeds.mortgaged[_owned_square(deeds, seat, item, "mortgaged")] = True
        for item, level in check_object(holding.buildings, "buildings").items():
            if check_integer(level, "buildings", 0, HOTEL):
                deeds.level[_owned_square(deeds, seat, item, "buildings")] = level
    deeds.check()
    return deeds


def _owned_square(deeds: Deeds, seat: int, value: object, field: str) -> int:
    index = deeds.box.deed(value, field)
    if deeds.owner[index] != seat:
        raise Illegal(
            None,
            Text("{name} has a mortgage or a building, but is not among this player’s deeds."),
            name=deeds.box.squares[index].name,
        )
    return index


def _why(rent: Rent, card_times: int) -> Text:
    if not rent.base:
        return Text("mortgaged")
    if rent.rule == 12:
        return level_text(rent.number)
    if rent.rule == 5:
        if rent.factor > 1:
            return Text("bare street of a full colour")
        return Text("bare street")
    held = Text("{n} of its kind owned{card}")
    card = Text(", sent there by a card") if card_times else ""
    return held.fill(n=rent.number, card=card)


def _sum(parts: Sequence[int]) -> str:
    return f"{' + '.join(map(str, parts))} = {sum(parts)}"


def _cite(rule: int) -> Text:
    return Text("{text} (rule {n})").fill(text=_RULES[rule], n=rule)
