"""`obvious rules learn` beside CRFsuite and NLTK's Brill tagger: training, tagging and accuracy.

With the argument `accuracy` it prints only the table of docs/learning.md.
"""

import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import crfsuite_peer
from common import (
    DATA,
    EWT_TEST,
    EWT_TRAIN,
    process_seconds,
    program,
    seconds,
    show,
    tagged_sentences,
    texts,
)
from tabulate import tabulate

from obvious_tagger import load
from obvious_tagger.harness import Context, evaluate, learn
from obvious_tagger.harness.taggers.adapters.nltk import Brill

# Each is trained on the first three quarters of its sentences, and scored on the last.
SPLIT = ["fr_gsd", "de_gsd", "sv_talbanken", "fi_tdt", "tr_imst", "zh_gsd"]


def rows():
    start = perf_counter()
    brill = Brill(str(EWT_TRAIN), Context())
    training, sentences = perf_counter() - start, tagged_sentences(EWT_TRAIN)
    with TemporaryDirectory() as folder:
        path = Path(folder, "learned.yaml")
        command = program("obvious"), "rules", "learn", EWT_TRAIN, "-o", path, "--force"
        ours = process_seconds(*command, repeats=3)
        yield "obvious rules learn, EWT train", "NLTK Brill", ours, training, 5
        ours = seconds(lambda _: learn(sentences, path, force=True), repeats=3)
        theirs = seconds(lambda _: crfsuite_peer.train(sentences), repeats=3)
        yield "learn, EWT train", "CRFsuite", ours, theirs, 2
        for name, sentences in texts().items():
            tag = partial(lambda text, tagger: tagger.tag_sents(text), sentences)
            theirs = seconds(tag, lambda: brill.tagger, repeats=3)
            ours = seconds(tag, partial(load, path))
            yield f"learned tag_sents, {name}", "NLTK Brill", ours, theirs, 15


def splits():
    yield "`en_ewt` train, test", tagged_sentences(EWT_TRAIN), tagged_sentences(EWT_TEST)
    for name in SPLIT:
        sentences = tagged_sentences(DATA / "ud" / f"{name}-ud-dev.conllu")
        cut = len(sentences) * 3 // 4
        yield f"`{name}` dev", sentences[:cut], sentences[cut:]


def accuracies():
    for name, train, test in splits():
        with TemporaryDirectory() as folder:
            learned = learn(train, Path(folder, "learned.yaml"))
            taggers = {"ours": learned.path, "peer": crfsuite_peer.train(train).tag}
            scores = evaluate(taggers, test, baseline=None).results
        sizes = (f"{sum(map(len, part)):,}" for part in (train, test))
        yield name, *sizes, len(learned.entries), *(f"{score.accuracy:.2%}" for score in scores)


if __name__ == "__main__":
    if sys.argv[1:] != ["accuracy"]:
        show(rows())
        print()
    headings = ["Corpus", "Trained on", "Scored on", "Rules", "Learned rules", "CRFsuite"]
    print(tabulate(accuracies(), headings, "github", disable_numparse=True))
