"""How varied a text's syntax is: its verbs' forms and frames, and its Zipf curves (section 7)."""

from dataclasses import dataclass, replace
from functools import cache
from typing import TypedDict

import numpy as np
import polars as pl

from obvious_tagger import load
from obvious_tagger.files import shipped, shipped_yaml
from obvious_tagger.labels import fold
from obvious_tagger.tokens import Column, Ints

from ...corpus import Corpus
from ...corpus.trees import attached, head_positions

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
    """A text's syntax as numbers, one for each word. Equal numbers are one thing; -1 is none.

    `verbs` are forms with their frames. `constructions` are numbered at the word that heads each,
    and `covering` at the words that each accounts for.
    """

    words: Ints
    verbs: Ints
    constructions: Ints
    covering: Ints

    def zipf_curves(self, among: Ints) -> dict[str, Zipf]:
        """The curves of the words at some positions, and of their constructions."""
        words = _present(self.words[among])
        uses, covering = _present(self.constructions[among]), _present(self.covering[among])
        return {"words": zipf(words, words), "constructions": zipf(uses, covering)}

    def verb_variety(self, among: Ints, seed: int) -> VerbVariety:
        """Table 2's measure: how many of 80 verbs in a row differ, from many random starts."""
        if len(verbs := _present(self.verbs[among])) < WINDOW:
            return VerbVariety(verbs=len(verbs), mean=None, sd=None, min=None, max=None)
        starts = np.random.default_rng(seed).integers(len(verbs) - WINDOW + 1, size=WINDOWS)
        windows = np.sort(verbs[starts[:, None] + np.arange(WINDOW)])
        counts = 1 + np.count_nonzero(np.diff(windows), axis=1)
        mean, sd = counts.mean().item(), counts.std().item()
        least, most = int(counts.min()), int(counts.max())
        return VerbVariety(verbs=len(verbs), mean=mean, sd=sd, min=least, max=most)


def _present(numbers: Ints) -> Ints:
    return np.compress(numbers >= 0, numbers)


def zipf(uses: Ints, covering: Ints) -> Zipf:
    """Counts by rank, their log-log slope, and the share of `covering` that the commonest have."""
    kinds, counts = np.unique(uses, return_counts=True)
    ordered = np.sort(covering)
    covered = ordered.searchsorted(kinds, "right") - ordered.searchsorted(kinds)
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


def from_trees(corpus: Corpus, tags: Column) -> Syntax:
    """A construction is a head's tag with its dependents' relations, in their order."""
    words, places = _words(corpus, tags), np.arange(len(corpus))
    heads = head_positions(corpus, attached(corpus))
    relations = corpus.or_blank(corpus.relations).map(str.lower)
    slots = relations.map(_slot)
    filling = slots.where(bool) & (heads >= 0)
    frames = np.zeros(len(corpus), np.int64)
    np.bitwise_or.at(frames, heads[filling], 1 << slots.ids[filling].astype(np.int64))

    dependents = places[(heads >= 0) & (words >= 0)]
    parents = np.unique(heads[dependents])
    main = relations.map(lambda relation: relation.partition(":")[0])
    # Each head is a member of its own construction, by its tag, which is numbered below zero.
    kinds = np.append(main.ids[dependents], -1 - tags.ids[parents].astype(np.int64))
    owners, positions = np.append(heads[dependents], parents), np.append(dependents, parents)
    members = pl.DataFrame({"head": owners, "place": positions, "as": kinds})
    shapes = members.sort("head", "place").group_by("head", maintain_order=True).agg("as")
    constructions = np.full(len(corpus), -1, np.int64)
    if len(parents):
        spelt = shapes["as"].cast(pl.List(pl.String)).list.join(" ")
        constructions[parents] = spelt.rank("dense").to_numpy()
    # A word counts towards the construction that it depends in, and a root towards its own.
    covering = np.where(words >= 0, constructions[np.where(heads >= 0, heads, places)], -1)
    return Syntax(words, _verbs(words, tags, frames), constructions, covering)


def from_tags(corpus: Corpus, tags: Column) -> Syntax:
    """A construction is a word's tag with those of its two neighbours, punctuation aside."""
    words, tokens = _words(corpus, tags), corpus.tokens
    grammar = load(shipped("rules") / "data" / "verb-frames.yaml")
    frames = grammar.tag_batch(replace(tokens, tags=tags)).labels.ids
    kept = np.flatnonzero(words >= 0)
    middle, sentences = tags.ids[kept].astype(np.int64), tokens.sentence_of(kept)
    left = np.where(np.diff(sentences, prepend=-1) == 0, np.roll(middle, 1), -1)
    right = np.where(np.diff(sentences, append=-1) == 0, np.roll(middle, -1), -1)
    constructions = np.full(len(corpus), -1, np.int64)
    constructions[kept] = _numbered(left + 1, middle, right + 1)
    return Syntax(words, _verbs(words, tags, frames), constructions, constructions)


def _words(corpus: Corpus, tags: Column) -> Ints:
    ids = corpus.tokens.words.map(fold).ids.astype(np.int64)
    return np.where(tags.where("PUNCT".__eq__), -1, ids)


def _verbs(words: Ints, tags: Column, frames: Ints) -> Ints:
    verbs = np.full(len(words), -1, np.int64)
    is_verb = tags.where("VERB".__eq__)
    verbs[is_verb] = _numbered(words[is_verb], frames[is_verb])
    return verbs


def _numbered(*parts: Ints) -> Ints:
    """A number for each distinct combination."""
    keys = np.ravel_multi_index(parts, [int(part.max(initial=0)) + 1 for part in parts])
    return np.unique(keys, return_inverse=True)[1]


def _slot(relation: str) -> str:
    slots = _slots()
    return slots.get(relation.lower()) or slots.get(relation.lower().partition(":")[0], "")


@cache
def _slots() -> dict[str, str]:
    listed = shipped_yaml("data/verb-relations.yaml")
    return {relation: slot for slot, relations in listed.items() for relation in relations}
