"""Which tagset a column of tags is in."""

from collections.abc import Collection, Iterable

import numpy as np

from obvious_tagger.labels import is_negated, label_of, readings
from obvious_tagger.tagsets import Tagset
from obvious_tagger.tokens import Column

# A column of words has thousands of values, and its commonest are enough to dismiss it.
MAX_LABELS = 1000
# Unknown tags on more of the words than this are a sign of another tagset.
UNKNOWN_SHARE = 0.01
# An unknown tag that occurs this often is no slip of the keyboard.
RECURS = 3


def commonest(tags: Column) -> dict[str, int]:
    """The labels in use, with their counts."""
    counts = tags.counts()
    ranked = np.argsort(-counts, kind="stable")[:MAX_LABELS].tolist()
    return {tags.values[n]: int(counts[n]) for n in ranked if counts[n] and tags.values[n]}


def known_share(tagset: Tagset, counts: dict[str, int]) -> float:
    known = sum(n for label, n in counts.items() if tagset.spell_label(label))
    return known / max(1, sum(counts.values()))


def only_resembles(tagset: Tagset, counts: dict[str, int]) -> bool:
    """Whether the labels that a tagset lacks recur too often to be slips."""
    unknown = (n for label, n in counts.items() if n >= RECURS and not tagset.spell_label(label))
    return sum(unknown) > UNKNOWN_SHARE * sum(counts.values())


def share_within(these: Column, those: Column) -> float:
    """The share of one column's labels that have a tag which another column uses."""
    counts, used = these.counter(), {tag for label in those.counter() for tag in readings(label)}
    shared = sum(n for label, n in counts.items() if not used.isdisjoint(readings(label)))
    labelled = counts.total() - counts[""]
    return shared / labelled if labelled else 1


def mostly_within(these: Column, those: Column) -> bool:
    return share_within(these, those) >= 0.5


def share_tags(first: Column, second: Column) -> bool:
    """Whether most of the labels in either column have a tag that the other column uses."""
    return mostly_within(first, second) or mostly_within(second, first)


def is_spelt_as(tagset: Tagset, counts: dict[str, int]) -> bool:
    """Whether every label is the tagset's, and in its usual spelling."""
    spelt = {label: tagset.spell_label(label) for label in counts}
    return all(spelt.values()) and _as_usual(tagset, spelt)


def likeliest(counts: dict[str, int], tagsets: Iterable[Tagset]) -> Tagset | None:
    """The tagset that knows most of the labels; of equals, the one that spells them so."""
    best, most = None, (0, False)
    for tagset in tagsets:
        spelt = {label: known for label in counts if (known := tagset.spell_label(label))}
        fit = sum(counts[label] for label in spelt), _as_usual(tagset, spelt)
        if fit > most and _convincing(tagset, counts, spelt):
            best, most = tagset, fit
            if fit[1] and len(spelt) == len(counts):
                break
    return best


def _as_usual(tagset: Tagset, spelt: dict[str, str]) -> bool:
    """Whether no label is another name for a tag, as CONJ is for CCONJ in UPOS.

    Marks are left out. So is letter case, except where it tells `n sg` from `N SG`.
    """
    case = str if tagset.features == "yes" else str.upper
    return all(
        label_of(readings(case(label)), is_negated(label)) == case(known)
        for label, known in spelt.items()
        if any(map(str.isalpha, label))
    )


def _convincing(tagset: Tagset, counts: dict[str, int], known: Collection[str]) -> bool:
    """Whether the unknown labels are more like slips than the rest of another tagset."""
    # Bare tags such as N, V and ADV are everywhere, and so are those of punctuation.
    if tagset.features == "yes" and not any(" " in label for label in known):
        return False
    if tagset.telling and not any(tagset.spell(label) in tagset.telling for label in known):
        return False
    if len(known) == len(counts):
        return True
    lettered = {label: n for label, n in counts.items() if any(map(str.isalpha, label))} or counts
    shared = [n for label, n in lettered.items() if label in known]
    share = sum(shared) / sum(lettered.values())
    return share > 0.9 or (share > 0.5 and 2 * len(shared) > len(lettered))
