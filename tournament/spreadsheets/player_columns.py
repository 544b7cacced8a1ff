"""The columns of a list of players, under the headings that people and sign-up services write."""

from collections.abc import Collection, Sequence

from games.text import Text
from tournament.rules.names import MAX_NAME
from tournament.rules.seating.constraints import MAX_PLAYERS
from tournament.spreadsheets.cells import RowLimit
from tournament.spreadsheets.columns import Column, FileLayout
from tournament.spreadsheets.result_files import PLAYER, SHEET
from tournament.spreadsheets.spellings import any_of, spellings

NEEDED = Text("A list of players needs the heading “name”, or “first_name” and “last_name”.")
TOO_MANY = Text("An event is limited to 10,000 players.")
HOLDS_RESULTS = Text("This file holds score sheets, not a list of players. Import it as results.")

# How registration forms word a heading, the most exact first.
_ASKED = (
    *spellings(
        Text(
            "player {}|player’s {}|participant {}|participant’s {}|attendee {}|child’s {}|child {}",
            context="in files",
        )
    ),
    "{}",
)
# Whoever fills in the form may be a parent.
_YOURS = spellings(Text("your {}|what is your {}", context="in files"))
# The buyer's name is never read, but their email or phone is often the only contact.
_BUYERS = spellings(Text("buyer {}|purchaser {}", context="in files"))
_NAME_PARTS = spellings(Text("attendee name: {}", context="in files"))
NAMES = ("name", "first_name", "last_name", "full_name")

# No list of headings is complete, and a child whose age is missed is named in public.
_PLAYER = any_of(Text("child*|player*|participant*", context="in files"))
_PARENT = any_of(Text("parent|parents|guardian|buyer", context="in files"))
_DATE = any_of(Text("date", context="in files"))
_PLACE = any_of(Text("place|city|country|name", context="in files"))
_BIRTH = any_of(Text("*birth*|dob|born", context="in files"))
_YEAR = any_of(Text("*year*", context="in files"))
_AGE = any_of(Text("age|how old", context="in files"))
_ARE_YOU = any_of(
    Text("are you|are you a|are you an|I am|I am a|I am an|I’m|I’m a|I’m an", context="in files")
)
_MINOR = any_of(Text("under 18|minor", context="in files"))
_ADULT = any_of(Text("over 18|at least 18|18 or *|18 * or *|adult", context="in files"))
_NOT_THE_PLAYERS = f"^(?:(?=.*{_PLAYER})|(?!.*{_PARENT}))"
_BORN = f"(?=.*{_BIRTH})"


def _worded(forms: Sequence[str], words: Sequence[str]) -> tuple[str, ...]:
    return tuple(form.format(word) for form in forms for word in words)


def _name(key: str, label: Text, words: Sequence[str] = (), also: tuple[str, ...] = ()) -> Column:
    words = (*label.by_language().values(), *words)
    asked, yours = _worded(_ASKED, words) + also, _worded(_YOURS, words)
    return Column(key, label, asked, fallbacks=yours, unless_found=NAMES, limit=MAX_NAME)


def _detail(
    key: str, label: Text, limit: int, words: Sequence[str], *, buyers: bool = False
) -> Column:
    forms = (*_ASKED, *_YOURS, *(_BUYERS if buyers else ()))
    return Column(key, label, _worded(forms, words), several=True, limit=limit)


def _age(key: str, label: Text, pattern: str, headings: tuple[str, ...] = ()) -> Column:
    return Column(key, label, headings, pattern=pattern, several=True, is_age=True)


_GIVEN = spellings(Text("first name|given name|forename", context="in files"))
_FAMILY = spellings(Text("last name|surname|family name", context="in files"))
_FULL_NAME = _name(
    "full_name",
    Text("Full name"),
    spellings(Text("first and last name|name and surname", context="in files")),
)
_MOBILE = spellings(
    Text(
        "cell phone|mobile phone|mobile|cell|mobile number|cell phone number|mobile phone number",
        context="in files",
    )
)
_PHONE = spellings(
    Text(
        "phone|phone number|telephone number|phone no|contact number|contact phone|"
        "home phone|work phone",
        context="in files",
    )
)

COLUMNS = (
    Column(
        "number",
        Text("Number"),
        ("#", *spellings(Text("no|num|player number", context="in files"))),
    ),
    _name("name", Text("Name")),
    _name("first_name", Text("First name"), _GIVEN, (*_worded(_NAME_PARTS, _GIVEN), "name first")),
    _name("last_name", Text("Last name"), _FAMILY, (*_worded(_NAME_PARTS, _FAMILY), "name last")),
    _FULL_NAME._replace(
        fallbacks=(
            *_FULL_NAME.fallbacks,
            *spellings(Text("participant|attendee", context="in files")),
        )
    ),
    _detail(
        "email",
        Text("Email"),
        254,
        spellings(Text("email|email address|mail|contact email", context="in files")),
        buyers=True,
    ),
    _detail("phone", Text("Phone"), 40, (*_MOBILE, *_PHONE), buyers=True),
    _age(
        "minor",
        Text("Minor"),
        f"^{_ARE_YOU} {_MINOR}",
        spellings(Text("under 18", context="in files")),
    ),
    _age(
        "adult",
        Text("Adult"),
        f"^{_ARE_YOU} {_ADULT}",
        spellings(Text("over 18|18 or over|18 or older", context="in files")),
    ),
    _age("birth_year", Text("Year of birth"), f"{_NOT_THE_PLAYERS}{_BORN}.*{_YEAR}", ("yob",)),
    _age(
        "birth_date",
        Text("Date of birth"),
        f"{_NOT_THE_PLAYERS}(?:(?=.*{_DATE})|(?!.*{_PLACE})){_BORN}",
    ),
    _age("age", Text("Age"), rf"{_NOT_THE_PLAYERS}(?!.*\b18\b).*{_AGE}"),
    _detail(
        "public_name",
        Text("Public name"),
        MAX_NAME,
        spellings(Text("public name|short gamertag|gamertag|alias|nickname", context="in files")),
    ),
    _detail(
        "group",
        Text("Group"),
        MAX_NAME,
        spellings(Text("group|family or club|family|club", context="in files")),
    ),
    Column("team", Text("Team"), spellings(Text("team name", context="in files")), limit=MAX_NAME),
    Column("reserve", Text("Team reserve"), spellings(Text("substitute", context="in files"))),
    Column(
        "category",
        Text("Category"),
        spellings(Text("categories", context="in files")),
        several=True,
    ),
    Column(
        "member",
        Text("Licence"),
        spellings(
            Text(
                "license|licence number|license number|member number|membership number",
                context="in files",
            )
        ),
        limit=40,
    ),
    Column(
        "pair_names",
        Text("Members of the pair"),
        spellings(Text("members", context="in files")),
        limit=2 * MAX_NAME,
    ),
    Column(
        "ticket_status",
        Text("Ticket status"),
        spellings(
            Text(
                "attendee status|order status|payment status|registration status|status",
                context="in files",
            )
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
    decisive=spellings(Text("attendee name", context="in files")),
    # An export of sheets has names too, but is no list of players.
    other_kind=((SHEET, PLAYER), HOLDS_RESULTS),
)
