"""How varied a text's syntax is: its verbs' forms and frames, and its Zipf curves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, TypedDict

import numpy as np
import polars as pl

from obvious_tagger import load
from obvious_tagger.files import shipped, shipped_yaml
from obvious_tagger.labels import fold
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tokens import Column, Flags, Ints

from ...corpus import Corpus
from ...corpus.trees import attached, head_positions
from ...files.frames import intern, series
from ...taggers.languages import mismatch
from ...taggers.rules import Rules

WINDOW = 80
WINDOWS = 1000
# A slope over all ranks mostly measures the length of the text, through its words seen once.
FITTED_RANKS = 100
COMMONEST = (10, 100)
CURVE_POINTS = 60
# Trees or tags are used if this share of the words have them.
COMPLETE = 0.9


class VerbVariety(TypedDict):
    verbs: int
    mean: float | None
    sd: float | None
    min: int | None
    max: int | None


class Zipf(TypedDict):
    count: int
    different: int
    slope: float | None
    coverage: dict[str, float | None]
    curve: list[list[int]]


@dataclass(frozen=True)
class Syntax:
    """A text's words, verbs and constructions, as arrays with a number for each word.

    Like things have the same number, and 0 means that the word has none. Verbs are alike if they
    have the same spelling and frame. `constructions` are numbered at the word that heads each, and
    `covering` at the words that each accounts for.
    """

    source: str  # `trees` or `tags`
    has_frames: bool  # from tags, they can be guessed only in English
    words: Ints
    verbs: Ints
    constructions: Ints
    covering: Ints

    def zipf_curves(self, among: Ints | slice) -> dict[str, Zipf]:
        """The curves of the words at some positions, and of their constructions."""
        words = _present(self.words[among])
        uses, covering = _present(self.constructions[among]), _present(self.covering[among])
        return {"words": zipf(words, words), "constructions": zipf(uses, covering)}

    def verb_variety(self, among: Ints | slice, seed: int) -> VerbVariety:
        """Table 2's measure: how many of 80 verbs in a row differ, from many random starts."""
        verbs = _present(self.verbs[among])
        if len(verbs) < WINDOW or not self.has_frames:
            return VerbVariety(verbs=len(verbs), mean=None, sd=None, min=None, max=None)
        starts = np.random.default_rng(seed).integers(len(verbs) - WINDOW + 1, size=WINDOWS)
        windows = np.sort(verbs[starts[:, None] + np.arange(WINDOW)])
        counts = 1 + np.count_nonzero(np.diff(windows), axis=1)
        mean, sd = counts.mean().item(), counts.std().item()
        least, most = int(counts.min()), int(counts.max())
        return VerbVariety(verbs=len(verbs), mean=mean, sd=sd, min=least, max=most)


def _present(numbers: Ints) -> Ints:
    return numbers[numbers > 0]


def zipf(uses: Ints, covering: Ints) -> Zipf:
    """Counts by rank, their log-log slope, and the share of `covering` that the commonest have."""
    counts, covered = np.zeros((2, 1 + int(max(uses.max(initial=0), covering.max(initial=0)))), int)
    np.add.at(counts, uses, 1)
    np.add.at(covered, covering, 1)
    counts, covered = counts[counts > 0], covered[counts > 0]
    order = np.lexsort((-covered, -counts))
    counts, covered = counts[order], covered[order]
    top = counts[:FITTED_RANKS]
    slope = None
    if len(top) > 1:
        slope = float(np.polyfit(np.log(np.arange(1, len(top) + 1)), np.log(top), 1)[0])
    ranks = np.unique(np.geomspace(1, max(len(counts), 1), CURVE_POINTS).round())[: len(counts)]
    curve = [[rank, int(counts[rank - 1])] for rank in map(int, ranks)]
    size = len(covering)
    coverage = {str(n): int(covered[:n].sum()) / size if size else None for n in COMMONEST}
    return Zipf(count=len(uses), different=len(counts), slope=slope, coverage=coverage, curve=curve)


def has_trees(corpus: Corpus) -> bool:
    """Whether nearly every word has a head, by the relations that we know."""
    known = corpus.or_blank(corpus.relations).where(_slot)
    return bool(attached(corpus).mean() >= COMPLETE and known.any())


class _Named(NamedTuple):
    """The `Syntax` of a piece of a text, with names for numbers so that pieces can be joined."""

    words: Column
    verbs: Column
    constructions: Column
    covering: Column


