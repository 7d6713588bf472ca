"""How hard a corpus is, and whether that predicts taggers' errors (section 7)."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple, Unpack

import numpy as np

from obvious_tagger.errors import ObviousError, Place, suggest
from obvious_tagger.tokens import Column, Ints

from ... import progress
from ...corpus import Corpus
from ...evaluation import derived_beside_obvious, score_pool
from ...opening import SAMPLE, Corpora, open_corpora
from ...options import Grouping, Options, RunKeywords
from ...public import public
from ...scoring.counts import Counts, count
from ...scoring.prediction import Prediction
from ...scoring.scored import BASELINE, ScoredCorpus
from ...taggers.languages import mismatch
from ...taggers.pool import Pool
from ...taggers.rules import built_in
from ...tagsets.registry import NoBridge, Tagsets
from .correlations import Row, correlations
from .report import Difficulty
from .variety import COMPLETE, Syntax, has_trees, syntax_of

SOURCES = ("trees", "tags")
FALLBACK = "english"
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

    `frames` is "trees" or "tags"; by default a corpus's trees are used if it has them.
    `by="document"` measures documents instead of genres. Plain text will do as a corpus.

    >>> difficulty("sample").rows[0]["words"]
    3822
    """
    options = Options.among(keywords)
    if frames not in (None, *SOURCES):
        raise ObviousError(f"cannot take frames from '{frames}'", suggest(str(frames), SOURCES))
    texts = open_corpora(corpora, options.reading, "text", annotated=True)
    sources = [_source(corpus, frames) for corpus in texts]
    with Pool(taggers, options, texts) as pool:
        tags = [_tags(corpus, pool.tagsets) for corpus in texts]
        with progress.task("Measuring the syntax"):
            syntaxes = list(map(syntax_of, texts, (found.column for found in tags), sources))
        # The trees have done their work, and scoring needs their memory.
        texts = [replace(corpus, heads=None, relations=None) for corpus in texts]
        result = score_pool(pool, [corpus for corpus in texts if corpus.layers], options)
    scored, rows, compared = iter(result.corpora), list[Row](), list[Row]()
    derived = derived_beside_obvious(result)
    # Trees and tags give figures on different scales, so a correlation must keep to one.
    shared = {source for corpus, source in zip(texts, sources, strict=True) if corpus.layers}
    for corpus, source, tagged, syntax in zip(texts, sources, tags, syntaxes, strict=True):
        found = next(scored) if corpus.layers else None
        if found is None:
            result.notes.append(f"{corpus.name} has no gold tags, and so no zero level or errors.")
        measured = list(_rows(corpus, tagged, source, syntax, found, derived, options))
        rows += measured
        if result.scores and found:
            if source == "trees" and len(shared) > 1:
                by_tags = syntax_of(corpus, tagged.column, "tags")
                measured = list(_rows(corpus, tagged, "tags", by_tags, found, derived, options))
            # A corpus's parts stand for it, so that no word counts twice.
            compared += measured[1:] or measured
    return Difficulty(result, rows, list(correlations(compared)))


def _source(corpus: Corpus, asked: str | None) -> str:
    if not len(corpus):
        raise ObviousError("there is no word to measure", "Check the file.", Place(corpus.name))
    if asked == "tags" or has_trees(corpus):
        return asked or "trees"
    if asked:
        cause = "it has no Universal Dependencies trees"
        raise ObviousError(cause, "Use --frames tags.", Place(corpus.name))
    return "tags"


def _tags(corpus: Corpus, tagsets: Tagsets) -> Tags:
    try:
        gold = tagsets.convert(corpus, "upos").tags
        if gold.where(bool).mean() >= COMPLETE:
            return Tags(gold, "gold")
    except NoBridge:
        pass
    tagger = built_in(FALLBACK)
    if reason := mismatch(tagger, corpus):
        cause = f"its verbs cannot be found without UPOS tags: {reason}"
        raise ObviousError(cause, "Tag it first, and give the tagged file.", Place(corpus.name))
    return Tags(tagsets.convert(tagger.run(corpus, tagsets)[0], "upos").tags, FALLBACK)


def _parts(parts: Column) -> Iterator[tuple[str | None, Ints | slice, slice]]:
    """The whole corpus, then each genre or document: its name, words and rows of counts."""
    yield None, slice(None), slice(None)
    if len(parts.values) < 2:
        return
    # To sort takes much memory, and is only quicker than a search for each where they are many.
    order = np.argsort(parts.ids, kind="stable") if len(parts.values) > FEW_PARTS else None
    bounds = np.append(0, parts.counts().cumsum())
    for name, n in sorted(zip(parts.values, range(len(parts.values)), strict=True)):
        words = parts.ids == n if order is None else order[bounds[n] : bounds[n + 1]]
        yield name, words, slice(n, n + 1)


def _rows(
    corpus: Corpus,
    tags: Tags,
    source: str,
    syntax: Syntax,
    found: ScoredCorpus | None,
    derived: Mapping[str, Prediction],
    options: Options,
) -> Iterator[Row]:
    key: Grouping = "document" if "document" in options.by else "genre"
    parts = corpus.or_blank(corpus.groups(key)).compact()
    marks: dict[str | None, Prediction] = dict(found.with_baseline().items()) if found else {}
    if beside := derived.get(corpus.name):
        marks[None] = beside
    counts = {name: count(found.gold, made, by=parts) for name, made in marks.items() if found}
    for part, among, rows in _parts(parts):
        tables = {name: Counts(own.table[rows], False) for name, own in counts.items()}
        accuracies = {name: own.figures()["accuracy"] for name, own in tables.items() if own.words}
        zero = accuracies.pop(BASELINE, None)
        row: Row = {
            "corpus": corpus.name,
            "words": len(parts.ids[among]),
            "frames_from": source,
            "tags_from": tags.giver,
            "zero_level": None if zero is None else {"accuracy": zero},
            "baseline": found.baseline_name if found else None,
            "derived": accuracies.get(None),
            "verb_variety": syntax.verb_variety(among, options.seed),
            "zipf": syntax.zipf_curves(among),
            "errors": {name: 1 - right for name, right in accuracies.items() if name},
        }
        row[key] = part
        yield row
