"""A `Text` that still carries both languages inline, where no catalogue sees them."""

import ast
import re

from tests.programs import ROOT

FIELD = re.compile(r"\{(\w*)[^{}]*\}")


def pairs(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name("Text"), args=[ast.Constant(en), ast.Constant(fr)]):
                yield en, fr


def test_each_inline_text_has_the_same_fields_in_both_languages():
    unlike = [
        (en, fr)
        for folder in ("games", "scoring", "tournament", "fourtop")
        for path in (ROOT / folder).rglob("*.py")
        for en, fr in pairs(path.read_text("utf-8"))
        if set(FIELD.findall(en)) != set(FIELD.findall(fr))
    ]
    assert unlike == []
