"""What a figure depends on, in one line that others can compare."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Self

import numpy as np

from obvious_tagger import __version__
from obvious_tagger.tokens import Column, Ints, Tokens

HASHED_WORDS = 1 << 18
# Any odd number will do. It keeps a word's columns apart in their sum.
_MIXER = np.uint64(0x9E3779B97F4A7C15)


class Signature(dict[str, str]):
    """Named fields, written as `name:value|name:value`. A field may list several values."""

    def __str__(self) -> str:
        return "|".join(f"{name}:{value or 'none'}" for name, value in self.items())

    @classmethod
    def parse(cls, text: str) -> Signature:
        return cls(field.partition(":")[::2] for field in text.split("|"))

    @classmethod
    def of(cls, parts: Iterable[Mapping[str, str]]) -> Signature:
        """Every value of each field of the parts."""
        values: dict[str, dict[str, None]] = {}
        for name, value in chain.from_iterable(part.items() for part in parts):
            values.setdefault(name, {}).update(dict.fromkeys(filter(None, value.split(","))))
        return cls({name: ",".join(listed) for name, listed in values.items()})

    @classmethod
    def of_run(cls, parts: Iterable[Mapping[str, str]], seed: int) -> Signature:
        """The same, with our version and the seed."""
        return cls.of([{"version": __version__}, *parts, {"seed": str(seed)}])

    def differences(self, other: Signature) -> str:
        """The names of the fields that differ."""
        return " and ".join(name for name in self | other if self.get(name) != other.get(name))


class ContentHash:
    """A hash of sentences, words and tags, whatever file they came in and however it was cut."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256()

    def add(self, tokens: Tokens, *layers: Column) -> Self:
        """Take in the next whole sentences."""
        columns = [(column.ids, string_hashes(column.values)) for column in (tokens.words, *layers)]
        first = np.zeros(len(tokens) + 1, bool)
        first[tokens.starts] = True
        for start in range(0, len(tokens), HASHED_WORDS):
            words = slice(start, min(start + HASHED_WORDS, len(tokens)))
            mixed = first[words].astype(np.uint64)
            for ids, hashes in columns:
                mixed = mixed * _MIXER + hashes.take(ids[words])
            self._hash.update(mixed.astype("<u8").data)
        return self

    def __str__(self) -> str:
        return self._hash.hexdigest()[:12]


def content_hash(tokens: Tokens, *layers: Column) -> str:
    return str(ContentHash().add(tokens, *layers))


def text_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def string_hashes(strings: list[str]) -> Ints:
    encoded = (string.encode(errors="replace") for string in strings)
    return np.frombuffer(
        b"".join([hashlib.blake2s(s, digest_size=8).digest() for s in encoded]), "<u8"
    )
