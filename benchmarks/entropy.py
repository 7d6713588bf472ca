"""Counting n-grams beside NLTK's FreqDist, and `obvious decompose` beside spaCy's parser."""

from collections import deque

import numpy as np
import spacy
from common import DATA, EWT_TEST, EWT_TRAIN, seconds, show, tagged_sentences
from nltk import FreqDist, ngrams
from spacy.tokens import Doc
from tabulate import tabulate

from obvious_tagger.harness import read_corpus
from obvious_tagger.harness.corpus import Corpus
from obvious_tagger.harness.studies.decompose import evaluate_subjects
from obvious_tagger.harness.studies.decompose.decomposer import Decomposer
from obvious_tagger.harness.studies.decompose.trees import SUBJECT_RELATIONS
from obvious_tagger.harness.studies.entropy.ngrams import count_ngrams
from obvious_tagger.harness.tagsets.registry import Tagsets
from obvious_tagger.tokens import Column, Tokens

TREEBANKS = [
    "en_ewt-ud-dev",
    "en_ewt-ud-test",
    "en_gum-ud-dev",
    "en_ctetex-ud-test",
]


def counting():
    """Both sides start from a list of strings. Ours also works out the entropies."""
    tags = [tag for sentence in tagged_sentences(EWT_TRAIN) for _, tag in sentence]
    ours = seconds(lambda _: [found.entropy for found in count_ngrams(Column.of(tags).ids, 3)])
    peer = seconds(lambda _: [FreqDist(ngrams(tags, n)) for n in (1, 2, 3)])
    yield "1-, 2- and 3-grams of tags, EWT train", "nltk.FreqDist", ours, peer, 10


def parser():
    return spacy.load("en_core_web_sm", enable=["tok2vec", "parser"])


def parse(nlp, sentences):
    """spaCy gets the treebank's words and sentence ends, as the rules do."""
    starts = ([True] + [False] * (len(words) - 1) for words in sentences)
    return nlp.pipe(
        Doc(nlp.vocab, w, sent_starts=s) for w, s in zip(sentences, starts, strict=True)
    )


def subject_of(doc):
    found = [word for word in doc[:].root.children if word.dep_ in SUBJECT_RELATIONS]
    return (found[0].left_edge.i, found[0].right_edge.i + 1) if found else (-1, -1)


def decomposing():
    sentences, nlp = read_corpus(EWT_TEST).tokens.sentences(), parser()
    decomposer = Decomposer(None, Tagsets())
    ours = seconds(lambda _: decomposer.run(Corpus("test", Tokens.of(sentences))).parts)
    peer = seconds(lambda _: deque(map(subject_of, parse(nlp, sentences)), 0), repeats=3)
    yield "Subjects from words, EWT test", "spaCy's parser", ours, peer, 2


def accuracies():
    nlp = parser()
    for name in TREEBANKS:
        from_tags, from_words = evaluate_subjects(DATA / "ud" / f"{name}.conllu").scores
        gold = from_tags.gold
        spans = np.array(list(map(subject_of, parse(nlp, gold.corpus.tokens.sentences()))))
        shares = from_tags.accuracy, from_words.accuracy, gold.matched(spans)[gold.scored].mean()
        yield name, f"{gold.scored.sum():,}", *(f"{share:.1%}" for share in shares)


def rows():
    yield from counting()
    yield from decomposing()


if __name__ == "__main__":
    headings = ["Treebank", "Sentences", "From gold tags", "From words", "spaCy, from words"]
    print(tabulate(accuracies(), headings, "github"), end="\n\n")
    show(rows())
