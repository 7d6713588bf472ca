"""How hard a corpus is, and whether that predicts errors (Entwisle and Powers, section 7)."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Unpack

import numpy as np

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.tokens import Column, Ints

from ... import progress
from ...corpus import Corpus
from ...evaluation import derived_beside_obvious, score_pool
from ...opening import SAMPLE, Corpora, open_texts
from ...options import Grouping, Options, RunKeywords
from ...public import public
from ...scoring.counts import Counts, count
from ...scoring.prediction import Prediction
from ...scoring.scored import ScoredCorpus
from ...taggers.pool import Pool
from ...tagsets.registry import NoBridge, Tagsets
from ..plain_text import tag_in_english
from .correlations import DifficultyRow, correlations
from .report import Difficulty
from .variety import COMPLETE, Syntax, has_trees, syntax_of

SOURCES = ("trees", "tags")
FEW_PARTS = 30


class Tags(NamedTuple):
    """A UPOS tag for every word, and who gave them."""

    column: Column
    giver: str


@public
def difficulty(
    corpora: Corpora = SAMPLE,
    taggers: object = (),
    frames: str | None = None,
    **keywords: Unpack[RunKeywords],
) -> Difficulty:
    """Measure each corpus and its genres, and correlate the measures with any taggers' errors.

    `frames` is "trees" or "tags"; by default it is trees if every corpus has them.
    `by="document"` measures documents instead of genres. Plain text will do as a corpus.

    >>> difficulty("sample").rows[0]["words"]
    3822
    """
    options = Options.among(keywords)
    if frames not in (None, *SOURCES):
        raise ObviousError(f"cannot take frames from '{frames}'", suggest(str(frames), SOURCES))
    texts = open_texts(corpora, options.reading)
    source = _source(texts, frames)
    with Pool(taggers, options, texts) as pool:
        tags = [_tags(corpus, pool.tagsets) for corpus in texts]
        with progress.task("Measuring the syntax"):
            syntaxes = [
                syntax_of(corpus, tagged.column, source)
                for corpus, tagged in zip(texts, tags, strict=True)
            ]
        # The trees have done their work, and scoring needs their memory.
        texts = [replace(corpus, heads=None, relations=None) for corpus in texts]
        result = score_pool(pool, [corpus for corpus in texts if corpus.layers], options)
    scored = {found.name: found for found in result.corpora}
    rows, compared = list[DifficultyRow](), []
    derived = derived_beside_obvious(result)
    for corpus, tagged, syntax in zip(texts, tags, syntaxes, strict=True):
        if (found := scored.get(corpus.name)) is None:
            result.notes.append(f"{corpus.name} has no gold tags, and so no zero level or errors.")
        measured = list(_rows(corpus, tagged, syntax, found, derived.get(corpus.name), options))
        rows += measured
        # A corpus's parts stand for it, so that no word counts twice.
        compared += measured[1:] or measured
    return Difficulty(result, rows, list(correlations(compared)))


def _source(corpora: list[Corpus], asked: str | None) -> str:
    """Trees and tags give figures on different scales, so all the corpora use the same."""
    if asked == "tags":
        return asked
    without = [corpus.name for corpus in corpora if not has_trees(corpus)]
    if without and asked:
        cause = "it has no Universal Dependencies trees"
        raise ObviousError(cause, "Use --frames tags.", Place(without[0]))
    return "tags" if without else "trees"


def _tags(corpus: Corpus, tagsets: Tagsets) -> Tags:
    """The corpus's own tags if nearly every word has one, and otherwise those of `english`."""
    with suppress(NoBridge):
        gold = tagsets.convert(corpus, "upos").tags
        if gold.where(bool).mean() >= COMPLETE:
            return Tags(gold, "gold")
    return Tags(tagsets.convert(tag_in_english(corpus, tagsets), "upos").tags, "english")


def _parts(parts: Column) -> Iterator[tuple[str | None, Ints | slice, slice]]:
    """The whole corpus, then each genre or document: its name, words and rows of counts."""
    yield None, slice(None), slice(None)
    if len(parts.values) < 2:
        return
    # Sorting the words takes much memory, and pays only where there are many parts.
    order = np.argsort(parts.ids, kind="stable") if len(parts.values) > FEW_PARTS else None
    bounds = np.append(0, parts.counts().cumsum())
    for name, n in sorted(zip(parts.values, range(len(parts.values)), strict=True)):
        words = parts.ids == n if order is None else order[bounds[n] : bounds[n + 1]]
        yield name, words, slice(n, n + 1)


def _rows(
    corpus: Corpus,
    tags: Tags,
    syntax: Syntax,
    found: ScoredCorpus | None,
    derived: Prediction | None,
    options: Options,
) -> Iterator[DifficultyRow]:
    """The measures of the whole corpus, and then of each of its parts."""
    key: Grouping = "document" if "document" in options.by else "genre"
    parts = corpus.or_blank(corpus.groups(key)).compact()

    def by_part(made: Prediction | None) -> Counts | None:
        return count(found.gold, made, by=parts) if found and made else None

    zero_counts, derived_counts = by_part(found.baseline if found else None), by_part(derived)
    counts = {name: by_part(made) for name, made in found.predictions.items()} if found else {}
    for part, among, rows in _parts(parts):
        zero = _accuracy(zero_counts, rows)
        accuracies = {name: _accuracy(own, rows) for name, own in counts.items()}
        row: DifficultyRow = {
            "corpus": corpus.name,
            "words": len(parts.ids[among]),
            "frames_from": syntax.source,
            "tags_from": tags.giver,
            "zero_level": None if zero is None else {"accuracy": zero},
            "baseline": found.baseline_name if found else None,
            "derived": _accuracy(derived_counts, rows),
            "verb_variety": syntax.verb_variety(among, options.seed),
            "zipf": syntax.zipf_curves(among),
            "errors": {name: 1 - right for name, right in accuracies.items() if right is not None},
        }
        row[key] = part
        yield row


def _accuracy(counts: Counts | None, rows: slice) -> float | None:
    """The accuracy in some rows of a table of counts, if they have any scored word."""
    if counts is None or not (part := Counts(counts.table[rows], False)).words:
        return None
    return part.figures()["accuracy"]
