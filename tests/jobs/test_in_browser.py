"""The bar moves on by itself, and the browser keeps the file while jobs read it."""

from playwright.sync_api import expect

from tests.spreadsheets.test_in_browser import import_page


def test_a_long_list_is_imported_then_exported_with_no_further_click(browser, server, tmp_path):
    page = import_page(browser, server)
    file = tmp_path / "list.csv"
    rows = "".join(f"Invented Player{number},{'x' * 80}\n" for number in range(600))
    file.write_text(f"name,notes\n{rows}", encoding="utf-8")
    with page.expect_request("**/?job=1"):
        page.set_input_files("#file", file)
    # The next page is slower than the bar, which must stop asking or it would say "done" again.
    page.route("**/files/", lambda route: page.wait_for_timeout(1600) or route.continue_(), times=1)
    page.get_by_role("button", name="Confirm the import").click()
    expect(page.get_by_role("status")).to_contain_text("Players added: 600.", timeout=30_000)
    with page.expect_download() as downloading:
        page.get_by_role("link", name="Players, CSV").click()
    assert "/jobs/" in page.url
    assert downloading.value.path().read_text("utf-8").count("Invented Player") == 600
    page.close()
