"""Finds the messages that the scripts use, so that a page carries those and no others."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

_STRING = r"""\s*("(?:[^"\\\n]|\\.)*")\s*"""
# The three functions of `static/js/say.js`. A call that fits none of them matches with no group.
_CALL = re.compile(
    rf"(?<![\w.])(?<!function )(?:say\({_STRING}[,)]|sayIn\({_STRING},{_STRING}[,)]"
    rf"|sayPlural\({_STRING},{_STRING},|say(?:In|Plural)?\()"
)


class ScriptMessage(NamedTuple):
    line: int
    context: str
    # The English, then its plural if it has one. Empty where the call's text is not a literal.
    forms: tuple[str, ...]


def messages_in(script: str) -> Iterator[ScriptMessage]:
    for call in _CALL.finditer(script):
        plain, context, in_context, one, many = (json.loads(s) for s in call.groups('""'))
        forms = tuple(filter(None, (plain, in_context, one, many)))
        yield ScriptMessage(script.count("\n", 0, call.start()) + 1, context, forms)
