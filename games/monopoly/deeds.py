"""Who owns what, and the arithmetic on it: rent, net worth, and what cannot exist."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import NamedTuple

from games.match.errors import Illegal
from games.match.seats import BANK
from games.monopoly.box import HOTEL, SQUARES, Box
from games.text import Text


@dataclass(slots=True)
class Rent:
    """The rent is `base` times `factor`, by `rule`. `number` is of buildings or deeds held."""

    rule: int
    base: int
    factor: int = 1
    number: int = 0


class Worth(NamedTuple):
    """The lines of the count, apart from cash (T3)."""

    buildings: int
    deeds: int
    mortgaged: int


@dataclass(slots=True)
class Deeds:
    """Lists by square. A level is a number of houses, or HOTEL."""

    box: Box = field(compare=False, repr=False)
    owner: list[int] = field(default_factory=lambda: [BANK] * SQUARES)
    level: list[int] = field(default_factory=lambda: [0] * SQUARES)
    mortgaged: list[bool] = field(default_factory=lambda: [False] * SQUARES)

    def copy(self) -> "Deeds":
        return Deeds(self.box, self.owner.copy(), self.level.copy(), self.mortgaged.copy())

    def of(self, seat: int) -> list[int]:
        owner = self.owner
        return [index for index in self.box.deeds if owner[index] == seat]

    def held(self, seat: int, group: tuple[int, ...]) -> int:
        count = 0
        for index in group:
            if self.owner[index] == seat:
                count += 1
        return count

    def built_on(self, index: int) -> bool:
        """Whether any street of this deed's colour has a building."""
        return _any_of(self.level, self.box.squares[index].group)

    def mortgage_on(self, colour: tuple[int, ...]) -> bool:
        return _any_of(self.mortgaged, colour)

    def any_mortgage(self, seat: int) -> bool:
        return any(self.mortgaged) and seat in compress(self.owner, self.mortgaged)

    def houses_left(self) -> int:
        return self.box.houses - sum(self.level) + HOTEL * self.level.count(HOTEL)

    def hotels_left(self) -> int:
        return self.box.hotels - self.level.count(HOTEL)

    def charges(self, index: int, visitor: int) -> bool:
        return self.owner[index] not in (BANK, visitor) and not self.mortgaged[index]

    def rent(self, index: int, dice: int, card_times: int = 0) -> Rent:
        """The rent of an owned deed. A card may multiply a station's rent, or a utility's dice."""
        if self.mortgaged[index]:
            return Rent(5, 0)
        square, level = self.box.squares[index], self.level[index]
        if level:
            return Rent(12, square.rents[level], 1, level)
        held = self.held(self.owner[index], square.group)
        if square.kind == "station":
            return Rent(6, self.box.station_rents[held - 1], card_times or 1, held)
        if square.kind == "utility":
            return Rent(7, dice, card_times or self.box.utility_factors[held - 1], held)
        return Rent(5, square.rents[0], 2 if held == len(square.group) else 1)

    def value(self, indexes: Iterable[int]) -> int:
        """Deeds at their printed price, or at mortgage value if mortgaged."""
        total = 0
        for index in indexes:
            square = self.box.squares[index]
            total += square.mortgage if self.mortgaged[index] else square.price
        return total

    def worth(self, seat: int, hotel_value: int) -> Worth:
        buildings = deeds = mortgaged = 0
        for index in self.of(seat):
            square, level = self.box.squares[index], self.level[index]
            if self.mortgaged[index]:
                mortgaged += square.mortgage
            else:
                deeds += square.price
                buildings += square.house_cost * (hotel_value if level == HOTEL else level)
        return Worth(buildings, deeds, mortgaged)

    def raisable(self, seat: int) -> int:
        """What the bank would pay for all of a player's buildings and mortgages."""
        total = 0
        for index in self.box.deeds:
            if self.owner[index] == seat and not self.mortgaged[index]:
                square = self.box.squares[index]
                total += square.mortgage + self.level[index] * (square.house_cost // 2)
        return total

    def check(self) -> None:
        """Refuse what no legal game could have left on the table."""
        for index in self.box.deeds:
            square = self.box.squares[index]
            if self.owner[index] == BANK and self.mortgaged[index]:
                raise Illegal(
                    8,
                    Text("{name} has no owner, so it cannot be mortgaged."),
                    name=square.name,
                )
            if self.level[index]:
                self.check_buildable(index)
                self.check_even(index)
        self.check_stock()

    def check_buildable(self, index: int) -> None:
        square = self.box.squares[index]
        if square.kind != "street":
            raise Illegal(
                12,
                Text("Nothing can be built on {name}: it is not a street."),
                name=square.name,
            )
        owner = self.owner[index]
        if owner == BANK or self.held(owner, square.group) < len(square.group):
            raise Illegal(
                12,
                Text("A building on {name} needs one owner for the whole colour."),
                name=square.name,
            )
        if self.mortgage_on(square.group):
            raise Illegal(
                13,
                Text("No building stands on {name} while a street of its colour is mortgaged."),
                name=square.name,
            )

    def check_even(self, index: int) -> None:
        square = self.box.squares[index]
        levels = [self.level[street] for street in square.group]
        if max(levels) - min(levels) > 1:
            raise Illegal(
                12,
                Text("Buildings go up and down evenly: the colour of {name} would be uneven."),
                name=square.name,
            )

    def check_stock(self) -> None:
        if self.houses_left() < 0:
            raise Illegal(
                12,
                Text("There are only {n} houses in all."),
                n=self.box.houses,
            )
        if self.hotels_left() < 0:
            raise Illegal(
                12,
                Text("There are only {n} hotels in all."),
                n=self.box.hotels,
            )


def _any_of(by_square: Sequence[int], indexes: tuple[int, ...]) -> bool:
    for index in indexes:  # noqa: SIM110 (quicker than `any` on so few)
        if by_square[index]:
            return True
    return False
