"""Puts the scripts' messages in a page, for `static/js/say.js`: `{% load script_messages %}`."""

from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.utils.html import json_script
from django.utils.translation import get_language

from games.console.script_messages import messages_in, translations
from games.languages import nearest

register = template.Library()


@register.simple_tag
def script_messages(game: str = "") -> str:
    """Those of the shared scripts, and of the game's own if its key is given."""
    return _element(nearest(get_language()), game)


@cache
def _element(language: str, game: str) -> str:
    folders = [finders.find("js"), game and finders.find(f"games/{game}")]
    scripts = sorted(path for folder in folders if folder for path in Path(folder).rglob("*.js"))
    used = [message for path in scripts for message in messages_in(path.read_text("utf-8"))]
    return json_script(translations(used, language), "script-messages")
