"""CRFsuite as a part-of-speech tagger: the most accurate one without a neural network.

tagger = train([[("Dogs", "NOUN"), ("bark", "VERB")]])
tagger.tag(["Dogs", "bark"])

As a tagger for `obvious bench`: -t "cmd:python benchmarks/crfsuite_peer.py TRAIN.conllu"
"""

import sys
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import pycrfsuite

PASSES = 10


def shape(word):
    """Xx for London, d.d for 3.14."""
    kinds = (
        "X" if c.isupper() else "x" if c.islower() else "d" if c.isdigit() else c for c in word
    )
    return "".join(kind for kind, _ in groupby(kinds))


def features(words):
    """The features of each word of a sentence."""
    lower = ["<s>", "<s>", *(word.lower() for word in words), "</s>", "</s>"]
    shapes = ["<s>", "<s>", *map(shape, words), "</s>", "</s>"]
    rows = []
    for at, word in enumerate(words, 2):
        before, own, after = lower[at - 1 : at + 2]
        rows.append([
            "bias", "w=" + word, "l=" + own, "sh=" + shapes[at],
            "s1=" + own[-1:], "s2=" + own[-2:], "s3=" + own[-3:], "s4=" + own[-4:],
            "s5=" + own[-5:],
            "p1=" + own[:1], "p2=" + own[:2], "p3=" + own[:3], "p4=" + own[:4],
            "l-2=" + lower[at - 2], "l-1=" + before, "l+1=" + after, "l+2=" + lower[at + 2],
            "sh-1=" + shapes[at - 1], "s2-1=" + before[-2:], "s3-1=" + before[-3:],
            "sh+1=" + shapes[at + 1], "s2+1=" + after[-2:], "s3+1=" + after[-3:],
            f"l-1,l={before} {own}", f"l,l+1={own} {after}",
            f"shapes={shapes[at - 1]} {shapes[at]} {shapes[at + 1]}",
        ])  # fmt: skip
    return rows


class Tagger:
    """A trained model, from the bytes of its file."""

    def __init__(self, model):
        # CRFsuite reads the bytes in place, so they must stay alive.
        self.model, self._tagger = model, pycrfsuite.Tagger()
        self._tagger.open_inmemory(model)

    def tag(self, words):
        """A tag for each word."""
        return self._tagger.tag(features(words))


def train(sentences):
    """A tagger from sentences of (word, tag) pairs, by passive-aggressive passes."""
    trainer = pycrfsuite.Trainer("pa", {"max_iterations": PASSES}, verbose=False)
    for sentence in sentences:
        trainer.append(features([word for word, _ in sentence]), [tag for _, tag in sentence])
    with TemporaryDirectory() as folder:
        path = Path(folder, "model.crfsuite")
        trainer.train(str(path))
        return Tagger(path.read_bytes())


if __name__ == "__main__":
    from common import tagged_sentences

    tagger = train(tagged_sentences(sys.argv[1]))
    for line in sys.stdin:
        words = line.rstrip("\n").split(" ")
        print(*map("{}\t{}\n".format, words, tagger.tag(words)), sep="")
