"""Puts one column of tags into standard spelling, and runs one bridge on it."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from obvious_tagger.errors import ObviousError, suggest
from obvious_tagger.labels import as_one_tag, is_negated, label_of, readings
from obvious_tagger.tagger import RuleTagger
from obvious_tagger.tagsets import Tagset
from obvious_tagger.tokens import Column, Tokens

from ..corpus import Corpus
from ..corpus.respelling import spellings, with_sides
from .recognition import RECURS

MAX_LISTED = 20
UNKNOWN = " (unknown)"


class UnknownTags(ObviousError):
    """Tags that their tagset does not have. `hint` says what may have been meant, if anything."""

    hint = ""


def is_unknown(label: str) -> bool:
    return label.endswith(UNKNOWN)


def standard(corpus: Corpus, layer: str, tagset: Tagset, tolerated: float = 0) -> Column:
    """A layer's labels in standard spelling. Unknown ones are `tolerated` on a share of words."""

    def spell(label: str) -> str:
        # As one reading that is not negated, an unknown label can only be wrong.
        return label and (tagset.spell_label(label) or as_one_tag(label + UNKNOWN))

    tags = corpus.layers[layer]
    spelt = tags.map(spell)
    if (unknown := spelt.where(is_unknown)).sum() <= tolerated * len(tags):
        return sided(corpus.tokens, spelt, tagset)
    counts: Counter[str] = Counter()
    for label, count in tags.take(unknown).counter().items():
        for tag in [tag for tag in readings(label) if not tagset.spell_label(tag)] or [label]:
            counts[tag] += count
    cause = f"unknown tags for {tagset.name}, with their counts: {with_counts(counts)}"
    hint = _hint(tagset, counts, int(tags.where(bool).sum()))
    advice = "For another tagset, give a rule file with --bridge, or use --tagset native."
    error = UnknownTags(cause, hint + advice, corpus.place(int(unknown.argmax())))
    error.hint = hint
    raise error


def _hint(tagset: Tagset, unknown: Counter[str], labelled: int) -> str:
    """A line on what the unknown tags may be. There is none if they are a whole other tagset."""
    names = sum(n for tag, n in unknown.items() if re.fullmatch("[a-z-]{4,}", tag))
    if len(unknown) > 2 and 2 * names > unknown.total():
        return "If these are a rule file's roles, write its tags: obvious tag --tagset upos\n"
    if unknown.total() > max(RECURS, labelled / 2):
        return ""
    return suggest(unknown.most_common(1)[0][0], tagset.tags, f"{tagset.name} tags") + "\n"


def sided(tokens: Tokens, tags: Column, tagset: Tagset) -> Column:
    """The tags, with each neutral quotation tag replaced by the opening or the closing one."""
    if not tagset.quote:
        return tags
    return with_sides(tokens, tags, tagset.quote, spellings()[tagset.words].quotes)


def through(bridge: RuleTagger, tokens: Tokens, tags: Column, source: Tagset) -> Column:
    """The tags that a bridge turns these into."""
    given = replace(tokens, tags=tags.map(source.for_rules))
    crossed = bridge.scored(bridge.tag_batch(given).labels)
    size = len(crossed.values)
    # A word with no tag or an unknown one keeps that, and a negation is applied after the mapping.
    ids = crossed.ids.astype(np.int32)
    ids[tags.where(is_negated)] += size
    kept = tags.where(lambda label: not label or is_unknown(label))
    ids[kept] = tags.ids[kept].astype(np.int32) + 2 * size
    negated = [label_of(readings(label), negated=True) for label in crossed.values]
    passed = [label if is_unknown(label) else "" for label in tags.values]
    return Column(ids, [*crossed.values, *negated, *passed]).map(str)


def check_complete(bridge: RuleTagger, corpus: Corpus, tags: Column, source: Tagset) -> None:
    """Refuse a bridge that gives some reading no tag, since the tagger would get the blame."""
    members = [readings(label) for label in tags.values]
    counts: Counter[str] = Counter()
    first = len(tags)
    for number in range(max(map(len, members), default=0)):
        # A word with fewer readings keeps them all, as its neighbours' context.
        chosen = [label_of(group[number : number + 1] or group) for group in members]
        one = Column(tags.ids, chosen)
        has = np.array([number < len(group) for group in members])[tags.ids]
        if (lost := has & ~through(bridge, corpus.tokens, one, source).where(bool)).any():
            counts += one.take(lost).counter()
            first = min(first, int(lost.argmax()))
    if counts:
        cause = f"the bridge {bridge.rules.name} gives no tag for these, with their counts"
        advice = "Add a rule for each, as in 'match: <was(TAG)>'."
        raise ObviousError(f"{cause}: {with_counts(counts)}", advice, corpus.place(first))


def with_counts(counts: Counter[str]) -> str:
    listed = ", ".join(f"{tag[:40]} ({count:,})" for tag, count in counts.most_common(MAX_LISTED))
    return f"{listed} and {len(counts) - MAX_LISTED:,} more" if len(counts) > MAX_LISTED else listed
