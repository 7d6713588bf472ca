"""Facts: what is true of a word whatever its roles. Each has a number, and a vector in a batch."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ..language.model import ANY, Phrase, Position, Spelling, Test

# Two kinds of `Input` on the input's tag: the reading that is being run, and any of its readings.
THIS_READING, ANY_READING = "this reading", "any reading"


class Input(NamedTuple):
    """The word's tag, lemma, features or gold tag, as `kind` says, has one of these `values`."""

    kind: str
    values: frozenset[str]


@dataclass(frozen=True, eq=False)
class Compound:
    """The word passes a test that joins many tests on its spelling."""

    test: Test


Fact = Spelling | Compound | Phrase | Position | Input
T = TypeVar("T")
# Every batch has these.
WORDS, FIRST, LAST = 0, 1, 2


class Facts:
    """The facts that a rule set tests, each once."""

    def __init__(self) -> None:
        self.numbers: dict[Fact, int] = {
            ANY: WORDS,
            Position("first"): FIRST,
            Position("last"): LAST,
        }

    def __len__(self) -> int:
        return len(self.numbers)

    def number(self, fact: Fact) -> int:
        return self.numbers.setdefault(fact, len(self.numbers))

    def of_kind(self, kind: type[T]) -> dict[T, int]:
        return {fact: number for fact, number in self.numbers.items() if isinstance(fact, kind)}
