"""The ways into the pipeline: score taggers, or measure zero levels."""

from collections.abc import Sequence
from typing import Unpack

from obvious_tagger.errors import ObviousError

from .corpus import Corpus
from .opening import SAMPLE, Corpora, open_corpora
from .options import LayerKeywords, Options
from .pipeline.baselines import derived_prediction
from .pipeline.in_pieces import derived_level
from .pipeline.run import Run
from .public import public
from .scoreboard.result import Result, ZeroLevels
from .scoring.prediction import Prediction
from .scoring.scored import ScoredCorpus
from .taggers.entries import entries, need_annotations
from .taggers.pool import Pool


@public
def evaluate(
    taggers: object, corpora: Corpora = SAMPLE, **keywords: Unpack[LayerKeywords]
) -> Result:
    """Score each tagger on each corpus, against the corpus's zero level.

    Both are one, a list, or a dict from names to them. A tagger is a spec such as "obvious" or
    "spacy:MODEL", predictions in a file or in lists, or a Python object that tags. In a dict, a
    list of taggers is several seeds of one system. A corpus is a path, a catalogue name, a `Corpus`
    or NLTK's tagged sentences; or a dict with one of those as its `path`, and options of its own.
    `docs/scores.md` explains the options.
    A tagger that fails is a `Failure` in the result; bad input raises `ObviousError`.

    >>> [score] = evaluate("english", "sample", tagset="core", punct=False).scores
    >>> score.accuracy > score.zero_level["accuracy"]
    True
    """
    return run_taggers(taggers, corpora, Options.among(keywords))


def run_taggers(
    taggers: object, corpora: Corpora, options: Options, shelve: bool = False
) -> Result:
    """`evaluate`. With `shelve`, the result may lack the words that a page or a saved run needs."""
    listed = entries(taggers)
    annotated = options.annotated or need_annotations(listed)
    texts = open_corpora(corpora, options.reading, annotated=annotated, shelve=shelve)
    if not listed:
        raise ObviousError("there is no tagger", "Give one, or call zero_levels for the baseline.")
    with Pool(listed, options, texts) as pool:
        return Run(pool, texts, options).finish()


@public
def zero_levels(corpora: Corpora = SAMPLE, **keywords: Unpack[LayerKeywords]) -> ZeroLevels:
    """Measure each corpus's zero level. There is one row for each, whose tagger is its baseline.

    >>> [score] = zero_levels("sample", language="cy").scores
    >>> score.baseline
    'derived'
    """
    return run_baselines(corpora, Options.among(keywords))


def run_baselines(corpora: Corpora, options: Options, shelve: bool = False) -> ZeroLevels:
    """`zero_levels`. `shelve` is as for `run_taggers`."""
    texts = open_corpora(corpora, options.reading, annotated=options.annotated, shelve=shelve)
    with Pool((), options, texts) as pool:
        if not all(map(pool.baseline, texts)):
            raise ObviousError("a zero level needs a baseline", "Leave out --baseline none.")
        result = Run(pool, texts, options, only_baseline=True).finish()
    levels = {found.task: derived_level(found.gold) for found in _set_by_obvious(result)}
    derived = {task: level for task, level in levels.items() if level is not None}
    return ZeroLevels(**vars(result), derived=derived)


def derived_beside_obvious(result: Result) -> dict[str, Prediction]:
    """What `derived` makes of each corpus whose zero level the obvious grammar set."""
    english = _set_by_obvious(result)
    return {found.task: made for found in english if (made := derived_prediction(found.gold))}


def _set_by_obvious(result: Result) -> list[ScoredCorpus]:
    return [found for found in result.corpora if found.baseline_name == "obvious"]


def score_taggers(taggers: object, corpora: Sequence[Corpus], options: Options) -> Result:
    with Pool(taggers, options, corpora) as pool:
        return score_pool(pool, corpora, options)


def score_pool(pool: Pool, corpora: Sequence[Corpus], options: Options) -> Result:
    """Score taggers for a study, which goes on to look at each one's words."""
    if seeded := [entry.name for entry in pool.entries if len(entry.seeds) > 1]:
        raise ObviousError(f"'{seeded[0]}' has several seeds", "For this, name one of them.")
    return Run(pool, corpora, options).finish()
