"""The one pipeline: read -> tag -> bridge -> align -> count."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from time import perf_counter
from typing import Any

import numpy as np

from obvious_tagger import __version__
from obvious_tagger.errors import ObviousError, Place, TaggerError, suggest
from obvious_tagger.tokens import Column

from . import progress
from .corpus import Corpus
from .corpus_names import SAMPLE, open_corpus
from .languages import mismatch
from .names import shorten
from .scoring.breakdowns import sentence_lengths
from .scoring.bridge import Bridges, NoBridge
from .scoring.reference import Marked, Reference
from .scoring.result import Evidence, Failure, Result, Score
from .scoring.summary import compare, summarise
from .settings import Settings
from .taggers.base import Tagger
from .taggers.predictions import Predictions
from .taggers.specs import make_tagger

CorpusSpec = str | PathLike[str] | Corpus
GROUPINGS = ("genre", "document")


def evaluate(
    taggers: object, corpora: CorpusSpec | Iterable[CorpusSpec] = SAMPLE, **settings: Any
) -> Result:
    """Score each tagger on each corpus, against the corpus's zero level.

    `taggers` is one tagger, a list of them, or a dict from names to them. A tagger is a spec such
    as "obvious" or "spacy:MODEL", a file of predictions, or a Python object that tags.
    `settings` are the fields of `Settings`. A tagger that fails is a `Failure` in the result;
    bad input raises `ObviousError`.
    """
    return Evaluation(Settings(**settings)).run(taggers, corpora)


class Evaluation:
    """`result` fills as the run goes, so that an interrupted run still has what was finished."""

    def __init__(self, settings: Settings) -> None:
        self.settings, self.result = settings, Result()
        self.bridges = Bridges(settings.bridges)
        self.tagset = settings.tagset and self.bridges.check_name(settings.tagset)
        for name in filter(None, (settings.gold_tagset, settings.prediction_tagset)):
            self.bridges.check_name(name)
        for key in set(settings.by) - set(GROUPINGS):
            raise ObviousError(f"cannot group by '{key}'", suggest(key, GROUPINGS, "groupings"))
        absent = settings.baseline is None or str(settings.baseline).lower() == "none"
        self.baseline = None if absent else make_tagger(settings.baseline, settings)
        self.train = (
            open_corpus(settings.train, Settings(encoding=settings.encoding))
            if settings.train
            else None
        )

    def run(self, taggers: object, corpora: CorpusSpec | Iterable[CorpusSpec]) -> Result:
        specs = [corpora] if isinstance(corpora, str | PathLike | Corpus) else corpora
        # Bad gold data is found before any slow tagger starts.
        references = [self.reference(spec) for spec in specs]
        started = self._start(taggers)
        for reference in references:
            evidence = Evidence(reference, self._zero_level(reference))
            self.result.evidence.append(evidence)
            groups = self._groups(reference)
            try:
                for name, tagger in started.items():
                    self.result.results.append(self._score(evidence, name, tagger, groups))
            finally:
                self.result.comparisons += compare(evidence, self.settings.seed)
                self.result.signature = self._signature()
        return self.result

    def reference(self, spec: CorpusSpec) -> Reference:
        corpus = open_corpus(spec, self.settings)
        if corpus.name == SAMPLE:
            self.result.notes.append(
                "The sample is a demonstration: a few thousand model-labelled words. To score a "
                "real corpus: obvious bench -c FILE.conllu (see: obvious corpora list)."
            )
        return Reference(corpus, self.bridges, self.tagset, self.settings.punct)

    def _start(self, taggers: object) -> dict[str, Tagger | TaggerError]:
        if isinstance(taggers, Mapping):
            named = list(taggers.items())
        else:
            named = [
                (None, s) for s in (taggers if isinstance(taggers, list | tuple) else [taggers])
            ]
        started: dict[str, Tagger | TaggerError] = {}
        for given, spec in named:
            tagger: Tagger | TaggerError
            try:
                with progress.task(f"Starting {given or spec}"):
                    reused = self.baseline if spec == self.settings.baseline else None
                    tagger = reused or make_tagger(spec, self.settings)
            except TaggerError as error:
                tagger = error
            name = given or (tagger.name if isinstance(tagger, Tagger) else str(spec))
            started[f"{name} ({len(started) + 1})" if name in started else name] = tagger
        return started

    def _zero_level(self, reference: Reference) -> Marked | None:
        if self.baseline is None:
            return None
        corpus = reference.corpus
        if not (reason := mismatch(self.baseline, corpus)):
            try:
                return reference.mark(self.baseline.tag(corpus.without_answers()))
            except NoBridge:
                reason = f"{self.baseline.name} cannot be scored in {reference.tagset.name} tags"
        self.result.notes.append(
            f"{corpus.name} has no zero level: {reason}. "
            "Use --baseline frequent:TRAIN, or --baseline with a rule file that suits it."
        )
        return None

    def _groups(self, reference: Reference) -> dict[str, Column]:
        corpus = reference.corpus
        groups = {"length": sentence_lengths(reference)}
        for key in GROUPINGS:
            if key in corpus.details and (key in self.settings.by or key == "genre"):
                groups[key] = corpus.details[key].map(lambda name: name or "(none)")
            elif key in self.settings.by:
                raise ObviousError(
                    f"the corpus does not mark its {key}s",
                    "Use '# newdoc id = ...' and '# genre = ...' comments, or a folder with a "
                    "file for each document and a subfolder for each genre.",
                    Place(corpus.name),
                )
        if self.train is not None:
            seen = corpus.tokens.words.where(set(self.train.tokens.words.values).__contains__)
            groups["known"] = Column(seen.view(np.uint8), ["unknown", "known"])
        return groups

    def _score(
        self, evidence: Evidence, name: str, tagger: Tagger | TaggerError, groups: dict[str, Column]
    ) -> Score | Failure:
        corpus = evidence.reference.corpus
        if isinstance(tagger, TaggerError):
            return Failure(corpus.name, name, str(tagger))
        is_file = isinstance(tagger, Predictions)
        try:
            output, seconds = self.tag(tagger, corpus)
            evidence.marked[name] = evidence.reference.mark(output)
        except ObviousError as error:
            if is_file:
                raise
            return Failure(corpus.name, name, str(error))
        evidence.outputs[name] = output
        return Score(
            corpus=corpus.name,
            tagger=name,
            baseline=self.baseline.name if self.baseline and evidence.baseline else None,
            version=tagger.version,
            words_per_second=None if is_file else len(corpus) / seconds,
            **summarise(evidence, name, groups, self.settings.seed),
        )

    def tag(self, tagger: Tagger, corpus: Corpus) -> tuple[Corpus, float]:
        """A tagger's output, and the seconds that it took."""
        sentences = corpus.texts() if self.settings.raw else None
        with progress.task(f"Tagging {corpus.name} with {tagger.name}"):
            start = perf_counter()
            try:
                output = (
                    tagger.tag(corpus.without_answers())
                    if sentences is None
                    else tagger.tag_raw(sentences)
                )
            except ObviousError:
                raise
            except (Exception, SystemExit) as error:  # other people's code may raise anything
                raise TaggerError(f"{type(error).__name__}: {error}") from error
            return replace(output, name=tagger.name), perf_counter() - start

    def _signature(self) -> str:
        evidence, settings, baseline = self.result.evidence, self.settings, self.baseline
        marked = [m for e in evidence for m in (e.baseline, *e.marked.values()) if m]
        crossings = [e.reference.bridged for e in evidence] + [m.bridged for m in marked]
        bridges = {f"{b.rules.name}@{b.digest}" for crossed in crossings for b in crossed.bridges}
        fields = {
            "version": __version__,
            "baseline": f"{shorten(baseline.name)}@{baseline.version}" if baseline else "none",
            "bridges": ",".join(sorted(bridges)) or "none",
            "corpus": ",".join(e.reference.digest for e in evidence),
            "tagset": ",".join(dict.fromkeys(e.reference.tagset.name for e in evidence)),
            "punct": "yes" if settings.punct else "no",
            "input": "raw" if settings.raw else "words",
            "seed": settings.seed,
        }
        return "|".join(f"{key}:{value}" for key, value in fields.items())
