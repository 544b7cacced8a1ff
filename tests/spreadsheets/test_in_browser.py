"""The browser keeps the file between the preview and the confirmation."""

from playwright.sync_api import expect

from tests.programs import PASSWORD

SCENE = """
from tests.hall import make_user
from tournament.changes import TERMINAL
from tournament.events.services import create_event
make_user("olga", is_owner=True)
create_event(TERMINAL, "toulon", "france-2016")
"""


def import_page(browser, server):
    server.start().script(SCENE)
    page = browser.new_page(locale="en")
    page.goto(f"{server.url}/e/toulon/import/players/")
    page.fill("[name=username]", "olga")
    page.fill("[name=password]", PASSWORD)
    # A file chosen before the page's scripts have loaded is not previewed.
    with page.expect_navigation():
        page.press("[name=password]", "Enter")
    return page


def test_a_list_is_refused_corrected_previewed_and_confirmed(browser, server, tmp_path):
    page = import_page(browser, server)
    file = tmp_path / "list.csv"
    for minor, shown in (("maybe", "neither yes nor no"), ("yes", "Players to add: 1.")):
        file.write_text(f"name,minor\nLéa Roy,{minor}\n", encoding="utf-8")
        with page.expect_file_chooser() as choosing:
            page.click("#file")
        choosing.value.set_files(file)
        expect(page.locator("#preview")).to_contain_text(shown)
    page.get_by_role("button", name="Confirm the import").click()
    expect(page.get_by_role("status")).to_contain_text("Players added: 1.")
    page.close()


def test_what_was_said_of_a_column_outlasts_a_correction_of_the_file(browser, server, tmp_path):
    page = import_page(browser, server)
    file, preview = tmp_path / "list.csv", page.locator("#preview")
    file.write_text('Qui "vient";Âge\nLéa Roy;trente\n', encoding="utf-8")
    page.set_input_files("#file", file)
    page.get_by_label('Qui "vient"').select_option(label="Name")
    expect(preview).to_contain_text("“trente” is not an age")
    file.write_bytes('Qui "vient";Âge\nŠárka Roy;30\n'.encode("latin2"))
    with page.expect_file_chooser() as choosing:
        page.click("#file")
    choosing.value.set_files(file)
    expect(preview).to_contain_text("Players to add: 1.")
    page.get_by_label("Encoding").select_option("ISO-8859-2")
    expect(preview).to_contain_text("Šárka Roy")
    page.get_by_role("button", name="Confirm the import").click()
    expect(page.get_by_role("status")).to_contain_text("Players added: 1.")
    page.close()
