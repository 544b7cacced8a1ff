"""The reference is a promise, so it must match the product."""

import re
from argparse import ArgumentParser
from importlib import import_module

from django.urls import resolve

from fourtop.cli import COMMANDS
from tests.programs import ROOT

REFERENCE = (ROOT / "docs" / "developers" / "reference.md").read_text("utf-8")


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


def test_every_link_between_pages_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                slugs = {re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings}
                assert anchor in slugs, f"{page.name}: {path}#{anchor}"
