"""`obvious rules learn` beside NLTK's Brill tagger: training, tagging and accuracy."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from common import DATA, EWT_TEST, EWT_TRAIN, process_seconds, program, seconds, show, texts
from tabulate import tabulate

from obvious_tagger import load
from obvious_tagger.harness import Context, evaluate, learn
from obvious_tagger.harness.taggers.adapters.nltk import Brill

CORPORA = {
    "EWT train, EWT test": (EWT_TRAIN, EWT_TEST),
    "GSD dev, GSD test": (DATA / "ud/de_gsd-ud-dev.conllu", DATA / "ud/de_gsd-ud-test.conllu"),
}
BRILLS = {}


def brill(train):
    """NLTK's tagger and the seconds that it took to train, which is too long to repeat."""
    if train not in BRILLS:
        start = perf_counter()
        BRILLS[train] = Brill(str(train), Context()), perf_counter() - start
    return BRILLS[train]


def rows():
    peer, training = brill(EWT_TRAIN)
    with TemporaryDirectory() as folder:
        path = Path(folder, "learned.yaml")
        command = program("obvious"), "rules", "learn", EWT_TRAIN, "-o", path, "--force"
        ours = process_seconds(*command, repeats=3)
        yield "obvious rules learn, EWT train", "NLTK Brill", ours, training, 5
        for name, sentences in texts().items():
            tag = partial(lambda text, tagger: tagger.tag_sents(text), sentences)
            theirs = seconds(tag, lambda: peer.tagger, repeats=3)
            ours = seconds(tag, partial(load, path))
            yield f"learned tag_sents, {name}", "NLTK Brill", ours, theirs, 15


def accuracies():
    for name, (train, test) in CORPORA.items():
        with TemporaryDirectory() as folder:
            learned = learn(train, Path(folder, "learned.yaml"))
            result = evaluate([learned.path, brill(train)[0]], test, baseline=None)
        yield name, len(learned.entries), *(f"{score.accuracy:.2%}" for score in result.results)


if __name__ == "__main__":
    show(rows())
    print()
    print(
        tabulate(accuracies(), ["Trained on, scored on", "Rules", "Ours", "NLTK Brill"], "github")
    )
