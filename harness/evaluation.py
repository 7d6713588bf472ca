"""The one pipeline: read -> tag -> bridge -> align -> count."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from obvious_tagger import __version__
from obvious_tagger.errors import ObviousError, Place, TaggerError, suggest
from obvious_tagger.tokens import Column, Ints

from .corpus import Corpus
from .scoring.breakdowns import sentence_lengths
from .scoring.bridge import Bridges, NoBridge
from .scoring.reference import Marked, Reference
from .scoring.result import BASELINE, Evidence, Failure, Result, Score
from .scoring.summary import compare, summarise
from .settings import GROUPINGS, Settings
from .sources.specs import SAMPLE, Corpora, corpus_list, open_corpus, unescaped
from .sources.specs import CorpusSpec as CorpusSpec
from .support import progress
from .support.names import shorten
from .taggers.base import Tagger, guarded
from .taggers.languages import mismatch
from .taggers.predictions import Predictions
from .taggers.rules import Rules
from .taggers.specs import Located, as_rules, make_tagger
from .taggers.words import restored, tag_words

Started = dict[str, Tagger | TaggerError]
Named = list[tuple[str | None, object]]


def evaluate(taggers: object, corpora: Corpora = SAMPLE, **settings: Any) -> Result:
    """Score each tagger on each corpus, against the corpus's zero level.

    `taggers` is one tagger, a list of them, or a dict from names to them. A tagger is a spec such
    as "obvious" or "spacy:MODEL", a file of predictions, or a Python object that tags. A corpus is
    a path, a catalogue name or NLTK's tagged sentences. `settings` are the fields of `Settings`.
    A tagger that fails is a `Failure` in the result; bad input raises `ObviousError`.
    """
    with Evaluation(Settings(**settings)) as evaluation:
        return evaluation.run(taggers, corpora)


class Evaluation:
    """`result` fills as the run goes, so that an interrupted run still has what was finished.

    The processes of the taggers that it starts end with its `with` block, or else with it.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings, self.result = settings, Result()
        self.bridges = Bridges(settings.bridges)
        self.tagset = settings.tagset and settings.tagset.lower()
        self._made: list[Tagger] = []
        # What the baseline made of the corpus in hand, in case it is one of the taggers too.
        self._baseline_run: tuple[Corpus, float] | None = None
        for key in set(settings.by) - set(GROUPINGS):
            raise ObviousError(f"cannot group by '{key}'", suggest(key, GROUPINGS, "groupings"))
        absent = settings.baseline is None or str(settings.baseline).lower() == "none"
        try:
            self.baseline = None if absent else self._make(settings.baseline)
        except TaggerError as error:
            raise TaggerError(f"the baseline {settings.baseline} failed: {error}") from None
        self.train = (
            open_corpus(settings.train, Settings(encoding=settings.encoding))
            if settings.train
            else None
        )

    def __enter__(self) -> "Evaluation":
        return self

    def __exit__(self, *error: object) -> None:
        for tagger in self._made:
            tagger.close()

    def run(self, taggers: object, corpora: Corpora) -> Result:
        # Rule files may name the tagset to score in. Bad gold is found before slow taggers start.
        named = [(name, self._if_rules(spec)) for name, spec in _named(taggers)]
        references = [self.reference(spec) for spec in corpus_list(corpora)]
        groupings = list(map(self._groups, references))
        words = sum(len(reference.corpus) for reference in references)
        self.settings = replace(self.settings, expected_words=words)
        started = self._start(named)
        for reference, groups in zip(references, groupings, strict=True):
            evidence = Evidence(reference, self._zero_level(reference))
            if evidence.baseline and self._baseline_run:
                self._trace(evidence, BASELINE, self.baseline, self._baseline_run[0])
            self.result.evidence.append(evidence)
            try:
                for name, tagger in started.items():
                    self.result.results.append(self._score(evidence, name, tagger, groups))
            finally:
                self.result.comparisons += compare(evidence, self.settings.seed)
                self.result.signature = self._signature()
        return self.result

    def reference(self, spec: CorpusSpec) -> Reference:
        settings = self.settings
        for name in filter(None, (self.tagset, settings.gold_tagset, settings.prediction_tagset)):
            self.bridges.check_name(name)
        corpus = open_corpus(spec, settings)
        if corpus.name == SAMPLE:
            self.result.notes.append(
                "The sample is a demonstration: a few thousand model-labelled words. To score a "
                "real corpus: obvious bench -c FILE.conllu (see: obvious corpora list)."
            )
        return Reference(corpus, self.bridges, self.tagset, settings.punct)

    def start(self, taggers: object) -> Started:
        """Each tagger by its name, or why it could not start. `run` takes this as it is."""
        return self._start(_named(taggers))

    def _start(self, named: Named) -> Started:
        started: Started = {}
        for given, spec in named:
            tagger: Tagger | TaggerError
            try:
                with progress.task(f"Starting {given or getattr(spec, 'name', None) or spec}"):
                    tagger = spec if isinstance(spec, TaggerError) else self._reuse_or_make(spec)
            except TaggerError as error:
                # Its traceback would keep this run, and so its processes, alive.
                tagger = TaggerError(error.cause, error.advice, error.place)
            name = given or (tagger.name if isinstance(tagger, Tagger) else str(spec))
            started[f"{name} ({len(started) + 1})" if name in started else name] = tagger
        return started

    def _if_rules(self, spec: object) -> object:
        if self._is_baseline(spec) or (rules := as_rules(spec, self.settings)) is None:
            return spec
        return self._make(rules)

    def _is_baseline(self, spec: object) -> bool:
        return self.baseline is not None and spec in (self.settings.baseline, self.baseline)

    def _reuse_or_make(self, spec: object) -> Tagger:
        return self.baseline if self.baseline and self._is_baseline(spec) else self._make(spec)

    def _make(self, spec: object) -> Tagger:
        tagger = make_tagger(spec, self.settings)
        if isinstance(tagger, Rules):
            self.bridges.admit(tagger.tagger.rules)
        if tagger is not spec:
            self._made.append(tagger)
        return tagger

    def _zero_level(self, reference: Reference) -> Marked | None:
        self._baseline_run = None
        if self.baseline is None:
            return None
        corpus, name = reference.corpus, self.baseline.name
        if not (reason := mismatch(self.baseline, corpus)):
            try:
                self._baseline_run = self.tag(self.baseline, corpus, raw=False)
                return reference.mark(self._baseline_run[0])
            except NoBridge:
                reason = f"{name} cannot be scored in {reference.tagset.name} tags"
            except TaggerError as error:
                self.result.results.append(Failure(corpus.name, f"{name} (baseline)", str(error)))
                reason = f"{name} failed"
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
            known = set(unescaped(self.train, self.bridges).tokens.words.values)
            seen = unescaped(corpus, self.bridges).tokens.words.where(known.__contains__)
            groups["known"] = Column(seen.view(np.uint8), ["unknown", "known"])
        return groups

    def _score(
        self, evidence: Evidence, name: str, tagger: Tagger | TaggerError, groups: dict[str, Column]
    ) -> Score | Failure:
        corpus = evidence.reference.corpus
        if isinstance(tagger, TaggerError):
            return Failure(corpus.name, name, str(tagger))
        is_file = isinstance(tagger, Predictions)
        done = self._baseline_run if tagger is self.baseline and not self.settings.raw else None
        try:
            output, seconds = done or self.tag(tagger, corpus)
            marked = (done and evidence.baseline) or evidence.reference.mark(output)
            if not is_file:
                _check_finished(corpus, output, marked.partner)
        except ObviousError as error:
            if is_file:
                raise
            return Failure(corpus.name, name, str(error))
        evidence.outputs[name], evidence.marked[name] = output, marked
        self._trace(evidence, name, tagger, output)
        return Score(
            corpus=corpus.name,
            tagger=name,
            baseline=self.baseline.name if self.baseline and evidence.baseline else None,
            version=tagger.version,
            words_per_second=None if is_file else len(corpus) / seconds,
            **summarise(evidence, name, groups, self.settings.seed),
        )

    def _trace(self, evidence: Evidence, name: str, tagger: Tagger | None, output: Corpus) -> None:
        if isinstance(tagger, Rules):
            gold = evidence.reference.corpus
            given = unescaped(gold, self.bridges) if output.tokens is gold.tokens else output
            evidence.deciders[name] = partial(tagger.deciding_rules, given)

    def tag(self, tagger: Tagger, corpus: Corpus, raw: bool | None = None) -> tuple[Corpus, float]:
        """A tagger's output for a gold corpus, and the seconds that it took."""
        if isinstance(tagger, Predictions):
            return replace(tagger.output, name=tagger.name), 0
        text = unescaped(corpus, self.bridges).without_answers()
        raw = self.settings.raw if raw is None else raw
        with progress.task(f"Tagging {corpus.name} with {tagger.name}"), guarded():
            output, seconds = tagger.timed(text.texts()) if raw else tag_words(tagger, text)
        if not len(output):
            raise TaggerError("it returned no words")
        output = output if raw else restored(output, text, corpus)
        return replace(output, name=tagger.name), seconds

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


def _named(taggers: object) -> Named:
    if isinstance(taggers, Mapping):
        return list(taggers.items())
    specs = taggers if isinstance(taggers, list | tuple) else [taggers]
    return [(spec.name if isinstance(spec, Located) else None, spec) for spec in specs]


def _check_finished(gold: Corpus, output: Corpus, partner: Ints) -> None:
    """A dropped word costs that word, but a tagger that gave up early has no score."""
    last_sentence = partner[gold.tokens.starts[-2] :]
    if len(last_sentence) > 1 and last_sentence.max() < 0 and partner.max() == len(output) - 1:
        raise TaggerError(
            f"its output stops after {partner.argmax() + 1:,} of {len(gold):,} words",
            "Check that it reads all of its input, and flushes its output before it exits.",
        )
