"""What a program would make of some sentences if each of its rules in turn were left out.

Leaving a rule out can only alter the sentences in which it acts. So we line up a copy of those
sentences for each rule, and run the program once over all the copies, with each rule switched off
on its own. The work follows the number of firings, not the number of rules times the corpus.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..language.model import Rule
from ..tokens import Ints, Tokens
from .brackets import Bracket
from .program import BATCH_WORDS, Program, Stage
from .repeat import Repeat
from .steps import Change
from .sweep import Sweep


class Rerun(NamedTuple):
    """Tagged copies of sentences. For each word: the position of its original, and the number of
    the rule that was left out."""

    tokens: Tokens
    positions: Ints
    left_out: Ints


def without_each(
    program: Program, tokens: Tokens, acts_on: Mapping[Rule, Ints], batch_words: int = BATCH_WORDS
) -> Iterator[Rerun]:
    """`acts_on` gives the words that each rule acts on; the rules are numbered in its order."""
    rules = list(acts_on)
    chosen = [np.unique(tokens.sentence_of(positions)) for positions in acts_on.values()]
    sentences = np.concatenate([np.zeros(0, np.intp), *chosen])
    owners = np.repeat(np.arange(len(rules)), list(map(len, chosen)))
    batches = np.cumsum(np.diff(tokens.starts)[sentences]) // batch_words
    cuts = np.flatnonzero(np.diff(batches, prepend=-1)).tolist()
    vocabulary = program.lexicon.read(tokens.words.values)
    for first, last in pairwise([*cuts, len(sentences)]):
        copies, positions = _copies(tokens, sentences[first:last])
        numbers, firsts = np.unique(owners[first:last], return_index=True)
        # A rule's copies stand together, and each sentence takes one slot more than its words.
        bounds = np.append(firsts, copies.sentence_count)
        slots = (copies.starts[bounds] + bounds).tolist()
        allowed = {
            rules[number]: (1 << slots[-1]) - (1 << end) + (1 << start) - 1
            for number, (start, end) in zip(numbers.tolist(), pairwise(slots), strict=True)
        }
        steps = [_limited(step, allowed) for step in program.steps]
        left_out = np.repeat(owners[first:last], np.diff(copies.starts))
        yield Rerun(program.run_batch(copies, vocabulary, steps), positions, left_out)


def _copies(tokens: Tokens, sentences: Ints) -> tuple[Tokens, Ints]:
    lengths = tokens.starts[sentences + 1] - tokens.starts[sentences]
    starts = np.append(0, np.cumsum(lengths))
    positions = np.arange(starts[-1]) + np.repeat(tokens.starts[sentences] - starts[:-1], lengths)
    tags = None if tokens.tags is None else tokens.tags.take(positions)
    return Tokens(tokens.words.take(positions), starts, tags), positions


def _limited(step: Stage, allowed: Mapping[Rule, int]) -> Stage:
    if isinstance(step, Change | Bracket):
        if step.rule not in allowed:
            return step
        return replace(step, match=step.match.within(allowed[step.rule]))
    changes = [
        replace(c, match=c.match.within(allowed[c.rule])) if c.rule in allowed else c
        for c in step.changes
    ]
    # These limits are slots of the whole batch, so the repeat gets no reach to cut windows by.
    return Sweep(changes) if isinstance(step, Sweep) else Repeat(changes)
