"""Messages that are translated when they are read, with no need of Django."""

from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from numbers import Number
from typing import Any

from games.languages import ENGLISH, LANGUAGES, catalogue, nearest


class Text:
    """A sentence or label. Its English must be a literal, so that `tools.messages` finds it.

    `context` tells apart two uses of one English text that a language may translate differently.
    """

    __slots__ = ("_parts", "_render")
    _parts: tuple[Any, ...]
    # Gives the string, from one of `LANGUAGES` and the parts.
    _render: Callable[..., str]

    def __init__(self, english: str, *, context: str = "") -> None:
        self._render, self._parts = _message, (english, context)

    @staticmethod
    def plural(one: str, many: str, n: int, *, context: str = "") -> "Text":
        """The form that the language uses for `n`. Its fields, `{n}` too, are left to `fill`."""
        return _text(_plural, one, many, n, context)

    @staticmethod
    def verbatim(value: object) -> "Text":
        """What is not to be translated: a user's words, or a sentence that already is."""
        return value if isinstance(value, Text) else _text(_verbatim, str(value))

    @staticmethod
    def number(value: int | Decimal) -> "Text":
        """With the language's thousands separator and decimal mark."""
        return _text(_number, f"{value:,}")

    @staticmethod
    def stored(by_language: Mapping[str, str]) -> "Text":
        """From a file's `{"en": …}`. Other languages come from it, or else from the catalogue."""
        return _text(_stored, *sorted(by_language.items()))

    @staticmethod
    def join(separator: "Text | str", items: Iterable[object]) -> "Text":
        return _text(_joined, *map(Text.verbatim, (separator, *items)))

    def fill(self, /, **values: object) -> "Text":
        """Fill the `{fields}`. A value that is itself a `Text` follows the language."""
        # Any other value is worded now, since it may change before the text is read.
        kept = [(k, v if isinstance(v, _IMMUTABLE) else str(v)) for k, v in values.items()]
        return _text(_filled, self, *kept)

    def capitalised(self) -> "Text":
        """To open a sentence. There is no reverse: a German noun keeps its capital."""
        return _text(_capitalised, self)

    def say(self, language: str | None) -> str:
        return self._render(nearest(language), *self._parts)

    def by_language(self) -> dict[str, str]:
        """Its wording in every language, English first."""
        return {language: self.say(language) for language in LANGUAGES}

    @property
    def en(self) -> str:
        return self.say(ENGLISH)

    @property
    def fr(self) -> str:
        return self.say("fr")

    def __str__(self) -> str:
        return self.en

    def __repr__(self) -> str:
        return f"Text({self.en!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Text):
            return NotImplemented
        return self._render is other._render and self._parts == other._parts

    def __hash__(self) -> int:
        return hash(self._parts)

    def __reduce__(self) -> tuple[Any, ...]:
        return _text, (self._render, *self._parts)


_IMMUTABLE = (str, int, Text, Number)


def _text(render: Callable[..., str], *parts: object) -> Text:
    text = object.__new__(Text)
    text._render, text._parts = render, parts
    return text


def _message(language: str, english: str, context: str) -> str:
    messages = catalogue(language)
    return messages.pgettext(context, english) if context else messages.gettext(english)


def _plural(language: str, one: str, many: str, n: int, context: str) -> str:
    messages = catalogue(language)
    return messages.npgettext(context, one, many, n) if context else messages.ngettext(one, many, n)


def _verbatim(language: str, value: str) -> str:
    return value


def _number(language: str, english: str) -> str:
    marks = {ord(","): _THOUSANDS.say(language), ord("."): _DECIMAL_MARK.say(language)}
    return english.translate(marks)


def _stored(language: str, *wordings: tuple[str, str]) -> str:
    given = dict(wordings)
    if language in given:
        return given[language]
    # To gettext, the empty message is the catalogue's header.
    return given[ENGLISH] and _message(language, given[ENGLISH], "")


def _joined(language: str, separator: Text, *items: Text) -> str:
    return separator.say(language).join([item.say(language) for item in items])


def _filled(language: str, template: Text, *values: tuple[str, object]) -> str:
    said = {k: v.say(language) if isinstance(v, Text) else v for k, v in values}
    return template.say(language).format_map(said)


def _capitalised(language: str, text: Text) -> str:
    said = text.say(language)
    return said[:1].upper() + said[1:]


_THOUSANDS = Text(",", context="thousands separator")
_DECIMAL_MARK = Text(".", context="decimal mark")
LANGUAGE_NAME = Text("English", context="this language’s own name")


class Refusal(Exception):
    """Something was asked that cannot be done. Its text says why, and nothing has changed."""

    # For programs and tests: it stays the same when the wording changes.
    code = "refused"

    def __init__(self, reason: Text | str, code: str = "") -> None:
        super().__init__(reason)
        self.code = code or self.code
        self.reason = Text.verbatim(reason)

    def __str__(self) -> str:
        return self.reason.en
