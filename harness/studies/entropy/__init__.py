"""The entropy of a corpus's tags under each bracketing scheme (Lyon and Brown's Table 2)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from os import PathLike
from typing import Unpack

import numpy as np

from obvious_tagger.errors import TaggerError
from obvious_tagger.language.model import RuleSet
from obvious_tagger.tagger import RuleTagger

from ... import progress
from ...corpus import Corpus
from ...names import shorten
from ...opening import SAMPLE, Corpora, open_corpora, open_texts
from ...options import TIMEOUT, FileOptions, GoldKeywords, Options
from ...public import public
from ...scoreboard.board import credits_of
from ...scoring.gold import prepare
from ...scoring.signature import Signature, text_hash
from ...taggers.entries import entries
from ...taggers.pool import Pool
from ...taggers.rules import Rules, RuleSpec, load_rules
from ...tagsets.registry import NATIVE
from ..plain_text import check_language, tag_in_english
from .indicators import checked_order
from .letters import measure_letters
from .report import Entropies
from .report import entropy_report as entropy_report
from .results import Measured, MeasuredText
from .schemes import PAPER_SCHEMES, Scheme, TaggedText, load_scheme


@public
def entropy(
    corpora: Corpora = SAMPLE, schemes: RuleSpec | Iterable[RuleSpec] = (), taggers: object = (),
    order: int = 3, subject_rules: RuleSpec | None = None, *, timeout: float = TIMEOUT,
    **keywords: Unpack[GoldKeywords],
) -> Entropies:  # fmt: skip
    """Measure the indicators of the paper's six schemes, and of any more, on each corpus.

    The tags are those of each of `taggers`, or else the corpus's own, or else `english`'s.

    >>> [record["scheme"] for record in entropy("sample", "clauses").results]
    ['p', 'a', 'd', 'n', 's', 'sn', 'clauses']
    """
    options, order = Options.among(keywords, timeout=timeout), checked_order(order)
    more = [schemes] if isinstance(schemes, str | PathLike | RuleTagger) else schemes
    loaded, texts, notes = _distinct([*PAPER_SCHEMES, *more]), [], list[str]()
    finder = None if subject_rules is None else load_rules(subject_rules)
    taggers = list(taggers) if isinstance(taggers, Iterator) else taggers
    opened = open_texts(corpora, options.reading, _first_rules(taggers))
    with Pool(taggers, options, opened) as pool:
        for corpus in opened:
            for name, tagged in _taggings(corpus, pool):
                asked = options.with_own(corpus.settings).tagset
                tagset = asked or pool.tagsets.own_tagset(tagged)
                gold = prepare(tagged, pool.tagsets, Options(tagset=tagset))
                text = TaggedText(tagged, name, pool.tagsets, gold, finder, options.punct_tags)
                measured, remarks = _measure(text, loaded, order, options)
                texts.append(measured)
                notes += remarks
    own = {"schemes": ",".join(s.name if s.name in PAPER_SCHEMES else s.signature for s in loaded)}
    rule_sets = filter(None, [finder, *(part for scheme in loaded for part in scheme.parts)])
    inputs = [*pool.inputs, *(path for found in rule_sets for path in found.rules.files)]
    signature = _signature(own, texts, options.seed)
    return Entropies(order, texts, notes, signature, credits_of(opened), inputs)


@public
def letter_entropy(
    texts: Corpora = SAMPLE, order: int = 3, *,
    encoding: str = "utf-8", gold_format: str | None = None,
) -> Entropies:  # fmt: skip
    """Measure the entropy of a to z, without case or accents, and with a space between words.

    >>> letter_entropy([[("abab", None)]]).results[0]["h1"]
    1.0
    """
    order, measured, notes = checked_order(order), [], []
    opened = open_corpora(texts, FileOptions(encoding=encoding, gold_format=gold_format), "text")
    for corpus in opened:
        text, remarks = measure_letters(corpus.name, " ".join(corpus.texts()), order)
        measured.append(text)
        notes += remarks
    inputs = [path for corpus in opened for path in corpus.inputs]
    signature = _signature({}, measured, 0)
    return Entropies(order, measured, notes, signature, credits_of(opened), inputs)


def _signature(own: dict[str, str], texts: list[MeasuredText], seed: int) -> str:
    rows = (Signature.parse(row.signature) for text in texts for row in text.rows)
    run = Signature.of_run([own, *rows], seed)
    if "brackets" in run:
        run["brackets"] = text_hash(run["brackets"])
    return str(run)


def _first_rules(taggers: object) -> RuleSet | None:
    """Raw text is cut once for all the taggers, as the first rule set among them would cut it."""
    specs = (spec for entry in entries(taggers) for spec in entry.seeds)
    return next((spec.rules for spec in specs if isinstance(spec, Rules)), None)


def _distinct(specs: list[RuleSpec]) -> list[Scheme]:
    """Each scheme once. Of two different schemes with one name, the later goes by its path."""
    schemes: dict[str, Scheme] = {}
    for spec in specs:
        scheme = load_scheme(spec)
        if schemes.setdefault(scheme.name, scheme).signature != scheme.signature:
            schemes[str(spec)] = replace(scheme, name=str(spec))
    return list(schemes.values())


def _taggings(corpus: Corpus, pool: Pool) -> Iterator[tuple[str | None, Corpus]]:
    """The corpus with each tagger's tags in turn, and the tagger's name."""
    taggers = pool.taggers(corpus)
    if not taggers and corpus.layers:
        yield None, corpus
    elif not taggers:
        output = tag_in_english(corpus, pool.tagsets)
        yield "english", corpus.with_tags(output.layers, output.tagsets)
    for name, tagger in taggers.items():
        if isinstance(tagger, TaggerError):
            raise tagger
        check_language(tagger, corpus, "Use a tagger for its language.")
        with progress.task(f"Tagging {corpus.name} with {name}"):
            output, _ = tagger.run(corpus, pool.tagsets)
        # The trees still hold if the tagger kept the corpus's words.
        if np.array_equal(output.tokens.starts, corpus.tokens.starts):
            yield name, corpus.with_tags(output.layers, output.tagsets)
        else:
            yield name, replace(output, name=corpus.name, language=corpus.language)


def _measure(
    text: TaggedText, schemes: list[Scheme], order: int, options: Options
) -> tuple[MeasuredText, list[str]]:
    """The figures for each scheme that can be applied, and any notes."""
    name, rows = shorten(text.corpus.name), list[Measured]()
    left_out: dict[str, list[str]] = {}
    with progress.task(f"Counting {name}", len(schemes)) as advance:
        for scheme in schemes:
            if scheme.name in PAPER_SCHEMES and (reason := text.unfit_for(scheme)):
                left_out.setdefault(reason, []).append(scheme.name)
                continue
            found = text.measure(scheme, order, options.punct, options.seed)
            rows.append(replace(found, plain=rows[0].indicators if rows else None))
            advance(1)
    notes = [f"{name}: {', '.join(s)} left out: {why}" for why, s in left_out.items()]
    if untagged := np.count_nonzero(~text.gold.scored):
        source = f" from {text.tagger}" if text.tagger else ""
        lack = f"{untagged:,} of {len(text.corpus):,} words have no tag{source}"
        notes.append(f"{name}: {lack}, which counts as one more symbol.")
    punctuated = None
    if not options.punct:
        punctuated = text.measure(schemes[0], 3, True, options.seed).indicators
    tagset = text.gold.tagset.name
    if tagset == NATIVE:
        tagset = text.gold.bridged.source
    return MeasuredText(text.corpus.name, text.tagger, tagset, rows, punctuated), notes
