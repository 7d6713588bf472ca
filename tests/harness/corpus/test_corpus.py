"""What a corpus keeps of its file, whole and in slices."""

import numpy as np

from obvious_tagger.harness import Corpus, read_corpus
from obvious_tagger.harness.corpus import BAD_HEAD, NO_HEAD

TEXT = """\
# newdoc id = one
1 Dogs dog NOUN NNS Number=Plur 2 nsubj _ _
2 bark bark VERB VBP _ 0 root _ SpaceAfter=No

# newdoc id = two
1 Go _ VERB VB Mood=Imp _ _ _ _
2 _ _ SYM NFP _ x dep _ _
""".replace(" ", "\t").replace("#\tnewdoc\tid\t=\t", "# newdoc id = ")


def described(corpus):
    columns = corpus.annotations() | corpus.layers | {"words": corpus.tokens.words}
    return {k: v.tolist() if isinstance(v, np.ndarray) else v.to_list() for k, v in columns.items()}


def test_lemmas_features_and_trees_are_kept(write):
    found = described(read_corpus(write("c.conllu", TEXT)))
    assert found["lemmas"] == ["dog", "bark", "", "_"]
    assert found["features"] == ["Number=Plur", "", "Mood=Imp", ""]
    assert found["heads"] == [2, 0, NO_HEAD, BAD_HEAD]
    assert found["joined"] == [False, True, False, False]


def test_slices_join_up_to_the_whole(write):
    corpus = read_corpus(write("c.conllu", TEXT))
    first, second = corpus.select(slice(1)), corpus.select(np.array([1]))
    assert (second.documents.to_list(), second.place(0).line) == (["two", "two"], 6)
    assert described(Corpus.join([first, second])) == described(corpus)
