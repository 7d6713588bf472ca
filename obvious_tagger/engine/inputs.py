"""Tests on what the input says of a word: its tag, its lemma and its features."""

from collections import defaultdict
from collections.abc import Callable

from ..folding import Folding
from ..labels import fold, readings
from .classes import Classes, Numbers
from .facts import Input


class Inputs:
    """Finds which of the tests of one `kind` a string passes, for `one` string or for `many`."""

    def __init__(self, kind: str, tests: dict[Input, int], folding: Folding) -> None:
        self.kind = kind
        self.fold: Callable[[str], str] = folding if kind == "lemma" else fold
        self._facts: defaultdict[str, list[int]] = defaultdict(list)
        for test, fact in tests.items():
            for value in test.values if test.kind == kind else ():
                self._facts[value].append(fact)

    def one(self, text: str) -> Numbers:
        named = self._facts.keys() & parts_of(self.kind, self.fold(text))
        return tuple({fact for part in named for fact in self._facts[part]})

    def many(self, texts: list[str]) -> Classes:
        return Classes.of(map(self.one, texts))


def parts_of(kind: str, text: str) -> set[str]:
    """What a test may name to pass a word with this lemma, these features or this tag."""
    if kind == "lemma":
        return {text}
    parts = {part for reading in readings(text) for part in (reading, *reading.split())}
    if kind == "gold":
        parts.add(text)  # some treebanks write one tag as NN|UTR|SIN
    if kind == "feats":
        # `PronType=Int,Rel` has `PronType`, `PronType=Int` and `PronType=Rel`.
        for name, _, values in [part.partition("=") for part in parts]:
            parts.update([name], (f"{name}={value}" for value in values.split(",")))
    return parts
