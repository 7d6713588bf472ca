"""Rules derived from the scored corpus itself, a fifth at a time, or from another corpus."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from obvious_tagger import loads
from obvious_tagger.errors import TaggerError
from obvious_tagger.inspect.trace import last_rules
from obvious_tagger.labels import is_single
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Ints, Tokens

from ...corpus import Corpus
from ...derived.recipe import Text, form
from ...derived.source import NAME, Derivation, labelled
from ...derived.writing import DerivedFile, Written
from ...scoring.gold import Gold
from ...scoring.layers import LEMMA, as_tags
from ...scoring.prediction import Prediction
from ...tagsets.registry import NATIVE, Tagsets
from ..on_layers import OnLayer, WordItself
from ..protocol import Adapter, Context, Tagger
from ..rules import Rules

PARTS = 5
LEAST_WORDS = 2000


class TooSmall(TaggerError):
    """A corpus has too few labels to derive rules from."""


class Derived(Tagger):
    """Each fifth of a corpus is tagged by rules from the rest, so no word's own tag is used."""

    name, has_rules, may_be_trained = NAME, True, False

    def __init__(self, tagset: str | None) -> None:
        self.tagset, self.version = tagset, form()["version"]
        self._latest: tuple[Text, str] | None = None
        self._whys: dict[str, str] = {}

    def view(self, corpus: Corpus, tagsets: Tagsets) -> Corpus:
        tokens, tagset = labelled(corpus, tagsets, self.tagset)
        if (size := int(tokens.labels.where(bool).sum())) < LEAST_WORDS:
            raise TooSmall(f"{NAME} needs {LEAST_WORDS:,} labelled words, and there are {size:,}")
        if 2 * tokens.labels.where(is_single).sum() < LEAST_WORDS:
            raise TooSmall(f"{NAME} needs words with one tag, and most of these have a set")
        return super().view(corpus, tagsets).with_tags({"tag": tokens.labels}, {"tag": tagset})

    def tag(self, text: Corpus) -> Corpus:
        return self._of(text).tag(text)

    def for_pieces(self, corpus: Corpus, tagsets: Tagsets) -> Iterator[Tagger]:
        tagset = labelled(corpus, tagsets, self.tagset)[1]
        fifths = self._learn(
            lambda: (labelled(piece, tagsets, tagset)[0] for _, piece in tagsets.pieces(corpus)),
            tagset,
        )
        return (replace(fifths, start=words.start) for words, _ in corpus.pieces())

    def for_layer(self, layer: str) -> Tagger:
        return WordItself() if layer == LEMMA else OnLayer(Derived(NATIVE), layer)

    def tag_raw(self, sentences: list[str]) -> Corpus:
        raise TaggerError("it needs the gold words", f"Leave out --raw, or write {NAME}:TRAIN.")

    def last_rules(self, text: Corpus) -> Column:
        return self._of(text).last_rules(text)

    def _of(self, text: Corpus) -> "_Fifths":
        def pieces() -> Iterator[Tokens]:
            return (replace(piece.tokens, tags=piece.layers["tag"]) for _, piece in text.pieces())

        return self._learn(pieces, text.tagsets["tag"])

    def _learn(self, pieces: Callable[[], Iterator[Tokens]], tagset: str) -> "_Fifths":
        starts = np.concatenate([[0], *(piece.lengths for piece in pieces())]).cumsum()
        if len(starts) <= PARTS:  # as in a file with no sentence breaks
            bounds = np.arange(PARTS + 1) * starts[-1] // PARTS
        else:
            bounds = starts[np.arange(PARTS + 1) * (len(starts) - 1) // PARTS]
        self._latest = (text := Text(pieces, bounds[1:-1].tolist())), tagset
        files = [DerivedFile(found, tagset, None) for found in text.rules_without(range(PARTS))]
        # A reason ends with counts in brackets, which differ from fifth to fifth.
        written = (rule for file in files for rule in file.rules)
        self._whys = {rule["id"]: f"{rule['why'].rpartition(' (')[0]}." for rule in written}
        return _Fifths([loads(file.text({})) for file in files], bounds, tagset, self.version)

    def whys(self) -> dict[str, str]:
        return self._whys

    def derived_rules(self) -> list[Written]:
        """Those that the whole of the last corpus gives."""
        if self._latest is None:
            return []
        (text, tagset), self._latest = self._latest, None
        return DerivedFile(text.rules(), tagset, None).rules

    def identity(self, prediction: Prediction, gold: Gold) -> str:
        return f"{NAME}@{self.version}"


@dataclass(eq=False)
class _Fifths(Tagger):
    """The rules for each part of a corpus, to tag its words from `start` on.

    The parts lie between the `bounds`.
    """

    rule_sets: list[RuleTagger]
    bounds: Ints
    tagset: str
    version: str
    start: int = 0
    name: str = NAME

    def tag(self, text: Corpus) -> Corpus:
        parts = (rules.scored(rules.tag_batch(part).labels) for rules, part in self._parts(text))
        return text.with_tags({"tag": Column.join(parts)}, {"tag": self.tagset})

    def last_rules(self, text: Corpus) -> Column:
        return Column.join(last_rules(rules, part) for rules, part in self._parts(text))

    def _parts(self, text: Corpus) -> Iterator[tuple[RuleTagger, Tokens]]:
        bounds = (self.bounds - self.start).clip(0, len(text))
        tokens = replace(text.tokens, starts=np.union1d(text.tokens.starts, bounds))
        firsts = tokens.starts.searchsorted(bounds).tolist()
        for rules, (first, last) in zip(self.rule_sets, pairwise(firsts), strict=True):
            if first < last:
                part = tokens.between(first, last)
                yield rules, replace(part, words=part.words.compact())


class DerivedElsewhere(Rules):
    """The rules of one training corpus."""

    def __init__(self, train: str, context: Context) -> None:
        found = Derivation(context.training(train), context.tagsets, context.tagset)
        super().__init__(found.tagger, f"{NAME}:{train}")
        self._written, self._train, self._tagsets = found.file.rules, found.corpus, context.tagsets

    def for_layer(self, layer: str) -> Tagger:
        if layer == LEMMA:
            return WordItself()
        train = as_tags(self._train, layer, self._tagsets)
        return OnLayer(Rules(Derivation(train, self._tagsets, NATIVE).tagger, self.name), layer)

    def derived_rules(self) -> list[Written]:
        return self._written


def create(train: str, context: Context) -> Tagger:
    return DerivedElsewhere(train, context) if train else Derived(context.tagset)


DERIVED = Adapter(
    NAME, "[TRAIN]", "An hour's rules, derived from the scored corpus or from another", create
)
