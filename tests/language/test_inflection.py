"""`in(stems+endings)` means the same whether or not its words are listed."""

import random
import tracemalloc

import pytest

from obvious_tagger import loads
from obvious_tagger.language import inflection

RULES = "roles: [X]\nlists: {{a: {}, b: {}, c: {}}}\nrules: [{{id: r, match: '<{}>', set: X}}]"


@pytest.mark.parametrize("seed", range(30))
def test_unlisted_words_pass_the_same_tests(seed, monkeypatch):
    pick = random.Random(seed)

    def word(most):
        return "".join(pick.choices("xyZ", k=pick.randint(1, most)))

    def endings():
        return [pick.choice(["{1}", "{0}/{1}", "{0}/"]).format(word(2), word(2)) for _ in range(4)]

    test = pick.choice(["in", "exactly-in", "starts-in", "ends-in"])
    lists = pick.choice(["a+b", "a+b+c", "a+b, a+c, a"])
    text = RULES.format([word(3) for _ in range(5)], endings(), endings(), f"{test}({lists})")
    words = [word(6) for _ in range(400)]
    listed = loads(text).tag(words)
    monkeypatch.setattr(inflection, "MOST_GROWTH", 0)
    assert loads(text).tag(words) == listed


def test_two_long_lists_cost_their_sum():
    stems, endings = ([f"{letter}{n}" for n in range(2000)] for letter in "se")
    tracemalloc.start()
    tagger = loads(RULES.format(stems, endings, endings, "in(a+b+c)"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert tagger.tag(["s7e1999e3", "s7e1"]) == [("s7e1999e3", "X"), ("s7e1", None)]
    assert peak < 30 << 20
    assert tagger.digest != loads(RULES.format(stems, endings[1:], endings, "in(a+b+c)")).digest
