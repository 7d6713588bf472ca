"""Words with their tags and whatever else their file said: gold data, or a tagger's output."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from obvious_tagger.errors import Place
from obvious_tagger.tokens import Column, Flags, Ints, Tokens

# In the `surface` column: this word belongs to the same written token as the one before.
CONTINUES = "\n"
# The columns of `Corpus.details`. In each, the empty string is "nothing to say".
DETAILS = (
    "file",
    "document",
    "genre",
    "surface",  # how a multiword token is written: on its first word, then CONTINUES
    "joined",  # "yes" if no space follows the word
    "head",  # the number of the head word within its sentence, from 1; 0 for the root
    "relation",
)


@dataclass(frozen=True, eq=False)
class Corpus:
    """`layers` are columns of tags as written, such as `upos` and `xpos`.

    `tagsets` names the tagset of the layers where it is known; the others' is recognised.
    """

    name: str
    tokens: Tokens
    layers: dict[str, Column] = field(default_factory=dict)
    details: dict[str, Column] = field(default_factory=dict)
    lines: Ints | None = None
    tagsets: dict[str, str] = field(default_factory=dict)
    language: str | None = None
    credit: str = ""
    licence: str = ""

    def __len__(self) -> int:
        return len(self.tokens)

    @classmethod
    def of_pairs(cls, name: str, sentences: Iterable[Iterable[tuple[str, str | None]]]) -> Corpus:
        """From NLTK's tagged sentences."""
        pairs = [list(sentence) for sentence in sentences]
        tokens = Tokens.of([[word for word, _ in sentence] for sentence in pairs])
        tags = Column.of(tag or "" for sentence in pairs for _, tag in sentence)
        return cls(name, tokens, {"tag": tags})

    @classmethod
    def join(cls, name: str, parts: Sequence[Corpus]) -> Corpus:
        if len(parts) == 1:
            return replace(parts[0], name=name)

        def columns(groups: list[dict[str, Column]]) -> dict[str, Column]:
            return {
                key: Column.join(
                    group[key] if key in group else Column.repeat("", len(part))
                    for group, part in zip(groups, parts, strict=True)
                )
                for key in dict.fromkeys(key for group in groups for key in group)
            }

        starts = np.concatenate([[0], *(np.diff(part.tokens.starts) for part in parts)]).cumsum()
        lines = [part.lines for part in parts if part.lines is not None]
        return cls(
            name,
            Tokens(Column.join(part.tokens.words for part in parts), starts),
            columns([part.layers for part in parts]),
            columns([part.details for part in parts]),
            np.concatenate(lines) if lines and len(lines) == len(parts) else None,
            {layer: tagset for part in parts for layer, tagset in part.tagsets.items()},
        )

    def detail(self, name: str) -> Column:
        return self.details[name] if name in self.details else Column.repeat("", len(self))

    def place(self, position: int) -> Place:
        """Where a word was read from."""
        if self.lines is None or not len(self):
            return Place(self.name)
        position = min(position, len(self) - 1)
        return Place(self.detail("file").at(position) or self.name, int(self.lines[position]))

    def without_answers(self) -> Corpus:
        """What a tagger may see."""
        spelling = ("surface", "joined")
        details = {key: column for key, column in self.details.items() if key in spelling}
        return Corpus(self.name, self.tokens, details=details, language=self.language)

    def with_tags(self, layers: dict[str, Column], tagsets: dict[str, str] | None = None) -> Corpus:
        """A tagger's output for these very words."""
        return replace(self, layers=layers, tagsets=tagsets or {})

    def written(self) -> tuple[Column, Flags]:
        """Each word's share of the text, and whether it is part of a multiword token.

        A multiword token's first word has all of it, and the others have nothing.
        """
        words, surface = self.tokens.words, self.detail("surface")
        multiword = surface.where(bool)
        ids = np.where(multiword, surface.ids.astype(np.int32) + len(words.values), words.ids)
        forms = ["" if form == CONTINUES else form for form in surface.values]
        return Column(ids, words.values + forms), multiword

    def texts(self) -> list[str]:
        """Each sentence as raw text."""
        written, _ = self.written()
        spaced = ~self.detail("joined").where(bool) & written.where(bool)
        forms = written.values + [f"{form} " for form in written.values]
        pieces = Column(written.ids + spaced * len(written.values), forms).to_list()
        return ["".join(sentence).rstrip() for sentence in self.tokens.by_sentence(pieces)]
