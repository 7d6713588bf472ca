"""Where a tagger's errors are: by tag, by word, and by any grouping of the words."""

from collections import Counter
from typing import Any

import numpy as np

from obvious_tagger.tokens import Column, Ints, pair_up

from .figures import figures, nested, tally
from .outcomes import CLEAN, OUTCOMES, tag_sets
from .reference import Marked, Reference

Rows = list[dict[str, Any]]
WORST_WORDS = 20
LENGTH_BANDS = {"1-5": 5, "6-10": 10, "11-20": 20, "21-40": 40, "41+": np.inf}


def by_group(groups: Column, outcomes: Ints, baseline: Ints | None) -> Rows:
    """The main figures for each value of a column that has one for each scored word."""
    table = tally(
        outcomes, outcomes if baseline is None else baseline, groups.ids, len(groups.values)
    )
    found = figures(table, baseline is not None)
    return [
        {
            "name": name,
            "words": sum(counts),
            "counts": dict(zip(OUTCOMES, counts, strict=True)),
            **nested({key: values[number] for key, values in found.items()}),
        }
        for number, (name, counts) in enumerate(
            zip(groups.values, table.sum(axis=2).tolist(), strict=True)
        )
        if any(counts)
    ]


def sentence_lengths(reference: Reference) -> Column:
    lengths = np.diff(reference.corpus.tokens.starts)
    bands = np.searchsorted(list(LENGTH_BANDS.values()), lengths).astype(np.uint8)
    return Column(np.repeat(bands, lengths), list(LENGTH_BANDS))


def by_tag(reference: Reference, marked: Marked) -> dict[str, Rows]:
    """Precision, recall and F1 for each tag, and the count of each pair of labels.

    A tag that is offered is right if the gold set holds it. A gold word counts under the tags of
    its set that were offered or, if none was, under its whole label.
    """
    gold, predicted = reference.tags.take(reference.scored), marked.tags.take(reference.scored)
    golds, offers = (tag_sets(column, reference.tagset.tags) for column in (gold, predicted))
    numbers, firsts, seconds = pair_up(gold, predicted)
    offered, wanted, right = Counter[str](), Counter[str](), Counter[str]()
    pairs = Counter[tuple[str, str]]()
    for g, p, count in zip(firsts, seconds, np.bincount(numbers).tolist(), strict=True):
        hits = golds[g] & offers[p]
        offered.update(dict.fromkeys(offers[p], count))
        right.update(dict.fromkeys(hits, count))
        wanted.update(dict.fromkeys(hits or [gold.values[g]], count))
        pairs[gold.values[g], predicted.values[p]] += count
    tags = [
        {
            "tag": tag,
            "gold": wanted[tag],
            "predicted": offered[tag],
            "precision": right[tag] / offered[tag] if offered[tag] else None,
            "recall": right[tag] / wanted[tag] if wanted[tag] else None,
            "f1": 2 * right[tag] / (offered[tag] + wanted[tag]),
        }
        for tag in sorted({*offered, *wanted})
    ]
    ranked = sorted(pairs.items(), key=lambda pair: (-pair[1], pair[0]))
    confusions = [{"gold": g, "predicted": p, "count": count} for (g, p), count in ranked]
    return {"tags": tags, "confusions": confusions}


def worst_words(reference: Reference, marked: Marked) -> Rows:
    """The words most often not clean, each with its commonest error."""
    words = reference.corpus.tokens.words.take(reference.scored)
    missed = marked.outcomes != CLEAN
    wrong = words.take(missed)
    labels = [tags.take(reference.scored).take(missed) for tags in (reference.tags, marked.tags)]
    errors, totals = wrong.counts(), words.counts()
    rows = []
    for number in np.argsort(-errors, kind="stable")[:WORST_WORDS]:
        if errors[number]:
            at = np.flatnonzero(wrong.ids == number)
            numbers, golds, predictions = pair_up(labels[0].take(at), labels[1].take(at))
            # Ties go by name, since the order of a column's values is an accident of reading.
            _, gold, predicted = min(
                (-count, labels[0].values[g], labels[1].values[p])
                for count, g, p in zip(np.bincount(numbers), golds, predictions, strict=True)
            )
            rows.append(
                {
                    "word": words.values[number],
                    "errors": int(errors[number]),
                    "words": int(totals[number]),
                    "gold": gold,
                    "predicted": predicted,
                }
            )
    return rows
