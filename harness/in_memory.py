"""Scores for tags in lists and arrays, as scikit-learn and a training loop have them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from obvious_tagger.errors import ObviousError, Place
from obvious_tagger.tokens import Column, Flags, Ints, Tokens

from .corpus import Corpus
from .options import AUTO, Options
from .pipeline.baselines import choose_baseline
from .public import public
from .scoring.breakdowns import groupings
from .scoring.gold import prepare
from .scoring.prediction import Prediction
from .scoring.score import Score
from .scoring.summary import summarise
from .taggers.lists import NAME, Listed, checked_tokens
from .taggers.pool import Pool
from .taggers.tags_alone import check_lengths, starts_of
from .tagsets.recognition import commonest, is_spelt_as, share_tags
from .tagsets.registry import NATIVE, Tagsets

# The class number that PyTorch's losses ignore: padding, and the later pieces of a word.
SKIPPED = -100
ClassNames = Sequence[str] | Mapping[int, str]


class Scorer:
    """Gold that is made ready once, with its zero level, to score many predictions.

    The arguments are those of `score`.

    >>> scorer = Scorer([[0, 1, -100]], labels=["NOUN", "VERB"])
    >>> scorer.score([[0, 0, 1]]).accuracy
    0.5
    """

    def __init__(
        self, gold: Any, words: Any = None, labels: ClassNames | None = None, *,
        baseline: object = AUTO, language: str | None = None, tagset: str | None = None,
        punct: bool = True,
    ) -> None:  # fmt: skip
        given, self._labels = Listed.of(gold, "gold"), _by_number(labels)
        self._lengths, self._numbers = given.lengths, given.numbers("gold")
        self._kept: Flags = np.ones(len(given.items), bool)
        if self._numbers is not None:
            self._kept = self._numbers != SKIPPED
        counted = np.append(0, self._kept.cumsum())
        self._kept_lengths: Ints = np.diff(counted[np.append(0, given.lengths.cumsum())])
        tags = self._tags(given, self._numbers, "gold")
        self._has_words = words is not None or given.are_pairs
        if self._has_words:
            tokens = self._tokens(given if words is None else Listed.of(words, "words"), "words")
        elif tagset:
            raise ObviousError("a bridge to another tagset needs the words", "Give them as words.")
        else:  # the tags stand in for them
            tokens, baseline = Tokens(tags, starts_of(self._kept_lengths)), None
        self._written = _tagset(tags)
        corpus = Corpus("gold", tokens, {"tag": tags}, {"tag": self._written}, language=language)
        keywords = {"baseline": baseline, "tagset": tagset or self._written, "punct": punct}
        options = Options.among(keywords, unknown_tags="wrong")
        with Pool((), options, [corpus]) as pool:
            self._gold = prepare(corpus, pool.tagsets, options)
            chosen = choose_baseline(pool.baseline(corpus), self._gold, options)
        self._scored = chosen.beside(self._gold)
        self._signature, self._notes = chosen.signature(self._gold, False), chosen.notes("the gold")
        self._groups = groupings(self._gold, (), None)

    def score(self, predicted: Any) -> Score:
        """The predictions have the gold's shape, with or without its skipped places."""
        given, corpus = Listed.of(predicted, NAME), self._gold.corpus
        numbers = given.numbers(NAME)
        if given.are_pairs and self._has_words:  # its own words are aligned with the gold's
            output = Corpus(NAME, given.tokens(NAME), {"tag": given.tags(NAME)})
        else:
            output = replace(corpus.with_tags({"tag": self._tags(given, numbers, NAME)}), name=NAME)
        is_foreign = numbers is None and not share_tags(corpus.layers["tag"], output.layers["tag"])
        # A tagger's own tags, such as NLTK's, are recognised and bridged as `evaluate` does.
        output = output if is_foreign and self._has_words else output.in_tagset(self._written)
        scored = replace(self._scored, predictions={NAME: Prediction.of(output, self._gold)})
        found = summarise(NAME, scored, self._groups, self._signature)
        found.warnings.extend(note.removesuffix(".") for note in self._notes)
        if not self._has_words:
            found.breakdowns["words"] = []
        return found

    def compute_metrics(self, evaluation: Any) -> dict[str, float]:
        """For a Hugging Face `Trainer`, which pads the gold and the predictions as it likes."""
        output, padded = evaluation[0], np.asarray(evaluation[1])
        kept = padded != SKIPPED
        if self._numbers is None or not np.array_equal(padded[kept], self._numbers[self._kept]):
            advice = "Make the Scorer from the labels of the Trainer's eval_dataset, in its order."
            raise ObviousError("these are not the labels that it was made from", advice)
        guesses = np.asarray(output[0] if isinstance(output, tuple) else output)[kept]
        return self.score(guesses.argmax(axis=-1) if guesses.ndim > 1 else guesses).flat()

    def _places(self, given: Listed, name: str) -> Flags | slice:
        """Which of its items stand for the words that are not skipped."""
        if len(given.items) == len(self._kept):
            check_lengths(given.lengths, self._lengths, name)
            return self._kept
        check_lengths(given.lengths, self._kept_lengths, name)
        return slice(None)

    def _tokens(self, given: Listed, name: str) -> Tokens:
        words = given.words().take(self._places(given, name)).compact()
        # A flat list of gold takes its sentences from the words.
        is_flat = len(self._lengths) == 1 and len(given.items) == len(words)
        return checked_tokens(words, given.lengths if is_flat else self._kept_lengths, name)

    def _tags(self, given: Listed, numbers: Ints | None, name: str) -> Column:
        places = self._places(given, name)
        if self._labels is None and (numbers is None) != (self._numbers is None):
            raise ObviousError("only one side has class numbers", "Name them with labels.")
        if numbers is None:
            return given.tags(name).take(places)
        used, ids = np.unique(numbers[places], return_inverse=True)
        names = self._labels or {n: str(n) for n in used.tolist() if n >= 0}
        # A prediction of -100 is no tag.
        if strange := [n for n in used.tolist() if n not in names and n != SKIPPED]:
            advice = f"Give labels a name for each class, and write {SKIPPED} for a place to skip."
            raise ObviousError(f"the class {strange[0]} has no label", advice, Place(name))
        return Column(ids, [names.get(n, "") for n in used.tolist()]).map(str)


