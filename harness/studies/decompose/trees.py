"""The subjects that a treebank's trees give."""

import numpy as np

from obvious_tagger.errors import ObviousError
from obvious_tagger.files import shipped_yaml
from obvious_tagger.tokens import Brackets, Flags

from ...corpus import Corpus
from ...corpus.trees import has_tree, head_positions

SUBJECT_RELATIONS = set(shipped_yaml("data/subject-relations.yaml"))


def subject_words(corpus: Corpus) -> Flags:
    """The words that are the subject of any clause."""
    return corpus.or_blank(corpus.relations).where(
        lambda relation: relation.lower().partition(":")[0] in SUBJECT_RELATIONS
    )


def tree_subjects(corpus: Corpus) -> Brackets:
    """In each sentence, the span of the subtree of the root's first subject."""
    parents = head_positions(corpus, np.repeat(has_tree(corpus), corpus.tokens.lengths))
    is_root = parents < 0
    parents[is_root] = np.flatnonzero(is_root)
    candidates = np.flatnonzero(subject_words(corpus) & is_root[parents] & ~is_root)
    _, first = np.unique(corpus.tokens.sentence_of(candidates), return_index=True)
    heads = candidates[first]

    # Each word climbs, in strides that double, until it rests on a subject or on the root.
    parents[heads] = heads
    for _ in range(int(corpus.tokens.lengths.max(initial=0)).bit_length()):
        parents = parents[parents]
    numbers = np.full(len(corpus), -1)
    numbers[heads] = np.arange(len(heads))
    if len(lost := np.flatnonzero((numbers[parents] < 0) & ~is_root[parents])):
        cause = "the heads of this word lead round in a circle"
        raise ObviousError(cause, "Correct the HEAD column.", corpus.place(lost[0]))

    members = np.flatnonzero(numbers[parents] >= 0)
    edges = np.searchsorted(numbers[parents[members]], np.arange(len(heads) + 1))
    return Brackets("subject", members[edges[:-1]], members[edges[1:] - 1] + 1)
