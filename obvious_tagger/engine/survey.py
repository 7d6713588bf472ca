"""Works out the facts about a sentence or a batch, before any rule runs."""

from typing import NamedTuple

from ..folding import Folding
from ..language.model import Phrase, Position
from ..tokens import Brackets, Column, Tokens
from .bits import Layout
from .classes import Classes
from .facts import ANY_READING, FIRST, LAST, THIS_READING, WORDS, Facts, Input
from .inputs import Inputs
from .phrases import starts_in_batch, starts_in_sentence
from .word_facts import WordFacts

# Up to this many, it is quicker to take the words one by one.
FEW_WORDS = 1000


class Vocabulary(NamedTuple):
    """The distinct strings of a text, tested once for all its batches. A short text needs none."""

    words: list[Classes] | None
    inputs: dict[str, Classes]


class Survey:
    """Gives a vector for each of some facts, in the order of their numbers."""

    def __init__(self, facts: Facts, fold: Folding) -> None:
        self.facts, self._blank = facts, [0] * len(facts)
        self.fold = fold
        self.word_facts = WordFacts(facts, fold)
        self.phrases = facts.of_kind(Phrase)
        inputs = facts.of_kind(Input)
        self.inputs = {kind: Inputs(kind, inputs, fold) for kind in {t.kind for t in inputs}}

    def sentence(self, words: list[str]) -> list[int]:
        facts, end = self._blank.copy(), 1 << len(words)
        facts[WORDS], facts[FIRST], facts[LAST] = end - 1, (end - 1) & 1, end >> 1
        self.word_facts.mark(words, facts)
        if self.phrases:
            folded = tuple(map(self.fold, words))
            for test, number in self.phrases.items():
                facts[number] = starts_in_sentence(test, folded)
        return facts

    def vocabulary(self, tokens: Tokens) -> Vocabulary:
        columns = _columns(tokens)
        inputs = {k: self.inputs[k].many(columns[k].values) for k in self.inputs.keys() & columns}
        is_short = len(tokens) <= FEW_WORDS
        return Vocabulary(
            None if is_short else self.word_facts.classify(tokens.words.values), inputs
        )

    def batch(self, tokens: Tokens, layout: Layout, vocabulary: Vocabulary) -> list[int]:
        facts, words = self._blank.copy(), layout.words
        facts[WORDS] = words
        facts[FIRST], facts[LAST] = words ^ (words & (words << 1)), words ^ (words & (words >> 1))
        if vocabulary.words is None and len(tokens) <= FEW_WORDS:
            bit = 1
            for sentence in tokens.sentences():
                self.word_facts.mark(sentence, facts, bit)
                bit <<= len(sentence) + 1
        else:
            kinds = vocabulary.words or self.word_facts.classify(tokens.words.values)
            layout.mark(tokens.words.ids, kinds, facts)
        if self.phrases:
            used = tokens.words.compact()
            folded = Column(used.ids, list(map(self.fold, used.values)))
            for test, number in self.phrases.items():
                facts[number] = layout.vector(starts_in_batch(test, tokens, folded))
        for kind, classes in vocabulary.inputs.items():
            layout.mark(_columns(tokens)[kind].ids, [classes], facts)
        for brackets in tokens.brackets:
            mark_brackets(self.facts, layout, brackets, facts)
        return facts

    def with_reading(self, facts: list[int], layout: Layout, reading: Column) -> list[int]:
        """The facts, with those of the one input reading that is being run."""
        if THIS_READING in self.inputs:
            facts = facts.copy()
            layout.mark(reading.ids, [self.inputs[THIS_READING].many(reading.values)], facts)
        return facts


def _columns(tokens: Tokens) -> dict[str, Column]:
    return {**tokens.layers, ANY_READING: tokens.tags} if tokens.tags else dict(tokens.layers)


def mark_brackets(known: Facts, layout: Layout, brackets: Brackets, facts: list[int]) -> int:
    """Add a layer of brackets to the facts that test it, and return the words inside them."""
    opens, closes = layout.vector_at(brackets.starts), layout.vector_at(brackets.ends - 1)
    inside = (closes << 1) - opens  # the borrow of the subtraction fills each span
    for kind, words in ("opens", opens), ("closes", closes), ("inside", inside):
        if number := known.numbers.get(Position(kind, brackets.name)):
            facts[number] |= words
    return inside
