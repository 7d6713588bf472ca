"""What the benchmarks share: the inputs, the clock and the table of ratios."""

import compileall
import gc
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from tabulate import tabulate

import obvious_tagger
from obvious_tagger import harness

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
EWT_TRAIN = DATA / "ud" / "en_ewt-ud-train.conllu"
EWT_TEST = DATA / "ud" / "en_ewt-ud-test.conllu"
os.environ.setdefault("NLTK_DATA", str(DATA / "nltk_data"))
# An installed package has its bytecode, as the peers do. A checkout may not.
for package in harness, obvious_tagger:
    compileall.compile_dir(Path(package.__file__).parent, quiet=1)


def program(name):
    """A command installed beside this Python."""
    return str(Path(sys.executable).with_name(name))


def tagged_sentences(path):
    corpus = harness.read_corpus(path)
    tags = next(iter(corpus.layers.values())).to_list()
    return corpus.tokens.by_sentence(list(zip(corpus.tokens.words.to_list(), tags, strict=True)))


def texts():
    """Lists of words: the text that we develop on, and one that nothing was tuned to."""
    brown = harness.read_corpus(DATA / "nltk_data" / "corpora" / "brown", "inline")
    return {
        "EWT train": harness.read_corpus(EWT_TRAIN).tokens.sentences(),
        "Brown": brown.tokens.sentences(),
    }


def seconds(work, setup=lambda: None, repeats=7):
    """The median time of `work(setup())`, each run starting from a collected heap."""
    times = []
    for _ in range(repeats):
        argument = setup()
        gc.collect()
        start = perf_counter()
        result = work(argument)
        times.append(perf_counter() - start)
        del result
    return median(times)


def process_seconds(*command, repeats=7):
    return seconds(
        lambda _: subprocess.run(command, check=True, capture_output=True), repeats=repeats
    )


def show(rows):
    """Rows of work, peer, our seconds, the peer's seconds and any target ratio."""
    table = [
        [
            work,
            peer,
            f"{ours:.4f}",
            f"{theirs:.4f}",
            f"{theirs / ours:.3g}x",
            target and f"{target}x",
        ]
        for work, peer, ours, theirs, target in rows
    ]
    print(tabulate(table, ["Work", "Peer", "Ours (s)", "Peer (s)", "Ratio", "Target"], "github"))
