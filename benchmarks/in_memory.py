"""Scoring lists and arrays, beside scikit-learn's `classification_report`."""

from functools import partial
from itertools import chain

import numpy as np
from common import DATA, seconds, show
from sklearn.metrics import classification_report

from obvious_tagger.harness import Scorer, read_corpus, score


def rows():
    for name in ("en_ewt-ud-test", "de_gsd-ud-test"):
        corpus, pick = read_corpus(DATA / "ud" / f"{name}.conllu"), np.random.default_rng(0)
        tags, words = corpus.layers["upos"], corpus.tokens.sentences()
        guesses = np.where(
            pick.random(len(tags)) < 0.93, tags.to_list(), pick.choice(tags.values, len(tags))
        )
        gold, predicted = map(corpus.tokens.by_sentence, (tags.to_list(), guesses.tolist()))
        flat = [list(chain.from_iterable(side)) for side in (gold, predicted)]
        peer = seconds(lambda _, flat=flat: classification_report(*flat))
        for work, call, target in [
            ("an epoch, with the zero level", partial(Scorer(gold, words).score, predicted), 10),
            ("one call of score", partial(score, gold, predicted), 2),
            ("the same, with words", partial(score, gold, predicted, words), 2),
        ]:
            ours = seconds(lambda _, call=call: call())
            yield f"{name}: {work}", "classification_report", ours, peer, target


if __name__ == "__main__":
    show(rows())
