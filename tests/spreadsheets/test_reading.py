"""Files as people save them give what a clean file gives, or say what is wrong."""

import contextlib
import csv
import io
import unicodedata
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.text import Refusal
from tests.hall import bankrupt, sample, survivor
from tests.programs import SAMPLES
from tests.spreadsheets.files import (
    HEAD,
    names,
    notes,
    players,
    refusal,
    results,
    with_rows,
    workbook,
    zipped,
)
from tournament.rules.names import tidy
from tournament.spreadsheets.writing import write_csv, write_xlsx

NAMES = [f"{row['first_name']} {row['last_name']}" for row in sample("players.csv")]
HEADINGS = ["sheet", "player", "status", "net_worth"]


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-32", "mac_roman"],
)
@pytest.mark.parametrize("separator", ",;\t")
def test_case_12_one_list_gives_the_same_names_however_it_is_saved(encoding, separator):
    text = (SAMPLES / "players.csv").read_text(encoding="utf-8").replace(",", separator)
    assert names(text.encode(encoding)) == NAMES


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *[("cp1252", name) for name in ("Zoé", "Loïc Cœuret", "Seán O’Neill", "Jyrki Väänänen")],
        ("cp1252", "ANDRÉ\xa0Noël"),
        ("mac_roman", "Chloé Nègre"),
        ("cp1250", "Michał Wałęsa"),
        ("cp1250", "Jiří Dvořák"),
        ("cp1251", "Иван Петров"),
        ("cp1252", "Chloé Trucy"),
        ("cp1253", "Νίκος"),
    ],
)
def test_one_name_is_enough_to_tell_a_code_page(encoding, name):
    assert names(f"name\n{name}\n".encode(encoding)) == [tidy(name)]


def test_case_25_a_short_western_list_keeps_its_rarer_letters():
    file = (SAMPLES / "field" / "windows-1252.csv").read_bytes()
    assert names(file) == ["Seán O´Brien", "Mª José Núñez", "Chloé Cœuret"]


@pytest.mark.parametrize(
    ("encoding", "listed"),
    [
        ("cp1250", ["Jiří Dvořák", "Kateřina Černá", "Tomáš Novák"]),
        ("cp1250", ["Łukasz Wiśniewski", "Małgorzata Zając", "Paweł Król"]),
        ("cp1254", ["Ayşe Yılmaz", "Çağla Öztürk", "Barış Şahin", "İbrahim Doğan"]),
        ("cp850", ["Hélène Nègre", "François Héral", "Chloé Trucy", "Jérôme Roy"]),
    ],
)
def test_a_short_list_is_read_in_its_own_code_page(encoding, listed):
    assert names("\r\n".join(["name", *listed]).encode(encoding)) == listed


@pytest.mark.parametrize(
    ("encoding", "name"), [("ISO-8859-15", "Chloé Cœuret"), ("latin2", "Šárka"), ("cp932", "山田")]
)
def test_any_other_encoding_can_be_named(encoding, name):
    read = players(f"name\n{name}\n".encode(encoding), encoding=encoding)
    assert (read.rows[0].name, read.report.notes) == (name, [])


@pytest.mark.parametrize(
    ("encoding", "message"),
    [
        ("utf-8", "Row 3: this is not utf-8"),
        *[(name, "There is no encoding") for name in ("klingon", "base64", "idna", "a\0")],
    ],
)
def test_a_named_encoding_that_does_not_fit_is_refused(encoding, message):
    assert message in refusal(names, b"name\r\nAl\r\nZo\xe9 Roy\r\n", encoding=encoding)


def test_the_first_accent_may_come_late_and_dos_may_end_the_file():
    late = "name,notes\n" + f"Al,{'x' * 1000}\n" * 300 + "Hélène Nègre,\n"
    assert [names(late.encode(e))[-1] for e in ("utf-8", "cp1252")] == ["Hélène Nègre"] * 2
    assert names(b"name\r\nAl\r\n\x1a") == ["Al"]


