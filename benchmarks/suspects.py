"""How many of the top 100 suspect gold labels are errors that we planted.

    python benchmarks/suspects.py [CORPUS]

The corpus's own suspects count as misses. The taggers are `english`, NLTK, spaCy and a Brill
tagger from EWT train, and none of them sees the planted labels. The default corpus is EWT dev.
"""

import sys
from collections import Counter, defaultdict
from dataclasses import replace
from statistics import fmean

import numpy as np
from common import DATA, EWT_TRAIN

from obvious_tagger.harness import evaluate, read_corpus
from obvious_tagger.tokens import Column

TAGGERS = ["english", "nltk", "spacy:en_core_web_sm", f"brill:{EWT_TRAIN}"]
PLANTED, TRIALS = 250, 5


def slips(words, tags):
    """For each kind of error, a function from a word and its tag to wrong tags and weights."""
    by_word, by_tag = defaultdict(Counter), defaultdict(Counter)
    for word, tag in zip(words, tags, strict=True):
        by_word[word.lower()][tag] += 1
    for counts in by_word.values():
        for tag, other in ((a, b) for a in counts for b in counts):
            by_tag[tag][other] += min(counts[tag], counts[other])
    return {
        "another tag that the word has in EWT train": lambda word, tag: by_word[word.lower()],
        "a tag that often shares words with its own": lambda word, tag: by_tag[tag],
    }


def plant(corpus, slip, seed):
    """The corpus with some wrong tags, and their lines."""
    random, words = np.random.default_rng(seed), corpus.tokens.words.to_list()
    tags, lines = corpus.layers["upos"].to_list(), set()
    for at in random.permutation(len(words)):
        wrong = {tag: n for tag, n in slip(words[at], tags[at]).items() if tag != tags[at]}
        if wrong and len(lines) < PLANTED:
            weights = np.array([*wrong.values()])
            tags[at] = str(random.choice([*wrong], p=weights / weights.sum()))
            lines.add(int(corpus.lines[at]))
    return replace(corpus, layers={"upos": Column.of(tags)}), lines


def main():
    corpus = read_corpus(sys.argv[1] if sys.argv[1:] else DATA / "ud/en_ewt-ud-dev.conllu")
    train = read_corpus(EWT_TRAIN)
    [scored] = evaluate(TAGGERS, corpus, baseline=None).corpora
    outputs = {name: made.output for name, made in scored.predictions.items()}
    for kind, slip in slips(train.tokens.words.to_list(), train.layers["upos"].to_list()).items():
        found = []
        for seed in range(TRIALS):
            gold, lines = plant(corpus, slip, seed)
            [agreement] = evaluate(outputs, gold, baseline=None).agreements
            found.append(sum(suspect.line in lines for suspect in agreement.suspects[:100]))
        print(f"{kind}: {fmean(found):.0f}% ({min(found)} to {max(found)})")


if __name__ == "__main__":
    main()
