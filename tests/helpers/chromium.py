"""Headless Chromium, for the page's tests. As a script, it takes a picture of a page:

python tests/helpers/chromium.py PAGE.html PICTURE.png
"""

import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

# Chromium would otherwise call home as it starts.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextmanager
def launched():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        yield browser
        browser.close()


def load(page, path):
    page.goto(Path(path).resolve().as_uri())
    if page.locator(".chart").count():
        page.wait_for_selector("body[data-drawn]")


def take_picture(source, target):
    """The first corpus's charts, above the start of one confusion's sentences."""
    with launched() as browser:
        page = browser.new_page(viewport={"width": 1120, "height": 400}, device_scale_factor=1.5)
        load(page, source)
        page.get_by_title("gold VERB, given NOUN").click()
        hidden = (
            "nav, .aside, section:not(#part-1, #reading), .table, details, .meaning, .links, "
            "#more, #sentences li + li"
        )
        page.add_style_tag(content=f"{hidden} {{ display: none }} body {{ padding-bottom: 0 }}")
        page.screenshot(path=target, full_page=True)


if __name__ == "__main__":
    take_picture(*sys.argv[1:])
