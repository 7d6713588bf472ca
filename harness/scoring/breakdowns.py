"""Where a tagger's errors are: by tag, by word, and by any grouping of the words."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import TypedDict

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.labels import compose
from obvious_tagger.tokens import Column

from ..corpus import Corpus
from ..options import GROUPINGS, Grouping
from .counts import Counts, Outcomes
from .figures import Figures
from .frequencies import Frequencies
from .gold import Gold
from .layers import FEATS, LEMMA, features_of
from .outcomes import tag_sets
from .tally import GroupKey, Tally

WORST_WORDS = 20
LENGTH_BANDS = {"1-5": 5, "6-10": 10, "11-20": 20, "21-40": 40, "41+": np.inf}


class Group(Figures[float]):
    name: str
    words: int
    counts: Outcomes


class Hits(TypedDict):
    """How often the gold and a tagger give something, and how well they agree."""

    gold: int
    predicted: int
    precision: float | None
    recall: float | None
    f1: float


class TagScore(Hits):
    tag: str


class FeatureScore(Hits):
    feature: str


class Confusion(TypedDict):
    gold: str
    predicted: str
    count: int


class MissedWord(TypedDict):
    word: str
    errors: int
    words: int
    gold: str
    predicted: str


class Breakdowns(TypedDict, total=False):
    tags: list[TagScore]
    confusions: list[Confusion]
    words: list[MissedWord]
    features: list[FeatureScore]
    length: list[Group]
    genre: list[Group]
    document: list[Group]
    known: list[Group]


def groupings(gold: Gold, by: Sequence[Grouping], train: Corpus | None) -> dict[GroupKey, Column]:
    """Each way to break the figures down, with each word's group."""
    corpus, lengths = gold.corpus, gold.corpus.tokens.lengths
    bands = np.searchsorted(list(LENGTH_BANDS.values()), lengths).astype(np.uint8)
    groups: dict[GroupKey, Column] = {"length": Column(np.repeat(bands, lengths), [*LENGTH_BANDS])}
    for key in GROUPINGS:
        if (key in by or key == "genre") and (column := corpus.groups(key)):
            groups[key] = column
        elif key in by:
            raise ObviousError(
                f"the corpus does not mark its {key}s",
                "Use '# newdoc id = ...' and '# genre = ...' comments, or a folder with a "
                "file for each document and a subfolder for each genre.",
                Place(corpus.name),
            )
    if train is not None:
        known = set(map(compose, gold.tagsets.unescaped(train).tokens.words.values))
        seen = gold.tagsets.unescaped(corpus).tokens.words.where(lambda w: compose(w) in known)
        groups["known"] = Column(seen.view(np.uint8), ["unknown", "known"])
    return groups


def break_down(gold: Gold, tally: Tally, has_baseline: bool) -> Breakdowns:
    confusions = _confusions(tally.labels)
    if gold.layer == LEMMA:  # there are about as many lemmas as words, so only errors are listed
        tags, confusions = [], [row for row in confusions if row["gold"] != row["predicted"]]
    else:
        tags = _by_tag(gold, tally.labels)
    found = Breakdowns(tags=tags, confusions=confusions, words=_worst_words(tally))
    if gold.layer == FEATS:
        found["features"] = _by_feature(confusions)
    for key, groups in tally.groups.items():
        counts = Counts(groups.counts, has_baseline)
        found[key] = [
            {"name": name, "words": part.words, "counts": part.outcomes(), **part.figures()}
            for number, name in enumerate(groups.keys[0].to_list())
            if (part := counts.group(number)).words
        ]
    return found


def _confusions(labels: Frequencies) -> list[Confusion]:
    """The count of each pair of a gold and a predicted label, the commonest first."""
    pairs, columns = Counter[tuple[str, str]](), (key.to_list() for key in labels.keys)
    for gold, predicted, size in zip(*columns, labels.counts.tolist(), strict=True):
        pairs[gold, predicted] += size
    ranked = sorted(pairs.items(), key=lambda pair: (-pair[1], pair[0]))
    return [Confusion(gold=g, predicted=p, count=size) for (g, p), size in ranked]


def _by_tag(gold: Gold, pairs: Frequencies) -> list[TagScore]:
    """Precision, recall and F1 for each tag.

    A tag that is offered is right if the gold set holds it. A gold word counts under the tags of
    its set that were offered or, if none was, under its whole label.
    """
    labels, predicted = pairs.keys
    golds, offers = (tag_sets(column, gold.tagset.tags) for column in (labels, predicted))
    offered, wanted, right = Counter[str](), Counter[str](), Counter[str]()
    for g, p, size in zip(labels.ids, predicted.ids, pairs.counts.tolist(), strict=True):
        hits = golds[g] & offers[p]
        offered.update(dict.fromkeys(offers[p], size))
        wanted.update(dict.fromkeys(hits or [labels.values[g]], size))
        right.update(dict.fromkeys(hits, size))
    return [
        {"tag": tag, **_hits(wanted[tag], offered[tag], right[tag])}
        for tag in sorted({*offered, *wanted})
    ]


def _by_feature(pairs: list[Confusion]) -> list[FeatureScore]:
    """A feature is right on a word where both sides give it the same value."""
    offered, wanted, right = Counter[str](), Counter[str](), Counter[str]()
    for pair in pairs:
        gold, predicted = features_of(pair["gold"]), features_of(pair["predicted"])
        wanted.update(dict.fromkeys(gold, pair["count"]))
        offered.update(dict.fromkeys(predicted, pair["count"]))
        right.update({name: pair["count"] for name, _ in gold.items() & predicted.items()})
    return [
        {"feature": name, **_hits(wanted[name], offered[name], right[name])}
        for name in sorted({*offered, *wanted})
    ]


def _hits(wanted: int, offered: int, right: int) -> Hits:
    return Hits(
        gold=wanted,
        predicted=offered,
        precision=right / offered if offered else None,
        recall=right / wanted if wanted else None,
        f1=2 * right / (offered + wanted),
    )


def macro_f1(breakdowns: Breakdowns) -> float | None:
    """The mean F1 of the tags that the gold or the tagger uses."""
    return fmean(row["f1"] for row in breakdowns["tags"]) if breakdowns["tags"] else None


def _worst_words(tally: Tally) -> list[MissedWord]:
    """The words most often not clean, each with its commonest error."""
    (words, right, given), sizes = tally.errors.keys, tally.errors.counts
    errors, rows = Frequencies.of(words, weights=sizes).counts, []
    for number in np.argsort(-errors, kind="stable")[:WORST_WORDS]:
        if errors[number]:
            at = np.flatnonzero(words.ids == number).tolist()
            # Ties go by name, since the order of a column's values is an accident of reading.
            _, tag, guess = min((-sizes[n], right.at(n), given.at(n)) for n in at)
            # Both number the words alike, since they come from the same columns.
            word, misses, uses = words.values[number], errors[number], tally.uses.counts[number]
            rows.append(
                MissedWord(
                    word=word, errors=int(misses), words=int(uses), gold=tag, predicted=guess
                )
            )
    return rows
