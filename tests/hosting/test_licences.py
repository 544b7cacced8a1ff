import re

from tests.programs import ROOT


def test_the_page_of_licences_lists_exactly_the_pinned_packages():
    pinned = re.findall(r"(?m)^([\w-]+)==", (ROOT / "requirements.txt").read_text("utf-8"))
    page = (
        (ROOT / "docs" / "developers" / "licences.md")
        .read_text("utf-8")
        .partition("| Licence | Packages |")[2]
    )
    listed = re.findall(r"`([\w-]+)`", page.partition("\n\n")[0])
    assert sorted(listed) == sorted([*pinned, "psycopg", "psycopg-binary"])
