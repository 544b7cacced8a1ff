"""Renders the live site's templates as files that link to each other."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.backends.django import DjangoTemplates
from django.utils import timezone, translation
from django.utils.timezone import now

# Users' text has its quotes escaped, so only the templates' own addresses match.
_ADDRESS = re.compile(r' (href|src|action)="(/[^"]*)"')
_LICENCES = "vendor/inter/LICENSE", "vendor/pico/LICENSE.md"


class Renderer:
    def __init__(self) -> None:
        self.made, self._engine, self._assets = now(), _engine(), set(_LICENCES)

    def page(
        self, template: str, context: dict[str, Any], path: str, links: Mapping[str, str]
    ) -> tuple[str, bytes]:
        """`path` starts with the language's folder. `links` has each live address's path."""
        root = "../" * path.count("/")

        def relative(found: re.Match[str]) -> str:
            attribute, address = found.groups()
            if address.startswith(settings.STATIC_URL):
                self._assets.add(asset := address.removeprefix(settings.STATIC_URL))
                return f' {attribute}="{root}assets/{asset}"'
            address, mark, fragment = address.partition("#")
            file = links.get(address)
            # A link to what was not exported becomes plain text.
            return f' {attribute}="{root}{file}{mark}{fragment}"' if file else ""

        context = context | {
            "made": self.made,
            "zone": timezone.get_current_timezone_name(),
            "root": root,
            "is_static": True,
            "file": path.split("/", 1)[-1],
            "LANGUAGES": settings.LANGUAGES,
            "LANGUAGE_CODE": translation.get_language(),
        }
        html = _ADDRESS.sub(relative, self._engine.get_template(template).render(context))
        # Browsers refuse modules in a page opened from a disk.
        return path, html.replace('<script type="module"', "<script defer").encode()

    def assets(self) -> Iterator[tuple[str, bytes]]:
        """Those that the pages so far have used."""
        return _assets(self._assets)


def _engine() -> DjangoTemplates:
    """The site's own templates, but for those that `templates/public/export` replaces."""
    live: dict[str, Any] = settings.TEMPLATES[0]
    builtins = [*live["OPTIONS"]["builtins"], "tournament.publishing.tags"]
    return DjangoTemplates(
        {
            "NAME": "export",
            "DIRS": [live["DIRS"][0] / "public" / "export", *live["DIRS"]],
            "APP_DIRS": False,
            "OPTIONS": live["OPTIONS"] | {"builtins": builtins},
        }
    )


def _assets(wanted: set[str]) -> Iterator[tuple[str, bytes]]:
    """With the fonts and images that the style sheets name."""
    queue = sorted(wanted)
    for name in queue:
        data = Path(str(finders.find(name))).read_bytes()
        yield f"assets/{name}", data
        for used in re.findall(rb'url\("([^":]+)"\)', data) if name.endswith(".css") else ():
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), used.decode()))
            if other not in queue:
                queue.append(other)