def test_a_file_pasted_together_from_two_encodings_is_pointed_out():
    file = "name\nChloé\n".encode() + "Hélène\n".encode("cp1252")
    assert "Check the names on rows: 2." in notes(players(file).report)


def test_a_symbol_in_an_ignored_column_does_not_refuse_a_french_file():
    text = (SAMPLES / "players.csv").read_text(encoding="utf-8").replace("\n", ",x\n")
    assert names(text.replace("Trucy,x", "Trucy,stand de 9m²", 1).encode("cp1252")) == NAMES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Nom\nDupont, Marie\n", "Dupont, Marie"),
        ('Nom\n"Dupont, Marie"\n', "Dupont, Marie"),
        ("NOM;PRENOM\nDupont;Marie\n", "Marie Dupont"),
        ("Name,Surname\nMarie,Dupont\n", "Marie Dupont"),
        ("Name,Surname\nMarie Dupont,Dupont\n", "Marie Dupont"),
        ("name,first_name,last_name\nDupont Marie,Marie,Dupont\n", "Dupont Marie"),
        ("sep=|\r\nPrénom *|Nom (en majuscules)\r\n Marie | Dupont \r\n", "Marie Dupont"),
        ("Nom;Tournoi de Toulon\n\nPrénom;Nom\nMarie;Dupont\nPrénom;Nom\n;\n", "Marie Dupont"),
        ("Nom,,\nMarie Dupont,,\n", "Marie Dupont"),
        ("Nom,\nMarie Dupont,payé\n", "Marie Dupont"),
        ("Name (required),T-shirt (size)\nMarie Dupont,M\n", "Marie Dupont"),
        ("Nom du joueur;Prénom\nDupont;Marie\n", "Marie Dupont"),
        ("Nom du joueur;Prénom du joueur\nDupont;Marie\n", "Marie Dupont"),
        ("Nom du joueur\nMarie Dupont\n", "Marie Dupont"),
        ("Player name,First name\nMarie Dupont,Marie\n", "Marie Dupont"),
        ("Nom du joueur,Prénom\nDupont Marie,Marie\n", "Dupont Marie"),
        ("Your name,First name,Last name\nClaire Roy,Marie,Dupont\n", "Marie Dupont"),
        ("Votre nom,Nom de l’enfant\nClaire Roy,Marie Dupont\n", "Marie Dupont"),
        ("Adresse e-mail,Nom,Votre e-mail\na@example.org,Marie Dupont,x\n", "Marie Dupont"),
        ("Prénom Nom\nMarie Dupont\n", "Marie Dupont"),
        ("Horodateur,Votre nom,Votre prénom\n01/12/2016 9:30,Dupont,Marie\n", "Marie Dupont"),
        ("Nom payeur;Nom participant;Prénom participant\nRoy;Dupont;Marie\n", "Marie Dupont"),
        ("Order #,Attendee First Name,Attendee Last Name\n81,Marie,Dupont\n", "Marie Dupont"),
        ("What is your name?\nMarie Dupont\n", "Marie Dupont"),
        ("Nom;Prénom;Nom et prénom du parent\nDupont;Marie;Paul Roy\n", "Marie Dupont"),
        (unicodedata.normalize("NFD", "Prénom,Nom\nZoé,Quéré"), "Zoé Quéré"),
    ],
)
def test_name_columns_are_read_as_people_mean_them(text, expected):
    assert names(text) == [expected]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The file is empty."),
        ("1,Marie\n", "Row 1: A list of players needs the heading “name”"),
        ("name,Nom\nA,B\n", "Row 1, column “Nom”: This column and “name” mean the same"),
        ("name,number\nA,1\nB,1\n", "Row 3, column “number”: 1 is on row 2 too."),
        ("name,number\n,1\n", "Row 2, column “name”: A name is required."),
        ("name,number\nA,1.5\n", "Row 2, column “number”: “1.5” is not a number"),
        ("Nom,Numéro\nA,0639980001\n", "Row 2, column “Numéro”: “0639980001” looks like a phone"),
        ("Votre nom,Prénom de l’enfant\nClaire Roy,Léo\n", "needs the heading “name”"),
        ("Nom;Prénom;Nom de l’enfant\nRoy;Paul;Dupont\n", "This column and “Nom” mean the same"),
        ("name,Mineur\nA,12 ans\n", "Row 2, column “Mineur”: “12 ans” is neither yes nor no."),
        ("name,group\nDupont,Marie,Club\n", "Row 2: This row has more cells"),
        ('name,group\nA,x\n"B,x\nC,x\n', "Row 3: A quotation mark"),
        ('name,group\n"A,x\nB",x\n', "Row 2: A quotation mark"),
        (f"name\n{'a' * 121}\n", "limited to 120 characters; this one has 121"),
        (f"first_name,last_name\n{'a' * 60},{'b' * 60}\n", "this one has 121"),
        ("sheet,player,name\n1,2,A\n", "holds score sheets"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls workbook"),
        (zipped({"content.xml": "<a/>"}), "This is an .ods file"),
        (zipped({"word.txt": ""}), "is not an xlsx file"),
        (b"%PDF-1.4", "neither a CSV file nor an xlsx"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_list_is_refused_by_row_column_and_cause(text, message):
    assert message in refusal(names, text)


def test_names_that_were_garbled_before_the_file_was_saved_are_pointed_out():
    [note] = players("name\nChloÃ©\nÅsa\nMicha³\nZo\ufffd\nH?lène\n").report.notes
    assert note.en.endswith("rows: 2, 4, 5, 6.")


@pytest.mark.parametrize(
    "heading", ["Êtes-vous mineur(e) ?", "Moins de 18 ans", "Are you under 18?"]
)
def test_a_forms_question_marks_a_minor(heading):
    assert [row.minor for row in players(f"Nom;{heading}\nA;Oui\nB;Non\n").rows] == [True, False]


def test_numbers_that_look_like_tickets_are_pointed_out():
    file = workbook(S=[["Nom", "Numéro"], ["A", 8000001], ["B", 9999]])
    assert notes(players(file).report).endswith("Rows: 2.")


def test_a_sheet_number_that_is_written_once_for_several_rows_says_what_to_do():
    file = workbook(
        S=[HEADINGS, [1, 2, "survivor", 5], [None, 3, "left"]],
        adjust=lambda book: book["S"].merge_cells("A2:A3"),
    )
    assert "Row 3, column “sheet”: Every row needs its sheet’s number" in refusal(results, file)


def test_a_dash_is_an_empty_cell():
    assert results(HEAD[:-1] + ",roll\n1,2,bankrupt,-,–\n") == {1: [(2, bankrupt())]}


def test_other_columns_are_named_in_the_report():
    report = players("name,Taille,\nA,M,x\n").report
    assert notes(report) == "Columns ignored: Taille, C (no heading)."


@pytest.mark.parametrize("row", ["1,2,survivor,1,500,\n", "1,2,survivor,1,500,late\n"])
def test_an_unquoted_thousands_comma_is_not_read_as_1(row):
    assert "Row 2: This row has more cells" in refusal(results, HEAD[:-1] + ",notes\n" + row)


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("=1000+500", "formula has no saved result"),
        (1.5, "decimal number 1.5"),
        (2.595, "decimal number 2.595"),
        (date(2016, 12, 3), "date or a time"),
        ("#DIV/0!", "error #DIV/0!"),
        (-5, "below zero"),
        (1_000_000_001, "limit of 1,000,000,000"),
    ],
)
def test_a_workbook_cell_that_is_no_whole_amount_is_refused(cell, message):
    refused = refusal(results, workbook(S=[HEADINGS, [], [1, 2, "survivor", cell]]))
    assert "Row 3, column “net_worth”: " in refused
    assert message in refused


