"""What an organiser types from their own set: names, prices and rents."""

from games.match.boxes import BoxField, BoxRow, BoxSection
from games.match.engine import Json
from games.monopoly.box import HOTEL
from games.monopoly.wording import level_text
from games.text import Text

_AMOUNT = Text("Amount")
_FIGURES = {
    "price": Text("Price"),
    "mortgage": Text("Mortgage"),
    "house_cost": Text("House cost"),
    "amount": _AMOUNT,
}
_RENTS = (
    Text("Bare rent"),
    *map(level_text, range(1, HOTEL)),
    Text("Hotel"),
)
_SECTIONS = {
    "street": Text("Streets and their rents"),
    "station": Text("Stations"),
    "utility": Text("Utilities"),
    "tax": Text("Taxes"),
}
_OTHERS = Text("Other squares")
_BY_COUNT = {
    "station": ("station_rents", Text("Rent")),
    "utility": ("utility_factors", Text("Dice times")),
}
_BANK = {
    "salary": Text("Salary at GO"),
    "jail_fine": Text("Jail fine"),
    "houses": Text("Houses"),
    "hotels": Text("Hotels"),
}


def box_form(box: Json) -> list[BoxSection]:
    """The squares' kinds and colours, and the cards, are changed in the box's file."""
    rows: dict[Text, list[BoxRow]] = {title: [] for title in (*_SECTIONS.values(), _OTHERS)}
    for index, square in enumerate(box["squares"]):
        rows[_SECTIONS.get(square["kind"], _OTHERS)].append(_square(index, square))
    for kind, (key, label) in _BY_COUNT.items():
        owned = Text("With {n}")
        fields = [BoxField((key, n), owned.fill(n=n + 1)) for n in range(len(box[key]))]
        rows[_SECTIONS[kind]].append(BoxRow(label, fields))
    bank = Text("Bank")
    rows[bank] = [BoxRow(bank, [BoxField((key,), label) for key, label in _BANK.items()])]
    return [BoxSection(title, found) for title, found in rows.items() if found]


def _square(index: int, square: Json) -> BoxRow:
    at = "squares", index
    fields = [BoxField((*at, "name"), Text("Name"), is_text=True)]
    fields += (BoxField((*at, key), label) for key, label in _FIGURES.items() if key in square)
    if "rents" in square:
        fields += (BoxField((*at, "rents", n), label) for n, label in enumerate(_RENTS))
    return BoxRow(Text("Square {n}").fill(n=index), fields)
