"""The columns of a list of players, under the headings that people and sign-up services write."""

from collections.abc import Collection, Sequence

from games.text import Text
from tournament.rules.names import MAX_NAME
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.spreadsheets.cells import RowLimit
from tournament.spreadsheets.columns import Column, FileLayout
from tournament.spreadsheets.result_files import PLAYER, SHEET

NEEDED = Text("A list of players needs the heading “name”, or “first_name” and “last_name”.")
TOO_MANY = Text("An event is limited to 10,000 players.")
HOLDS_RESULTS = Text("This file holds score sheets, not a list of players. Import it as results.")

# How registration forms word a heading, the most exact first.
_ASKED = (
    *("player {}", "player’s {}", "participant {}", "participant’s {}", "attendee {}"),
    *("child’s {}", "child {}", "{} joueur", "{} du joueur", "{} participant"),
    *("{} du participant", "{} adhérent", "{} de l’adhérent", "{} enfant", "{} de l’enfant"),
    *("{} de votre enfant", "{}"),
)
# Whoever fills in the form may be a parent.
_YOURS = (
    *("your {}", "what is your {}", "votre {}", "vos {}", "ton {}"),
    *("quel est votre {}", "quel est ton {}"),
)
# The buyer's name is never read, but their email or phone is often the only contact.
_BUYERS = ("buyer {}", "purchaser {}", "{} payeur", "{} du payeur", "{} acheteur")
_NAME_PARTS = ("attendee name: {}", "nom du participant : {}")
NAMES = ("name", "first_name", "last_name", "full_name")

# No list of headings is complete, and a child whose age is missed is named in public.
_NOT_THE_PLAYERS = (
    r"^(?:(?=.*\b(child|enfant|player|joueur|participant))"
    r"|(?!.*\b(parents?|guardian|responsable|payeur|buyer|accompagna\w+)\b))"
)
_NO_PLACE = (
    r"(?:(?=.*\bdate\b)"
    r"|(?!.*\b(lieu|ville|commune|pays|departement|nom|place|city|country|name)\b))"
)
_BORN = r"(?=.*(naissance|birth|\b(dob|ddn|born|nee? (e )?(le|en))\b))"
_ARE_YOU = r"^(are you|i am|i m|etes vous|es tu|je suis|avez vous|as tu|j ai) (an? )?"


def _worded(forms: Sequence[str], words: Sequence[str]) -> tuple[str, ...]:
    return tuple(form.format(word) for form in forms for word in words)


def _name(key: str, label: Text, *words: str, also: tuple[str, ...] = ()) -> Column:
    words = (*label.by_language().values(), *words)
    asked, yours = _worded(_ASKED, words) + also, _worded(_YOURS, words)
    return Column(key, label, asked, fallbacks=yours, unless_found=NAMES, limit=MAX_NAME)


def _detail(key: str, label: Text, limit: int, *words: str, buyers: bool = False) -> Column:
    forms = (*_ASKED, *_YOURS, *(_BUYERS if buyers else ()))
    return Column(key, label, _worded(forms, words), several=True, limit=limit)


def _age(key: str, label: Text, pattern: str, *headings: str) -> Column:
    return Column(key, label, headings, pattern=pattern, several=True, is_age=True)


_GIVEN = ("first name", "given name", "prénom")
_FAMILY = ("last name", "family name", "nom de famille")
_FULL_NAME = _name(
    "full_name",
    Text("Full name"),
    *("nom et prénom", "prénom et nom", "nom prénom", "prénom nom", "first and last name"),
    *("name and surname", "noms et prénoms"),
)

