"""A corpus made ready to score against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import TypedDict

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tagsets import Tagset
from obvious_tagger.tokens import Column, Flags, Ints

from ..corpus import Corpus
from ..names import task_name
from ..options import EVERY_LAYER, LAYERS, UPOS, Options
from ..tagsets.crossing import UnknownTags
from ..tagsets.matching import check_same_tagset, with_remedy
from ..tagsets.punctuation import Punctuation, punctuation
from ..tagsets.recognition import UNKNOWN_SHARE
from ..tagsets.registry import NATIVE, Bridged, NoBridge, Tagsets
from .layers import NoLayer, has_any_label, labels_of, only
from .outcomes import outcomes
from .pairs import find_pairs
from .signature import ContentHash, Signature
from .units import Units


class Labels(TypedDict):
    """How many of a corpus's words have a gold label."""

    labelled: int
    words: int


@dataclass(frozen=True, eq=False)
class Gold:
    """A corpus with its tags in the `tagset` being scored. `scored` says which words count."""

    corpus: Corpus
    tagsets: Tagsets
    tagset: Tagset
    bridged: Bridged
    scored: Flags
    punct: str = "yes"  # as the signature gives it
    layer: str = UPOS
    options: Options = field(default_factory=Options)  # those that it was prepared with
    given_units: Units | None = None  # for a piece: its share of those of the whole

    @property
    def task(self) -> str:
        return task_name(self.corpus.name, self.layer)

    @property
    def tags(self) -> Column:
        return self.bridged.tags

    @cached_property
    def left_out(self) -> Flags:
        """The words that have a label but do not count, as --no-punct asks."""
        return self.tags.where(bool) & ~self.scored

    def punctuation(self, named: Sequence[str] = ()) -> Punctuation:
        return punctuation(self.corpus, self.tagsets, self.tagset, self.bridged, named)

    def labels(self) -> Labels:
        return Labels(labelled=int(self.tags.where(bool).sum()), words=len(self.corpus))

    @cached_property
    def sentence_sizes(self) -> Ints:
        """How many scored words each sentence has, of those that have any."""
        starts = self.corpus.tokens.starts
        counts = np.add.reduceat(self.scored, starts[:-1][np.diff(starts) > 0], dtype=np.int32)
        return np.asarray(counts[counts > 0])

    @property
    def size(self) -> int:
        """How many words are scored."""
        return int(self.sentence_sizes.sum())

    @cached_property
    def sentences(self) -> Ints:
        """For each scored word, the number of its sentence among those that have any."""
        return np.arange(self.sentence_count, dtype=np.int32).repeat(self.sentence_sizes)

    @cached_property
    def pairs(self) -> Ints:
        """The scored words that are probes with a control."""
        if 2 * self.sentence_count <= self.size:
            return np.zeros(0, np.int32)
        return find_pairs(self.corpus, self.tags, self.scored, self.sentences)

    @cached_property
    def units(self) -> Units:
        """The independent units that intervals rest on. Probes stand alone or in pairs."""
        if self.given_units:
            return self.given_units
        if len(self.pairs):
            numbers = self.sentences.copy()
            numbers[self.pairs + 1] -= 1
            return Units.given("pairs", numbers)
        units, size = Units.of(self.corpus, self.scored), self.size
        are_probes = size < 2 * self.sentence_count and 2 * size < len(self.corpus)
        if are_probes and units.kind == "stretches":
            return Units.given("sentences", self.sentences)
        return units

    @cached_property
    def word_for_word(self) -> Ints:
        """The alignment of every output that has the gold words, which they all share."""
        return np.arange(len(self.corpus), dtype=np.int32)

    @property
    def sentence_count(self) -> int:
        return len(self.sentence_sizes)

    def pieces(self) -> Iterator[tuple[slice, "Gold"]]:
        """The gold of each of the corpus's pieces, with the place of its words."""
        for words, corpus in self.tagsets.pieces(self.corpus):
            if self.corpus.shelf:
                yield words, _prepared(corpus, self.tagsets, self.tagset.name, self.options)
            else:
                bridged = replace(self.bridged, tags=self.tags.take(words))
                yield (
                    words,
                    replace(self, corpus=corpus, bridged=bridged, scored=self.scored[words]),
                )

    def signature(self, raw: bool = False) -> Signature:
        """The parts of a signature that the gold decides, which are all but the baseline."""
        content, lines = ContentHash(), sha256()
        for words, piece in self.pieces():
            text = self.tagsets.unescaped(piece.corpus)
            content.add(text.tokens, piece.tags)
            if raw:
                joined = "\n".join(["", *text.texts()] if words.start else text.texts())
                lines.update(joined.encode(errors="replace"))
        return Signature(
            bridges=",".join(self.bridged.bridges),
            corpus=str(content),
            tagset=self.tagset.name,
            punct=self.punct,
            input=f"raw@{lines.hexdigest()[:12]}" if raw else "words",
        )

    def bridge(self, output: Corpus) -> Bridged:
        """A tagger's tags in the tagset being scored."""
        if self.layer != UPOS:
            return Bridged(labels_of(output, self.layer, self.tagsets, self.corpus), self.layer)
        name, options = self.tagset.name, self.options
        tolerated = 1 if options.unknown_tags == "wrong" else UNKNOWN_SHARE
        try:
            bridged = self.tagsets.convert(output, name, self.bridged, tolerated)
            if name == NATIVE and not options.tagset:
                check_same_tagset(self.tagsets, self.corpus, self.bridged, bridged)
        except (UnknownTags, NoBridge) as error:
            raise with_remedy(error, self.tagsets, self.corpus, output, name) from None
        return bridged

    def outcomes(self, tags: Column) -> Ints:
        """The outcome of each scored word, from a label for every gold word."""
        return outcomes(self.tags.take(self.scored), tags.take(self.scored), self.tagset.tags)


