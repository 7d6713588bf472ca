import chromium
import pytest
from pages import Run, save_quickly


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """A made-up run, with the `path` of its page. The page's charts are not drawn."""
    made = Run(40)
    made.path = save_quickly(made.result, tmp_path_factory.mktemp("page") / "run.html")
    return made


@pytest.fixture
def visit(browser):
    """Open a page. Any request, console error or dialog, then or later, fails the test."""
    faults, tab = [], browser.new_page()
    tab.set_default_timeout(20_000)
    tab.on("console", lambda said: said.type == "error" and faults.append(said.text))
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    tab.on("request", lambda sent: sent.is_navigation_request() or faults.append(sent.url))

    def visit(path, width=1280):
        tab.set_viewport_size({"width": width, "height": 800})
        chromium.load(tab, path)
        return tab

    yield visit
    tab.close()
    assert faults == []