def test_saved_formulas_shared_texts_and_rich_text_are_read():
    texts = "".join(f"<si><t>{word}</t></si>" for word in HEADINGS)
    texts += '<si><r><t>En </t></r><r><t>jeu</t></r><rPh sb="0" eb="1"><t>reading</t></rPh></si>'
    head = "".join(f'<c t="s"><v>{index}</v></c>' for index in range(4))
    row = '<c><v>1</v></c><c><v>2.0</v></c><c t="s"><v>4</v></c>'
    row += "<c><f>A1</f><v>1499.9999999999998</v></c><c><f>A1</f></c>"
    file = with_rows(f"<row>{head}</row><row>{row}</row>", texts=texts)
    assert results(file) == {1: [(2, survivor(1500))]}


def test_a_phone_number_keeps_the_zero_that_its_format_shows():
    def as_phone(book):
        book["S"]["B2"].number_format = '0#" "##" "##" "##" "##'

    file = workbook(S=[["Nom", "Tél.", "Mineur"], ["A", 639980001, True]], adjust=as_phone)
    assert [(row.phone, row.minor) for row in players(file).rows] == [("0639980001", True)]


def test_the_one_worksheet_that_fits_is_read_and_two_are_ambiguous():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    both = {"Notes": [["Hello"]], "New": [["name"], ["A"]], "Old": [["name"], ["B"]]}
    assert "could be the one to import: New, Old." in refusal(names, workbook(**both))
    assert names(workbook(**both, adjust=hide)) == ["A"]


