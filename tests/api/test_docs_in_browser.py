def test_the_openapi_page_works_with_no_internet_and_under_the_policy(browser, server):
    server.start()
    page, outside, complaints = browser.new_page(), [], []

    def keep_home(route):
        if route.request.url.startswith(server.url):
            route.continue_()
        else:
            outside.append(route.request.url)
            route.abort()

    page.route("**/*", keep_home)
    page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
    page.on("pageerror", lambda error: complaints.append(str(error)))
    reply = page.goto(f"{server.url}/api/v1/")
    assert "default-src 'self'" in reply.headers["content-security-policy"]
    assert (outside, complaints) == ([], [])
    # With no event yet, only the lists of events and seasons can be tried.
    assert page.get_by_role("link", name="Try").count() == 2
    page.get_by_role("link", name="Try /api/v1/events").click()
    assert page.locator("pre").inner_text() == "[]"
    page.close()
