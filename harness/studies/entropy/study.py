"""Lyon and Brown's Table 2: the entropy of a corpus's tags under each bracketing scheme."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from os import PathLike
from typing import Any

import numpy as np

from obvious_tagger import __version__
from obvious_tagger.errors import ObviousError, Place

from ...corpus import Corpus
from ...evaluation import CorpusSpec, Evaluation
from ...scoring.bridge import NATIVE
from ...settings import Settings
from ...sources.specs import open_corpus
from ...support import progress
from ...support.names import shorten
from ...taggers.base import Tagger
from ...taggers.languages import mismatch
from ...taggers.specs import make_tagger
from ..decompose.decomposer import OtherLanguage, tag_in_english
from .indicators import checked_order
from .result import Entropies, Measured, Text
from .schemes import PAPER_SCHEMES, PLAIN, Scheme, load_scheme
from .tags import TaggedText


def entropy(
    corpora: CorpusSpec | Iterable[CorpusSpec],
    schemes: Iterable[str | PathLike[str]] = (),
    taggers: Iterable[object] = (),
    order: int = 3,
    subject_rules: str | PathLike[str] | None = None,
    **settings: Any,
) -> Entropies:
    """The indicators of the paper's six schemes, and of any more `schemes`, on each corpus.

    The tags are those of each of `taggers`, or else the corpus's own, or else `english`'s.
    `settings` are the fields of `Settings`.
    """
    result = Entropies(checked_order(order))
    evaluation = Evaluation(chosen := replace(Settings(**settings), baseline=None))
    loaded = _distinct([*PAPER_SCHEMES, *listed(schemes)])
    result.corpora = [_with_words(open_corpus(spec, chosen, "text")) for spec in listed(corpora)]
    started = [make_tagger(spec, chosen) for spec in listed(taggers)]
    digests = []
    for corpus in result.corpora:
        for name, tagged in _taggings(corpus, started, evaluation):
            text = TaggedText(tagged, name, evaluation.bridges, evaluation.tagset, subject_rules)
            result.texts.append(_measure(text, loaded, chosen, result))
            digests.append(text.reference.digest)
    fields = {
        "version": __version__,
        "schemes": ",".join(scheme.signature for scheme in loaded),
        "tags": ",".join(digests),
        "punct": "yes" if chosen.punct else "no",
        "seed": chosen.seed,
    }
    result.signature = "|".join(f"{key}:{value}" for key, value in fields.items())
    return result


def listed(given: Any) -> list[Any]:
    """One thing, or several, as a list."""
    several = isinstance(given, Iterable) and not isinstance(given, str)
    return list(given) if several else [given]


def _distinct(specs: list[str | PathLike[str]]) -> list[Scheme]:
    """Each scheme once. Of two different schemes with one name, the later goes by its path."""
    schemes: dict[str, Scheme] = {}
    for spec in specs:
        scheme = load_scheme(spec)
        if schemes.setdefault(scheme.name, scheme).signature != scheme.signature:
            schemes[str(spec)] = replace(scheme, name=str(spec))
    return list(schemes.values())


def _with_words(corpus: Corpus) -> Corpus:
    if not len(corpus):
        raise ObviousError("there are no words", "Check the file.", Place(corpus.name))
    return corpus


def _taggings(
    corpus: Corpus, taggers: list[Tagger], evaluation: Evaluation
) -> Iterator[tuple[str | None, Corpus]]:
    """The corpus with each tagger's tags in turn, and the tagger's name."""
    if not taggers and corpus.layers:
        yield None, corpus
    elif not taggers:
        output = tag_in_english(corpus)
        yield "english", corpus.with_tags(output.layers, output.tagsets)
    for tagger in taggers:
        if reason := mismatch(tagger, corpus):
            raise OtherLanguage(reason, "Use a tagger for its language.", Place(corpus.name))
        output, _ = evaluation.tag(tagger, corpus)
        # The trees still hold if the tagger kept the corpus's words.
        if np.array_equal(output.tokens.starts, corpus.tokens.starts):
            yield tagger.name, corpus.with_tags(output.layers, output.tagsets)
        else:
            yield tagger.name, replace(output, name=corpus.name, language=corpus.language)


def _measure(
    text: TaggedText, schemes: list[Scheme], settings: Settings, result: Entropies
) -> Text:
    name, rows = shorten(text.corpus.name), list[Measured]()
    left_out: dict[str, list[str]] = {}
    with progress.task(f"Counting {name}", len(schemes)) as advance:
        for scheme in schemes:
            if scheme.name in PAPER_SCHEMES and (reason := text.unfit_for(scheme)):
                left_out.setdefault(reason, []).append(scheme.name)
                continue
            found = text.measure(scheme, result.order, settings.punct, settings.seed)
            plain = None if scheme.name == PLAIN else rows[0].indicators
            subjects = text.subjects[1] if scheme.needs_subjects else None
            rows.append(Measured(scheme.name, found, plain, subjects))
            advance(1)
    result.notes += [f"{name}: {', '.join(s)} left out: {why}" for why, s in left_out.items()]
    if untagged := np.count_nonzero(~text.reference.scored):
        result.notes.append(
            f"{name}: {untagged:,} of {len(text.corpus):,} words have no tag"
            f"{f' from {text.tagger}' if text.tagger else ''}, which counts as one more symbol."
        )
    punctuated = None if settings.punct else text.measure(schemes[0], 3, True, settings.seed)
    tagset = text.reference.tagset.name
    if tagset == NATIVE:
        tagset = text.reference.bridged.source
    return Text(text.corpus.name, text.tagger, tagset, rows, punctuated)