def test_one_workbook_may_hold_both_the_players_and_the_sheets():
    file = workbook(P=[["name"], ["A"]], S=[[*HEADINGS, "name"], [1, 2, "survivor", 5, "A"]])
    assert (names(file), results(file)) == (["A"], {1: [(2, survivor(5))]})


def test_each_limit_is_refused_by_name():
    assert "10 MB" in refusal(names, b"name\n" + b"a" * 10 * 1024 * 1024)
    assert "10,000 players" in refusal(names, "name\n" + "a\n" * 10_001)
    assert "200,000 rows" in refusal(results, HEAD + "1,1,left,\n" * 200_001)
    head = "".join(f'<c t="str"><v>{word}</v></c>' for word in HEADINGS)
    rows = f"<row>{head}</row>" + "<row><c><v>1</v></c></row>" * 200_001
    assert "200,000 rows" in refusal(results, with_rows(rows))
    assert "10,000 players" in refusal(names, with_rows("<row><c><v>1</v></c></row>" * 30_002))
    assert "100 MB once unpacked" in refusal(names, with_rows(" " * 100 * 1024 * 1024))


@pytest.mark.parametrize("key", ["name", "email", "number", "minor", "birth_date", "age", "status"])
def test_no_long_cell_is_normalised(monkeypatch, key):
    normalize, longest = unicodedata.normalize, [0]

    def measuring(form, text):
        longest.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measuring)
    long = "a" + "\u0301" * 9000 + "\u0316" * 9000
    assert "has 18001" in refusal(names, f"{long}\nlast_name,{key},{long}\nRoy,{long},{long}\n")
    assert "has 18001" in refusal(results, f"{HEAD}{long},{long},{long},{long}\n")
    assert 0 < max(longest) <= 1000


def test_a_workbook_with_too_many_texts_is_refused_before_it_is_loaded():
    assert "250,000 different texts" in refusal(names, with_rows("", texts="<si/>" * 1_000_001))


def test_a_workbook_is_read_past_the_size_that_it_declares():
    rows = "".join(f'<row><c t="str"><v>{name}</v></c></row>' for name in ("name", "A", "B"))
    assert names(with_rows(rows, size="A1")) == ["A", "B"]


def test_a_formula_whose_result_is_empty_is_an_empty_cell():
    head = '<c t="str"><v>name</v></c><c t="str"><v>minor</v></c>'
    row = '<c t="str"><v>A</v></c><c t="str"><f>""</f><v></v></c>'
    assert names(with_rows(f"<row>{head}</row><row>{row}</row>")) == ["A"]


