"""The rules and the console's scripts carry both languages inline, where no catalogue sees them."""

import ast
import re

import pytest

from tests.programs import ROOT

# A field is known by its first name, because plurals and attributes differ by language.
FIELD = re.compile(r"\{[^\w{}]*(\w*)[^{}]*\}")
LITERAL = r"""(?:"(?:[^"\\]|\\.)*"|`[^`]*`)"""
SAY = re.compile(rf"\bsay\((?:\s*({LITERAL}),\s*({LITERAL}),?\s*\))?")
# French sets these off with a space that must not break.
LOOSE = re.compile(r" [;:?!»]|« ")
# Where the English stands among a function's arguments. The French follows it.
ENGLISH_AT = {"Text": 0, "illegal": 1, "malformed": 1}


def written(node):
    """A string as it is written, with an f-string's fields, or None for any other expression."""
    if isinstance(node, ast.JoinedStr):
        return "".join(map(written, node.values))
    if isinstance(node, ast.FormattedValue):
        # Each language takes its own side of a nested text.
        return re.sub(r"\b(en|fr)\b", "", f"{{{ast.unparse(node.value)}}}")
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def python_pairs(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id=name), args=args) if name in ENGLISH_AT:
                found = [args[ENGLISH_AT[name] :]]
            case ast.Assign(
                targets=[ast.Tuple([ast.Name("en"), ast.Name("fr")])], value=ast.Tuple(pair)
            ):
                found = [pair]
            case ast.Dict(values=rows):
                # Tables of events and refusals: fields or a rule, then the two sentences.
                rows = [row.elts for row in rows if isinstance(row, ast.Tuple)]
                found = [r[1:] for r in rows if len(r) == 3 and " " in (written(r[1]) or "")]
            case _:
                continue
        for nodes in found:
            texts = [*map(written, nodes), ""][:2]
            if None not in texts and any(texts):
                yield nodes[0].lineno, *texts


def script_pairs(source):
    for call in SAY.finditer(source):
        yield source.count("\n", 0, call.start()) + 1, *(text[1:-1] for text in call.groups(""))


def is_sound(en, fr):
    # A name or a label may well be the same in both, but not a sentence.
    translated = en != fr or len(re.findall(r"\w+", FIELD.sub("", en))) < 4
    same_fields = set(FIELD.findall(en)) == set(FIELD.findall(fr))
    return en and fr and translated and same_fields and not LOOSE.search(FIELD.sub("_", fr))


@pytest.mark.parametrize(
    ("folders", "pattern", "pairs", "at_least"),
    [
        (("games", "scoring", "tournament", "fourtop"), "*.py", python_pairs, 900),
        (("static/js", "static/games"), "*.js", script_pairs, 300),
    ],
)
def test_each_inline_text_has_both_languages_with_the_same_fields(
    folders, pattern, pairs, at_least
):
    found = [
        (f"{path.relative_to(ROOT)}:{line}", en, fr)
        for folder in folders
        for path in (ROOT / folder).rglob(pattern)
        for line, en, fr in pairs(path.read_text("utf-8"))
    ]
    assert [(place, en, fr) for place, en, fr in found if not is_sound(en, fr)] == []
    assert len(found) > at_least


@pytest.mark.parametrize(
    ("pairs", "source"),
    [
        (python_pairs, 'Text("Pay {n}", "Payer {amount}")'),
        (python_pairs, 'Text(f"Pay {n}", "Payer")'),
        (python_pairs, 'illegal(3, "Bids open at 1.")'),
        (python_pairs, 'en, fr = "The game is over.", "The game is over."'),
        (python_pairs, '{"jailed": ("seat", "{seat} goes to jail.", "En prison.")}'),
        (script_pairs, 'say(`Pay ${n}`, "Payer")'),
        (script_pairs, 'say("Pay")'),
        (script_pairs, 'say("Pay?", "Payer ?")'),
    ],
)
def test_a_faulty_text_is_caught(pairs, source):
    assert [bool(is_sound(en, fr)) for _, en, fr in pairs(source)] == [False]
