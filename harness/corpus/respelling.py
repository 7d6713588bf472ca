"""Words as a tagger was trained on them, and a treebank's escapes as ordinary characters."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from obvious_tagger.files import shipped_yaml
from obvious_tagger.tagsets import tagset
from obvious_tagger.tokens import Column, Flags, Tokens

from . import Corpus

QUOTE = '"'
STOPS = frozenset(".,;:?!)")


@dataclass(frozen=True)
class Convention:
    """How one family of corpora spells its words: a section of `rules/data/spellings.yaml`."""

    quotes: list[str]
    escapes: dict[str, str] = field(default_factory=dict)
    inside: dict[str, str] = field(default_factory=dict)
    lacks: dict[str, str] = field(default_factory=dict)
    clitics: list[str] = field(default_factory=list)


@cache
def spellings() -> dict[str, Convention]:
    described = shipped_yaml("data/spellings.yaml")
    return {name: Convention(**fields) for name, fields in described.items()}


def ordinary(tokens: Tokens, gold_tagset: str) -> Tokens:
    """The words of a corpus in this tagset, without the escapes that such corpora use."""
    if not (name := tagset(gold_tagset).words):
        return tokens
    spelling = spellings()[name]
    words = dict.fromkeys(spelling.quotes, QUOTE)
    for word, escape in spelling.escapes.items():
        words[escape] = words[escape.lower()] = word

    def undo(word: str) -> str:
        for character, escape in spelling.inside.items():
            word = word.replace(escape, character)
        return words.get(word, word)

    return replace(tokens, words=tokens.words.map(undo))


def as_trained(tokens: Tokens, name: str) -> Tokens:
    """Words as they are spelled in `ptb`, `wsj` or `brown`. Any other name leaves them alone."""
    if (spelling := spellings().get(name)) is None:
        return tokens
    tokens = ordinary(tokens, "ptb")
    characters = str.maketrans(spelling.inside | spelling.lacks)
    words = tokens.words.map(lambda word: spelling.escapes.get(word) or word.translate(characters))
    return replace(tokens, words=with_sides(tokens, words, QUOTE, spelling.quotes))


def with_sides(tokens: Tokens, column: Column, mark: str, sides: list[str]) -> Column:
    """A column of words or tags, with each `mark` as the opening or the closing one of `sides`."""
    if mark not in column.values:
        return column
    marks = column.where(mark.__eq__)
    ids = column.ids.astype(np.int32)
    ids[marks] = len(column.values) + _closes(tokens, marks)
    return Column(ids, column.values + sides).map(str)


def _closes(tokens: Tokens, marks: Flags) -> Flags:
    """Which quotation marks close. One before a stop or an end does, and the others alternate."""
    positions = np.flatnonzero(marks)
    sentences = tokens.sentence_of(positions)
    following = tokens.words.take(np.minimum(positions + 1, len(tokens) - 1))
    sure = (positions + 1 == tokens.starts[sentences + 1]) | following.where(STOPS.__contains__)
    stretches = sentences + np.cumsum(sure) - sure
    earlier = np.arange(len(positions)) - np.searchsorted(stretches, stretches)
    closes: Flags = sure | (earlier % 2 == 1)
    return closes


def clitics_apart(tag: Callable[[Corpus], Corpus], text: Corpus) -> Corpus:
    """Run a tagger that knows `ca n't` on a corpus that has `can't`, which gets the tag of `ca`.

    `tag` must keep the words that it is given. A corpus that mostly splits them is left alone.
    """
    words, clitics = text.tokens.words, spellings()["ptb"].clitics
    ending = re.compile(rf"(?i)(?<=\w)(?:{'|'.join(map(re.escape, clitics))})$")
    hosts = words.map(lambda word: ending.sub("", word))
    tails = words.map(lambda word: found[0] if (found := ending.search(word)) else "")
    split = tails.where(bool)
    if split.sum() <= words.where(lambda word: word.lower() in clitics).sum():
        return tag(text)
    first = np.arange(len(words) + 1) + np.append(0, np.cumsum(split))
    order = np.empty(first[-1], np.intp)
    order[first[:-1]] = np.arange(len(words))
    order[first[:-1][split] + 1] = len(words) + np.flatnonzero(split)
    apart = Tokens(Column.join([hosts, tails]).take(order).compact(), first[text.tokens.starts])
    output = tag(Corpus(text.name, apart, language=text.language))
    layers = {name: tags.take(first[:-1]) for name, tags in output.layers.items()}
    lemmas, features = (c and c.take(first[:-1]) for c in (output.lemmas, output.features))
    return replace(text.with_tags(layers, output.tagsets), lemmas=lemmas, features=features)


def respelled(text: Corpus, spelling: str) -> Corpus:
    return replace(text, tokens=as_trained(text.tokens, spelling))


def restored(output: Corpus, given: Corpus, original: Corpus) -> Corpus:
    """A tagger's output in the `original` spelling, if it kept the words that it was `given`."""
    if not given.tokens.words.equals(output.tokens.words):
        return output
    return replace(output, tokens=original.tokens, surface=given.surface, joined=given.joined)
