"""What the studio answers about the rules, without its server."""

from pathlib import Path

import pytest

from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.options import Options
from obvious_tagger.harness.studio.views import Views

RULES = "roles: {noun: NOUN, mark: PUNCT}\nrules:\n- {id: all, match: <any>, set: mark}\n"


@pytest.mark.parametrize(("punct", "words", "broken"), [(True, 9, 1), (False, 8, 0)])
def test_searches_and_suggestions_count_only_the_words_that_are_scored(punct, words, broken):
    text = [[("x", "NOUN")]] * 8 + [[("x", "PUNCT")]]
    views = Views(Path("my.yaml"), [Corpus.of_pairs("c", text)], Options(punct=punct), None)
    assert views.search(RULES, "", "any", False)["words"] == words
    [group] = views.errors(RULES, "")["errors"]["groups"]
    best = views.suggest(RULES, "", group["key"])[0]
    assert (best["fixed"]["words"], best["broken"]["words"]) == (8, broken)
