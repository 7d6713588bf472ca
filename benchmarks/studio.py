"""How long the studio takes from a keystroke to the new score on the screen, in real Chromium.

python benchmarks/studio.py CORPUS
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parents[1] / "tests" / "helpers"))
import chromium
from studios import Studio, put, settle

EDITS = 7
WATCH = """() => {
  addEventListener("keydown", () => (window.typed = performance.now()), true);
  new MutationObserver(() => requestAnimationFrame(() => (window.took = performance.now() - typed)))
    .observe(document.getElementById("score"), { childList: true });
}"""


def seconds(browser, parent, corpus):
    """Each edit adds a letter to a word of a rule, so no answer can come from a cache."""
    text = (
        f"extends: {parent}\nrules:\n  - {{id: new, set: adverb, match: <word(that) or word(x)>}}"
    )
    with TemporaryDirectory() as folder:
        Path(folder, "my.yaml").write_text(f"extends: {parent}\n")
        with Studio(folder, folder, "my.yaml", "-c", Path(corpus).resolve()) as studio:
            page = browser.new_page()
            page.goto(studio.address)
            settle(page)
            put(page, text)
            page.evaluate(WATCH)
            for _ in ")>}":
                page.keyboard.press("ArrowLeft")
            for _ in range(EDITS):
                page.keyboard.press("x")
                settle(page)
                yield page.evaluate("took") / 1000
            page.close()


if __name__ == "__main__":
    with chromium.launched() as browser:
        for parent in ("obvious", "english"):
            times = list(seconds(browser, parent, sys.argv[1]))
            print(f"{parent}: median {median(times):.2f} s, slowest {max(times):.2f} s")
