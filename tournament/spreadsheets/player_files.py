"""Reads a list of players."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

from games.text import Refusal, Text
from scoring.amounts import read_amount
from tournament.rules.lots import LOTS
from tournament.rules.names import (
    MAX_NAME,
    clean_name,
    family_name,
    fold,
    name_in_public,
    tidy,
)
from tournament.spreadsheets.faults import Report
from tournament.spreadsheets.result_files import PLAYER, SHEET
from tournament.spreadsheets.tables import (
    REQUIRED,
    Column,
    Layout,
    Row,
    Table,
    read_number,
    read_yes,
)

# How registration forms word a heading.
_ASKED = (
    *("{}", "player {}", "player’s {}", "participant {}", "attendee {}", "child’s {}"),
    *("{} joueur", "{} du joueur", "{} participant", "{} du participant", "{} de l’enfant"),
)
# Whoever fills in the form may be a parent.
_YOURS = ("your {}", "what is your {}", "votre {}", "ton {}", "quel est votre {}")
_NAMES = ("name", "first_name", "last_name", "full_name")


def _asked(key: str, label: Text, *headings: str) -> Column:
    asked, yours = (
        tuple(form.format(word) for form in forms for word in (*label, *headings))
        for forms in (_ASKED, _YOURS)
    )
    return Column(key, label, asked, fallbacks=yours, rivals=_NAMES if key in _NAMES else (key,))


COLUMNS = (
    Column(
        "number",
        Text("Number", "Numéro"),
        ("no", "n°", "num", "#", "player number", "numéro de joueur", "n° joueur", "dossard"),
    ),
    _asked("name", Text("Name", "Nom")),
    _asked("first_name", Text("First name", "Prénom"), "given name", "forename", "prénoms"),
    _asked("last_name", Text("Last name", "Nom de famille"), "surname", "family name"),
    _asked(
        "full_name",
        Text("Full name", "Nom complet"),
        *("nom et prénom", "prénom et nom", "nom prénom", "prénom nom", "first and last name"),
    ),
    _asked(
        "email",
        Text("Email", "E-mail"),
        *("mail", "mél", "courriel", "email address", "adresse e-mail", "adresse mail"),
    ),
    _asked(
        "phone",
        Text("Phone", "Téléphone"),
        *("tél", "mobile", "portable", "phone number", "numéro de téléphone", "n° de téléphone"),
    ),
    Column(
        "minor",
        Text("Minor", "Mineur"),
        (
            *("mineure", "mineur/mineure", "êtes-vous mineur", "moins de 18 ans"),
            *("under 18", "are you under 18", "are you a minor"),
        ),
    ),
    Column(
        "public_name",
        Text("Public name", "Nom public"),
        ("alias", "pseudo", "pseudonyme", "nickname", "surnom", "nom affiché"),
    ),
    Column(
        "group",
        Text("Group", "Groupe"),
        ("club", "family", "famille", "family or club", "famille ou club"),
    ),
    Column("unnamed", Text("Number only", "Numéro seul")),
    Column("withdrawn", Text("Withdrawn", "Forfait")),
    Column("excluded", Text("Excluded", "Exclu")),
    Column("anonymised", Text("Anonymised", "Anonymisé")),
    Column("tie_break_lot", Text("Tie-break lot", "Tirage de départage")),
)
_FLAGS = ("minor", "unnamed", "withdrawn", "excluded", "anonymised")
_LENGTHS = {"email": 254, "phone": 40, "group": MAX_NAME, "public_name": MAX_NAME}

NEEDED = Text(
    "A list of players needs the heading “name”, or “first_name” and “last_name”.",
    "Une liste de joueurs doit avoir l’en-tête « Nom », ou « Prénom » et « Nom ».",
)
TOO_MANY = Text(
    "An event is limited to 10,000 players.", "Un championnat est limité à 10 000 joueurs."
)
TOO_LONG = Text(
    "Limited to {limit} characters; this has {length}.",
    "Limité à {limit} caractères ; il y en a {length}.",
)
TWICE = Text("{value} is on row {row} too.", "{value} figure aussi à la ligne {row}.")
BAD_LOT = Text("Must be from 0 to {most}.", "Doit aller de 0 à {most}.")
HOLDS_RESULTS = Text(
    "This file holds score sheets, not a list of players. Import it as results.",
    "Ce fichier contient des feuilles de score, pas une liste de joueurs. Importez-le comme "
    "résultats.",
)
GARBLED = Text(
    "Some accents look garbled. Check the names on rows: {items}.",
    "Des accents semblent abîmés. Vérifiez les noms aux lignes : {items}.",
)
NAMES_DIFFER = Text(
    "The whole name was kept where the first and last names differ from it. Rows: {items}.",
    "Le nom complet a été retenu là où le prénom et le nom en diffèrent. Lignes : {items}.",
)
A_PHONE = Text(
    "“{typed}” looks like a phone number, and a player’s number is public. Rename the column.",
    "« {typed} » ressemble à un téléphone, or un numéro de joueur est public. Renommez la colonne.",
)
LONG_NUMBERS = Text(
    "Players’ numbers are public, and copied onto every sheet. If these long ones are phone or "
    "ticket numbers, rename the column. Rows: {items}.",
    "Les numéros des joueurs sont publics, et recopiés sur chaque feuille. Si ces longs numéros "
    "sont des téléphones ou des billets, renommez la colonne. Lignes : {items}.",
)
AGE_IGNORED = Text(
    "“{items}” is not read, so nobody is marked as a minor and whole names will be public. To "
    "shorten children’s names, add a yes-or-no column headed “Minor”.",
    "« {items} » n’est pas lu : personne n’est marqué mineur, et les noms seront publics en "
    "entier. Pour abréger ceux des enfants, ajoutez une colonne « Mineur » (oui ou non).",
)
_AGE = re.compile(r"\b(age|birth\w*|dob|naissance|minor|mineure?|majeure?|18)\b")
_LONG_NUMBER = 100_000
_GARBLED = re.compile(r"\ufffd|[ÃÂÅ][\x80-\xbf‰“€‡ˆ‚]|\w\?\w|[¡-§¬¯±-¶¹¼-¿†‡•ƒ‚„ˆ˜]")


@dataclass(slots=True)
class PlayerRow:
    row: int
    number: int | None
    name: str
    first_name: str
    alias: str
    email: str
    phone: str
    group: str
    minor: bool
    unnamed: bool
    withdrawn: bool
    excluded: bool
    anonymised: bool
    lot: int | None

    @property
    def public_name(self) -> str:
        return name_in_public(self)


class PlayerFile(NamedTuple):
    """Its sound rows. The report holds the others' faults, for the import to add its own."""

    rows: list[PlayerRow]
    headings: dict[str, str]
    report: Report


