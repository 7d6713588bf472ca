"""Repeats the experiment behind Table 1 of Entwisle and Powers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Unpack

from ...evaluation import score_pool
from ...opening import Corpora, open_corpus
from ...options import FileName, Options, RunKeywords
from ...outputs import named_files
from ...public import public
from ...taggers.entries import entries
from ...taggers.pool import Pool
from ..probes.findings import built_in_probes, probe_findings
from ..probes.report import probe_report
from ..study import Study
from .alice import chapters
from .table import Replication

ALWAYS = ("obvious", "english")


@public
def paper(
    taggers: object = (), text: FileName | None = None, sentences: Corpora | None = None,
    **keywords: Unpack[RunKeywords],
) -> Replication:  # fmt: skip
    """Score obvious, english and any other taggers as the paper's Table 1 does.

    `text` is a copy of Alice, by default the catalogue's. `sentences` are the paper's 14, as
    probes; without them the built-in probes stand in. The reading options are for those.

    >>> paper().bare.scores[0].words
    1000
    """
    # The table has no groups, and counts both with punctuation and without.
    options = replace(Options.among(keywords), by=(), punct=True)
    inputs = tuple(named_files(text))
    passages = [replace(c, inputs=inputs) for c in chapters(text, options.reading.encoding)]
    probes = built_in_probes() if sentences is None else open_corpus(sentences, options.reading)
    if isinstance(taggers, Mapping):
        taggers = {name: name for name in ALWAYS} | dict(taggers)
    else:
        always = entries(ALWAYS)
        taggers = [*always, *(entry for entry in entries(taggers) if entry not in always)]
    with Pool(taggers, options, [*passages, probes]) as pool:
        result = score_pool(pool, [*passages, probes], options)
        bare = score_pool(pool, passages, replace(options, punct=False))
    return Replication(Study(result, probe_findings(result.corpora[-1]), probe_report), bare)
