"""Lazy messages, the check on the catalogues, and a third language as one folder."""

import json
import pickle
import shutil
import subprocess
import sys
from decimal import Decimal
from urllib.parse import quote

import pytest

from games.text import Refusal, Text
from tests.programs import ROOT, environment
from tools.messages import faults

TWO_FORMS = "nplurals=2; plural=(n > 1);"


def write_catalogue(path, entries, plural_forms=TWO_FORMS):
    path.parent.mkdir(parents=True, exist_ok=True)
    header = f'"Content-Type: text/plain; charset=UTF-8\\n"\n"Plural-Forms: {plural_forms}\\n"'
    path.write_text(f'msgid ""\nmsgstr ""\n{header}\n\n{entries}\n', "utf-8")


def test_a_text_is_read_in_the_nearest_language():
    cash = Text("Cash")
    assert (cash.en, cash.fr, str(cash)) == ("Cash", "Liquide", "Cash")
    assert cash.say("fr-CA") == cash.say("fr_CA") == "Liquide"
    assert cash.say("xx") == cash.say(None) == "Cash"
    assert cash.by_language().items() >= {"en": "Cash", "fr": "Liquide"}.items()
    assert Text("Cash", context="line of the count").fr == "Argent liquide"


@pytest.mark.parametrize(
    ("n", "english", "french"),
    [(0, "0 coins", "0 pièce"), (1, "1 coin", "1 pièce"), (2, "2 coins", "2 pièces")],
)
def test_each_language_has_its_own_plural_rule(n, english, french):
    coins = Text.plural("{n} coin", "{n} coins", n).fill(n=n)
    assert (coins.en, coins.fr) == (english, french)


def test_a_users_words_are_neither_translated_nor_read_as_fields():
    assert Text.verbatim("Cash").fr == Refusal("Cash").reason.fr == "Cash"
    assert Text("Pay {n}").fill(n=Text.verbatim("{n}")).fr == "Payer {n}"
    assert Text.join(", ", [Text("Cash"), "Cash", 3]).fr == "Liquide, Cash, 3"


def test_numbers_take_the_languages_separators():
    number = Text.number(Decimal("-1234.5"))
    assert (number.en, number.fr) == ("-1,234.5", "-1\u202f234,5")


def test_a_stored_text_prefers_its_own_wording_to_the_catalogues():
    assert Text.stored({"en": "Cash", "fr": "Sous"}).fr == "Sous"
    assert Text.stored({"en": "Cash"}).fr == "Liquide"
    assert Text.stored({"en": ""}).fr == ""


def test_a_filled_text_is_a_value():
    given = [1]
    text = Text("Pay {n}").fill(n=Text.join("+", [Text("Cash"), 5]), unused=given)
    listed = Text("Pay {n}").fill(n=given)
    given.append(2)
    assert listed.en == "Pay [1]"
    copy = pickle.loads(pickle.dumps(text))
    assert {text: "found"}[copy] == "found" and copy.fr == "Payer Liquide+5"
    assert Text("Cash") != Text.verbatim("Cash")


PAY = 'msgid "Pay {n}"\nmsgstr "Payer {n}"'
COINS = 'msgid "{n} coin"\nmsgid_plural "{n} coins"\nmsgstr[0] "{n} pièce"\nmsgstr[1] "{n} pièces"'


@pytest.fixture
def check(tmp_path):
    def run(name, source, *catalogues):
        (tmp_path / name).write_text(source, "utf-8")
        for number, entries in enumerate(catalogues):
            write_catalogue(tmp_path / f"locale/fr/LC_MESSAGES/{number}.po", entries)
        return "\n".join(faults([tmp_path / name], tmp_path / "locale"))

    return run


@pytest.mark.parametrize(
    ("name", "source", "entry"),
    [
        ("a.py", 'Text("Pay {n}")', PAY),
        ("a.py", 'Text("Pay {n}", context="fine")', f'msgctxt "fine"\n{PAY}'),
        ("a.py", 'Text.plural("{n} coin", "{n} coins", n)', COINS),
        ("a.py", '_("Pay {n}")', PAY),
        ("a.html", '{% translate "Pay {n}" %}', PAY),
        ("a.js", 'h("p", {}, say("Pay {n}", { n }))', PAY),
        ("a.js", 'sayIn(\n  "fine",\n  "Pay {n}",\n)', f'msgctxt "fine"\n{PAY}'),
        ("a.js", 'sayPlural("{n} coin", "{n} coins", n)', COINS),
        ("a.json", '{"caveat": {"en": "Pay {n}"}}', PAY),
    ],
)
def test_a_message_is_found_wherever_it_is_used(check, name, source, entry):
    assert check(name, source, entry) == ""
    assert entry.split("\nmsgstr")[0] in check(name, source, "")
    assert "is no longer used" in check(name, "{}", entry)


