"""Remakes the pictures in docs/pictures, by walking the steps of docs/README.md.

`python -m tools.pictures [FOLDER]`. It needs Chromium on the path, or in `FOURTOP_CHROMIUM`.
The players are invented.
"""

import io
import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
PASSWORD = "four at a table"
# None is bankrupt.
WORTHS = {"Chloé Trucy": "3865", "Maël Héral": "2140", "Zoé Jourdan": "1500", "Yann Arnoux": None}
PHONE, LAPTOP = 360, 1180
GAP, BACKGROUND = 20, "#dde3df"


class Site(NamedTuple):
    url: str
    banner: str

    def printed(self, pattern: str) -> str:
        found = re.search(pattern, self.banner)
        if not found:
            sys.exit(f"The server did not print {pattern}:\n{self.banner}")
        return found[1]


@contextmanager
def serving(*flags: str) -> Iterator[Site]:
    """The real `fourtop serve`, on loopback and a scratch data folder."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    # A hosted site's settings would send the invented players to its database.
    hosted = ("FOURTOP_", "DATABASE_URL", "REDIS_URL", "EMAIL_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(hosted)}
    command = [sys.executable, str(ROOT / "manage.py"), "serve", "--port", str(port), *flags]
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        subprocess.Popen(
            command,
            env=env | {"FOURTOP_HOME": home, "PYTHONIOENCODING": "utf-8"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as server,
    ):
        try:
            banner = ""
            for line in server.stdout or ():
                banner += line
                if "Ctrl+C" in line:
                    break
            else:
                sys.exit(f"The server stopped after:\n{banner}")
            yield Site(f"http://127.0.0.1:{port}", banner)
        finally:
            server.kill()


def find_chromium() -> str:
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("FOURTOP_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    return path or sys.exit("Chromium was not found: put it on PATH, or set FOURTOP_CHROMIUM.")


def open_page(browser: Browser, site: Site) -> Page:
    return browser.new_page(base_url=site.url, locale="en-GB", reduced_motion="reduce")


def press(page: Page, name: str) -> None:
    button = page.get_by_role("button", name=name, exact=True)
    with page.expect_navigation():
        button.or_(page.get_by_role("link", name=name, exact=True)).first.click()


def fill(page: Page, values: dict[str, str]) -> None:
    for label, value in values.items():
        page.get_by_label(label, exact=True).fill(value)


def shoot(page: Page, width: int = PHONE, height: int = 620) -> Image.Image:
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("document.activeElement.blur()")
    page.evaluate("document.fonts.ready.then(() => scrollTo(0, 0))")
    page.mouse.move(0, 0)
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
    # A narrow screen folds some tabs away, and the next step may need one.
    page.set_viewport_size({"width": LAPTOP, "height": height})
    return picture


def save(path: Path, screens: list[Image.Image]) -> None:
    """Side by side, with a palette because that makes the file a third of the size."""
    width = sum(screen.width + GAP for screen in screens) + GAP
    picture = Image.new("RGB", (width, screens[0].height + 2 * GAP), BACKGROUND)
    left = GAP
    for screen in screens:
        corners = Image.new("L", screen.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *screen.size), 12, fill=255)
        picture.paste(screen, (left, GAP), corners)
        left += screen.width + GAP
    picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)
    print(path)


def type_result(seat: Locator, worth: str | None) -> None:
    if worth is None:
        seat.get_by_label("Bankrupt").check()
    else:
        seat.get_by_role("textbox", name="Net worth").fill(worth)


def read_back(page: Page) -> None:
    page.get_by_role("button", name="Read back").click()
    expect(page.get_by_role("button", name="Confirm", exact=True)).to_be_visible()


def first_sheet(page: Page, site: Site, folder: Path) -> None:
    page.goto(site.printed(r"(http://\S+/setup/\S+)"))
    fill(page, {"Your name": "Olga", "Login": "olga", "Password": PASSWORD})
    login = shoot(page)
    press(page, "Create my login")
    fill(page, {"Name": "Invented players", "First day": "2016-12-03"})
    page.get_by_label("French championship 2016").check()
    event = shoot(page)
    press(page, "Create the event")
    save(folder / "event.png", [login, event, shoot(page)])

    press(page, "Desk")
    for name in WORTHS:
        expect(page.get_by_label("First name")).to_be_focused()
        page.keyboard.type(name.split()[0])
        page.keyboard.press("Tab")
        page.keyboard.type(name.split()[1])
        with page.expect_navigation():
            page.keyboard.press("Enter")
    desk = shoot(page)
    press(page, "Floor")
    free = shoot(page)
    press(page, "Seat the next")
    press(page, "Start the clock")
    save(folder / "table.png", [desk, free, shoot(page)])

    press(page, "Enter the sheet")
    for name, worth in WORTHS.items():
        type_result(page.locator("fieldset.seat").filter(has_text=name), worth)
    sheet = shoot(page)
    read_back(page)
    reading = shoot(page)
    press(page, "Confirm")
    expect(page.get_by_role("status")).to_contain_text("is saved")
    press(page, "Standings")
    expect(page.locator("td.points")).to_have_text(["22", "12", "6", "0"])
    save(folder / "sheet.png", [sheet, reading, shoot(page)])


def demo(page: Page, site: Site, folder: Path) -> None:
    page.goto("/e/saturday/standings/")
    standings = shoot(page, height=720)
    page.goto("/login/?next=/e/saturday/floor/")
    fill(page, {"Login": "organiser", "Password": site.printed(r"organiser +password: (\S+)")})
    press(page, "Log in")
    floor = shoot(page, LAPTOP, 720)
    press(page, "Enter the sheet")
    for seat, worth in zip(page.locator("fieldset.seat").all(), WORTHS.values(), strict=True):
        type_result(seat, worth)
    read_back(page)
    save(folder / "screenshot.png", [floor, shoot(page, height=720), standings])


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    expect.set_options(timeout=20_000)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=quiet)
        with serving() as site:
            first_sheet(open_page(browser, site), site, folder)
        with serving("--demo") as site:
            demo(open_page(browser, site), site, folder)
        browser.close()


if __name__ == "__main__":
    main()
