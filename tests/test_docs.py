"""The reference is a promise, so it must match the product."""

import re
from argparse import ArgumentParser
from importlib import import_module

import pytest
from django.urls import resolve

from fourtop.cli import COMMANDS
from tests.programs import ROOT

DOCS = ROOT.resolve() / "docs"
PAGES = sorted([*DOCS.parent.glob("*.md"), *DOCS.rglob("*.md")])
REFERENCE = (DOCS / "developers" / "reference.md").read_text("utf-8")


def test_the_reference_lists_every_command_with_every_option():
    for name in COMMANDS:
        usage = re.search(rf"^\| `{name} (.*?)` \|", REFERENCE, re.MULTILINE)[1]
        parser = ArgumentParser(add_help=False)
        import_module(f"fourtop.commands.{name.replace('-', '_')}").arguments(parser)
        options = set(re.findall(r"--[\w-]+", parser.format_usage()))
        assert set(re.findall(r"--[\w-]+", usage)) == options, name


def test_every_listed_route_exists():
    routes = re.findall(r"`(/[^`]*)`", REFERENCE)
    assert len(routes) > 25
    for route in routes:
        assert resolve(route.replace("SLUG", "toulon").replace("N", "1")).url_name


def links(page):
    """Each link or picture that is not on the web, as its file and its anchor."""
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(DOCS.parent).as_posix())
def test_every_link_and_picture_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            slugs = {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}
            assert anchor in slugs, target


def test_the_index_lists_every_page():
    listed = {target for target, _ in links(DOCS / "README.md")}
    assert set(DOCS.glob("*/*.md")) <= listed


def test_every_picture_is_shown():
    shown = {target for page in PAGES for target, _ in links(page)}
    assert set((DOCS / "pictures").glob("*.png")) <= shown