@pytest.mark.parametrize(
    ("source", "catalogues", "fault"),
    [
        ('Text("Pay {n}")', [PAY, PAY], "is given twice"),
        ('Text("Pay {n}")', [f"{PAY}\n\n{PAY}"], "is given twice"),
        ('Text("Pay {n}")', ['msgid "Pay {n}"\nmsgstr ""'], "is not translated"),
        ('Text("Pay {n}")', [f"#, fuzzy\n{PAY}"], "is not translated"),
        ('Text("It is too late")', ['msgid "It is too late"\nmsgstr "It is too late"'], "not tran"),
        ('Text("Pay {n}")', [PAY.replace("Payer {n}", "Payer {x}")], "other placeholders"),
        ('Text("Pay {n}")', [PAY.replace("Payer {n}", "Payer {n} }")], "other placeholders"),
        ('_("Pay %(n)s")', ['msgid "Pay %(n)s"\nmsgstr "Payer"'], "other placeholders"),
        (
            'Text.plural("{n} coin", "{n} coins", n)',
            [COINS.replace('[0] "{n}', '[0] "{x}')],
            "other placeholders",
        ),
        ('Text.plural("{n} coin", "{n} coins", n)', [COINS.rsplit("\n", 1)[0]], "not translated"),
        ('Text("Pay?")', ['msgid "Pay?"\nmsgstr "Payer ?"'], "breaking space"),
        ('Text("“A”")', ['msgid "“A”"\nmsgstr "« A\u00a0»"'], "breaking space"),
    ],
)
def test_a_faulty_entry_is_caught(check, source, catalogues, fault):
    assert fault in check("a.py", source, *catalogues)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "Text(label)"),
        ("a.py", 'Text(f"Pay {n}")'),
        ("a.py", 'Text("")'),
        ("a.py", 'Text("Pay", context=game)'),
        ("a.py", 'Text.plural("{n} coin", many, n)'),
        ("a.js", "say(label)"),
        ("a.js", "say(`Pay ${n}`)"),
        ("a.js", 'say("Pay " + n)'),
        ("a.js", 'sayIn(game, "Pay")'),
    ],
)
def test_a_message_that_is_not_a_literal_is_caught(check, name, source):
    assert f"{name}:1: the message is not a literal" in check(name, source, "")


def test_every_language_folder_is_checked(check, tmp_path):
    polish = tmp_path / "locale/pl/LC_MESSAGES"
    write_catalogue(polish / "a.po", "", POLISH_FORMS)
    found = check("a.py", 'Text.plural("{n} coin", "{n} coins", n)', COINS)
    assert "pl: 1 missing" in found and 'msgstr[2] ""' in found and "fr:" not in found
    write_catalogue(polish / "b.po", "")
    assert "different Plural-Forms" in check("a.py", "")


POLISH_FORMS = (
    "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"
)
POLISH = """
msgctxt "this language’s own name"
msgid "English"
msgstr "Polski"

msgid "{seat} to roll."
msgstr "Rzuca {seat}."

msgid "Staff login"
msgstr "Logowanie obsługi"

msgid "Turn {n}"
msgstr "Tura {n}"

msgctxt "key for an auction"
msgid "a"
msgstr "l"

msgid "{n} coin"
msgid_plural "{n} coins"
msgstr[0] "{n} moneta"
msgstr[1] "{n} monety"
msgstr[2] "{n} monet"
"""
AS_A_LIBRARY = """
import sys
from games.match import Match
text = Match("monopoly").prompt({1: "Ada"}).text
assert [text.say("pl"), text.fr] == ["Rzuca Ada.", "À Ada de lancer les dés."]
assert "django" not in sys.modules
"""
AS_A_SITE = """
import django, json
django.setup()
from django.conf import settings
from django.template import Context, Template
from django.utils import translation
translation.activate("pl")
page = '{% load script_messages %}{% translate "Staff login" %}{% script_messages "gamer" %}'
print(json.dumps([settings.LANGUAGES, Template(page).render(Context())]))
"""


@pytest.fixture
def in_a_checkout_with_polish(tmp_path):
    """Runs Python in a fresh copy, with nothing compiled, that has gained one folder."""
    copy, built = tmp_path / "checkout", shutil.ignore_patterns("*.mo", "__pycache__")
    for name in ("fourtop", "tournament", "scoring", "games", "templates", "static", "locale"):
        shutil.copytree(ROOT / name, copy / name, ignore=built)
    write_catalogue(copy / "locale/pl/LC_MESSAGES/all.po", POLISH, POLISH_FORMS)

    def run(code):
        variables = environment(tmp_path / "home") | {"PYTHONUTF8": "1"}
        command = [sys.executable, "-c", code]
        done = subprocess.run(command, cwd=copy, env=variables, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_the_library_speaks_a_new_language_and_writes_no_file(in_a_checkout_with_polish, tmp_path):
    in_a_checkout_with_polish(AS_A_LIBRARY)
    assert not list(tmp_path.rglob("*.mo"))


def test_pages_and_scripts_speak_a_new_language(in_a_checkout_with_polish, browser):
    languages, html = json.loads(in_a_checkout_with_polish(AS_A_SITE))
    assert ["pl", "Polski"] in languages and html.startswith("Logowanie obsługi")
    page = browser.new_page()
    page.set_content(html)
    script = "data:text/javascript," + quote((ROOT / "static/js/say.js").read_text("utf-8"))
    said = page.evaluate(
        """async (script) => {
          const { say, sayIn, sayPlural } = await import(script);
          const coins = (n) => sayPlural("{n} coin", "{n} coins", n);
          const plain = [say("Turn {n}", { n: "{n}$&" }), sayIn("key for an auction", "a")];
          return [...plain, say("Undo"), [1, 2, 5, 1001, 1012, 1022].map(coins)];
        }""",
        script,
    )
    page.close()
    coins = ["1 moneta", "2 monety", "5 monet", "1001 monet", "1012 monet", "1022 monety"]
    assert said == ["Tura {n}$&", "l", "Undo", coins]
