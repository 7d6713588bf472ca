"""The facts that follow from a word's spelling, remembered for the words seen lately."""

from ..folding import Folding
from ..language.model import Spelling
from .classes import Classes, Numbers
from .compounds import Compounds
from .facts import Compound, Facts
from .spelling import Spellings

REMEMBERED_WORDS = 100_000
LONGEST_REMEMBERED = 100


class WordFacts(dict[str, Numbers]):
    """A mapping from any word to the numbers of its facts."""

    def __init__(self, facts: Facts, fold: Folding) -> None:
        simple, compounds = facts.of_kind(Spelling), facts.of_kind(Compound)
        self._compounds = Compounds(compounds, simple, fold) if compounds else None
        taken = self._compounds.taken if self._compounds else {}
        self._simple = Spellings({t: n for t, n in simple.items() if t not in taken}, fold)

    def __missing__(self, word: str) -> Numbers:
        facts = self._simple.one(word)
        if self._compounds:
            facts += self._compounds.one(word)
        if len(self) >= REMEMBERED_WORDS:
            self.clear()
        if len(word) <= LONGEST_REMEMBERED:
            self[word] = facts
        return facts

    def classify(self, words: list[str]) -> list[Classes]:
        """Put many distinct words through all the tests."""
        return self._simple.many(words) + (self._compounds.many(words) if self._compounds else [])

    def mark(self, words: list[str], facts: list[int], bit: int = 1) -> None:
        """Add a sentence to the vectors of the facts, with its first word at `bit`."""
        for found in map(self.__getitem__, words):
            for fact in found:
                facts[fact] |= bit
            bit += bit  # quicker than a shift