def prepare(corpus: Corpus, tagsets: Tagsets, options: Options | None = None) -> Gold:
    """Bridge a corpus's tags to the tagset being scored, and choose the words that count."""
    # The gold outlives the run and may be pickled, so it must not hold a tagger or another corpus.
    options = replace(options or Options(), baseline=None, train=None)
    for name in corpus.tagsets.values():
        tagsets.check_name(name)
    name = tagsets.check_name(options.tagset or tagsets.default_tagset(corpus))
    if not (gold := _prepared(corpus, tagsets, name, options)).scored.any():
        advice = "Gold data needs tags: CoNLL-U, word/TAG, or a word and its tag on each row."
        raise ObviousError("there is no labelled word to score", advice, Place(corpus.name))
    return gold


def _prepared(corpus: Corpus, tagsets: Tagsets, name: str, options: Options) -> Gold:
    bridged = tagsets.convert(corpus, name)
    scored = bridged.tags.where(bool)
    gold = Gold(corpus, tagsets, tagsets.tagset(name), bridged, scored, options=options)
    if not options.punct and gold.scored.any():
        marks = gold.punctuation(options.punct_tags)
        gold = replace(gold, scored=gold.scored & ~marks.words, punct=marks.signature)
    return gold


def prepare_layers(
    corpus: Corpus, tagsets: Tagsets, options: Options
) -> tuple[list[Gold], list[str]]:
    """The gold of each layer that is asked for, and a note on any that `all` has to leave out."""
    golds, notes = [], []
    for layer in LAYERS if options.layer == EVERY_LAYER else [options.layer]:
        try:
            golds.append(
                prepare(corpus, tagsets, options)
                if layer == UPOS
                else _of_layer(corpus, tagsets, options, layer)
            )
        except NoLayer as error:
            if options.layer != EVERY_LAYER:
                raise ObviousError(error.cause, error.advice, Place(corpus.name)) from None
            notes.append(f"{corpus.name}: {error.cause}, so the layer {layer} is left out.")
    return golds, notes


def _of_layer(corpus: Corpus, tagsets: Tagsets, options: Options, layer: str) -> Gold:
    scored, punct = has_any_label(corpus), "yes"
    labels = Bridged(only(labels_of(corpus, layer, tagsets), scored), layer)
    if not options.punct:
        tagged = prepare(corpus, tagsets, replace(options, tagset=tagsets.own_tagset(corpus)))
        marks = Punctuation(tagged.punctuation(options.punct_tags).words)
        scored, punct = scored & ~marks.words, marks.signature
    return Gold(corpus, tagsets, Tagset(layer), labels, scored, punct, layer=layer)


def partly_labelled(labels: Labels | None) -> str:
    """What a heading says of a corpus in which some words have no label."""
    if labels is None or labels["labelled"] == labels["words"]:
        return ""
    return f"{labels['labelled']:,} of {labels['words']:,} words have a label"