def _names_players(keys: Collection[str]) -> bool:
    return any(key in keys for key in ("name", "full_name", "last_name"))


# An export of sheets has names too, but is no list of players.
_LAYOUT = Layout(COLUMNS, _names_players, NEEDED, ((SHEET, PLAYER), HOLDS_RESULTS))


def read_players(data: bytes, limit: int) -> PlayerFile:
    table = Table(data, _LAYOUT)
    typed = list(islice(table.rows(), limit + 1))
    if len(typed) > limit:
        raise Refusal(TOO_MANY)
    rows = []
    seen: dict[tuple[str, int], int] = {}
    garbled, differing = [], []
    for row in typed:
        player, consistent = _player(row)
        for key, value in (("number", player.number), ("tie_break_lot", player.lot)):
            if value is not None and seen.setdefault((key, value), row.number) != row.number:
                row.fault(key, TWICE.fill(value=value, row=seen[key, value]))
        if _GARBLED.search(player.name):
            garbled.append(row.number)
        if not consistent:
            differing.append(row.number)
        if row.sound:
            rows.append(player)
    table.report.note(GARBLED, garbled)
    table.report.note(NAMES_DIFFER, differing)
    table.report.note(LONG_NUMBERS, [r.row for r in rows if (r.number or 0) >= _LONG_NUMBER])
    if "minor" not in table.headings:
        ages = [heading for heading in table.unread.values() if _AGE.search(fold(heading))]
        table.report.note(AGE_IGNORED, ages[:1])
    return PlayerFile(rows, table.headings, table.report)


def _player(row: Row) -> tuple[PlayerRow, bool]:
    number = row.read("number", _number)
    flags = [bool(row.read(key, read_yes)) for key in _FLAGS]
    name, first_name, consistent = "", "", True
    email = phone = group = public_name = ""
    if not flags[-1]:
        name, first_name, consistent = _name(row)
        email, phone, group, public_name = (
            row.read(key, partial(_text, limit=limit)) or "" for key, limit in _LENGTHS.items()
        )
    elif "number" not in row.cells:
        # Nothing else would tell them apart at the next import.
        row.fault("number", REQUIRED)
    minor, unnamed, withdrawn, excluded, anonymised = flags
    if not family_name(name, first_name):
        first_name = ""
    player = PlayerRow(
        *(row.number, number, name, first_name, public_name, email, phone, group),
        *(minor, unnamed, withdrawn, excluded, anonymised, row.read("tie_break_lot", _lot)),
    )
    return player, consistent


def _name(row: Row) -> tuple[str, str, bool]:
    """The whole name, the first name if it was given apart, and whether the columns agree."""
    columns = row.table.headings
    # Beside a first name, "Nom" is the family name, unless that has a column of its own.
    family_key = "last_name" if "last_name" in columns else "name"
    whole_key = "name" if "full_name" not in columns and family_key != "name" else "full_name"
    if whole_key == "name" and "first_name" not in columns and "name" in columns:
        whole_key, first_key = "full_name", "name"
    else:
        first_key = "first_name"
    faults = len(row.table.report.faults)
    whole, first, family = (
        row.read(key, partial(clean_name, required=False)) or ""
        for key in (whole_key, first_key, family_key)
    )
    if first_key == "name" and family and f" {fold(first)}".endswith(f" {fold(family)}"):
        whole, first, family = first, "", ""
    elif family_key == "name" and not whole and family_name(family, first):
        whole, family = family, ""
    name = whole or f"{first} {family}".strip()
    if len(row.table.report.faults) == faults:
        try:
            name = clean_name(name)
        except Refusal as refusal:
            row.fault(whole_key if whole_key in columns else family_key, refusal.reason)
    consistent = not whole or set(fold(f"{first} {family}").split()) <= set(fold(whole).split())
    return name, first, consistent


def _number(typed: str) -> int:
    if re.fullmatch(r"0[1-9]\d{8}", typed):
        raise Refusal(A_PHONE.fill(typed=typed))
    return read_number(typed)


def _text(typed: str, limit: int) -> str:
    if len(text := tidy(typed)) > limit:
        raise Refusal(TOO_LONG.fill(limit=limit, length=len(text)))
    return text


def _lot(typed: str) -> int | None:
    if (lot := read_amount(typed)) is not None and lot >= LOTS:
        raise Refusal(BAD_LOT.fill(most=LOTS - 1))
    return lot
