"""A made-up run for the page's tests, and ways to read its page."""

import random
from unittest.mock import patch

from markupsafe import Markup

from obvious_tagger.harness import evaluate
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.report import page as page_module
from obvious_tagger.harness.taggers.protocol import Tagger
from obvious_tagger.tokens import Column

TAGS = ["NOUN", "VERB", "ADJ", "DET", "PUNCT"]
NASTY = ["<script>alert(1)</script>", "</script><!--", "<img/src=x>", "[/bold]", "=1+1", "a_b|c"]


# Vega is slow to load. Like it, this gives each chart its height only after the page has opened.
NO_VEGA = """window.vegaEmbed = (place) =>
    new Promise((done) => setTimeout(done)).then(() => { place.style.height = "300px" })"""


def save_quickly(result, path, **options):
    with patch.object(page_module, "_library", lambda: Markup(NO_VEGA)):
        result.save(path, **options)
    return path


class Fixed(Tagger):
    def __init__(self, name, labels):
        self.name, self.labels = name, labels

    def tag(self, text):
        labels = self.labels if isinstance(self.labels, Column) else Column.of(self.labels)
        return text.with_tags({"tag": labels}, {"tag": "upos"})


class Run:
    """Random sentences, in which a word is a dict of its form and its labels."""

    def __init__(self, size):
        draw = random.Random(size)
        forms = [f"w{n}" for n in range(30)] + NASTY

        def word():
            gold = draw.choice(TAGS)
            labels = {
                name: gold if draw.random() < skill else draw.choice([*TAGS, "", "NOUN|VERB"])
                for name, skill in (("base", 0.5), ("weak", 0.6), ("<b>good", 0.9))
            }
            return {
                "form": draw.choice(forms),
                "gold": gold if draw.random() < 0.95 else "",
            } | labels

        self.sentences = [[word() for _ in range(draw.randint(3, 9))] for _ in range(size)]
        words = [word for sentence in self.sentences for word in sentence]
        self.scored = [word for word in words if word["gold"]]
        base, *taggers = (Fixed(n, [w[n] for w in words]) for n in ("base", "weak", "<b>good"))
        pairs = [[(w["form"], w["gold"]) for w in sentence] for sentence in self.sentences]
        self.result = evaluate(taggers, Corpus.of_pairs("made-up", pairs), baseline=base)

    def matches(self, test):
        """For each sentence with a match: its number, its text and the words that match."""
        found = [
            (n, " ".join(w["form"] for w in s), [w["form"] for w in s if w["gold"] and test(w)])
            for n, s in enumerate(self.sentences, 1)
        ]
        return [entry for entry in found if entry[2]]


def quoted(page):
    page.evaluate("() => { while (!more.hidden) more.click() }")
    found = page.locator(".sentence").evaluate_all(
        """lines => lines.map(line => [line.firstChild.textContent, line.lastChild.textContent,
            [...line.querySelectorAll("mark")].map(mark => mark.textContent)])"""
    )
    return [(int(n.replace(",", "")), text.strip(), marks) for n, text, marks in found]


def counted(page):
    return int(page.locator("#found").inner_text().split()[0].replace(",", ""))


def check(page, run, test):
    expected = run.matches(test)
    assert expected
    assert quoted(page) == expected
    assert counted(page) == sum(len(words) for _, _, words in expected)