def test_empty_rows_do_not_count_against_the_limit():
    assert names("name;group\nA;\n" + ";\n" * 200_001) == ["A"]


def test_a_workbook_that_declares_entities_is_refused():
    prologue = '<!DOCTYPE a [<!ENTITY e "name">]>'
    file = with_rows('<row><c t="str"><v>&e;</v></c></row>', prologue=prologue)
    assert "damaged" in refusal(names, file)


@st.composite
def saved(draw, rows):
    """`rows`, under their headings, in one of the ways that programs save them."""
    order = draw(st.permutations(range(len(rows[0]))))
    case = draw(st.sampled_from([str, str.upper, str.lower]))
    lines = [[row[index] for index in order] for row in ([*map(case, rows[0])], *rows[1:])]
    for _ in range(draw(st.integers(0, 2))):
        lines.insert(draw(st.integers(0, len(lines))), draw(st.sampled_from([[], ["", ""]])))
    lines = draw(st.sampled_from([[], [["Toulon, samedi; salle 2"]]])) + lines
    if draw(st.integers(0, 5)) == 0:
        return workbook(S=lines)
    separator = draw(st.sampled_from(",;\t|"))
    text = io.StringIO()
    end = draw(st.sampled_from(["\n", "\r\n", "\r"]))
    text.write(draw(st.sampled_from(["", f"sep={separator}{end}"])))
    quoting = draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    csv.writer(text, delimiter=separator, lineterminator=end, quoting=quoting).writerows(lines)
    return text.getvalue().encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])))


@given(st.data(), st.lists(st.sampled_from([*NAMES, 'Jo "Dé" Roy', "Roy, Jo; fils"]), min_size=1))
def test_any_way_of_saving_players_gives_the_same_players(data, listed):
    headings = data.draw(st.sampled_from([["number", "name"], ["Numéro", "Nom"]]))
    file = data.draw(saved([headings, *([n, name] for n, name in enumerate(listed, 1))]))
    assert [(row.number, row.name) for row in players(file).rows] == list(enumerate(listed, 1))


@given(st.data(), st.lists(st.none() | st.integers(0, 10**9), min_size=1, max_size=8))
def test_any_way_of_saving_results_gives_the_same_results(data, amounts):
    mark = data.draw(st.sampled_from(["", " ", "\xa0", ".", ",", "'"]))
    headings = data.draw(st.sampled_from([HEADINGS, ["Feuille", "Joueur", "Statut", "Fortune"]]))
    rows = [
        [7, n, "Faillite", ""] if a is None else [7, n, "EN JEU", f"{a:,}".replace(",", mark)]
        for n, a in enumerate(amounts, 1)
    ]
    expected = [(n, bankrupt() if a is None else survivor(a)) for n, a in enumerate(amounts, 1)]
    assert results(data.draw(saved([headings, *rows]))) == {7: expected}


AWKWARD = ["=", "+", "-", "@", "'", '"', ";", ",", "0", "1", "/", "a", "é", " ", "_x0041_", "#N/A"]


@settings(max_examples=60)
@given(st.lists(st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join).map(tidy).filter(bool)))
def test_whatever_was_typed_comes_back_from_an_export(typed):
    rows = [["number", "name"], *([n, name] for n, name in enumerate(typed, 1))]
    for file in (write_csv(rows), write_csv(rows, separator=";"), write_xlsx(rows, "Players")):
        assert names(file) == typed


WORKBOOK = workbook(S=[[*HEADINGS], [1, 2, "survivor", 3]], P=[["name"], ["A"]])


@given(st.sampled_from([WORKBOOK, (SAMPLES / "saturday-excel-fr.csv").read_bytes()]), st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(whole, data):
    at = data.draw(st.integers(0, len(whole)))
    file = (
        whole[:at] + data.draw(st.binary(max_size=4)) + whole[at + data.draw(st.integers(0, 4)) :]
    )
    for read in (names, results):
        with contextlib.suppress(Refusal):
            assert len(read(file)) <= 31
