"""Checks every language's catalogues against the source: `python -m tools.messages [PATH ...]`.

Each message stands in exactly one catalogue of each language. Missing ones are printed ready to
fill in. With paths, only the messages of those files and folders count as missing.
"""

import ast
import io
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import escape, read_po
from django.conf import settings
from django.utils.translation.template import templatize

from fourtop.runtime.resources import ROOT
from games.console.script_messages import messages_in
from games.languages import ENGLISH, LOCALE, folders_in

SOURCES = (
    *("fourtop", "tournament", "scoring", "games"),
    *("templates", "static/js", "static/games", "fixtures/presets"),
)
DJANGO_KEYWORDS = {
    "_": None,
    "gettext": None,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext": (1, 2),
    "ngettext_lazy": (1, 2),
    "npgettext": ((1, "c"), 2, 3),
    "pgettext": ((1, "c"), 2),
    "pgettext_lazy": ((1, "c"), 2),
}
# A brace left alone counts too, since it would break `str.format`.
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{[^{}]*\}|[{}]")
# The contexts of messages that are lists or patterns rather than prose.
SETTINGS = ("in files", "Django date format")
# By language: a breaking space where its typography wants one that does not break.
BREAKING_SPACE = {"fr": re.compile(r" [;:?!»]|« ")}
_MSGID = re.compile(r'^(?:msgctxt .*\n)?msgid .*\n(?:".*\n)*', re.MULTILINE)


class Key(NamedTuple):
    context: str
    # The English, then its plural if it has one. Empty where the source gives no literal.
    forms: tuple[str, ...]


def _forms(text: str | Iterable[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def key_of(message: Message) -> Key:
    return Key(message.context or "", _forms(message.id))


def _django_messages(source: str) -> Iterator[tuple[int, Key]]:
    for line, text, _, context in extract("python", io.BytesIO(source.encode()), DJANGO_KEYWORDS):
        yield line, Key(context or "", _forms(text))


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _in_python(source: str) -> Iterator[tuple[int, Key]]:
    yield from _django_messages(source)
    for call in ast.walk(ast.parse(source)):
        match call:
            case ast.Call(func=ast.Name("Text")):
                forms = tuple(map(_literal, call.args))
            case ast.Call(func=ast.Attribute(ast.Name("Text"), "plural")):
                forms = tuple(map(_literal, call.args[:2]))
            case _:
                continue
        context = [_literal(word.value) for word in call.keywords if word.arg == "context"]
        yield call.lineno, Key("".join(context), forms if all((*forms, *context)) else ())


def _in_template(source: str) -> Iterator[tuple[int, Key]]:
    return _django_messages("\n".join(map(str.strip, templatize(source).splitlines())))


def _in_script(source: str) -> Iterator[tuple[int, Key]]:
    return ((line, Key(context, forms)) for line, context, forms in messages_in(source))


def _in_data(source: str) -> Iterator[tuple[int, Key]]:
    """An object that holds only English is for `Text.stored`."""
    objects: list[dict[str, str]] = []
    json.loads(source, object_hook=objects.append)
    return ((1, Key("", (item[ENGLISH],))) for item in objects if item.keys() == {ENGLISH})


_READERS = {".py": _in_python, ".html": _in_template, ".js": _in_script, ".json": _in_data}


def used_in(paths: Iterable[Path]) -> Iterator[tuple[str, Key]]:
    """Each use of a message, with its file and line."""
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if read := _READERS.get(file.suffix):
                yield from ((f"{file}:{line}", key) for line, key in read(file.read_text("utf-8")))


def catalogues(folder: Path) -> Iterator[tuple[Path, Catalog]]:
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            yield path, read_po(file, folder.parent.name, abort_invalid=True)


def _repeated_in(path: Path) -> list[str]:
    """Read from the text, because Babel silently merges a message that one file gives twice."""
    ids = Counter(_MSGID.findall(path.read_text("utf-8")))
    return [" ".join(lines.split()) for lines, count in ids.items() if count > 1]


def _translation_fault(language: str, message: Message) -> str:
    english, translated = _forms(message.id), _forms(message.string)
    # A name or a label may well be the same in both languages, but not a sentence.
    copied = translated == english and len(re.findall(r"\w+", PLACEHOLDER.sub("", english[0]))) > 3
    is_setting = message.context in SETTINGS
    if not all(translated) or message.fuzzy or (copied and not is_setting):
        return "is not translated"
    wanted = [set(PLACEHOLDER.findall(form)) for form in english]
    found = [set(PLACEHOLDER.findall(form)) for form in translated]
    if found[-1] != wanted[-1] or any(placeholders not in wanted for placeholders in found):
        return "has other placeholders than the English"
    space = not is_setting and BREAKING_SPACE.get(language)
    if space and any(space.search(PLACEHOLDER.sub("_", form)) for form in translated):
        return "has a breaking space beside its punctuation"
    return ""


def _stub(key: Key, plural_forms: int) -> str:
    lines = [f"msgctxt {escape(key.context)}"] if key.context else []
    lines.append(f"msgid {escape(key.forms[0])}")
    if len(key.forms) == 1:
        return "\n".join([*lines, 'msgstr ""\n'])
    lines.append(f"msgid_plural {escape(key.forms[1])}")
    return "\n".join([*lines, *(f'msgstr[{n}] ""' for n in range(plural_forms)), ""])


def _language_faults(language: str, folder: Path, used: list[Key], partial: bool) -> Iterator[str]:
    areas, wanted = dict(catalogues(folder)), set(used)
    if len({area.plural_forms for area in areas.values()}) > 1:
        yield f"# {language}: its catalogues give different Plural-Forms"
    # By context and singular, which is all that gettext looks a message up by.
    seen: dict[tuple[str, str], Key] = {}
    for path, area in areas.items():
        yield from (f"# {language}/{path.name}: {m} is given twice" for m in _repeated_in(path))
        for message in (message for message in area if message.id):
            key = key_of(message)
            if (key.context, key.forms[0]) in seen:
                fault = "is given twice"
            elif key not in wanted and not partial:
                fault = "is no longer used"
            else:
                fault = _translation_fault(language, message)
            if fault:
                yield f"# {language}/{path.name}: {key.forms[0]!r} {fault}"
            seen[key.context, key.forms[0]] = key
    if missing := [key for key in used if seen.get((key.context, key.forms[0])) != key]:
        plural_forms = max((area.num_plurals for area in areas.values()), default=2)
        yield f"# {language}: {len(missing)} missing\n"
        yield from (_stub(key, plural_forms) for key in missing)


def faults(sources: Iterable[Path], locale: Path, *, partial: bool = False) -> Iterator[str]:
    """If `sources` are only a part of the whole, no message counts as unused."""
    uses = list(used_in(sources))
    yield from (f"# {place}: the message is not a literal" for place, key in uses if not key.forms)
    used = list(dict.fromkeys(key for _, key in uses if key.forms))
    for language, folder in folders_in(locale).items():
        yield from _language_faults(language, folder, used, partial)


def main() -> None:
    settings.configure()
    paths = [Path(word) for word in sys.argv[1:]]
    found = list(faults(paths or [ROOT / name for name in SOURCES], LOCALE, partial=bool(paths)))
    # The output is pasted into catalogues, which are UTF-8 whatever the terminal is.
    sys.stdout.buffer.write(("\n".join(found) or "Every message is translated.").encode() + b"\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
