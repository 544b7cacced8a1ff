"""The words that people's files use. Each language lists its own in a message, between bars."""

import re

from games.text import Text
from tournament.rules.names import fold


def spellings(text: Text) -> tuple[str, ...]:
    """Those of every language, since a file's language need not be its reader's."""
    lists = text.by_language().values()
    return tuple(dict.fromkeys(word for words in lists for word in words.split("|")))


def any_of(text: Text) -> str:
    """A regular expression for whole words of folded text. A `*` stands for any letters."""
    words = (re.escape(fold(word.replace("*", "_"))) for word in spellings(text))
    return rf"(?:\b(?:{'|'.join(words)})\b)".replace("_", r"\w*")
