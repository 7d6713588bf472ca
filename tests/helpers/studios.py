"""A real `obvious studio` on a loopback port of its own, and its page in Chromium.

As a script, it takes the README's picture: python tests/helpers/studios.py docs/studio.png
"""

import http.client
import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import chromium
import psutil


class Studio:
    """`folder` is where it runs, and `state` is where it keeps its drafts."""

    def __init__(self, folder, state, *arguments, browse=False, **environment):
        command = [sys.executable, "-m", "obvious_tagger", "studio", *map(str, arguments)]
        self.process = subprocess.Popen(
            command + ([] if browse else ["--no-browser"]),
            cwd=folder,
            env=os.environ | {"XDG_STATE_HOME": str(state), **environment},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://127.0.0.1:")
        self.port, self.path = urlsplit(self.address).port, urlsplit(self.address).path

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=30)

    def request(self, path, method="GET", body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, path, body, headers)
        with connection.getresponse() as response:
            answer = response.status, response.read()
        connection.close()
        return answer

    def call(self, name, /, **given):
        """A dict with the `answer`, or with why it was `refused`."""
        return json.loads(self.request(f"{self.path}api/{name}", "POST", json.dumps(given))[1])


def until(holds):
    """Whether something comes to hold, within half a minute."""
    for _ in range(600):
        with suppress(OSError):
            if holds():
                return True
        time.sleep(0.05)
    return False


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def settle(page):
    page.wait_for_selector("body[aria-busy=false]")


def put(page, text, wait=True):
    """Replace the rules, as by pasting."""
    page.click("#own-file")
    page.locator("#editor .cm-content").focus()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)
    if wait:
        settle(page)


def take_picture(target):
    rules = """\
extends: obvious
rules:
  - id: do
    why: The word "do" is mostly an auxiliary.
    match: <untagged and word(do, does)>
    set: auxiliary
    before: neighbours
    examples:
      - You do/auxiliary know .

  - id: verb-after-pronoun
    why: A pronoun is followed by its verb.
    match: pronoun <untagged>
    set: main-verb
    examples:
      - I water/main-verb the plants .
"""
    with TemporaryDirectory() as folder, chromium.launched() as browser:
        Path(folder, "my.yaml").write_text("extends: obvious\n")
        with Studio(folder, folder, "my.yaml") as studio:
            page = browser.new_page(viewport={"width": 1200, "height": 660})
            page.goto(studio.address + "#changes")
            settle(page)
            put(page, rules)
            page.locator("#changes .fixed .marked").first.click()
            page.wait_for_selector("#story .steps")
            page.screenshot(path=target)


if __name__ == "__main__":
    take_picture(*sys.argv[1:])
