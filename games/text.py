"""Sentences in both languages, for the rules, which run without Django and its catalogues."""

from typing import NamedTuple


class Text(NamedTuple):
    """One sentence or label, in English and in French."""

    en: str
    fr: str

    def fill(self, **values: object) -> "Text":
        """Fill the `{fields}`. A value that is itself a `Text` follows the language."""
        return Text(
            self.en.format(**{k: v.en if isinstance(v, Text) else v for k, v in values.items()}),
            self.fr.format(**{k: v.fr if isinstance(v, Text) else v for k, v in values.items()}),
        )

    def say(self, language: str | None) -> str:
        return self.fr if language and language.startswith("fr") else self.en

    def __str__(self) -> str:
        return self.en


class Refusal(Exception):
    """Something was asked that cannot be done. Its text says why, and nothing has changed."""

    # For programs and tests: it stays the same when the wording changes.
    code = "refused"

    def __init__(self, reason: Text | str, code: str = "") -> None:
        super().__init__(reason)
        self.code = code or self.code
        self.reason = reason if isinstance(reason, Text) else Text(reason, reason)

    def __str__(self) -> str:
        return self.reason.en