@public
def score(
    gold: Any, predicted: Any, words: Any = None, labels: ClassNames | None = None, *,
    baseline: object = AUTO, language: str | None = None, tagset: str | None = None,
    punct: bool = True,
) -> Score:  # fmt: skip
    """Score predictions that are in memory. With the words, the score has a zero level.

    Each side is tags, (word, tag) pairs or class numbers: in a list for each sentence, in one flat
    list, or in an array. `labels` names the classes, and a gold -100 is skipped. The predictions
    may also be an array with a score for each class. Tags are compared in the gold's own tagset.

    >>> score([["DET", "NOUN"], ["VERB"]], [["DET", "VERB"], ["VERB"]]).flat()["accuracy"]
    0.6666666666666666
    """
    options: dict[str, Any] = {"language": language, "tagset": tagset, "punct": punct}
    return Scorer(gold, words, labels, baseline=baseline, **options).score(predicted)


def _by_number(labels: ClassNames | None) -> dict[int, str] | None:
    if labels is None:
        return None
    named = labels.items() if isinstance(labels, Mapping) else enumerate(labels)
    try:
        return {int(number): str(name) for number, name in named}
    except ValueError:
        advice = "Give a list of names, or a dict from numbers to names such as id2label."
        raise ObviousError("the keys of labels are not class numbers", advice) from None


def _tagset(tags: Column) -> str:
    """The tagset that has every one of these tags as it is written, if we know of one."""
    tagsets = Tagsets()
    name = tagsets.own_tagset(Corpus("gold", Tokens(tags, np.array([0, len(tags)])), {"tag": tags}))
    return name if name != NATIVE and is_spelt_as(tagsets.tagset(name), commonest(tags)) else NATIVE
