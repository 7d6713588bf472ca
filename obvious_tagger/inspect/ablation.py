"""What a rule set would make of some sentences if each of its rules in turn were left out.

Leaving a rule out can only alter the sentences in which it acts. So we line up a copy of those
sentences for each rule, and run the program once over all the copies, with each rule switched off
on its own. The work follows the number of firings, not the number of rules times the corpus.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..engine.program import BATCH_WORDS
from ..language.model import Rule
from ..tagger import RuleTagger
from ..tokens import Ints, Tokens


class Rerun(NamedTuple):
    """Tagged copies of sentences. For each word: the position of its original, and the number of
    the rule that was left out."""

    tokens: Tokens
    positions: Ints
    left_out: Ints


def without_each(
    tagger: RuleTagger, tokens: Tokens, acts_on: Mapping[Rule, Ints], batch_words: int = BATCH_WORDS
) -> Iterator[Rerun]:
    """`acts_on` gives the words that each rule acts on; the rules are numbered in its order."""
    rules, program = list(acts_on), tagger.program
    chosen = [np.unique(tokens.sentence_of(positions)) for positions in acts_on.values()]
    sentences = np.concatenate([np.zeros(0, np.intp), *chosen])
    owners = np.repeat(np.arange(len(rules)), list(map(len, chosen)))
    batches = np.cumsum(tokens.lengths[sentences]) // batch_words
    cuts = np.flatnonzero(np.diff(batches, prepend=-1)).tolist()
    tokens = program.prepared(tokens)
    vocabulary = program.survey.vocabulary(tokens)
    for first, last in pairwise([*cuts, len(sentences)]):
        copies, positions = tokens.select(sentences[first:last])
        numbers, firsts = np.unique(owners[first:last], return_index=True)
        # A rule's copies stand together, and each sentence takes one slot more than its words.
        bounds = np.append(firsts, copies.sentence_count)
        slots = (copies.starts[bounds] + bounds).tolist()
        allowed = {
            rules[number]: (1 << slots[-1]) - (1 << end) + (1 << start) - 1
            for number, (start, end) in zip(numbers.tolist(), pairwise(slots), strict=True)
        }
        left_out = np.repeat(owners[first:last], copies.lengths)
        yield Rerun(program.run_batch(copies, vocabulary, None, allowed), positions, left_out)
