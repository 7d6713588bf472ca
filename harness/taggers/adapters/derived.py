"""Rules derived from the scored corpus itself, a fifth at a time, or from another corpus."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np

from obvious_tagger import loads
from obvious_tagger.errors import TaggerError
from obvious_tagger.inspect.trace import last_rules
from obvious_tagger.labels import is_single
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Tokens

from ...corpus import Corpus
from ...derived.recipe import Text, form
from ...derived.source import NAME, Derivation, labelled
from ...derived.writing import DerivedFile, Written
from ...scoring.gold import Gold
from ...scoring.layers import LEMMA, as_tags
from ...scoring.prediction import Prediction
from ...tagsets.registry import NATIVE, Tagsets
from ..adapter import Adapter, Context
from ..on_layers import OnLayer, WordItself
from ..protocol import Tagger
from ..rules import Rules

PARTS = 5
LEAST_WORDS = 2000


class TooSmall(TaggerError):
    """A corpus has too few labels to derive rules from."""


class _OnGoldWords(Tagger):
    """The fifths are places among the gold's words, so no other words will do."""

    name = NAME

    def tag_raw(self, sentences: list[str]) -> Corpus:
        raise TaggerError("it needs the gold words", f"Leave out --raw, or write {NAME}:TRAIN.")


class Derived(_OnGoldWords):
    """Each fifth of a corpus is tagged by rules from the rest, so no word's own tag is used."""

    may_be_trained = False

    def __init__(self, tagset: str | None) -> None:
        self.tagset, self.version = tagset, form()["version"]

    def view(self, corpus: Corpus, tagsets: Tagsets) -> Corpus:
        tokens, tagset = labelled(corpus, tagsets, self.tagset)
        if (size := int(tokens.labels.where(bool).sum())) < LEAST_WORDS:
            raise TooSmall(f"{NAME} needs {LEAST_WORDS:,} labelled words, and there are {size:,}")
        if 2 * tokens.labels.where(is_single).sum() < LEAST_WORDS:
            raise TooSmall(f"{NAME} needs words with one tag, and most of these have a set")
        return super().view(corpus, tagsets).with_tags({"tag": tokens.labels}, {"tag": tagset})

    def tag(self, text: Corpus) -> Corpus:
        return self._fifths(text).tag(text)

    def for_corpus(self, corpus: Corpus, tagsets: Tagsets) -> Tagger:
        return self._fifths(self.view(corpus, tagsets))

    def _fifths(self, view: Corpus) -> "_Fifths":
        return _Fifths(partial(_labelled_pieces, view), view.tagsets["tag"])

    def for_pieces(self, corpus: Corpus, tagsets: Tagsets) -> Iterator[Tagger]:
        tagset = labelled(corpus, tagsets, self.tagset)[1]
        fifths = _Fifths(
            lambda: (labelled(piece, tagsets, tagset)[0] for _, piece in tagsets.pieces(corpus)),
            tagset,
        )
        return (fifths.from_word(words.start) for words, _ in corpus.pieces())

    def for_layer(self, layer: str) -> Tagger:
        return WordItself() if layer == LEMMA else OnLayer(Derived(NATIVE), layer)

    def identity(self, prediction: Prediction, gold: Gold) -> str:
        return f"{NAME}@{self.version}"


def _labelled_pieces(view: Corpus) -> Iterator[Tokens]:
    return (replace(piece.tokens, tags=piece.layers["tag"]) for _, piece in view.pieces())


class _Fifths(_OnGoldWords):
    """A rule set for each fifth of one corpus. `pieces` gives that corpus's labelled words."""

    has_rules = True

    def __init__(self, pieces: Callable[[], Iterator[Tokens]], tagset: str) -> None:
        starts = np.concatenate([[0], *(piece.lengths for piece in pieces())]).cumsum()
        # The fifths lie between these positions.
        if len(starts) <= PARTS:  # as in a file with no sentence breaks
            self.bounds = np.arange(PARTS + 1) * starts[-1] // PARTS
        else:
            self.bounds = starts[np.arange(PARTS + 1) * (len(starts) - 1) // PARTS]
        self.text, self.tagset = Text(pieces, self.bounds[1:-1].tolist()), tagset
        self.files = [DerivedFile(f, tagset, None) for f in self.text.rules_without(range(PARTS))]
        self.rule_sets = [loads(file.text({})) for file in self.files]
        self.version = form()["version"]

    def from_word(self, position: int) -> "_Fifths":
        """The same rules, for the piece of the corpus that starts there."""
        moved = copy(self)
        moved.bounds = self.bounds - position
        return moved

    def whys(self) -> dict[str, str]:
        # A reason ends with counts in brackets, which differ from fifth to fifth.
        written = (rule for file in self.files for rule in file.rules)
        return {rule["id"]: f"{rule['why'].rpartition(' (')[0]}." for rule in written}

    def derived_rules(self) -> list[Written]:
        """Those that the whole corpus gives."""
        return DerivedFile(self.text.rules(), self.tagset, None).rules

    def tag(self, text: Corpus) -> Corpus:
        parts = (rules.scored(rules.tag_batch(part).labels) for rules, part in self._parts(text))
        return text.with_tags({"tag": Column.join(parts)}, {"tag": self.tagset})

    def last_rules(self, text: Corpus) -> Column:
        return Column.join(last_rules(rules, part) for rules, part in self._parts(text))

    def _parts(self, text: Corpus) -> Iterator[tuple[RuleTagger, Tokens]]:
        bounds = self.bounds.clip(0, len(text))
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
