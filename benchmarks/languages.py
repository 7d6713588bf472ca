"""The table of docs/baseline.md, and the time that `derived` adds as a corpus grows."""

from pathlib import Path
from tempfile import TemporaryDirectory

from common import DATA, EWT_TRAIN, seconds, show
from tabulate import tabulate

from obvious_tagger.harness import Corpus, evaluate, learn, read_corpus, zero_levels


def figures(path, folder):
    corpus = read_corpus(path)
    [level] = zero_levels(corpus).to_dict()["results"]
    zero, is_english = level["zero_level"]["accuracy"], level["baseline"] == "obvious"
    half = corpus.tokens.sentence_count // 2
    rules = learn(corpus.select(slice(half)), Path(folder, f"{path.stem}.yaml")).path
    [score] = evaluate(rules, corpus.select(slice(half, None)), baseline="derived").scores
    levels = [zero, level["derived"]] if is_english else [None, zero]
    shares = [*levels, score.accuracy, score.rebalanced["accuracy"]]
    return [f"`{path.stem}`", len(corpus), *(share and 100 * share for share in shares)]


def rows():
    def added(corpus):
        plain, derived = (
            seconds(lambda _, name=name: evaluate("obvious", corpus, baseline=name))
            for name in (None, "derived")
        )
        return derived - plain

    once = added(train := read_corpus(EWT_TRAIN))
    yield "derived, EWT train", "half a second", once, 0.5, 1
    yield "derived, five times that", "5 x once", added(Corpus.join([train] * 5)), 5 * once, 1


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        table = [figures(path, folder) for path in sorted((DATA / "ud").glob("*.conllu"))]
    headings = ["Corpus", "Words", "`obvious`", "`derived`", "Learned", "Rebalanced"]
    print(tabulate(table, headings, "pipe", floatfmt=".2f", intfmt=","))
    show(rows())
