"""Finds a game's own parts by its key. Each of them is optional."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from django.contrib.staticfiles import finders
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.templatetags.static import static

from games.match.engine import Json
from games.titles import Title

# From the question, the box's data and the settings. `Text` in the answer is translated.
Aid = Callable[[Json, Json, Json], Json]


@cache
def static_part(game: str, name: str) -> str:
    """The address of `static/games/GAME/NAME`, or an empty string."""
    path = f"games/{game}/{name}"
    return static(path) if finders.find(path) else ""


@cache
def template_part(game: str, name: str) -> str:
    """The name of `templates/games/GAME/NAME`, or an empty string."""
    path = f"games/{game}/{name}"
    try:
        get_template(path)
    except TemplateDoesNotExist:
        return ""
    return path


def _member(title: Title, name: str) -> Any:
    """From the `console.py` beside the game's engine."""
    module = f"{title.engine_module.rpartition('.')[0]}.console"
    if title.engine_module and find_spec(module):
        return getattr(import_module(module), name, None)
    return None


def aids(title: Title) -> Mapping[str, Aid]:
    return _member(title, "AIDS") or {}


def extras(title: Title, box: Json, settings: Json) -> Json:
    """What the game's scripts need of the box. A page gets no more of it: it may hold secrets."""
    describe = _member(title, "extras")
    return describe(box, settings) if describe else {}