COLUMNS = (
    Column(
        "number",
        Text("Number"),
        ("no", "n°", "num", "#", "player number", "numéro de joueur", "n° joueur", "dossard"),
    ),
    _name("name", Text("Name")),
    _name(
        "first_name",
        Text("First name"),
        *("given name", "forename", "prénoms"),
        also=(*_worded(_NAME_PARTS, _GIVEN), "name first"),
    ),
    _name(
        "last_name",
        Text("Last name"),
        *("surname", "family name"),
        also=(*_worded(_NAME_PARTS, _FAMILY), "name last"),
    ),
    _FULL_NAME._replace(fallbacks=(*_FULL_NAME.fallbacks, "participant", "attendee")),
    _detail(
        "email",
        Text("Email"),
        254,
        *("email", "email address", "adresse e-mail", "adresse mail", "mail", "mél", "courriel"),
        *("adresse électronique", "adresse de courriel", "contact email", "e-mail de contact"),
        buyers=True,
    ),
    _detail(
        "phone",
        Text("Phone"),
        40,
        *("cell phone", "mobile phone", "mobile", "cell", "mobile number", "cell phone number"),
        *("mobile phone number", "portable", "téléphone portable", "téléphone mobile", "gsm"),
        *("tél portable", "tél mobile", "numéro de portable", "n° de portable", "n° portable"),
        *("numéro de téléphone portable", "numéro de mobile", "cellulaire", "phone", "téléphone"),
        *("tél", "phone number", "telephone number", "phone no", "contact number", "contact phone"),
        *("numéro de téléphone", "n° de téléphone", "n° téléphone", "numéro de tél", "n° de tél"),
        *("n° tél", "home phone", "téléphone fixe", "tél fixe", "work phone"),
        buyers=True,
    ),
    _age(
        "minor",
        Text("Minor"),
        _ARE_YOU + r"(under 18|minor|mineure?|moins de 18)\b",
        *("mineure", "mineur/mineure", "moins de 18 ans", "under 18"),
    ),
    _age(
        "adult",
        Text("Adult"),
        _ARE_YOU + r"(over 18|18 (\w+ )?(or|ou) \w+|at least 18|adult|majeure?|plus de 18)\b",
        *("majeure", "plus de 18 ans", "over 18", "18 or over", "18 or older"),
    ),
    _age(
        "birth_year",
        Text("Year of birth"),
        _NOT_THE_PLAYERS + _BORN + r".*(year|annee)",
        "yob",
    ),
    _age(
        "birth_date",
        Text("Date of birth"),
        _NOT_THE_PLAYERS + _NO_PLACE + _BORN,
    ),
    _age("age", Text("Age"), _NOT_THE_PLAYERS + r"(?!.*\b18\b).*\b(age|how old)\b"),
    _detail(
        "public_name",
        Text("Public name"),
        MAX_NAME,
        *("public name", "nom public", "nom affiché", "short gamertag", "gamertag", "alias"),
        *("pseudo", "pseudonyme", "nickname", "surnom"),
    ),
    _detail(
        "group",
        Text("Group"),
        MAX_NAME,
        *("group", "groupe", "family or club", "famille ou club", "family", "famille", "club"),
        "nom du club",
    ),
    Column("team", Text("Team"), ("team name", "nom d’équipe", "nom de l’équipe"), limit=MAX_NAME),
    Column("reserve", Text("Team reserve"), ("remplaçant", "remplaçante", "substitute")),
    Column("category", Text("Category"), ("categories", "catégories"), several=True),
    Column(
        "member",
        Text("Licence"),
        (
            *("license", "licence number", "license number", "member number", "membership number"),
            *(
                "n° de licence",
                "n° licence",
                "numéro de licence",
                "numéro d’adhérent",
                "n° adhérent",
            ),
        ),
        limit=40,
    ),
    Column("pair_names", Text("Members of the pair"), ("members", "membres"), limit=2 * MAX_NAME),
    Column(
        "ticket_status",
        Text("Ticket status"),
        (
            *("attendee status", "order status", "payment status", "registration status", "status"),
            *("statut du participant", "statut de la commande", "statut du paiement", "statut"),
            *("statut de l’inscription", "état de la commande", "état"),
        ),
        several=True,
    ),
    Column("unnamed", Text("Number only")),
    Column("withdrawn", Text("Withdrawn")),
    Column("excluded", Text("Excluded")),
    Column("anonymised", Text("Anonymised")),
    Column("tie_break_lot", Text("Tie-break lot")),
)


def _names_players(keys: Collection[str]) -> bool:
    return any(key in keys for key in ("name", "full_name", "last_name", "public_name"))


LAYOUT = FileLayout(
    COLUMNS,
    _names_players,
    NEEDED,
    # With room for the tickets that are left out.
    row_limit=RowLimit(3 * MAX_PLAYERS, TOO_MANY),
    lookalikes=("name prefix", "name title", "name middle", "name suffix"),
    # A pretix workbook lists its orders, under the buyer's name, before its attendees.
    decisive=("attendee name", "nom du participant"),
    # An export of sheets has names too, but is no list of players.
    other_kind=((SHEET, PLAYER), HOLDS_RESULTS),
)
