"""Making gold, and finding the doubtful words."""

from pathlib import Path

import numpy as np
import pytest

from obvious_tagger import ObviousError, Tokens, load, loads
from obvious_tagger.harness import read_corpus
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.opening import open_corpora
from obvious_tagger.harness.options import FileOptions, Options
from obvious_tagger.harness.workbench.editing.annotating import Annotation, cut
from obvious_tagger.harness.workbench.editing.doubts import guess
from obvious_tagger.harness.workbench.editing.kept_file import ChangedOnDisk
from obvious_tagger.harness.workbench.editing.live_rules import Live

pytestmark = pytest.mark.usefixtures("drafts")
TREE = (
    "# newdoc id = d\n# sent_id = 1\n1-2\tGo!\t_\t_\t_\t_\t_\t_\t_\t_\n"
    "1\tGo\tgo\tVERB\tVB\tMood=Imp\t0\troot\t_\t_\n2\t!\t!\tPUNCT\t.\t_\t1\tpunct\t_\tA=b\n\n"
)


def with_text(path, text="Dogs bark. Cats purr."):
    gold = Annotation(path)
    gold.add(cut(text, load(), "text"))
    return gold


def test_only_confirmed_sentences_are_saved_and_the_rest_wait(tmp_path):
    gold = with_text(path := tmp_path / "gold.conllu")
    gold.mark(0, ["Dogs", "bark", "."], ["", "VERB", ""], False)
    with pytest.raises(ObviousError, match="no sentence is confirmed"):
        gold.save()
    with pytest.raises(ObviousError, match="needs one tag"):
        gold.mark(1, ["Cats", "purr", "."], ["NOUN", "", "PUNCT"], True)
    gold.mark(1, ["Cats", "purr", "."], ["NOUN", "VERB", "PUNCT"], True)
    gold.save()
    assert path.read_text() == (
        "# sent_id = 2\n# text = Cats purr.\n1\tCats\t_\tNOUN\t_\t_\t_\t_\t_\t_\n"
        "2\tpurr\t_\tVERB\t_\t_\t_\t_\t_\tSpaceAfter=No\n3\t.\t_\tPUNCT\t_\t_\t_\t_\t_\t_\n\n"
    )
    again = with_text(path)
    assert [(s["tags"][1], s["confirmed"]) for s in again.sentences] == [
        ("VERB", False),
        ("VERB", True),
    ]


@pytest.mark.parametrize(
    ("choices", "columns"), [(["ADJ", "N"], ["_", "ADJ"]), (["ADJ", "NOUN"], ["ADJ", "_"])]
)
def test_the_tagset_decides_the_column_and_no_guess_is_saved(tmp_path, choices, columns):
    rules = loads("{tagset: mine, roles: [N, ADJ], rules: [{id: all, match: <any>, set: N}]}")
    gold = Annotation(path := tmp_path / "gold.conllu")
    gold.add(cut("Red", rules, "text"))
    gold.mark(0, ["Red"], ["ADJ"], True, choices)
    gold.save()
    assert path.read_text().split("\t")[3:5] == columns


def test_own_gold_is_scored_with_the_options_given():
    verbs = "{roles: [VERB], rules: [{id: all, match: <any>, set: VERB}]}"
    for punct, accuracy in (True, 0.5), (False, 1):
        live = Live(Path("my.yaml"), [], Options(punct=punct))
        assert live.score(live.version(verbs, TREE))["accuracy"] == accuracy


def test_raw_text_is_cut_as_the_latest_rules_say(write):
    corpora = open_corpora(write("text.txt", "L'homme va au bout."), FileOptions(), "text")
    live = Live(Path("my.yaml"), corpora, Options())
    english, french = "extends: obvious", "extends: french"
    assert live.version(english).run.tokens.words.to_list()[:3] == ["L'homme", "va", "au"]
    for version in live.both(english, french, ""):
        assert version.run.tokens.words.to_list()[:5] == ["L'", "homme", "va", "à", "le"]


def test_a_treebank_loses_nothing_but_the_corrected_tag(write):
    gold = Annotation(path := write("gold.conllu", TREE * 2))
    gold.mark(1, ["Go", "!"], ["NOUN", "PUNCT"], True)
    gold.save()
    assert path.read_text() == TREE + TREE.replace("VERB", "NOUN")


def test_another_programs_sentences_can_be_taken_in(tmp_path):
    gold = with_text(path := tmp_path / "gold.conllu", "Hi")
    gold.mark(0, ["Hi"], ["INTJ"], True)
    path.write_text(TREE)
    with pytest.raises(ChangedOnDisk):
        gold.save()
    gold.merge()
    gold.save()
    assert path.read_text().startswith(TREE + "# sent_id = 2\n# text = Hi\n")


def test_doubtful_words_are_wrong_more_often_on_new_text():
    sample = read_corpus("sample")
    known, new = sample.select(slice(0, None, 2)), sample.select(slice(1, None, 2))
    run = Live(Path("my.yaml"), [known], Options()).version("extends: obvious").run
    found = guess(new.tokens.sentences(), run)
    wrong = np.concatenate(found.tags) != np.array(new.layers["upos"].to_list())
    doubted = np.zeros(len(wrong), bool)
    for start, words in zip(new.tokens.starts, found.doubtful, strict=False):
        doubted[[start + word for word in words]] = True
    assert wrong[doubted].mean() > 0.5 and wrong[~doubted].mean() < 0.1
    assert found.doubtful[found.order[0]] and not found.doubtful[found.order[-1]]


def test_with_no_gold_in_the_corpus_the_sample_or_the_users_own_gold_is_the_evidence():
    live = Live(Path("my.yaml"), [Corpus("text", Tokens.of([["Hi"]]))], Options())
    english = guess([["I", "saw", "the", "old", "man"]], live.evidence("extends: obvious", ""))
    assert {0, 2}.isdisjoint(english.doubtful[0]) and 4 in english.doubtful[0]
    nouns = "{language: cy, roles: [NOUN], rules: [{id: all, match: <any>, set: NOUN}]}"
    found = [guess([["Go"]], live.evidence(nouns, gold)).doubtful for gold in ("", TREE)]
    assert found == [[[]], [[0]]]
