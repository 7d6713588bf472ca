"""Mappings that fill themselves in as keys are looked up."""

from collections import defaultdict
from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Lazy(dict[K, V]):
    """A mapping that computes each value when it is first asked for."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self.compute = compute

    def __missing__(self, key: K) -> V:
        value = self[key] = self.compute(key)
        return value


def numbering() -> defaultdict[Any, int]:
    """A mapping that gives each new key the next number, from 0."""
    return defaultdict(count().__next__)
