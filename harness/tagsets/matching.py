"""Whether a tagger's tags can be compared with the gold's, and what to do if they cannot."""

from contextlib import suppress

from obvious_tagger.errors import ObviousError

from ..corpus import Corpus
from .crossing import UnknownTags, with_counts
from .recognition import (
    UNKNOWN_SHARE,
    commonest,
    mostly_within,
    only_resembles,
    share_tags,
    share_within,
)
from .registry import FEW_WORDS, NATIVE, Bridged, NoBridge, Tagsets

BRIDGE = "give a rule file with --bridge that leads from one tagset to the other"


def share_unknown_tagset(tagsets: Tagsets, gold: Corpus, output: Corpus) -> bool:
    """Whether an output has no tags but the gold's own, of a tagset that we do not know."""
    return (
        tagsets.own_tagset(output) == NATIVE
        and bool(output.layers)
        and not _is_known(tagsets, tagsets.convert(gold, NATIVE))
        and _can_compare(tagsets, gold, output, NATIVE)
    )


def check_same_tagset(tagsets: Tagsets, corpus: Corpus, gold: Bridged, output: Bridged) -> None:
    """Refuse an output unless it is plainly in the gold's tagset, which is one we do not know."""
    is_known, given = _is_known(tagsets, output), {"", *output.tags.values}
    if is_known and output.source == gold.source:
        # The gold only resembles that tagset. Its other tags may be slips, unless both use them.
        spell = tagsets.tagset(output.source).spell_label
        others = {label for label in gold.tags.values if label and not spell(label)}
        if others & given:
            return
        lacking = gold.tags.where(others.__contains__)
    else:
        if is_known:  # one common tag, such as NN, may be in both tagsets by chance
            is_same = share_within(output.tags, gold.tags) > 1 - UNKNOWN_SHARE
        else:
            is_same = share_tags(gold.tags, output.tags) or len(corpus) < FEW_WORDS
        if is_same:
            return
        lacking = ~gold.tags.where(given.__contains__)
    if lacking.any():
        counts = with_counts(gold.tags.take(lacking).counter())
        cause = f"the tagger's tagset does not have these gold tags, with their counts: {counts}"
        raise NoBridge(cause, place=corpus.place(int(lacking.argmax())))


def with_remedy(
    error: UnknownTags | NoBridge, tagsets: Tagsets, gold: Corpus, output: Corpus, tried: str
) -> ObviousError:
    """An output's error in the tagset that was `tried`, with advice that suits the gold too."""
    names = tagsets.default_tagset(gold), *tagsets.recognise(output).values(), NATIVE
    # Naming `native` is no repeat: it compares the tags with no `check_same_tagset`.
    others = (name for name in names if name != tried or name == NATIVE)
    other = next((name for name in others if _can_compare(tagsets, gold, output, name)), None)
    remedy = f"use --tagset {other}" if other else BRIDGE
    advice = f"To compare its tags with the corpus's, {remedy}."
    if isinstance(error, UnknownTags) and error.hint:
        slips = "If these are slips, --unknown-tags wrong counts them as errors."
        advice = f"{error.hint}{slips} If they are of another tagset, {remedy}."
    return type(error)(error.cause, advice, error.place)


def _can_compare(tagsets: Tagsets, gold: Corpus, output: Corpus, tagset: str) -> bool:
    with suppress(ObviousError):
        wanted = tagsets.convert(gold, tagset)
        given = tagsets.convert(output, tagset, wanted)
        if tagset != NATIVE:
            return True
        if _is_known(tagsets, wanted):
            # A dialect of the gold's tagset, such as Lingua's of Penn, needs a bridge.
            return given.source == wanted.source and _is_known(tagsets, given)
        if _is_known(tagsets, given):
            return mostly_within(wanted.tags, given.tags)
        return share_tags(wanted.tags, given.tags)
    return False


def _is_known(tagsets: Tagsets, bridged: Bridged) -> bool:
    """Whether some tags are in a tagset that we know, but for any slips."""
    tagset = tagsets.tagset(bridged.source)
    return bool(tagset.tags) and not only_resembles(tagset, commonest(bridged.tags))