def syntax_of(corpus: Corpus, tags: Column, source: str) -> Syntax:
    """`source` is what frames and constructions are taken from: `trees` or `tags`."""
    find = _from_trees if source == "trees" else _from_tags
    parts = (find(piece, tags.take(words)) for words, piece in corpus.pieces())
    words, verbs, constructions, covering = zip(*parts, strict=True)
    # A construction has one number in both.
    both = _numbered(constructions + covering).reshape(2, -1)
    has_frames = source == "trees" or not mismatch(Rules(_frame_grammar()), corpus)
    return Syntax(source, has_frames, _numbered(words), _numbered(verbs), *both)


def _numbered(parts: Sequence[Column]) -> Ints:
    """Numbers for the names in all the parts, with 0 for the empty name."""
    return Column.join([Column.repeat("", 1), *parts]).ids[1:]


def _from_trees(corpus: Corpus, tags: Column) -> _Named:
    """A construction is a head's tag with its dependents' relations, in their order."""
    words, places = _words(corpus, tags), np.arange(len(corpus))
    heads, is_word = head_positions(corpus, attached(corpus)), words.where(bool)
    relations = corpus.or_blank(corpus.relations).map(str.lower)
    bits = {slot: 1 << number for number, slot in enumerate(dict.fromkeys(_slots().values()))}
    slots = np.array([bits.get(_slot(name), 0) for name in relations.values])[relations.ids]
    frames = np.zeros(len(corpus), np.int64)
    np.bitwise_or.at(frames, heads[heads >= 0], slots[heads >= 0])

    dependents = places[(heads >= 0) & is_word]
    parents = np.unique(heads[dependents])
    main = relations.map(lambda relation: relation.partition(":")[0])
    # Each head is a member of its own construction, by its tag.
    kinds = Column.join([main.take(dependents), tags.take(parents).map("<{}>".format)])
    owners, positions = np.append(heads[dependents], parents), np.append(dependents, parents)
    members = pl.DataFrame({"head": owners, "place": positions, "as": series(kinds)})
    shapes = members.sort("head", "place").group_by("head", maintain_order=True).agg("as")
    constructions = _at(parents, intern(shapes.select(pl.col("as").list.join(" ")))["as"], corpus)
    # A word counts towards the construction that it depends in, and a root towards its own.
    covering = constructions.take(np.where(heads >= 0, heads, places)).take(is_word)
    verbs = _verbs(corpus, words, tags, _named(frames))
    return _Named(words, verbs, constructions, _at(is_word, covering, corpus))


def _from_tags(corpus: Corpus, tags: Column) -> _Named:
    """A construction is a word's tag with those of its two neighbours, punctuation aside."""
    words, tokens = _words(corpus, tags), corpus.tokens
    frames = _frame_grammar().tag_batch(replace(tokens, tags=tags)).labels
    kept = np.flatnonzero(words.where(bool))
    middle, sentences = tags.ids[kept].astype(np.int64), tokens.sentence_of(kept)
    left = np.where(np.diff(sentences, prepend=-1) == 0, np.roll(middle, 1), -1)
    right = np.where(np.diff(sentences, append=-1) == 0, np.roll(middle, -1), -1)
    # Every piece numbers the tags alike.
    size = len(tags.values) + 1
    triples = _named(np.ravel_multi_index((left + 1, middle, right + 1), (size, size, size)))
    constructions = _at(kept, triples, corpus)
    return _Named(words, _verbs(corpus, words, tags, frames), constructions, constructions)


@cache
def _frame_grammar() -> RuleTagger:
    return load(shipped("rules") / "data" / "verb-frames.yaml")


def _words(corpus: Corpus, tags: Column) -> Column:
    """The words in lower case, with punctuation left empty."""
    is_word = ~tags.where("PUNCT".__eq__)
    return _at(is_word, corpus.tokens.words.take(is_word).map(fold), corpus)


def _verbs(corpus: Corpus, words: Column, tags: Column, frames: Column) -> Column:
    is_verb = tags.where("VERB".__eq__)
    return _at(is_verb, words.take(is_verb).beside(frames.take(is_verb), "\t"), corpus)


def _named(numbers: Ints) -> Column:
    distinct, ids = np.unique(numbers, return_inverse=True)
    return Column(ids, list(map(str, distinct.tolist())))


def _at(positions: Ints | Flags, names: Column, corpus: Corpus) -> Column:
    """A column for all of a corpus's words, with `names` at these positions and empty elsewhere."""
    ids = np.zeros(len(corpus), np.int32)
    ids[positions] = names.ids.astype(np.int32) + 1
    return Column(ids, ["", *names.values]).compact()


def _slot(relation: str) -> str:
    """The part of a verb's frame that a relation fills, if any."""
    slots = _slots()
    return slots.get(relation.lower()) or slots.get(relation.lower().partition(":")[0], "")


@cache
def _slots() -> dict[str, str]:
    listed = shipped_yaml("data/verb-relations.yaml")
    return {relation: slot for slot, relations in listed.items() for relation in relations}
