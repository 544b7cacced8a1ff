"""Finds the messages that the scripts use, so that a page carries those and no others."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.languages import ENGLISH, catalogue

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


def translations(messages: Iterable[ScriptMessage], language: str) -> dict[str, object]:
    """In the shape that `static/js/say.js` reads. English needs none."""
    if language == ENGLISH:
        return {}
    found: dict[str, object] = {}
    for _, context, forms in messages:
        match forms:
            case [english] if context:
                found[f"{context}\x04{english}"] = catalogue(language).pgettext(context, english)
            case [english]:
                found[english] = catalogue(language).gettext(english)
            case [one, many]:
                # A table stands in for the plural rule, since our pages may not use `eval`.
                by_count = [catalogue(language).ngettext(one, many, n) for n in range(200)]
                distinct = list(dict.fromkeys(by_count))
                picks = "".join(str(distinct.index(form)) for form in by_count)
                found[one] = {"forms": distinct, "picks": picks}
    return found
