"""The subjects that a treebank's trees give."""

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.tokens import Brackets, Flags, Ints

from ...corpus import Corpus

# The last two are how Universal Dependencies 1 and spaCy write the subtype `pass`.
SUBJECT_RELATIONS = {"nsubj", "csubj", "expl", "nsubjpass", "csubjpass"}


def has_tree(corpus: Corpus) -> Flags:
    """For each sentence, whether all its words have a head and a relation."""
    gaps = ~(corpus.detail("head").where(bool) & corpus.detail("relation").where(bool))
    complete: Flags = np.diff(np.append(0, gaps.cumsum())[corpus.tokens.starts]) == 0
    return complete


def subject_words(corpus: Corpus) -> Flags:
    """The words that are the subject of any clause."""
    return corpus.detail("relation").where(
        lambda relation: relation.lower().partition(":")[0] in SUBJECT_RELATIONS
    )


def tree_subjects(corpus: Corpus) -> Brackets:
    """In each sentence, the span of the subtree of the root's first subject."""
    parents, is_root = _parents(corpus)
    candidates = np.flatnonzero(subject_words(corpus) & is_root[parents] & ~is_root)
    _, first = np.unique(corpus.tokens.sentence_of(candidates), return_index=True)
    heads = candidates[first]

    # Each word climbs, in strides that double, until it rests on a subject or on the root.
    parents[heads] = heads
    for _ in range(int(np.diff(corpus.tokens.starts).max(initial=0)).bit_length()):
        parents = parents[parents]
    numbers = np.full(len(corpus), -1)
    numbers[heads] = np.arange(len(heads))
    if len(lost := np.flatnonzero((numbers[parents] < 0) & ~is_root[parents])):
        cause = "the heads of this word lead round in a circle"
        raise ObviousError(cause, "Correct the HEAD column.", corpus.place(lost[0]))

    members = np.flatnonzero(numbers[parents] >= 0)
    edges = np.searchsorted(numbers[parents[members]], np.arange(len(heads) + 1))
    return Brackets("subject", members[edges[:-1]], members[edges[1:] - 1] + 1)


def _parents(corpus: Corpus) -> tuple[Ints, Flags]:
    """The position of each word's head, and which words have none and so stand for their own."""
    starts, heads = corpus.tokens.starts, corpus.detail("head")
    lengths = np.diff(starts)
    written = [int(head) if head.isdecimal() and len(head) < 10 else -1 for head in heads.values]
    numbers = np.array(written, np.int64)[heads.ids] * np.repeat(has_tree(corpus), lengths)
    if len(bad := np.flatnonzero((numbers < 0) | (numbers > np.repeat(lengths, lengths)))):
        cause = f"the head '{heads.at(bad[0])[:40]}' is no word of this sentence"
        raise ObviousError(cause, "Give a word's ID, or 0 for the root.", corpus.place(bad[0]))
    is_root = numbers == 0
    parents = np.repeat(starts[:-1], lengths) + numbers - 1
    return np.where(is_root, np.arange(len(corpus)), parents), is_root
