"""Which words of a new text the rules are likely to have got wrong."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from obvious_tagger.inspect.trace import last_rules
from obvious_tagger.labels import fold, is_single, readings
from obvious_tagger.tokens import Column, Tokens, pair_up

from ...corpus import Corpus
from ...scoring.outcomes import CLEAN
from ..rule_runs import RuleRun, Trial

# A word with at least this chance of being wrong is pointed out.
DOUBTFUL = 0.15
# A rate is drawn towards the more general one, as if that had been seen on so many words.
PRIOR_WORDS = 3


class Guesses(NamedTuple):
    """The rules' `tags` for some sentences, and the `choices` that a person has.

    `doubtful` gives each sentence's doubtful words, and `order` the sentences, the worst first.
    """

    tags: list[list[str]]
    doubtful: list[list[int]]
    order: list[int]
    choices: list[str]


def guess(sentences: list[list[str]], run: RuleRun) -> Guesses:
    """Tag sentences with the rules of a run, in UPOS if a bridge leads there."""
    rules, tagsets, tokens = run.rules, run.tagsets, Tokens.of(sentences)
    own = rules.rules.tagset
    target = own if tagsets.route(own, "upos") is None else "upos"
    given = {tag for label in rules.rules.roles.values() for tag in readings(label)}
    choices = tagsets.tagset(target).tags or sorted(given)
    if not sentences:
        return Guesses([], [], [], choices)
    text = Corpus("the text", tokens)
    tags = tagsets.convert(rules.run(text, tagsets)[0], target).tags
    doubts = _doubts(tokens.words, last_rules(rules.tagger, tokens), tags, run)
    by_sentence = tokens.by_sentence(doubts.tolist())
    doubtful = [
        sorted((n for n, d in enumerate(found) if d >= DOUBTFUL), key=lambda n: -found[n])
        for found in by_sentence
    ]
    # By the worst word and not the sum, which would only put the longest sentences first.
    order = sorted(range(len(sentences)), key=lambda n: -max(by_sentence[n]))
    return Guesses(tokens.by_sentence(tags.to_list()), doubtful, order, choices)


def _doubts(words: Column, causes: Column, tags: Column, run: RuleRun) -> NDArray[np.float64]:
    """Each word's chance of being wrong: certain without exactly one tag, and otherwise how often
    the rule that decided it is wrong on the run's gold, above all for the same word."""
    scored = np.flatnonzero(run.gold.scored if isinstance(run, Trial) else [])
    wrong = (run.outcomes if isinstance(run, Trial) else scored)[scored] != CLEAN
    rules = Column.join([run.trace.last_rules().take(scored), causes]).map(str)
    spellings = Column.join([run.tokens.words.take(scored), words]).map(fold)
    rate = np.full(len(words), wrong.mean() if len(wrong) else 0.0)
    for ids in (rules.ids, pair_up(rules, spellings)[0]):
        known, asked, size = ids[: len(wrong)], ids[len(wrong) :], int(ids.max()) + 1
        errors, seen = np.bincount(known, wrong, size), np.bincount(known, minlength=size)
        rate = (errors[asked] + PRIOR_WORDS * rate) / (seen[asked] + PRIOR_WORDS)
    is_decided = tags.where(is_single)
    return np.where(is_decided, rate, 1.0)
