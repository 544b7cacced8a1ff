"""One real server for every game's browser tests. Each such module names its `GAME`."""

import pytest

from tests.programs import PASSWORD, Server


@pytest.fixture(scope="package")
def games_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("games"))
    try:
        server.start().script("from tests.games.tables import set_up\nset_up()")
        yield server
    finally:
        server.stop()


@pytest.fixture(scope="module")
def logged_in(request, browser, games_server):
    event = f"{games_server.url}/e/{request.module.GAME}/"
    page = browser.new_page(locale="en", base_url=event, reduced_motion="reduce")
    # Chromium turns interception on late, so the first request after a test's route could pass it.
    page.context.route("**/never-asked-for", lambda route: route.abort())
    page.goto("floor/")
    page.fill("[name=username]", "olga")
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    page.wait_for_selector("#table-1")
    yield page
    page.close()


@pytest.fixture
def page(logged_in):
    errors = []
    logged_in.on("pageerror", lambda error: errors.append(error))
    yield logged_in
    logged_in.unroute_all()
    assert not errors
